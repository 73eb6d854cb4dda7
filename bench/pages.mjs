// The files that the browser is given, and a server that compresses them as a static host would.
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
};

/** Serves an object of contents by path. They are compressed beforehand, so that no request waits for it. */
export async function serveGzipped(files) {
  const bodies = new Map(Object.entries(files).map(([name, content]) => [`/${name}`, gzipSync(content)]));
  const server = createServer(({ url }, response) => {
    if (!bodies.has(url)) return response.writeHead(404).end();
    response.setHeader("Content-Type", types[path.extname(url)] ?? "application/octet-stream");
    response.setHeader("Content-Encoding", "gzip");
    response.end(bodies.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  return `http://127.0.0.1:${server.address().port}/index.html`;
}

export async function filesIn(folder) {
  const files = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (entry.isFile()) files[path.relative(folder, file)] = await readFile(file);
  }
  return files;
}

/** A page that can import the WebAssembly build of the benchmarks as ./bench.mjs. */
export async function wasmFiles(module) {
  const wasm = module.replace(/\.mjs$/, ".wasm");
  return {
    "index.html": "<!doctype html>",
    "bench.mjs": await readFile(module),
    [path.basename(wasm)]: await readFile(wasm),
  };
}

/** A page with Phaser's Arcade build and then `script`, which may import from ./phaser/. */
export async function phaserFiles(script) {
  const stdin = { contents: script, resolveDir: import.meta.dirname };
  const bundle = await build({ stdin, bundle: true, minify: true, write: false });
  const library = new URL("phaser-arcade-physics.min.js", import.meta.resolve("phaser"));
  return {
    "index.html": `<!doctype html><body style="margin:0"><script src="phaser.js"></script><script>${bundle.outputFiles[0].text}</script>`,
    "phaser.js": await readFile(library),
  };
}
