// The timeline: moving through a recording, retuning it, and passing it on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { assertNear, cli, cliRun, scratch } from "./support.mjs";

const site = useSite();
const viewport = { width: 1000, height: 700 };
const flat = [...Array(9).fill(".".repeat(60)), "..P".padEnd(60, "."), "#".repeat(60)].join("\n");
const result = ({ ticks, outcome, hash }) => ({ ticks, outcome, hash });
const peakOf = (film) => Math.max(...film.map(({ lanes }) => lanes[0].y)) - 1;

/** Opens four seconds on flat ground, paused. There is one full jump, whose top is at 1.35 s. */
async function openRecording(t) {
  const native = cliRun(t, flat, "60 right\n45 right jump\n135 right", "--trace");
  const lab = await site.open(t, { viewport, link: native.link });
  await lab.click("pause");
  return { lab, trace: native.trace };
}

/** How far across the timeline's bars a time is. */
async function across(lab, seconds) {
  const { from, to } = (await lab.snapshot()).window;
  return (seconds - from) / (to - from);
}

const scrubTo = async (lab, seconds) => lab.click("scrub", await across(lab, seconds));
const pixelsPerSecond = async (lab) => (await lab.box("scrub")).width * (await across(lab, 1));

async function assertOnTrace(lab, trace) {
  const { x, y, vx, vy, grounded, ticks } = await lab.lane("A");
  assert.deepEqual({ x, y, vx, vy, grounded }, trace[ticks - 1]);
  return ticks;
}

test("pause holds time still, and buttons and keys step one tick either way", async (t) => {
  const { lab, trace } = await openRecording(t);
  await scrubTo(lab, 1.2);
  const start = await assertOnTrace(lab, trace);
  await lab.run(300);
  assert.equal((await lab.lane("A")).ticks, start);

  for (const [step, expected] of [
    [() => lab.click("step.forward"), 1],
    [() => lab.key("."), 2],
    [() => lab.click("step.back"), 1],
    [() => lab.key(","), 0],
    [() => lab.key(","), -1],
  ]) {
    await step();
    assert.equal(await assertOnTrace(lab, trace), start + expected, `${step}`);
  }
  await lab.key("p");
  assert.ok((await assertOnTrace(lab, trace)) > start);
});

test("slow motion plays the same ticks in four times as long", async (t) => {
  const { lab, trace } = await openRecording(t);
  await lab.pick("speed", "speed.0.25");
  await lab.click("pause");
  const start = await assertOnTrace(lab, trace);
  await lab.run(1000);
  assertNear((await assertOnTrace(lab, trace)) - start, 15, 1, "ticks in a second");
});

test("scrubbing shows the tick under the pointer, and the plots' cursor reads it out", async (t) => {
  const { lab, trace } = await openRecording(t);
  await lab.click("toolbar.plots");
  const scale = await pixelsPerSecond(lab);
  const moveBy = await lab.grab("scrub", await across(lab, 2));
  for (const seconds of [3.5, 1.5, 1.1]) {
    await moveBy((seconds - 2) * scale);
    const ticks = await assertOnTrace(lab, trace);
    assertNear(ticks, 60 * seconds, 1.5, "the tick");
    const { y, vx, vy } = trace[ticks - 1];
    for (const [plot, value] of Object.entries({ height: y, sideways: vx, upward: vy }))
      assertNear(Number(await lab.label(`A.plot.${plot}`)), value, 0.006, plot);
  }
  await lab.release();

  await lab.click("overview", 0.75);
  assertNear(await assertOnTrace(lab, trace), 180, 1.5, "the tick");
  await lab.click("rewind");
  assert.equal((await lab.snapshot()).time, 0);
});

test("a loop is made by its button or a Shift-drag, trimmed by its handles, and played over and over", async (t) => {
  const { lab } = await openRecording(t);
  const scale = await pixelsPerSecond(lab);
  async function assertLoop(from, to) {
    const { loop } = await lab.snapshot();
    assertNear(loop.from, from, 0.02, "the loop's start");
    assertNear(loop.to, to, 0.02, "the loop's end");
    return loop;
  }
  await lab.click("toolbar.loop");
  await assertLoop(0, 3);
  await lab.click("toolbar.loop");
  assert.equal((await lab.snapshot()).loop, null);

  await lab.keyboard.down("Shift");
  await (await lab.grab("scrub", await across(lab, 2.5)))(-2 * scale);
  await lab.release();
  await lab.keyboard.up("Shift");
  await assertLoop(0.5, 2.5);
  await lab.drag("loop.from", scale / 2);
  await lab.drag("loop.to", -scale);
  const { from, to } = await assertLoop(1, 1.5);
  assert.match(await lab.label("hint"), /Paused in a loop/);

  await lab.click("pause");
  const times = (await lab.record(1200)).map(({ time }) => time);
  assert.ok(times.every((time) => time >= from && time <= to));
  assert.ok(times.filter((time, i) => time < times[i - 1]).length >= 2, "it went round twice");
});

test("a game key takes over from a past tick, and undo brings the rest of the recording back", async (t) => {
  const { lab } = await openRecording(t);
  await scrubTo(lab, 0.5);
  const before = await lab.snapshot();
  await lab.hold("ArrowLeft", 600);
  const after = await lab.snapshot();
  assert.equal(after.mode, "live");
  assertNear(after.duration, 1.1, 0.05, "the recording's length");
  assert.ok(after.lanes[0].x < before.lanes[0].x);

  await lab.click("undo");
  const { mode, hash, recording } = await lab.snapshot();
  assert.deepEqual([mode, hash, recording], ["paused", before.hash, before.recording]);
});

test("while paused, a slider replays the recording under each value that it is dragged through", async (t) => {
  const { lab } = await openRecording(t);
  await scrubTo(lab, 1.355);
  const before = await lab.snapshot();
  const moveBy = await lab.grab("A.jump_height", 0.3);
  const heights = new Set();
  for (const pixels of [10, 30, -20]) {
    await moveBy(pixels);
    const { time, lanes } = await lab.snapshot();
    assert.equal(time, before.time);
    assertNear(lanes[0].y - 1, lanes[0].tuning.jump_height, 0.03, "the height at the top of the jump");
    heights.add(lanes[0].tuning.jump_height);
  }
  assert.equal(heights.size, 3);
  await lab.release();
  await lab.click("undo");
  assert.deepEqual((await lab.snapshot()).recording, before.recording);
});

test("while looping, a slider that is still held changes the looped jump", async (t) => {
  const { lab } = await openRecording(t);
  await lab.key("l");
  await lab.key("p");
  const moveBy = await lab.grab("A.jump_height", 0.3);
  await lab.until(({ time }) => time > 1.3);
  for (const pixels of [40, -25]) {
    const before = await lab.lane("A");
    await moveBy(pixels);
    const { y, tuning } = await lab.lane("A");
    assert.ok(Math.abs(tuning.jump_height - before.tuning.jump_height) > 1);
    assertNear(y - 1, tuning.jump_height, 0.03 * tuning.jump_height, "the height, in mid-jump");
  }
  assertNear(peakOf(await lab.record(3100)), (await lab.tuning("A")).jump_height, 0.02, "the next lap's peak");
  await lab.release();
  assert.equal((await lab.snapshot()).mode, "replay");
});

test("an edit during live play applies from then on, and the past keeps the old value", async (t) => {
  const lab = await site.open(t, { viewport, link: cliRun(t, flat, "").link });
  await lab.hold("Space", 800);
  await lab.enter("A.jump_height", 6);
  const edited = (await lab.snapshot()).time;
  await lab.hold("Space", 800);

  await lab.click("rewind");
  await lab.key("p");
  const film = await lab.record(1000 * edited + 600);
  assertNear(peakOf(film.filter(({ time }) => time < edited)), 3.5, 0.01, "the first jump");
  assertNear(peakOf(film.filter(({ time }) => time > edited)), 6, 0.02, "the second jump");
});

test("a link with the recording replays to the page's hash in the CLI, edits and rejoins included", async (t) => {
  const lab = await site.open(t, { viewport });
  await lab.key("2");
  await lab.hold("ArrowRight", 400);
  await lab.enter("B.max_speed", 4);
  await lab.hold("ArrowRight", 400);
  await lab.hold("Space", 200);
  await lab.key("f");
  await lab.key("p");

  assert.match(await lab.noticeFrom(() => lab.pick("toolbar.recording", "recording.copy")), /plays this recording/);
  const link = await lab.clipboard();
  const { recording, lanes } = await lab.snapshot();
  assert.ok(lanes[0].ticks > 60 && link.length < 2000);
  assert.deepEqual(result(cli("replay", link)), result(recording));
});

test("a recording too long for a link becomes a file, which opens again here and in the CLI", async (t) => {
  const buttons = ["left", "right", "jump", "right jump", "left jump"];
  const noise = (i) => Math.floor(Math.abs(Math.sin(i)) * 1e6);
  const script = Array.from({ length: 2500 }, (_, i) => `${1 + (noise(i) % 23)} ${buttons[noise(i + 0.5) % 5]}`);
  const native = cliRun(t, flat, script.join("\n"));
  const lab = await site.open(t, { viewport, link: native.link });

  const file = await lab.download(() => lab.pick("toolbar.recording", "recording.copy"));
  assert.match(await lab.notice(), /saved as a file/);
  assert.deepEqual(result(cli("replay", scratch(t, { [file.name]: file.content })(file.name))), result(native));

  await lab.pick("toolbar.recording", "recording.clear");
  assert.ok((await lab.snapshot()).duration < 1);
  await lab.openFile(file.name, file.content, () => lab.pick("toolbar.recording", "recording.open"));
  assert.deepEqual(result((await lab.snapshot()).recording), result(native));
});
