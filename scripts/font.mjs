// Usage: font.mjs WEIGHT OUTPUT. Writes the part of Inter that the interface needs, as TrueType.
import { readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

const [weight, output] = process.argv.slice(2);
const source = new URL(import.meta.resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`));
const latin1 = String.fromCharCode(...Array.from({ length: 0xe0 }, (_, index) => 0x20 + index));
const options = { targetFormat: "truetype", noLayoutClosure: true, noHinting: true, keepFeatures: [] };
await writeFile(output, await subsetFont(await readFile(source), `${latin1}–—‘’“”…`, options));
