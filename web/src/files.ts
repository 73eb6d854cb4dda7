// Files come in by the picker or by a drop anywhere on the page.
import type { Core } from "./core";
import { element } from "./dom";
import { notify, pickFile } from "./host";

const maxMegabytes = 64;

export function acceptFiles(core: Core): void {
  async function open(file: File): Promise<boolean> {
    const tooLarge = file.size > maxMegabytes * 2 ** 20;
    const bytes = tooLarge ? null : await file.arrayBuffer().catch(() => null);
    if (bytes) return core.open(new Uint8Array(bytes), true);
    notify(
      tooLarge ? `${file.name} is larger than the limit of ${maxMegabytes} MB.` : `Cannot read ${file.name}.`,
      true,
    );
    return false;
  }

  // A character is two files. The rest are not opened after one that is refused, or its message would be lost.
  async function openAll(files: File[]): Promise<void> {
    for (const file of files) if (!(await open(file))) return;
  }

  const picker = element<HTMLInputElement>("file");
  element("open").addEventListener("click", pickFile);
  picker.addEventListener("change", () => {
    void openAll([...(picker.files ?? [])]);
    picker.value = ""; // so that the same file can be chosen again
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData("text");
    if (files.length > 0) void openAll(files);
    else if (text) core.open(text, true);
  });
}
