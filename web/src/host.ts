// What the core asks of the page: the other half of ui::Host.
import { element } from "./dom";

const storagePrefix = "jumplab.";
let noticeTimer = 0;

export function dismiss(): void {
  element("notice").hidden = true;
}

/** News goes by itself. An error stays until it is dismissed. */
export function notify(message: string, isError: boolean): void {
  const notice = element("notice");
  notice.hidden = false;
  notice.classList.toggle("error", isError);
  element("notice-text").textContent = message;
  element("notice-close").onclick = dismiss;
  clearTimeout(noticeTimer);
  if (!isError) noticeTimer = setTimeout(dismiss, 4000);
}

export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    if (done) notify(done, false);
  } catch {
    const box = element<HTMLTextAreaElement>("copy-text");
    box.value = text;
    element<HTMLDialogElement>("copy-dialog").showModal();
    box.focus();
    box.select();
  }
}

export function saveFile(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function pickFile(): void {
  element("file").click();
}

/** This page's address, without what says which screen or lanes it shows. */
export function site(): string {
  const address = new URL(location.href);
  address.hash = "";
  address.searchParams.delete("runner");
  return address.href;
}

/** Everything that is stored under a prefix. Merely reading localStorage throws where it is denied. */
export function stored(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(storagePrefix + prefix));
    return keys.map((key) => localStorage.getItem(key) ?? "");
  } catch {
    return [];
  }
}

/** Null removes. Returns false where storage is denied or full. */
export function store(key: string, content: string | null): boolean {
  try {
    if (content === null) localStorage.removeItem(storagePrefix + key);
    else localStorage.setItem(storagePrefix + key, content);
    return true;
  } catch {
    return false;
  }
}
