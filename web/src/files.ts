// Files come in by the picker or by a drop anywhere on the page.
import type { Core } from "./core";
import { element } from "./dom";
import { notify, pickFile } from "./host";

const maxMegabytes = 64;

export function acceptFiles(core: Core): void {
  async function open(file: File): Promise<void> {
    if (file.size > maxMegabytes * 2 ** 20)
      return notify(`${file.name} is larger than the limit of ${maxMegabytes} MB.`, true);
    const bytes = await file.arrayBuffer().catch(() => notify(`Cannot read ${file.name}.`, true));
    if (bytes) core.open(new Uint8Array(bytes), true);
  }

  const picker = element<HTMLInputElement>("file");
  element("open").addEventListener("click", pickFile);
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) void open(picker.files[0]);
    picker.value = ""; // so that the same file can be chosen again
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData("text");
    if (file) void open(file);
    else if (text) core.open(text, true);
  });
}
