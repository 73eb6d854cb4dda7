// Drives the built site with real input. Controls are found by id in `jumplab.snapshot()`, never by position.
//
//   const site = useSite();
//   test("...", async (t) => {
//     const lab = await site.open(t);
//     await lab.click("B.use_coyote");
//     await lab.hold("ArrowRight", 500);
//     assert.ok((await lab.lane("A")).x > 5);
//   });
import assert from "node:assert/strict";
import path from "node:path";
import { after, before } from "node:test";
import { PNG } from "pngjs";
import { launchBrowser, serve } from "./browser.mjs";
import { installClock } from "./clock.mjs";
import { eventually, patience, root } from "./support.mjs";

const settleFrames = 4; // ImGui takes one input event a frame, and shows the result a frame later

/** Starts one browser and one server for the calling test file. */
export function useSite() {
  const site = { open: (t, options) => open(t, site, options) };
  let server;
  before(async () => {
    [server, site.browser] = await Promise.all([serve(path.join(root, "dist/web")), launchBrowser()]);
    site.url = server.url;
  });
  after(async () => {
    await site.browser.close();
    server.close();
  });
  return site;
}

/**
 * Opens the page in a new context. The test fails on any error in the page, and on any request to another origin.
 *
 * - `link`: a link or fragment to open.
 * - `host`: the address of a page that has the site in an iframe, to open instead.
 * - `realTime`: leaves the browser's own clock in place. Only frames(), snapshot() and the input methods then apply.
 * - `prepare(page)`: runs before the page loads.
 * - `expectError`: a pattern for the errors that the test provokes.
 * - `starts`: false where the program is not expected to reach its first frame.
 *
 * Other options go to Playwright's newContext().
 */
async function open(t, site, { link = "", host, realTime, prepare, expectError, starts = true, ...options } = {}) {
  const context = await site.browser.newContext({
    viewport: { width: 800, height: 600 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(patience);
  const problems = [];
  const report = (message) => expectError?.test(message) || problems.push(message);
  const origins = [site.url, host ?? site.url].map((url) => new URL(url).origin);
  context.on("console", (message) => message.type() === "error" && report(message.text()));
  context.on("weberror", (error) => report(error.error().stack));
  context.on("request", (request) => origins.includes(new URL(request.url()).origin) || report(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, [], "errors in the page, or requests to another origin");
  });

  const page = await context.newPage();
  if (!realTime) await context.addInitScript(installClock);
  await prepare?.(page);
  await page.goto(host ?? site.url + link.replace(/^[^#]*/, ""), { waitUntil: starts ? "load" : "commit" });
  const lab = new Driver(page, page.frames().at(-1));
  if (starts) await lab.started();
  return lab;
}

const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

class Driver {
  /** `frame` holds the site: the page's main frame, unless it is embedded. */
  constructor(page, frame) {
    Object.assign(this, { page, frame, keyboard: page.keyboard, mouse: page.mouse });
  }

  async started() {
    await eventually(() => this.frame.evaluate(() => "jumplab" in window));
    await this.frames(2);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Sends a DevTools command, for input that Playwright has no method for. */
  async devtools(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, parameters);
  }

  // State. It travels as text, which is several times faster than Playwright's own encoding.

  async snapshot() {
    return JSON.parse(await this.frame.evaluate(() => JSON.stringify(jumplab.snapshot())));
  }

  async lane(letter) {
    return (await this.snapshot()).lanes["ABCD".indexOf(letter)];
  }

  async tuning(letter) {
    return (await this.lane(letter)).tuning;
  }

  async tunings() {
    return (await this.snapshot()).lanes.map((lane) => lane.tuning);
  }

  /** The message on show, or null. */
  notice() {
    return this.frame.evaluate(() => {
      const notice = document.getElementById("notice");
      return notice.hidden ? null : document.getElementById("notice-text").textContent;
    });
  }

  /** Dismisses any old message, does the action, and returns the message that it brings. */
  async noticeFrom(action) {
    if (await this.notice()) await this.press("#notice-close");
    await action();
    return eventually(() => this.notice());
  }

  /** The pixels of a widget or area, or else of the page. */
  async screenshot(id) {
    await this.frame.evaluate(() => window.testClock?.paint());
    return PNG.sync.read(await this.page.screenshot({ clip: id && (await this.box(id)) }));
  }

  // Time.

  frames(count = settleFrames) {
    return this.frame.evaluate(async (count) => {
      for (let i = 0; i < count; i++) await (window.testClock ? testClock.frame() : new Promise(requestAnimationFrame));
    }, count);
  }

  /** Calls `run`, `skip` or `setIntervals` of clock.mjs. */
  clock(method, argument) {
    return this.frame.evaluate(([method, argument]) => testClock[method](argument), [method, argument]);
  }

  run(milliseconds) {
    return this.clock("run", milliseconds);
  }

  /** Like run(), and returns each frame's snapshot, without its widgets and with `at`, the clock's time. */
  async record(milliseconds) {
    const film = await this.frame.evaluate((milliseconds) => {
      const frames = [];
      testClock.run(milliseconds, () => frames.push({ ...jumplab.snapshot(), widgets: null, at: performance.now() }));
      return JSON.stringify(frames);
    }, milliseconds);
    return JSON.parse(film);
  }

  /** Steps frames until `check(snapshot)` holds, and returns that snapshot. The check runs in the page. */
  async until(check, maxFrames = 600) {
    const met = await this.frame.evaluate(`(() => {
      for (let i = 0; i < ${maxFrames}; i++, testClock.frame()) if ((${check})(jumplab.snapshot())) return true;
    })()`);
    assert.ok(met, `not within ${maxFrames} frames: ${check}`);
    return this.snapshot();
  }

  // Keys.

  async key(name) {
    await this.keyboard.press(name);
    await this.frames();
  }

  async hold(name, milliseconds) {
    await this.keyboard.down(name);
    await this.run(milliseconds);
    await this.keyboard.up(name);
  }

  async type(text) {
    await this.keyboard.type(text);
    await this.frames(settleFrames + 3 * text.length);
  }

  // Widgets.

  /** A widget's rectangle in the page's coordinates, whether or not it is in view. */
  async box(id) {
    const widget = (await this.snapshot()).widgets[id];
    assert.ok(widget, `there is no widget "${id}"`);
    const canvas = await this.frame.evaluate(() => document.getElementById("canvas").getBoundingClientRect().toJSON());
    const host = this.frame.parentFrame() ? await this.page.locator("iframe").boundingBox() : { x: 0, y: 0 };
    return { ...widget, x: widget.x + canvas.x + host.x, y: widget.y + canvas.y + host.y };
  }

  /** Turns the wheel until the widget is in view: over its menu if one is open, or else over the panel. */
  async reveal(id) {
    for (let turns = 0; turns < 30; turns++) {
      const box = await this.box(id);
      if (box.visible) return box;
      const area = await this.box("menu" in (await this.snapshot()).widgets ? "menu" : "panel");
      const over = middle(area);
      await this.mouse.move(over.x, over.y);
      await this.mouse.wheel(0, Math.sign(box.y - over.y) * Math.max(100, Math.abs(box.y - over.y)));
      await this.frames();
    }
    assert.fail(`"${id}" did not scroll into view`);
  }

  /** Moves the mouse onto a widget, `across` of the way from its left to its right. Returns the point. */
  async point(id, across = 0.5) {
    const box = await this.reveal(id);
    const point = { x: box.x + box.width * across, y: middle(box).y };
    await this.mouse.move(point.x, point.y);
    await this.frames(1);
    return point;
  }

  async click(id, across) {
    await this.point(id, across);
    await this.mouse.down();
    await this.mouse.up();
    await this.frames(settleFrames + 1);
  }

  /** Presses the mouse on a widget. Returns a function that moves it by so many pixels from there. */
  async grab(id, across) {
    const from = await this.point(id, across);
    await this.mouse.down();
    await this.frames(1);
    return async (right, down = 0) => {
      await this.mouse.move(from.x + right, from.y + down);
      await this.frames(2);
    };
  }

  async release() {
    await this.mouse.up();
    await this.frames();
  }

  async drag(id, right, down = 0) {
    const moveBy = await this.grab(id);
    for (const share of [0.5, 1]) await moveBy(right * share, down * share);
    await this.release();
  }

  /** Types a parameter's value, as in enter("A.jump_height", 5). */
  async enter(id, value) {
    await this.click(`${id}.value`);
    await this.type(`${value}\n`);
  }

  /** Picks from a lane's menu, as in choose("B", "preset.default"). */
  async choose(letter, item) {
    await this.click(`${letter}.menu`);
    await this.click(item);
  }

  // The page around the canvas.

  /** A headless tab is never really hidden, so this tells the page what a browser would. */
  setHidden(hidden) {
    return this.frame.evaluate((hidden) => {
      const state = { hidden, visibilityState: hidden ? "hidden" : "visible" };
      for (const [key, value] of Object.entries(state))
        Object.defineProperty(document, key, { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** Clicks an HTML element. */
  async press(selector) {
    const point = middle(await this.frame.locator(selector).boundingBox());
    await this.mouse.click(point.x, point.y);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async share() {
    assert.match(await this.noticeFrom(() => this.press("#share")), /copied/);
    return this.clipboard();
  }

  /** Opens a file through the picker, which `ask` brings up. Returns the page's message about it. */
  openFile(name, content, ask = () => this.press("#open")) {
    return this.noticeFrom(async () => {
      const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
      await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
    });
  }
}
