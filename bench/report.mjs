// Turns the rounds of measurements into one Markdown table of medians.
const goals = { tickSpeedUp: 10, firstFrameRatio: 0.75, kilobytes: 500 };
const nanoseconds = { ns: 1, µs: 1e3, us: 1e3, ms: 1e6, s: 1e9 };

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function duration(time) {
  const unit = ["s", "ms", "µs"].find((unit) => time >= nanoseconds[unit]) ?? "ns";
  return `${Number((time / nanoseconds[unit]).toPrecision(3))} ${unit}`;
}

const verdict = (goal, met) => `${goal}: ${met ? "met" : "MISSED"}`;

function caseIn({ benchmarks }, name) {
  const result = benchmarks.find((each) => each.name === name);
  if (!result || result.error_occurred) throw new Error(`${name} failed: ${result?.error_message ?? "it did not run"}`);
  return result;
}

function caseRows(rounds, name) {
  const sides = ["native", "wasm"].map((side) => rounds.map((round) => caseIn(round[side], name)));
  if (name === "tick") sides.push(rounds.map((round) => round.phaser));
  const times = sides.map((runs) => median(runs.map((run) => run.real_time * nanoseconds[run.time_unit])));
  if (name !== "tick") return [[name, ...times.map(duration)]];

  const speedUp = times[2] / times[1];
  const goal = verdict(`at least ${goals.tickSpeedUp}x`, speedUp >= goals.tickSpeedUp);
  return [
    [name, ...times.map(duration), `${speedUp.toFixed(1)}x as fast`, goal],
    ["- ticks in the air", ...sides.map(([run]) => `${Math.round(run.airborne * 100)}%`)],
    ["- tiles run", ...sides.map(([run]) => run.distance.toFixed(0))],
  ];
}

function loadRows(loads) {
  const medians = (field) => ["site", "phaser"].map((side) => median(loads.map((load) => load[side][field])));
  const row = (name, [ours, theirs], unit, goal) => {
    return [
      name,
      "",
      `${ours.toFixed(0)} ${unit}`,
      `${theirs.toFixed(0)} ${unit}`,
      `${(ours / theirs).toFixed(2)}x`,
      goal,
    ];
  };
  const times = medians("milliseconds");
  const sizes = medians("bytes").map((bytes) => bytes / 1000);
  const quick = verdict(`at most ${goals.firstFrameRatio}x`, times[0] / times[1] <= goals.firstFrameRatio);
  const small = verdict(`at most ${goals.kilobytes} KB`, sizes[0] <= goals.kilobytes);
  return [row("first frame", times, "ms", quick), row("download, gzipped", sizes, "KB", small)];
}

export function table(rounds, loads) {
  const header = ["", "Native", "Chromium", "Phaser", "Against Phaser", "Goal"];
  const names = rounds[0].native.benchmarks.map(({ name }) => name);
  const rows = [...names.flatMap((name) => caseRows(rounds, name)), ...loadRows(loads)];
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (row) => `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}
