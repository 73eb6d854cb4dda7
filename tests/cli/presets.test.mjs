// Plays each measured preset in the real program, and compares it with its game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPageEndsWith } from "./docs.mjs";
import { file, json } from "./program.mjs";
import { figures, games, jumpCurve } from "./reference-games.mjs";

const floor = file("floor.txt", `${".".repeat(20)}P${".".repeat(3979)}\n${"#".repeat(4000)}\n`);
const shaft = file("shaft.txt", `...P...\n${".......\n".repeat(300)}`);
const runUpFrames = 240;
const jumpFrames = 80; // longer than any of these games stays in the air

// The feet after each frame, in the game's pixels from the start, and how far that frame moved them.
function play(game, script, level = floor) {
  const run = game.gait === "running" ? " run" : "";
  const inputs = file("inputs.txt", ["1", ...script.map((line) => line + run)].join("\n"));
  const { trace } = json("run", level, "--tuning", game.preset, "--inputs", inputs, "--trace");
  return trace.slice(1).map(({ x, y, grounded }, i) => ({
    x: (x - trace[0].x) * game.tile,
    y: (y - trace[0].y) * game.tile,
    dx: (x - trace[i].x) * game.tile,
    dy: (y - trace[i].y) * game.tile,
    grounded,
  }));
}

const afterRunUp = (game, script) => play(game, [`${runUpFrames} right`, ...script]).slice(runUpFrames);

// One jump for each length of hold, from a tap to the whole flight.
function everyJump(game, running) {
  const direction = running ? " right" : "";
  const longest = game.reference[running ? "Running jump airtime" : "Full jump airtime"];
  const holds = Array.from({ length: longest }, (_, i) => i + 1);
  const script = holds.flatMap((hold) => [`${hold} jump${direction}`, `${jumpFrames - hold}${direction}`]);
  const frames = running ? afterRunUp(game, script) : play(game, script);
  return holds.map((hold) => ({ hold, frames: frames.slice((hold - 1) * jumpFrames, hold * jumpFrames) }));
}

function worstOffCurve(game, jumps, runUp) {
  const misses = jumps.flatMap(({ hold, frames }) => {
    assert.equal(frames.length, jumpFrames);
    const curve = jumpCurve(game, runUp, hold);
    return frames.map(({ y }, i) => ({ hold, frame: i + 1, px: Math.abs(y - (curve[i] ?? 0)) }));
  });
  return misses.reduce((worst, miss) => (miss.px > worst.px ? miss : worst));
}

function apexFrame(heights) {
  const top = Math.max(...heights);
  return heights.findIndex((height) => height > top - 0.001) + 1;
}

const apexOf = ({ frames }) => apexFrame(frames.map(({ y }) => y));
const airtimeOf = ({ frames }) => frames.findLastIndex(({ grounded }) => !grounded) + 2;

// Null while the fall is still getting faster at the bottom of the shaft.
function terminalFall(game) {
  const [before, last] = play(game, ["3000"], shaft).slice(-2);
  return before.dy - last.dy > 0.001 ? null : -last.dy;
}

function observe(game) {
  const measured = json("measure", "--tuning", game.preset, ...(game.gait === "running" ? ["--run"] : []));
  const standing = everyJump(game, false);
  const running = everyJump(game, true);
  const start = play(game, [`${runUpFrames} right`]);
  const stop = afterRunUp(game, ["200"]);
  const turn = afterRunUp(game, ["60 left"]);
  return {
    curves: {
      standing: worstOffCurve(game, standing, 0),
      running: worstOffCurve(game, running, game.reference["Top speed"]),
    },
    "Top speed": (measured.top_speed * game.tile) / game.hz,
    "Time to top speed": measured.frames_to_top,
    "Distance to top speed": start[measured.frames_to_top - 1].x,
    "Time to stop": stop.findLastIndex(({ dx }) => dx > 0.001) + 1,
    "Distance to stop": measured.stop_distance * game.tile,
    "Time to reverse": turn.findIndex(({ dx }) => dx < -0.001) + 1,
    "Terminal fall": terminalFall(game),
    "Full jump height": measured.full_jump_height * game.tile,
    "Full jump apex": apexOf(standing.at(-1)),
    "Full jump airtime": measured.full_jump_airtime,
    "Tap height": measured.tap_jump_height * game.tile,
    "Tap apex": apexOf(standing[0]),
    "Tap airtime": airtimeOf(standing[0]),
    "Running jump height": measured.run_jump_height * game.tile,
    "Running jump apex": apexOf(running.at(-1)),
    "Running jump airtime": airtimeOf(running.at(-1)),
    "Running jump distance": measured.run_jump_distance * game.tile,
  };
}

function agrees(actual, expected, unit) {
  if (actual === null || expected === null) return actual === expected;
  return Math.abs(actual - expected) <= (unit === "frames" ? 1 : 0.02 * expected);
}

const observed = new Map(games.map((game) => [game, observe(game)]));

for (const [game, seen] of observed) {
  test(`${game.name} is within 2% of its game's distances and speeds, and a tick of its counts`, () => {
    const misses = figures
      .filter(([figure, unit]) => !agrees(seen[figure], game.reference[figure], unit))
      .map(([figure]) => `${figure}: ${seen[figure]}, not ${game.reference[figure]}`);
    assert.deepEqual(misses, []);
  });

  test(`${game.name} stays within a pixel of its game's jump, however long it is held`, () => {
    for (const [start, worst] of Object.entries(seen.curves)) {
      assert.ok(worst.px <= 1, `${start}: ${JSON.stringify(worst)}`);
    }
  });

  test(`the jump model for ${game.name} gives the game's heights`, () => {
    for (const [jump, runUp, hold] of [
      ["Tap", 0, 1],
      ["Full jump", 0, Infinity],
      ["Running jump", game.reference["Top speed"], Infinity],
    ]) {
      const curve = jumpCurve(game, runUp, hold);
      assert.ok(Math.abs(Math.max(...curve) - game.reference[`${jump} height`]) < 0.001, jump);
      assert.equal(apexFrame(curve), game.reference[`${jump} apex`], jump);
    }
  });
}

const shown = (value) => (value === null ? "no limit" : String(Number(value.toFixed(2))));

function shownError(actual, expected, unit) {
  if (actual === expected) return "0";
  const error = unit === "frames" ? actual - expected : Number(((actual / expected - 1) * 100).toFixed(1));
  return error === 0 ? "0" : `${error > 0 ? "+" : ""}${error}${unit === "frames" ? "" : "%"}`;
}

function tableFor([game, seen]) {
  const rows = figures.map(([figure, unit]) => {
    const [expected, actual] = [game.reference[figure], seen[figure]];
    return `| ${figure} (${unit}) | ${shown(expected)} | ${shown(actual)} | ${shownError(actual, expected, unit)} |\n`;
  });
  const { standing, running } = seen.curves;
  return (
    `### ${game.name}\n\n| Figure | Reference | Measured | Error |\n|---|--:|--:|--:|\n${rows.join("")}\n` +
    `Farthest from the jump curve: ${shown(standing.px)} px standing, ${shown(running.px)} px at top speed.\n`
  );
}

test("the presets page gives what the program measures now", () => {
  assertPageEndsWith("presets.md", [...observed].map(tableFor).join("\n"));
});
