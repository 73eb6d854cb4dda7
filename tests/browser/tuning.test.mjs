// The panel and the apex handle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { assertNear } from "./support.mjs";

const site = useSite();

async function openStanding(t) {
  const lab = await site.open(t);
  await lab.key("r");
  return lab;
}

/** Holds jump, and returns how high each lane rose. */
async function jumpHeights(lab) {
  const { lanes } = await lab.snapshot();
  await lab.keyboard.down("Space");
  const film = await lab.record(900);
  await lab.keyboard.up("Space");
  return lanes.map((start, i) => Math.max(...film.map((frame) => frame.lanes[i].y)) - start.y);
}

test("dragging the apex retunes that lane's jump, and the handle stays under the pointer", async (t) => {
  const lab = await openStanding(t);
  const before = await lab.tunings();
  const { scale } = (await lab.lane("A")).camera;
  const handle = await lab.box("A.apex");
  await lab.drag("A.apex", scale, -scale);

  const [a, b] = await lab.tunings();
  assertNear(a.jump_height, before[0].jump_height + 1, 0.1, "the height");
  assert.ok(a.time_to_apex > before[0].time_to_apex);
  assert.deepEqual(b, before[1]);
  const moved = await lab.box("A.apex");
  assertNear(moved.x, handle.x + scale, 4, "the handle's x");
  assertNear(moved.y, handle.y - scale, 4, "the handle's y");
  assertNear((await jumpHeights(lab))[0], a.jump_height, a.jump_height * 0.005, "the real jump");
});

test("a typed value is the jump that is played, and its digits are not game keys", async (t) => {
  const lab = await openStanding(t);
  await lab.enter("B.jump_height", "5.25");
  assert.equal((await lab.tuning("B")).jump_height, 5.25);
  assert.equal((await lab.lane("B")).x, 4.5);
  const [a, b] = await jumpHeights(lab);
  assertNear(a, 3.5, 0.01);
  assertNear(b, 5.25, 0.01);
});

test("a typed value counts on Tab or a click elsewhere, but not on Escape or when it is refused", async (t) => {
  const lab = await openStanding(t);
  const endings = [
    ["4", () => lab.key("Tab"), 4],
    ["5", () => lab.click("A.view"), 5],
    ["6", () => lab.key("Escape"), 5],
  ];
  for (const [typed, finish, expected] of endings) {
    await lab.click("A.jump_height.value");
    await lab.type(typed);
    await finish();
    const { typing, lanes } = await lab.snapshot();
    assert.deepEqual([typing, lanes[0].tuning.jump_height], [false, expected]);
  }
  assert.match(await lab.noticeFrom(() => lab.enter("A.jump_height", 99)), /jump_height: 99 is outside .* to 16/);
  assert.match(await lab.noticeFrom(() => lab.enter("A.jump_height", "tall")), /tall.* is not a number/);
  assert.equal((await lab.tuning("A")).jump_height, 5);
});

test("a switch keeps its value while off, and Reset restores one row of one lane", async (t) => {
  const lab = await openStanding(t);
  const [a, b] = await lab.tunings();
  await lab.enter("A.air_friction", 55);
  await lab.enter("B.air_friction", 66);
  await lab.click("A.use_air_friction");
  await lab.enter("A.max_speed", 7);
  assert.deepEqual(await lab.tuning("A"), { ...a, max_speed: 7, air_friction: 55, use_air_friction: false });

  await lab.click("help.air_friction");
  await lab.click("A.air_friction.reset");
  assert.deepEqual(await lab.tunings(), [
    { ...a, max_speed: 7 },
    { ...b, air_friction: 66 },
  ]);
});

test("undo and redo take a whole drag or preset at a time, by button or by key", async (t) => {
  const lab = await openStanding(t);
  const history = [await lab.tunings()];
  await lab.drag("A.jump_height", 30);
  history.push(await lab.tunings());
  await lab.choose("B", "preset.textbook");
  history.push(await lab.tunings());
  assert.equal(new Set(history.map((each) => JSON.stringify(each))).size, 3);

  const steps = [
    [() => lab.click("undo"), 1],
    [() => lab.key("Control+z"), 0],
    [() => lab.key("Control+z"), 0],
    [() => lab.key("Control+y"), 1],
    [() => lab.click("redo"), 2],
    [() => lab.key("Meta+z"), 1],
    [() => lab.key("Control+Shift+Z"), 2],
  ];
  for (const [step, expected] of steps) {
    await step();
    const { lanes } = await lab.snapshot();
    assert.deepEqual([lanes[0].tuning, lanes[1].tuning], history[expected], `${step}`);
    assert.ok(lanes[0].grounded, "Z with a modifier is not a jump");
  }
});

test("Cmd+Z undoes once, though macOS never reports Z's release", async (t) => {
  const lab = await openStanding(t);
  for (const height of [4, 5, 6]) await lab.enter("A.jump_height", height);
  for (const expected of [5, 4]) {
    await lab.keyboard.down("Meta");
    await lab.keyboard.down("z");
    await lab.run(600);
    await lab.keyboard.up("Meta");
    await lab.frames();
    assert.equal((await lab.tuning("A")).jump_height, expected);
  }
});

test("search finds a parameter in a folded group, and its letters are not game keys", async (t) => {
  const lab = await openStanding(t);
  const rows = async () => Object.keys((await lab.snapshot()).widgets).filter((id) => id.startsWith("help."));
  const atFirst = await rows();
  assert.ok(!atFirst.includes("help.body_width"));

  await lab.click("search");
  await lab.type("Body wid");
  assert.deepEqual(await rows(), ["help.body_width"]);
  const { x, grounded } = await lab.lane("A");
  assert.deepEqual({ x, grounded }, { x: 4.5, grounded: true });
  await lab.enter("A.body_width", 2);
  assert.equal((await lab.tuning("A")).body_width, 2);

  await lab.click("search.clear");
  assert.deepEqual(await rows(), atFirst);
});

test("launch speed and gravity are another view of height and rise time", async (t) => {
  const lab = await openStanding(t);
  const before = await lab.tunings();
  await lab.click("jump_view.1");
  assert.deepEqual(await lab.tunings(), before);

  await lab.enter("A.gravity", 40);
  await lab.enter("A.launch_speed", 16);
  const tuning = await lab.tuning("A");
  assertNear(tuning.jump_height, 16 ** 2 / (2 * 40), 0.001, "the height");
  assertNear(tuning.time_to_apex, 16 / 40, 0.001, "the rise time");
  assertNear((await jumpHeights(lab))[0], 3.2, 0.01, "the real jump");
});
