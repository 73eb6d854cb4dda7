// Retunes and scrubs recordings in the real page, with real mouse events, and times its frames.
import assert from "node:assert/strict";

/** Runs in the page, before its scripts. */
function installProbe() {
  const request = window.requestAnimationFrame.bind(window);
  const instantiate = WebAssembly.instantiate;
  let memory;
  let moved = false;
  window.probe = {
    times: [],
    bytes: () => memory.buffer.byteLength,
    async frames(count) {
      for (let i = 0; i < count; i++) await new Promise(request);
    },
  };
  WebAssembly.instantiate = async (...values) => {
    const result = await instantiate(...values);
    memory = Object.values((result.instance ?? result).exports).find((each) => each instanceof WebAssembly.Memory);
    return result;
  };
  // Without a GPU, filling pixels would take the cores from the thread being timed. The calls are still made.
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (...values) {
    const context = getContext.apply(this, values);
    if (context instanceof WebGL2RenderingContext) context.enable(context.RASTERIZER_DISCARD);
    return context;
  };
  for (const type of ["pointermove", "mousemove"]) {
    addEventListener(type, () => (moved = true), { capture: true });
  }
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      if (moved) probe.times.push(performance.now() - start);
      moved = false;
    });
}

const frames = (page, count) => page.evaluate((count) => probe.frames(count), count);
const snapshot = async (page) => JSON.parse(await page.evaluate(() => JSON.stringify(jumplab.snapshot())));

/** Presses on a widget and moves through `stops`, each a share of its width. Returns the time of each move's frame. */
async function drag(page, id, [first, ...stops]) {
  const box = (await snapshot(page)).widgets[id];
  assert.ok(box?.visible, `"${id}" is not in view`);
  const canvas = await page.locator("#canvas").boundingBox();
  const moveTo = async (share) => {
    await page.mouse.move(canvas.x + box.x + box.width * share, canvas.y + box.y + box.height / 2);
    await frames(page, 1);
  };
  await moveTo(first);
  await page.mouse.down();
  await frames(page, 2);
  await page.evaluate(() => probe.times.splice(0));
  for (const share of stops) await moveTo(share);
  const times = await page.evaluate(() => probe.times);
  await page.mouse.up();
  await frames(page, 2);
  return times;
}

const click = (page, id) => drag(page, id, [0.5]);
const sweep = (from, to, moves) => Array.from({ length: moves + 1 }, (_, i) => from + ((to - from) * i) / moves);

async function open(page, replay, seconds) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles({ name: "replay.jumplab", mimeType: "text/plain", buffer: Buffer.from(replay) });
  await page.waitForFunction((seconds) => jumplab.snapshot().duration === seconds, seconds);
  await page.click("#notice-close");
  await frames(page, 2);
}

async function showPlotsOfAMinute(page) {
  await click(page, "toolbar.plots");
  const shown = ({ window }) => Math.round(window.to - window.from);
  for (let clicks = 0; shown(await snapshot(page)) < 60; clicks++) {
    assert.ok(clicks < 10, "the plots do not zoom out to 60 s");
    await click(page, "zoom.out");
  }
}

async function retuneAtEnd(page, moves) {
  await drag(page, "overview", [0.9, 1.02]);
  const before = await snapshot(page);
  assert.deepEqual([before.mode, before.time, before.lanes.length], ["paused", before.duration, 4]);
  const times = await drag(page, "A.jump_height", sweep(0.3, 0.7, moves));
  assert.notEqual((await snapshot(page)).hash, before.hash, "the drag did not replay the recording");
  return times;
}

async function scrub(page) {
  const times = await drag(page, "overview", [...sweep(0.01, 0.99, 20), ...sweep(0.97, 0.25, 15)]);
  const { time, duration } = await snapshot(page);
  assert.ok(Math.abs(time / duration - 0.25) < 0.01, "the drag did not scrub");
  return times;
}

/** Frame times in milliseconds, and the bytes by which an hour's recording makes the memory grow. */
export async function measureTimeline(browser, url, replays) {
  async function withReplay(replay, seconds, measure) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    try {
      await page.addInitScript(installProbe);
      await page.goto(url);
      await page.waitForFunction(() => "jumplab" in window);
      const bytesAtStart = await page.evaluate(() => probe.bytes());
      await open(page, replay, seconds);
      await showPlotsOfAMinute(page);
      return await measure(page, bytesAtStart);
    } finally {
      await page.close();
    }
  }
  const retuneMinute = await withReplay(replays.minute, 60, (page) => retuneAtEnd(page, 30));
  return withReplay(replays.hour, 3600, async (page, bytesAtStart) => ({
    retuneMinute,
    scrubHour: await scrub(page),
    retuneHour: await retuneAtEnd(page, 8),
    hourBytes: (await page.evaluate(() => probe.bytes())) - bytesAtStart,
    bytesAtStart,
  }));
}
