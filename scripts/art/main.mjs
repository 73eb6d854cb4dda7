// Usage: node scripts/art/main.mjs. Draws the pictures and synthesises the sounds that are in assets/.
// The build does not run this: the files are committed, and may as well be edited in any paint program.
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { PNG } from "pngjs";
import wavefile from "wavefile";
import * as character from "./character.mjs";
import { lettering } from "./lettering.mjs";
import * as scenery from "./scenery.mjs";
import { rate, sounds } from "./sounds.mjs";

const assets = path.join(import.meta.dirname, "../../assets");
await initWasm(await readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

// Sixteen greys and six steps of opacity look the same as 256, and compress to a third.
function simplify({ data }) {
  const round = (value, step) => Math.min(255, Math.round(value / step) * step);
  for (let i = 0; i < data.length; i += 4) {
    data[i + 3] = round(data[i + 3], 51);
    data.fill(data[i + 3] ? round(data[i], 16) : 0, i, i + 3);
  }
}

for (const [name, svg] of Object.entries({ ...character, ...scenery, lettering })) {
  const image = PNG.sync.read(Buffer.from(new Resvg(svg).render().asPng()));
  simplify(image);
  await writeFile(path.join(assets, "sprites", `${name}.png`), PNG.sync.write(image, { colorType: 4 }));
}
for (const [name, samples] of Object.entries(sounds)) {
  const file = new wavefile.WaveFile();
  file.fromScratch(
    1,
    rate,
    "16",
    Array.from(samples, (sample) => Math.round(sample * 32000)),
  );
  await writeFile(path.join(assets, "sounds", `${name}.wav`), file.toBuffer());
}
