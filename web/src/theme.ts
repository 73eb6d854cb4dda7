// Light or dark: the system's choice, until the user makes one.
import { element } from "./dom";

const storageKey = "jumplab.theme";
const system = matchMedia("(prefers-color-scheme: dark)");
let chosen: string | null = null;
let listener = (_dark: boolean): void => {};

function isDark(): boolean {
  return chosen === null ? system.matches : chosen === "dark";
}

function apply(): void {
  document.documentElement.classList.toggle("dark", isDark());
  listener(isDark());
}

export function startTheme(): void {
  try {
    chosen = localStorage.getItem(storageKey);
  } catch {
    // Storage is denied: a choice then lasts as long as the page.
  }
  system.addEventListener("change", apply);
  element("theme").addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    apply();
    try {
      localStorage.setItem(storageKey, chosen);
    } catch {
      // As above.
    }
  });
  apply();
}

export function onTheme(callback: (dark: boolean) => void): void {
  listener = callback;
  apply();
}
