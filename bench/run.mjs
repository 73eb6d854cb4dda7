// Usage: run.mjs NATIVE_PROGRAM WASM_PROGRAM.mjs SITE_FOLDER [ROUNDS]. Measures Jumplab and its peers in
// turns, so that whatever else the machine is doing slows both, and prints the medians.

import { readFileSync } from "node:fs";
import os from "node:os";
import phaser from "phaser/package.json" with { type: "json" };
import { launchBrowser } from "../tests/browser/browser.mjs";
import { loadPage, runNative, runPhaser, runWasm } from "./measure.mjs";
import { filesIn, phaserFiles, serveGzipped, wasmFiles } from "./pages.mjs";
import { table } from "./report.mjs";
import { measureSprites, spriteFiles } from "./sprites.mjs";
import { measureTimeline } from "./timeline.mjs";

const pixi = JSON.parse(readFileSync(new URL("../package.json", import.meta.resolve("pixi.js"))));
const [program, wasmProgram, site, count = "9"] = process.argv.slice(2);
if (!site || !/^[1-9]\d*$/.test(count)) {
  console.error("usage: run.mjs NATIVE_PROGRAM WASM_PROGRAM.mjs SITE_FOLDER [ROUNDS]");
  process.exit(2);
}

async function repeat(what, measure) {
  console.error(`Measuring ${what}`);
  const results = [];
  while (results.length < Number(count)) results.push(await measure());
  return results;
}

const scenario = runNative(program, ["--scenario"]);
const replays = runNative(program, ["--replays"]);
const oneScreen = { tuning: scenario.tuning, level: scenario.level.replace(/^(.{40}).*$/gm, "$1") };
const tickScript = `import { measureTick } from "./phaser/tick.mjs";
  window.measure = (seconds) => measureTick(${JSON.stringify(scenario)}, seconds);`;
const sceneScript = `import { drawFirstFrame } from "./phaser/first-frame.mjs";
  drawFirstFrame(${JSON.stringify(oneScreen)});`;
const urls = {
  wasm: await serveGzipped(await wasmFiles(wasmProgram)),
  site: await serveGzipped(await filesIn(site)),
  sprites: await serveGzipped(await spriteFiles(wasmProgram.replace(/bench\.mjs$/, "sprites.mjs"))),
  phaserTick: await serveGzipped(await phaserFiles(tickScript)),
  phaserScene: await serveGzipped(await phaserFiles(sceneScript)),
};

const browser = await launchBrowser();
try {
  const rounds = await repeat("the simulation", async () => ({
    native: runNative(program),
    wasm: await runWasm(browser, urls.wasm),
    phaser: await runPhaser(browser, urls.phaserTick),
  }));
  const loadBoth = async () => ({
    site: await loadPage(browser, urls.site),
    phaser: await loadPage(browser, urls.phaserScene),
  });
  await loadBoth(); // or the first page would also pay for starting the browser's GPU process
  const loads = await repeat("the first frame", loadBoth);
  const timelines = await repeat("the timeline", () => measureTimeline(browser, urls.site, replays));
  const sprites = await repeat("the sprites", () => measureSprites(browser, urls.sprites));

  const { native, wasm } = rounds[0];
  console.log(`\n${table(rounds, loads, timelines, sprites)}\n`);
  console.log(`Medians of ${count}. ${os.cpus()[0].model.trim()}, ${os.availableParallelism()} cores, ${os.type()}.`);
  console.log(
    `Native: ${native.context.compiler}. WebAssembly: ${wasm.context.compiler}.`,
    `Chromium ${browser.version()}, Phaser ${phaser.version}, PixiJS ${pixi.version}.`,
  );
} finally {
  await browser.close();
}
