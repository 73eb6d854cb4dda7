// One measurement each. Those in the browser get a new context, so nothing is cached from the last.
import { execFileSync } from "node:child_process";

const seconds = 0.25; // that each case is timed for
const flags = ["--benchmark_format=json", `--benchmark_min_warmup_time=${seconds}`, `--benchmark_min_time=${seconds}s`];

export async function inNewPage(browser, url, measure, argument) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  try {
    const failure = new Promise((_, reject) => page.once("pageerror", reject));
    return await Promise.race([failure, page.goto(url).then(() => page.evaluate(measure, argument))]);
  } finally {
    await page.close();
  }
}

export function runNative(program, args = flags) {
  return JSON.parse(execFileSync(program, args, { maxBuffer: 1 << 26 }));
}

export function runWasm(browser, url) {
  async function main(args) {
    const lines = [];
    const { default: create } = await import("./bench.mjs");
    await create({ arguments: args, print: (line) => lines.push(line) });
    return JSON.parse(lines.join("\n"));
  }
  return inNewPage(browser, url, main, flags);
}

export function runPhaser(browser, url) {
  return inNewPage(browser, url, (seconds) => window.measure(seconds), seconds);
}

/** Milliseconds from navigation to the `first-frame` mark, and the bytes of all that was requested by then. */
export function loadPage(browser, url) {
  return inNewPage(browser, url, async () => {
    const mark = await new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${location} drew no first frame in 30 s`)), 30_000);
      new PerformanceObserver(() => {
        for (const entry of performance.getEntriesByName("first-frame")) resolve(entry);
      }).observe({ type: "mark", buffered: true });
    });
    const fetches = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const early = fetches.filter((entry) => entry.startTime < mark.startTime);
    return { milliseconds: mark.startTime, bytes: early.reduce((sum, entry) => sum + entry.encodedBodySize, 0) };
  });
}
