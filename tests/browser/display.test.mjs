// Pixel ratios, window sizes and themes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { useSite } from "./driver.mjs";
import { serveHostPage } from "./host-page.mjs";
import { assertNear, eventually, palette, pixelsOf } from "./support.mjs";

const site = useSite();
const viewport = { width: 640, height: 400 };

/** The canvas fills the window under the header, with a pixel for each of the display's. */
async function assertCanvasFits(lab, ratio = 1) {
  const { box, backing, top, width, height } = await lab.frame.evaluate(() => {
    const canvas = document.getElementById("canvas");
    const top = document.querySelector("header").getBoundingClientRect().bottom;
    const backing = [canvas.width, canvas.height];
    return { box: canvas.getBoundingClientRect().toJSON(), backing, top, width: innerWidth, height: innerHeight };
  });
  assert.deepEqual([box.left, box.top, box.right, box.bottom], [0, top, width, height]);
  assert.deepEqual(backing, [box.width * ratio, box.height * ratio]);
}

/** A switch is a small target: a click just inside its end counts, and one just outside does not. */
async function assertClicksOnTarget(lab) {
  const before = (await lab.tuning("B")).use_fall_cap;
  await lab.click("B.use_fall_cap", -0.1);
  assert.equal((await lab.tuning("B")).use_fall_cap, before);
  await lab.click("B.use_fall_cap", 0.1);
  assert.equal((await lab.tuning("B")).use_fall_cap, !before);
}

/** The canvas's own pixels, before the browser scales them to the display. */
async function drawnPixels(lab) {
  const url = await lab.page.evaluate(() => {
    testClock.paint();
    return document.getElementById("canvas").toDataURL();
  });
  return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
}

/** A switch is drawn where it is said to be, and the edges of letters are not smeared. */
async function assertDrawnSharp(lab, ratio) {
  const canvas = await drawnPixels(lab);
  const { widgets } = await lab.snapshot();
  function crop(id) {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => Math.round(widgets[id][key] * ratio));
    const part = new PNG({ width, height });
    PNG.bitblt(canvas, part, x, y, width, height);
    return part;
  }

  const columns = new Set(pixelsOf(crop("B.use_jump"), palette.light.lane_b, 60).map(({ x }) => x));
  assertNear(columns.size / ratio, 26, 2.5, "the switch's width in CSS pixels");

  // Glyphs made for a coarser display and stretched take several pixels to go from paper to ink.
  const { data } = crop("group.jump");
  let steepest = 0;
  for (let i = 4; i < data.length; i += 4) steepest = Math.max(steepest, Math.abs(data[i] - data[i - 4]));
  assert.ok(steepest > 150, `the sharpest edge in the text is ${steepest} of 255`);
}

test("at any pixel ratio the page is sharp, the same size, and takes clicks on target", async (t) => {
  let layout;
  for (const ratio of [1, 0.75, 1.25, 2, 3]) {
    const lab = await site.open(t, { viewport, deviceScaleFactor: ratio });
    await assertCanvasFits(lab, ratio);
    const box = await lab.box("B.menu");
    layout ??= box;
    assert.deepEqual(box, layout);
    await assertDrawnSharp(lab, ratio);
    await assertClicksOnTarget(lab);
  }
});

test("a window that is not a whole number of pixels wide does not blur the canvas", async (t) => {
  const lab = await site.open(t, { viewport: { width: 643, height: 403 }, deviceScaleFactor: 1.25 });
  await lab.key("p"); // the two pictures are of different frames, and a trail fades
  await lab.run(1500);
  const colorsIn = ({ data }) => new Set(new Uint32Array(Uint8Array.from(data).buffer));
  const drawn = colorsIn(await drawnPixels(lab));
  const blends = [...colorsIn(await lab.screenshot("A.view"))].filter((color) => !drawn.has(color));
  assert.equal(blends.length, 0, "colours on screen that were never drawn");
});

test("the page follows a change of pixel ratio while it runs", async (t) => {
  const lab = await site.open(t, { viewport });
  for (const ratio of [3, 0.75, 1.25]) {
    await lab.devtools("Emulation.setDeviceMetricsOverride", { ...viewport, deviceScaleFactor: ratio, mobile: false });
    await eventually(() => lab.page.evaluate((ratio) => devicePixelRatio === ratio, ratio));
    await lab.frames();
    await lab.reveal("group.jump");
    await assertCanvasFits(lab, ratio);
    await assertDrawnSharp(lab, ratio);
    await assertClicksOnTarget(lab);
  }
});

/** Nothing sticks out of the window, except the panel's rows, which scroll. The last of those works. */
async function assertControlsReachable(lab) {
  const { widgets } = await lab.snapshot();
  const canvas = await lab.frame.locator("#canvas").boundingBox();
  const { panel } = widgets;
  for (const [id, box] of Object.entries(widgets)) {
    if (id.endsWith(".apex")) continue; // goes with the camera
    assert.ok(box.x >= 0 && box.x + box.width <= canvas.width + 0.5 && box.width >= 20, `${id} fits across`);
    const scrolls = box.x >= panel.x && !box.visible;
    assert.ok(scrolls || (box.visible && box.y >= 0 && box.y + box.height / 2 <= canvas.height), `${id} is in view`);
  }
  assert.ok(widgets["A.view"].height >= 80, "a lane has room to show a jump");
  for (const choices of ["#to-runner, #screens", "#help", "#settings", "#theme", "#open", "#share"])
    assert.equal(await lab.frame.locator(choices).filter({ visible: true }).count(), 1, `${choices} is on show`);
  for (const button of await lab.frame.locator("header :is(button, select):visible").all()) {
    const box = await button.boundingBox();
    assert.ok(box.x >= canvas.x && box.x + box.width <= canvas.x + canvas.width, "a header button fits");
  }

  const before = (await lab.tuning("B")).use_air_friction;
  await lab.click("B.use_air_friction");
  assert.equal((await lab.tuning("B")).use_air_friction, !before);
}

test("the canvas fits and every control is in reach, from a phone either way up to a projector", async (t) => {
  const lab = await site.open(t);
  for (const [width, height] of [
    [390, 780],
    [844, 390],
    [320, 568],
    [568, 320],
    [1920, 1080],
  ]) {
    await lab.page.setViewportSize({ width, height });
    await lab.frames();
    await assertCanvasFits(lab);
    await assertControlsReachable(lab);
    await lab.choose("B", "menu.copy"); // the menu's last rows
    await lab.click("stations");
    await lab.point("menu");
    await lab.mouse.wheel(0, 1000); // its rows are made only as they come into view
    await lab.frames();
    await lab.click("station.7");
    assert.equal((await lab.lane("A")).x, 128.5, `${width} by ${height}`);
    await eventually(() => lab.notice());
    await lab.press("#notice-close");
    await lab.key("1");
  }
});

test("in a low window the plots take the lanes' place, and can be put away again", async (t) => {
  const lab = await site.open(t, { viewport: { width: 568, height: 320 } });
  await lab.click("add_lane");
  await lab.click("toolbar.plots");
  const { widgets } = await lab.snapshot();
  assert.equal(widgets["A.view"], undefined);
  for (const id of ["pause", "toolbar.rejoin", "C.plot.height", "C.plot.upward"]) assert.ok(widgets[id].visible, id);
  await lab.click("toolbar.plots");
  assert.ok((await lab.box("C.view")).visible);
});

test("the canvas follows a resized frame, into full screen and out again", async (t) => {
  const lab = await site.open(t, { host: await serveHostPage(t, site.url) });
  const changes = [
    [500, (frame) => Object.assign(frame.style, { width: "500px", height: "560px" })],
    [800, (frame) => frame.requestFullscreen()],
    [500, () => document.exitFullscreen()],
  ];
  for (const [width, change] of changes) {
    await lab.page.locator("iframe").evaluate(change);
    await eventually(() => lab.frame.evaluate((width) => innerWidth === width, width));
    await lab.frames();
    await assertCanvasFits(lab);
    await assertControlsReachable(lab);
  }
});

test("page, panel and lanes follow the system's theme, until a choice is made and remembered", async (t) => {
  const lab = await site.open(t, { viewport, colorScheme: "dark" });
  async function assertTheme(name) {
    const image = await lab.screenshot();
    const share = (color) => pixelsOf(image, color).length / (image.width * image.height);
    const other = palette[name === "dark" ? "light" : "dark"];
    const backdrop = ["sky", "cloud", "peaks", "hills"].reduce((sum, key) => sum + share(palette[name][key]), 0);
    assert.ok(share(palette[name].panel) > 0.2 && backdrop > 0.1, name);
    assert.ok(share(other.panel) < 0.01 && share(other.sky) < 0.01, name);
  }
  await assertTheme("dark");
  await lab.press("#theme");
  await lab.reload();
  await assertTheme("light");
});
