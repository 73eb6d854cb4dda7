import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, assertRefused, file, json, output, pinned } from "./program.mjs";

const floor = `.P${".".repeat(30)}\n${"#".repeat(32)}\n`;
const script = "30 right\n12 right jump\n40\n";
const runArgs = (level, inputs) => [
  "run",
  file("level.txt", level),
  "--tuning",
  pinned,
  "--inputs",
  file("inputs.txt", inputs),
];
const run = (level, inputs, ...more) => json(...runArgs(level, inputs), ...more);
const summary = ({ ticks, outcome, hash }) => ({ ticks, outcome, hash });

test("a run gives its ticks, outcome, hash and link", () => {
  const result = run(floor, script);
  assert.equal(result.ticks, 82);
  assert.equal(result.outcome, "playing");
  assert.match(result.hash, /^[0-9a-f]{16}$/);
  assert.match(new URL(result.link).hash, /^#j1\./);
  assert.equal(result.trace, undefined);
  assert.notEqual(run(floor, script, "--set", "max_speed=9.000001").hash, result.hash);
});

test("the trace has the middle of the feet after every tick, in tiles and seconds", () => {
  const { trace, ...rest } = run(floor, "1\n20 right\n60 right jump", "--trace");
  assert.deepEqual(rest, run(floor, "1\n20 right\n60 right jump"));
  assert.equal(trace.length, 81);
  assert.deepEqual(trace[0], { x: 1.5, y: 1, vx: 0, vy: 0, grounded: true });
  assertNear(trace[1].vx, 1);
  assertNear(trace[1].x, 1.5 + 1 / 60);
  assertNear(trace[20].vx, 9);
  assert.deepEqual([trace[20].grounded, trace[21].grounded], [true, false]);
  assertNear(trace[21].vy, 20 - 50 / 60);
  assertNear(Math.max(...trace.map((tick) => tick.y)), 5);
});

test("a script counts in the tuning's own ticks", () => {
  for (const rate of [20, 59.94, 240]) {
    const { ticks, trace } = run(floor, "7\n1 jump\n2", "--trace", "--set", `tick_rate=${rate}`);
    assert.equal(ticks, 10);
    assert.equal(trace.filter((tick) => tick.grounded).length, 7);
  }
});

for (const [what, level, outcome] of [
  ["the goal", "P...G\n#####", "goal"],
  ["spikes", "P...^\n#####", "dead"],
  ["a pit", "P....\n##...", "dead"],
]) {
  test(`reaching ${what} ends the run, and its replay at the same tick`, () => {
    const result = run(level, "600 right\n10 left", "--trace");
    assert.equal(result.outcome, outcome);
    assert.ok(result.ticks < 100);
    assert.equal(result.trace.length, result.ticks);
    assert.deepEqual(summary(json("replay", result.link)), summary(result));
  });
}

test("an empty script is a run of no ticks", () => {
  const result = run(floor, "", "--trace");
  assert.deepEqual([result.ticks, result.outcome, result.trace], [0, "playing", []]);
  assert.deepEqual(summary(json("replay", result.link)), summary(result));
});

test("a run's link replays to the same hash, whole, as a fragment or from a file", () => {
  const result = run(floor, script.repeat(60), "--set", "tick_rate=144");
  for (const source of [result.link, result.link.split("#")[1], file("saved.jumplab", `\uFEFF${result.link}\r\n`)]) {
    assert.deepEqual(summary(json("replay", source)), summary(result));
  }
});

test("files saved on Windows give the very same run", () => {
  const windows = (text) => `\uFEFF${text.toUpperCase().replaceAll("\n", " \r\n")}\r\n`;
  assert.deepEqual(run(windows(floor), windows(script)), run(floor, script));
});

test("the built-in level can be named, and finished", () => {
  const walkthrough = join(import.meta.dirname, "../data/stations-walkthrough.txt");
  assert.equal(json("run", "stations-1", "--inputs", walkthrough).outcome, "goal");
});

test("without --json the output is for people", () => {
  const { link, hash } = run(floor, script);
  assert.match(output(...runArgs(floor, script), "--trace"), /grounded\n(.*(yes|no)\n){82}ticks +82\noutcome +playing/);
  assert.match(output("replay", link), new RegExp(`hash +${hash}`));
});

test("a bad level or script is refused with its file and line", () => {
  assertRefused(runArgs("P..\n#?#", script), /level\.txt: Line 2, column 2: "\?"/);
  assertRefused(runArgs("...\n###", script), /level\.txt: .*no spawn/);
  assertRefused(runArgs(Buffer.from(`\uFEFF${floor}`, "utf16le"), script), /level\.txt: .*UTF-16/);
  assertRefused([...runArgs(floor, "3\n4 hop"), "--trace", "--json"], /inputs\.txt: Line 2: "hop"/);
  assertRefused(runArgs(floor, "2000000000\n2000000000"), /limit of 6 hours/);
  assertRefused(["run", "nowhere.txt", "--inputs", "inputs.txt"], /nowhere\.txt: No such file/);
  assertRefused(["run", "level#2.txt", "--inputs", "inputs.txt"], /level#2\.txt: No such file/);
  assertRefused(["run", "stations-1", "--inputs", "j1.txt"], /j1\.txt: No such file/);
});

test("a cut-off, damaged or too-new link is refused as such", () => {
  const { link } = run(floor, script);
  assertRefused(["replay", link.slice(0, -30)], /cut off/);
  assertRefused(["replay", link.replace("#j1.", "#j1.A")], /damaged/);
  assertRefused(["replay", link.replace("#j1.", "#j2.")], /newer Jumplab/);
  assertRefused(["replay", link.split("#")[0]], /not a Jumplab link/);
  assertRefused(["replay", file("notes.txt", "hello")], /notes\.txt: .*not a Jumplab link/);
});

test("a wrong command line is refused, and --help is not", () => {
  assertRefused([], /run.*\n.*replay.*\n.*measure/);
  assertRefused(["fly"], /fly/);
  assertRefused(["run", "stations-1"], /--inputs/);
  assertRefused(["measure", "--fast"], /--fast/);
  assert.match(output("run", "--help"), /--trace/);
});
