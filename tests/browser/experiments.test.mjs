// The engine experiments, each of which must show its failure, and the collision bench.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { assertNear } from "./support.mjs";

const site = useSite();
const viewport = { width: 1100, height: 700 };

async function openExperiment(t, key) {
  const lab = await site.open(t, { viewport });
  await lab.click("tab.experiments");
  await lab.click(`experiment.${key}`);
  return lab;
}

/** Plays an experiment once through. Returns each lane's frames, and its label as a mistake. */
async function watch(t, key, frameLength = 1000 / 60) {
  const lab = await openExperiment(t, key);
  const { time, duration, lanes, widgets } = await lab.snapshot();
  await lab.clock("setIntervals", [frameLength]);
  const film = await lab.record(1000 * (duration - time) - 50);
  const paths = lanes.map((_, i) => film.map((frame) => frame.lanes[i]));
  return { lab, paths, mistakes: lanes.map((_, i) => widgets[`${"ABCD"[i]}.mistake`]?.text) };
}

const peak = (path) => Math.max(...path.map(({ y }) => y)) - path[0].y;
const takeOffs = (path) => path.filter(({ vy }, i) => vy > 0 && path[i - 1]?.vy <= 0).length;
const tickOfJump = (path) => path.find(({ vy }) => vy > 0).ticks;
const measuredHeights = async (lab) => (await lab.labels(/^[A-D]\.height$/)).map((words) => +words.split(" ").at(-1));

test("an overlap test sinks into a floor and falls through a thin one, where a swept test lands", async (t) => {
  const { lab, paths, mistakes } = await watch(t, "collision");
  const [swept, overlap] = paths;
  assert.deepEqual([swept.at(-1).y, overlap.at(-1).y], [5, 1]);
  assert.ok(overlap.some(({ y, x }) => x < 11 && y < 16.9) && !swept.some(({ y, x }) => x < 11 && y < 17));
  assert.match((await lab.labels(/^B\.note/)).join(), /Passed through a solid/);
  assert.equal(mistakes[0], undefined);
  assert.match(mistakes[1], /^Mistake: .*overlap/);
});

test("a buffer that refills bounces for as long as jump is held", async (t) => {
  const { lab, paths, mistakes } = await watch(t, "buffer");
  assert.ok(takeOffs(paths[0]) === 1 && takeOffs(paths[1]) >= 5);
  assert.deepEqual(await lab.labels(/\.note\./), ["Jumped again without a press"]);
  assert.equal(mistakes[0], undefined);
  assert.match(mistakes[1], /^Mistake: .*buffer/);
});

test("on a slow display, a step per frame slows the game and variable dt misses the ledge", async (t) => {
  const { paths, mistakes } = await watch(t, "slow_display");
  const [fixed, perFrame, variable] = paths.map((path) => path.at(-1));
  assertNear(perFrame.ticks / fixed.ticks, 1 / 3, 0.02, "the slowed game's pace");
  assert.deepEqual([fixed.y, variable.y], [5, 2]);
  assert.ok(peak(paths[2]) < 3);
  assert.deepEqual(mistakes, [undefined, "Mistake: step per frame", "Mistake: variable dt"]);
});

test("on a fast display, a step per frame speeds the game up and variable dt jumps higher", async (t) => {
  const { paths, mistakes } = await watch(t, "fast_display");
  assertNear(paths[1].at(-1).ticks / paths[0].at(-1).ticks, 2.4, 0.03, "the hurried game's pace");
  assertNear(peak(paths[0]), 3.5, 0.02, "the fixed step's jump");
  assert.ok(peak(paths[2]) > 3.55);
  assert.deepEqual(mistakes, [undefined, "Mistake: step per frame", "Mistake: variable dt"]);
});

test("Euler integrators miss the asked height by what their labels say, and by less at a higher rate", async (t) => {
  const { lab, paths, mistakes } = await watch(t, "integrator");
  const heights = await measuredHeights(lab);
  for (const [i, expected] of [3.5, 4, 3, 3.5].entries()) {
    assertNear(peak(paths[i]), expected, 0.02, "the jump");
    assertNear(heights[i], expected, 0.02, "the label");
  }
  assert.deepEqual(mistakes.map(Boolean), [false, true, true, false]);
  await lab.enter("B.tick_rate", 240);
  assertNear((await measuredHeights(lab))[1], 3.54, 0.01, "the label at 240 Hz");
});

test("a delayed lane jumps eight ticks after the other", async (t) => {
  const { paths, mistakes } = await watch(t, "delay", 12); // so that no frame passes over a tick
  assert.equal(tickOfJump(paths[1]) - tickOfJump(paths[0]), 8);
  assert.deepEqual(mistakes, [undefined, "Mistake: input 8 ticks late"]);
});

test("the own lanes wait through an experiment, in the address bar too, and come back as they were", async (t) => {
  const lab = await site.open(t, { viewport });
  await lab.hold("ArrowRight", 300);
  await lab.enter("A.jump_height", 5);
  await lab.key("p");
  await lab.run(500);
  const work = async () => [await lab.tunings(), (await lab.snapshot()).recording, lab.page.url()];
  const before = await work();

  await lab.click("tab.experiments");
  await lab.click("experiment.integrator");
  await lab.enter("D.tick_rate", 30);
  await lab.hold("Space", 600);
  assert.equal(lab.page.url(), before[2]);
  await lab.click("leave");
  assert.deepEqual(await work(), before);

  await lab.click("experiment.bench");
  await lab.key("Control+z");
  await lab.key("Space");
  await lab.click("leave");
  assert.deepEqual(await work(), before);
});

const verdicts = async (lab) => {
  const fits = ["circle", "aabb", "several", "oriented", "exact"];
  const { widgets } = await lab.snapshot();
  return Object.fromEntries(fits.map((fit) => [fit, widgets[`fit.${fit}.verdict`].text]));
};
const comparisons = async (lab) => (await lab.labels(/^bench\.comparison\./)).map((words) => words.endsWith("yes"));

/** The bench is 16 units wide and 11 high, and fits its view. */
async function dragByUnits(lab, id, right, up) {
  const { width, height } = await lab.box("bench");
  const scale = Math.min(width / 16, height / 11);
  await lab.drag(id, right * scale, -up * scale);
}

test("on the bench, loose bounds report false hits, and the contact is the shortest way out", async (t) => {
  const lab = await openExperiment(t, "bench");
  await lab.click("fit.aabb");
  const { circle, aabb, exact } = await verdicts(lab);
  assert.deepEqual([circle, aabb, exact], ["false hit", "false hit", "miss"]);
  assert.deepEqual(await comparisons(lab), [true, true, true, true]);
  assert.equal(await lab.label("bench.normal"), "-1.00, 0.00");

  const depth = Number(await lab.label("bench.depth"));
  await dragByUnits(lab, "bench.body.A", 0.1 - depth, 0);
  assertNear(Number(await lab.label("bench.depth")), 0.1, 0.04, "the depth that is left");
  await dragByUnits(lab, "bench.body.A", -0.2, 0);
  assert.deepEqual([(await verdicts(lab)).aabb, await lab.label("bench.depth")], ["miss", "none"]);
  assert.deepEqual(await comparisons(lab), [true, false, true, true]);

  await dragByUnits(lab, "bench.turn.A", 1, -1.9); // laid flat, its box is wider
  assert.deepEqual(await comparisons(lab), [true, true, true, true]);
  await dragByUnits(lab, "bench.body.A", 2, -1.5);
  assert.deepEqual(Object.values(await verdicts(lab)), Array(5).fill("hit"));
});

test("on the bench, a sweep finds the hit that a test on arrival misses", async (t) => {
  const lab = await openExperiment(t, "bench");
  await lab.click("bench.sweeping");
  assert.equal(await lab.label("bench.impact"), "hit before it moves");
  await lab.click("fit.exact");
  assert.equal(await lab.label("bench.arrival"), "miss");
  assert.match(await lab.label("bench.impact"), /^hit at [1-9]\d?% of the way$/);
  await dragByUnits(lab, "bench.motion", -11, 4);
  assert.equal(await lab.label("bench.impact"), "miss");
});
