import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, file, json, output, pinned } from "./program.mjs";

const generate = (seed, length, tuning = pinned) =>
  json("generate", "--seed", `${seed}`, "--tuning", tuning, "--length", `${length}`);

// Thirty pieces of seed 2024's course. The unit tests pin the same link.
const race =
  "j1.eJxjYnzBz-KbmZfKwGJn7r-Po65W9xhjPS-vK6O8AUMDo7orGJYr2iq6KBaqG6hrAmGKup26hbq5ehyQNFDP17HSsdTJArIZGZiESILLzr1423R4QqMiAP91GNY.566f0333";

test("a stretch is level text of that length, with a spawn at its start and a goal at its end", () => {
  for (const length of [16, 17, 300, 4096]) {
    const rows = generate(1, length).level.trimEnd().split("\n");
    assert.deepEqual(new Set(rows.map((row) => row.length)), new Set([length]));
    const columnsOf = (symbol) => rows.filter((row) => row.includes(symbol)).map((row) => row.indexOf(symbol));
    assert.deepEqual(columnsOf("P"), [4]);
    assert.deepEqual(columnsOf("G"), [length - 1]);
  }
});

test("its inputs, given to run, reach the goal", () => {
  for (const tuning of [pinned, "default", "bare", "acrobat", "celeste", "smb1"]) {
    const { level, inputs, jumps } = generate(7, 2000, tuning);
    const result = json("run", file("course.txt", level), "--tuning", tuning, "--inputs", file("proof.txt", inputs));
    assert.equal(result.outcome, "goal", tuning);
    assert.equal(result.deaths, 0);
    assert.ok(jumps.length > 40 && jumps.every((jump) => jump.window >= 3), tuning);
  }
});

test("the seed and the tuning decide the course, and a longer stretch only adds to it", () => {
  const { level, jumps } = generate(1, 300);
  assert.equal(output("generate", "--seed", "1", "--tuning", pinned, "--length", "300"), level);
  assert.notEqual(generate(4294967295, 300).level, level);
  assert.notEqual(generate(1, 300, "smb1").level, level);
  assert.deepEqual(Object.keys(jumps[0]), ["kind", "x", "width", "rise", "window", "tick"]);
  assert.deepEqual(generate(1, 900).jumps.slice(0, jumps.length), jumps);
});

test("its link is a race with no run yet, and can be given as the tuning", () => {
  const { level, link } = generate(3, 200);
  assert.equal(json("replay", link).ticks, 0);
  assert.equal(generate(3, 200, link).level, level);
});

test("a race replays to its distance and coins, unless it is damaged", () => {
  const { outcome, distance, coins } = json("replay", file("race.txt", race));
  assert.deepEqual({ outcome, distance, coins }, { outcome: "playing", distance: 386, coins: 53 });
  assertRefused(["replay", race.slice(0, -20)], /cut off/);
  assertRefused(["replay", race.replace("j1.", "j1.A")], /damaged/);
});

test("a bad seed or length is refused by name", () => {
  for (const seed of ["-1", "4294967296", "1.5", "abc", ""]) assertRefused(["generate", "--seed", seed], /--seed/);
  for (const length of ["15", "0", "-5", "4097"])
    assertRefused(["generate", "--length", length], /length: .* 16 to 4096/);
  for (const length of ["99999999999", "1.5", "far"]) assertRefused(["generate", "--length", length], /--length/);
});

test("a seed with leading zeros is still decimal", () => {
  assert.equal(generate("010", "0300").level, generate(10, 300).level);
});

test("a tuning that cannot play is told why", () => {
  const tuned = (...settings) => ["generate", "--json", "--tuning", pinned, ...settings.flatMap((s) => ["--set", s])];
  assertRefused(tuned("use_jump=off"), /cannot jump/);
  assertRefused(tuned("max_speed=1", "speed_step=5"), /never moves/);
  assertRefused(tuned("max_speed=0.5", "jump_height=0.25", "body_width=0.25"), /3 ticks/);
});
