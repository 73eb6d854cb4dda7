import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, assertRefused, file, json, output, pinned } from "./program.mjs";

const measure = (tuning, ...more) => json("measure", "--tuning", tuning, ...more);
const linkOf = (tuning) => json("run", "stations-1", "--tuning", tuning, "--inputs", file("wait.txt", "1")).link;

test("measure gives every figure, in tiles, tiles per second and ticks", () => {
  const measured = measure(pinned);
  assertNear(measured.top_speed, 9);
  assert.equal(measured.frames_to_top, 9);
  assertNear(measured.stop_distance, (7.5 + 6 + 4.5 + 3 + 1.5) / 60);
  assertNear(measured.full_jump_height, 4);
  assertNear(measured.run_jump_height, 4);
  const speedAtRelease = 20 - 50 / 60;
  assertNear(measured.tap_jump_height, (20 + speedAtRelease) / 120 + (speedAtRelease / 2) ** 2 / 100, 0.002);
  assert.equal(measured.full_jump_airtime, 48);
  assertNear(measured.run_jump_distance, (48 * 9) / 60);
  assert.deepEqual(measure(pinned, "--run"), measured);
});

test("a character that never stops has no stopping distance", () => {
  assert.equal(measure(pinned, "--set", "friction=0").stop_distance, null);
});

test("without --json the figures are a table for people", () => {
  assert.match(output("measure", "--tuning", pinned), /^Full jump +4\.00 tiles$/m);
});

test("a tuning is the same as a preset, a JSON file, a link or a file that holds one", () => {
  const expected = measure("textbook");
  assertNear(expected.full_jump_height, 1.9333);
  const link = linkOf("textbook");
  const saved = output("tuning", "--tuning", "textbook");
  for (const tuning of ["TextBook", file("mine.json", saved), file("mine", saved), link, file("link.txt", link)]) {
    assert.deepEqual(measure(tuning), expected, tuning);
  }
});

test("--set repeats, goes on top of the tuning, and the last one wins", () => {
  const measured = measure(pinned, "--set", "jump_height=2", "--set", "max_speed=5", "--set", "jump_height=6");
  assertNear(measured.full_jump_height, 6);
  assertNear(measured.top_speed, 5);
  assert.equal(measured.full_jump_airtime, 48);
});

test("--set gives a mechanic that the preset lacks, and takes the jump as speed and gravity", () => {
  const tuning = json("tuning", "--tuning", "bare", "--set", "coyote_time=0.2");
  assert.deepEqual([tuning.use_coyote, tuning.coyote_time, tuning.use_jump_buffer], [true, 0.2, false]);
  assertNear(measure(pinned, "--set", "launch_speed=10", "--set", "gravity=20").full_jump_height, 2.5);
});

test("every listed parameter is in a saved tuning", () => {
  const listed = [...output("parameters").matchAll(/^\| `(\w+)`/gm)].map((match) => match[1]);
  assert.deepEqual(Object.keys(json("tuning")), ["jumplab", "name", ...listed]);
});

test("a bad tuning is refused with its cause", () => {
  const refused = (args, cause) => assertRefused(["measure", "--json", ...args], cause);
  refused(["--tuning", "mario"], /"mario".*default, bare, acrobat, arcade, textbook/);
  refused(["--tuning", "missing.json"], /missing\.json: No such file/);
  refused(["--tuning", file("broken.json", '{\n"jump_height" 4}')], /broken\.json: .*line 2/);
  refused(["--tuning", file("tall.json", '{"jump_height": 400}')], /tall\.json: jump_height: 400 is outside/);
  refused(["--tuning", linkOf("bare").slice(0, -3)], /cut off/);
  refused(["--tuning", linkOf("bare"), "--lane", "B"], /no lane "B"/);
  refused(["--set", "jump_height"], /key=value/);
  refused(["--set", "jump_height=3,5"], /"3,5" is not a number/);
  refused(["--set", "coyote_time=-1"], /coyote_time: -1 is outside/);
  refused(["--set", "hight=3"], /no parameter called "hight"/);
});
