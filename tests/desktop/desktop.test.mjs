// The desktop program, in a real window.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { cli, cliRun, eventually, palette, pixelsOf, scratch } from "../browser/support.mjs";
import { launch, program } from "./screen.mjs";

const colors = palette.light;
const tuningIn = (link, lane = "A") => cli("tuning", "--tuning", link, "--lane", lane);

/**
 * Finds a lane's character by its feet, the only thing in that colour at half brightness. Its head is the highest
 * broad row of the colour above them. Returns the middle of its soles and its height, in pixels.
 */
function findBody(picture, color) {
  const halved = Buffer.from(color.slice(1), "hex").map((channel) => channel / 2);
  const feet = pixelsOf(picture, `#${halved.toString("hex")}`, 1);
  if (feet.length === 0) return { height: 0 };
  const columns = feet.map(({ x }) => x);
  const [left, right, y] = [Math.min(...columns), Math.max(...columns), feet.at(-1).y];
  const above = pixelsOf(picture, color, 1).filter((pixel) => pixel.x >= left && pixel.x <= right && pixel.y < y);
  const rows = [...Map.groupBy(above, (pixel) => pixel.y)];
  const [top] = rows.find(([, row]) => row.length > (right - left) / 2) ?? [y];
  return { x: (left + right) / 2, y, height: y - top + 2 }; // each end has a soft pixel
}

test("it opens on two lanes, one above the other, playing the demo", async (t) => {
  const screen = await launch(t);
  const first = await screen.picture();
  assert.ok(pixelsOf(first, colors.ground).length > 10_000 && pixelsOf(first, colors.panel).length > 10_000);
  const start = findBody(first, colors.lane_a);

  await eventually(async () => {
    const picture = await screen.picture();
    const [a, b] = [findBody(picture, colors.lane_a), findBody(picture, colors.lane_b)];
    return a.height > 25 && b.height > 25 && b.y > a.y && Math.abs(a.x - start.x) > a.height;
  });
  assert.equal(tuningIn(await screen.share(), "B").name, "Bare");
});

test("real keys run to a step, jump onto it, and restart", async (t) => {
  // The level fits in the view, so the camera never moves sideways.
  const level = [...Array(5).fill("........"), "P...####", "########"].join("\n");
  const screen = await launch(t, cliRun(t, level, "").link);
  const body = async () => findBody(await screen.picture(), colors.lane_a);
  const start = await body();
  const tilesRun = async () => ((await body()).x - start.x) / (start.height / 0.9);

  await screen.xdotool("keydown", "Right");
  await eventually(async () => (await tilesRun()) > 3);
  assert.ok((await tilesRun()) < 3.3, "the step stops a run");
  await screen.xdotool("keydown", "space");
  await eventually(async () => (await tilesRun()) > 6.5);
  await screen.xdotool("keyup", "Right", "keyup", "space", "key", "r");
  await eventually(async () => Math.abs(await tilesRun()) < 0.1);
});

test("a link opens from the command line or by Ctrl+V, and Share gives it back", async (t) => {
  const level = "...\n...\n...\nP..\n###";
  const [first, second] = [1, 3].map((tall) => cliRun(t, level, "9 right", "--set", `body_height=${tall}`));
  const screen = await launch(t, first.link);
  assert.equal(await screen.share(), first.link);

  const { height } = findBody(await screen.picture(), colors.lane_a);
  assert.ok(height > 25 && height < 60, `a body of one tile is ${height} pixels tall`);
  await screen.setClipboard(second.link);
  await screen.xdotool("key", "ctrl+v");
  await eventually(async () => findBody(await screen.picture(), colors.lane_a).height > 2 * height);
  assert.equal(await screen.share(), second.link);
});

test("tuning files on the command line go to one lane each", async (t) => {
  const file = scratch(t, {
    "high.json": '{"name": "High", "jump_height": 8}',
    "textbook.json": JSON.stringify(cli("tuning", "--tuning", "textbook")),
  });
  const link = await (await launch(t, file("high.json"), file("textbook.json"))).share();
  assert.deepEqual(tuningIn(link, "A"), cli("tuning", "--tuning", file("high.json")));
  assert.deepEqual(tuningIn(link, "B"), cli("tuning", "--tuning", "textbook"));
});

test("a cut-off link is explained in the window and the terminal, and the program goes on", async (t) => {
  const screen = await launch(t, cliRun(t, "P..\n###", "").link.slice(0, -12));
  await eventually(async () => pixelsOf(await screen.picture(), colors.danger).length > 5000);
  assert.match(screen.log(), /cut off/);
  assert.equal(tuningIn(await screen.share()).name, "Default");
});

test("without a display it says so and exits", (t) => {
  const env = { XDG_DATA_HOME: scratch(t)(), SDL_VIDEODRIVER: "x11" };
  const { status, stderr } = spawnSync(program, { env, encoding: "utf8", timeout: 60_000 });
  assert.equal(status, 1);
  assert.match(stderr, /cannot open its window/);
});
