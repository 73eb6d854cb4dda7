// Usage: site.mjs CORE.mjs FOLDER SOUNDS. Assembles the site: one page with its script and styles inside,
// and the WebAssembly and the sounds under names that change with their content, so a cached one is never stale.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build, transform } from "esbuild";

const [core, folder, soundsFile] = process.argv.slice(2);
const root = path.join(import.meta.dirname, "..");
const read = (file) => readFile(path.join(root, file), "utf8");

const wasm = await readFile(core.replace(/\.mjs$/, ".wasm"));
const sounds = await readFile(soundsFile);
const fingerprint = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 10);
const wasmName = `jumplab-${fingerprint(wasm)}.wasm`;
const soundsName = `sounds-${fingerprint(sounds)}.pcm`;

const script = await build({
  entryPoints: [path.join(root, "web/src/main.ts")],
  alias: { "jumplab-core": core },
  define: {
    WASM_URL: JSON.stringify(wasmName),
    WASM_BYTES: String(wasm.length),
    SOUNDS_URL: JSON.stringify(soundsName),
  },
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome100", "firefox100", "safari15.4"],
  write: false,
});

const palette = JSON.parse(await read("assets/palette.json"));
const variables = (theme) =>
  Object.entries(palette[theme])
    .map(([name, color]) => `--${name.replaceAll("_", "-")}:${color};`)
    .join("");
const themes = `:root{${variables("light")}color-scheme:light}:root.dark{${variables("dark")}color-scheme:dark}`;
const styles = await transform(themes + (await read("web/style.css")), { loader: "css", minify: true });

const parts = {
  "<!-- head -->": `<link rel="preload" href="${wasmName}" as="fetch" crossorigin><style>${styles.code}</style>`,
  "<!-- script -->": `<script type="module">${script.outputFiles[0].text}</script>`,
};
const page = (await read("web/index.html")).replace(/<!-- \w+ -->/g, (marker) => parts[marker]);

await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
await writeFile(path.join(folder, "index.html"), page);
await writeFile(path.join(folder, wasmName), wasm);
await writeFile(path.join(folder, soundsName), sounds);
await writeFile(
  path.join(folder, "licences.txt"),
  `Jumplab\n\n${await read("LICENSE")}\n${await read("web/third-party.txt")}`,
);
