// The main thread's time for a frame of 10,000 moving, animated sprites: in the engine, and in PixiJS.
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { inNewPage } from "./measure.mjs";
import { wasmFiles } from "./pages.mjs";

const count = 10_000;

export async function spriteFiles(module) {
  const entryPoints = [new URL("pixi/sprites.mjs", import.meta.url).pathname];
  const pixi = await build({ entryPoints, bundle: true, minify: true, format: "esm", write: false });
  return {
    ...(await wasmFiles(module)),
    "index.html": '<!doctype html><body style="margin:0"><canvas id="canvas"></canvas>',
    "pixi.mjs": pixi.outputFiles[0].text,
    "hero.png": await readFile(new URL("../assets/sprites/hero.png", import.meta.url)),
  };
}

/** Runs in the page. Returns the mean milliseconds of a frame, after a warm-up. */
async function timeFrames({ kind, count }) {
  const canvas = document.getElementById("canvas");
  let frame;
  if (kind === "jumplab") {
    const core = await (await import("./bench.mjs")).default({ canvas });
    core._start(count);
    frame = core._frame;
  } else {
    frame = await (await import("./pixi.mjs")).start(kind, count, canvas);
  }
  const gl = canvas.getContext("webgl2");
  gl.enable(gl.RASTERIZER_DISCARD); // or software rasterising would compete for the cores

  const [warmUp, timed] = [60, 120];
  let total = 0;
  for (let i = -warmUp; i < timed; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const drawn = frame(1 / 60);
    if (i >= 0) total += performance.now() - start;
    if (drawn !== count) throw new Error(`${kind} drew ${drawn} sprites of ${count}`);
  }
  if (gl.getError() !== gl.NO_ERROR) throw new Error(`${kind} made a WebGL error`);
  return total / timed;
}

export async function measureSprites(browser, url) {
  const times = {};
  for (const kind of ["jumplab", "particleContainer", "animatedSprite"]) {
    times[kind] = await inNewPage(browser, url, timeFrames, { kind, count });
  }
  return times;
}
