export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export const canvas = element<HTMLCanvasElement>("canvas");
