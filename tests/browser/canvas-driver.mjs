// The half of the driver that works inside the canvas: state, time, keys and widgets.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { eventually } from "./support.mjs";

const settleFrames = 4; // ImGui takes one input event a frame, and shows the result a frame later

export const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export class CanvasDriver {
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

  /** The words of every label whose id matches, in the order of their ids. */
  async labels(pattern) {
    const { widgets } = await this.snapshot();
    const ids = Object.keys(widgets).filter((id) => pattern.test(id));
    return ids.sort().map((id) => widgets[id].text);
  }

  /** A label's words, or undefined if it is not there. */
  async label(id) {
    return (await this.snapshot()).widgets[id]?.text;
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

  /** Picks from a menu in the toolbar, as in pick("speed", "speed.0.5"). */
  async pick(menu, item) {
    await this.click(menu);
    await this.click(item);
  }

  /** Flips a switch in the View menu, which stays open until it is closed. */
  async flip(option) {
    await this.pick("toolbar.view", option);
    await this.key("Escape");
  }
}
