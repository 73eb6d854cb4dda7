// Turns the rounds of measurements into one Markdown table of medians.
const goals = {
  tickSpeedUp: 10,
  firstFrameRatio: 0.75,
  kilobytes: 500,
  spriteRatio: 0.5,
  frameMs: 1000 / 60,
  hourMegabytes: 50,
};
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

export function timelineRows(timelines) {
  const frames = (name, field, judged) => {
    const runs = timelines.map((timeline) => timeline[field]);
    const times = { median: median(runs.map(median)), worst: median(runs.map((run) => Math.max(...run))) };
    return Object.entries(times).map(([kind, time]) => {
      const goal = judged ? verdict("one 60 Hz frame", time <= goals.frameMs) : "";
      return [kind === "median" ? name : "- worst frame", "", duration(time * nanoseconds.ms), "", "", goal];
    });
  };
  const megabytes = median(timelines.map((timeline) => timeline.hourBytes)) / 1e6;
  const small = verdict(`under ${goals.hourMegabytes} MB`, megabytes < goals.hourMegabytes);
  return [
    ...frames("page: retune 60 s", "retuneMinute", true),
    ...frames("page: scrub 1 h", "scrubHour", true),
    ...frames("page: retune 1 h", "retuneHour", false),
    ["page: memory for 1 h", "", `${megabytes.toFixed(1)} MB`, "", "", small],
    ["- on top of", "", `${(timelines[0].bytesAtStart / 1e6).toFixed(1)} MB`],
  ];
}

function spriteRows(sprites) {
  const time = (kind) => median(sprites.map((round) => round[kind])) * nanoseconds.ms;
  const row = (name, kind) => {
    const ratio = time("jumplab") / time(kind);
    const goal = verdict(`at most ${goals.spriteRatio}x`, ratio <= goals.spriteRatio);
    return [name, "", duration(time("jumplab")), duration(time(kind)), `${ratio.toFixed(2)}x`, goal];
  };
  return [row("10,000 sprites", "animatedSprite"), row("- as particles", "particleContainer")];
}

export function table(rounds, loads, timelines, sprites) {
  const header = ["", "Native", "Chromium", "Peer", "Against it", "Goal"];
  const names = rounds[0].native.benchmarks.map(({ name }) => name);
  const rows = [
    ...names.flatMap((name) => caseRows(rounds, name)),
    ...spriteRows(sprites),
    ...loadRows(loads),
    ...timelineRows(timelines),
  ];
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (row) => `| ${widths.map((width, column) => (row[column] ?? "").padEnd(width)).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}
