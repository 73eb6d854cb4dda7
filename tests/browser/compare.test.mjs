// Comparing lanes: arranging them, feedback on presses, and exports.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { useSite } from "./driver.mjs";
import { assertNear, cli, palette, pixelsOf } from "./support.mjs";

const site = useSite();
const viewport = { width: 1000, height: 700 };
const names = async (lab) => (await lab.tunings()).map(({ name }) => name);
const idsOf = async (lab, pattern) => Object.keys((await lab.snapshot()).widgets).filter((id) => pattern.test(id));

/** Opens the demo, paused after the late jump that saves A and not B. */
async function openAfterJump(t) {
  const lab = await site.open(t, { viewport });
  await lab.until(({ lanes }) => lanes[1].lost > 0);
  await lab.key("p");
  return lab;
}

test("lanes are duplicated up to four, swapped, reset and removed down to one, and undo goes back", async (t) => {
  const lab = await openAfterJump(t);
  const start = await lab.snapshot();
  await lab.choose("A", "menu.duplicate");
  await lab.click("add_lane");
  const { lanes, widgets } = await lab.snapshot();
  assert.deepEqual(await names(lab), ["Default", "Bare", "Default", "Default"]);
  assert.equal(lanes[3].x, start.lanes[0].x, "a duplicate has played all that its original has");
  assert.ok(widgets["D.view"].visible && !widgets.add_lane);

  await lab.choose("B", "menu.swap.D");
  assert.deepEqual(await names(lab), ["Default", "Default", "Default", "Bare"]);
  await lab.enter("D.jump_height", 6);
  await lab.choose("D", "menu.reset");
  assert.deepEqual(await lab.tuning("D"), start.lanes[1].tuning);

  for (const letter of "CAA") await lab.choose(letter, "menu.remove");
  assert.deepEqual(await names(lab), ["Bare"]);
  await lab.click("A.menu");
  assert.deepEqual(await idsOf(lab, /^menu\.(remove|swap|duplicate)/), ["menu.duplicate"]);
  await lab.key("Escape");

  for (let step = 0; step < 8; step++) await lab.key("Control+z");
  assert.deepEqual((await lab.snapshot()).recording, start.recording);
  assert.deepEqual(await names(lab), ["Default", "Bare"]);
});

test("undo can take away a lane whose menu is open, and waits while a slider is held", async (t) => {
  const lab = await openAfterJump(t);
  await lab.click("add_lane");
  await lab.click("C.menu");
  await lab.key("Control+z");
  assert.deepEqual(await idsOf(lab, /^(C\.|menu$)/), []);

  await lab.click("add_lane");
  const before = await lab.tunings();
  const moveBy = await lab.grab("C.jump_height");
  await moveBy(10);
  await lab.key("Control+z");
  await moveBy(20);
  await lab.release();
  for (const expected of [before, before.slice(0, 2)]) {
    await lab.key("Control+z");
    assert.deepEqual(await lab.tunings(), expected);
  }
  await lab.key("Control+y");
  assert.deepEqual(await lab.tunings(), before);
});

test("Compare lists only what differs, and copying a mechanic across takes it off the list", async (t) => {
  const lab = await openAfterJump(t);
  await lab.choose("B", "preset.default");
  await lab.enter("B.jump_height", 5);
  await lab.enter("A.coyote_time", 0.2);
  await lab.click("B.use_coyote");
  await lab.click("tab.compare");
  assert.deepEqual(await idsOf(lab, /^help\./), ["help.jump_height", "help.coyote_time"]);

  await lab.click("help.coyote_time");
  await lab.click("A.coyote_time.copy");
  const [a, b] = await lab.tunings();
  assert.deepEqual(b, { ...a, coyote_time: 0.2, use_coyote: true, jump_height: 5 });
  assert.deepEqual(await idsOf(lab, /^help\./), ["help.jump_height"]);
});

test("as ghosts, both lanes are drawn in one view, and play as they did apart", async (t) => {
  const lab = await openAfterJump(t);
  const { hash } = await lab.snapshot();
  const pixelsOfB = async () => pixelsOf(await lab.screenshot("A.view"), palette.light.lane_b, 10).length;
  assert.equal(await pixelsOfB(), 0);
  await lab.flip("view.ghosts");
  assert.deepEqual(await idsOf(lab, /^[A-D]\.view$/), ["A.view"]);
  assert.ok((await pixelsOfB()) > 100);
  assert.match(await lab.label("B.note.0"), /^B: .* too late/);
  assert.equal((await lab.snapshot()).hash, hash);
});

test("call-outs and tallies say why a jump worked or failed, and the advice is just enough", async (t) => {
  const lab = await openAfterJump(t);
  const [, late] = (await lab.label("A.note.0")).match(/^Coyote time saved this jump \((\d+) ticks late\)$/);
  const advice = new RegExp(`^${late} ticks too late: ([\\d.]+) s of coyote time would have caught it$`);
  const seconds = Number((await lab.label("B.note.0")).match(advice)[1]);
  assert.match(await lab.label("A.tally"), /saved 1 .* lost 0/);
  await lab.click("tab.compare");
  assert.deepEqual(await lab.labels(/^[AB]\.tally\.(coyote|lost)/), ["1", "0", "0", "1"]);

  await lab.enter("B.coyote_time", (seconds - 1 / 60).toFixed(3));
  assert.match(await lab.label("B.note.0"), /^1 tick too late/);
  await lab.enter("B.coyote_time", seconds);
  assert.equal(await lab.label("B.note.0"), await lab.label("A.note.0"));
  await lab.flip("view.notes");
  assert.deepEqual(await idsOf(lab, /\.note\./), []);
});

test("a press just before landing is buffered in one lane, and too early in the other", async (t) => {
  const lab = await site.open(t, { viewport });
  await lab.key("r");
  const ground = (await lab.lane("A")).y;
  await lab.hold("Space", 400);
  await lab.until(`({ lanes }) => lanes[0].y < ${ground + 1}`);
  await lab.hold("Space", 400);
  assert.match(await lab.label("A.note.0"), /^Buffered \d ticks? early$/);
  assert.match(await lab.label("B.note.0"), /too early: [\d.]+ s of jump buffer/);
});

test("the table and the plots are saved as CSV, and both as a picture", async (t) => {
  const lab = await openAfterJump(t);
  await lab.choose("B", "preset.textbook");
  await lab.click("tab.compare");
  await lab.click("compare.differences");
  async function rowsOf(id) {
    const { name, content } = await lab.download(() => lab.click(id));
    assert.match(name, /\.csv$/);
    const lines = content.toString().trim().split("\r\n");
    return lines.map((line) => line.split(","));
  }

  const [heading, ...figures] = await rowsOf("export.table");
  assert.deepEqual(heading, ["figure", "unit", '"A: Default"', '"B: Textbook"']);
  const measured = ["default", "textbook"].map((preset) => cli("measure", "--tuning", preset));
  for (const key of ["tap_jump_height", "full_jump_height", "airtime", "widest_gap", "highest_ledge", "time_to_top"]) {
    const values = figures.find((row) => row[0] === key).slice(2);
    assert.deepEqual(values.map(Number), [measured[0][key], measured[1][key]], key);
    assertNear(Number(await lab.label(`B.${key}`)), measured[1][key], 0.051, `${key} on screen`);
  }

  const [columns, ...samples] = await rowsOf("export.plots");
  assert.deepEqual(columns, ["lane", "time", "x", "y", "vx", "vy", "grounded"]);
  const { lanes, recording } = await lab.snapshot();
  for (const [i, lane] of lanes.entries()) {
    const own = samples.filter((row) => row[0] === heading[2 + i] && row[1] > 0);
    assert.equal(own.length, recording.ticks);
    for (const [j, key] of ["x", "y", "vx", "vy"].entries())
      assertNear(Number(own[lane.ticks - 1][2 + j]), lane[key], 0.001, key);
  }

  const picture = PNG.sync.read((await lab.download(() => lab.click("export.picture"))).content);
  assert.ok(pixelsOf(picture, palette.light.panel).length > (picture.width * picture.height) / 2);
  for (const color of [palette.light.lane_a, palette.light.lane_b]) {
    const curve = pixelsOf(picture, color, 40).filter(({ y }) => y < picture.height / 2);
    assert.ok(new Set(curve.map(({ x }) => x)).size > picture.width / 2, "a curve runs across the plots");
  }
});
