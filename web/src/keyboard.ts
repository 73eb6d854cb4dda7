// SDL listens on the window, and would swallow every key. This stands one step before it, on the
// document, and lets through only what the core uses. The rest stays the browser's and the page's.
import type { Core } from "./core";
import { canvas } from "./dom";

const modifiers = new Set(["Shift", "Control", "Meta"]);
const undoKeys = /^[yz]$/i;
const editingKeys = /^([acxyz]|Arrow\w+|Backspace|Delete|Home|End)$/i; // pasting is an event of its own

/** True when the user has moved to one of the page's own controls, which then gets the key. */
function isForPage(event: Event): boolean {
  const target = event.target;
  return target instanceof Element && target.closest("input, textarea, select, button, a, dialog") !== null;
}

/** Function keys, and Alt with an arrow for Back and Forward. On a Mac that moves by a word instead. */
function isBrowserKey(event: KeyboardEvent): boolean {
  const navigates = event.altKey && event.key.startsWith("Arrow") && !navigator.userAgent.includes("Mac OS");
  return navigates || /^F\d+$/.test(event.key);
}

export function routeKeys(core: Core): void {
  const down = new Set<string>();

  function isForCore(event: KeyboardEvent): boolean {
    if (isForPage(event)) return false;
    if (modifiers.has(event.key)) return true;
    const shortcut = (event.ctrlKey && !event.altKey) || event.metaKey; // Ctrl with Alt is AltGr
    if (core.isTyping()) return shortcut ? editingKeys.test(event.key) : !isBrowserKey(event);
    if (shortcut) return undoKeys.test(event.key);
    return !event.altKey && core.usesKey(event.code);
  }

  document.addEventListener("keydown", (event) => {
    if (!isForCore(event)) return event.stopPropagation();
    down.add(event.code);
    // Typing needs the keypress that follows. Anything else must not scroll or act on the page.
    const types = core.isTyping() && !event.metaKey;
    if (!types && !modifiers.has(event.key)) event.preventDefault();
  });

  // macOS reports no releases while Cmd is down, and Cmd+Z would undo for ever. This comes after SDL's listener.
  addEventListener("keydown", ({ metaKey, key, code, keyCode }) => {
    if (metaKey && !modifiers.has(key)) dispatchEvent(new KeyboardEvent("keyup", { key, code, keyCode }));
  });

  // A release always follows its press to the core, wherever the focus has gone since.
  document.addEventListener("keyup", (event) => {
    if (event.key === "Meta") core.releaseKeys(); // macOS drops the releases made while it was held
    if (!down.delete(event.code)) event.stopPropagation();
  });

  document.addEventListener("keypress", (event) => {
    if (isForPage(event) || !core.isTyping() || event.metaKey) event.stopPropagation();
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isForPage(event)) core.paste(text);
  });

  // After a click on a button, Space should jump, not click again. Keyboard users keep their place.
  document.addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement?.matches("button:not(dialog[open] *)")) canvas.focus();
  });
  for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", () => canvas.focus());
}
