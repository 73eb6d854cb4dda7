// Plays the endless runner. Courses and the jumps that clear them come from the CLI, so no test depends on one course.
import { cli } from "./support.mjs";

/** A course's link, and the ticks between which its proof holds each jump. */
export function course(...flags) {
  const { link, inputs } = cli("generate", "--seed", "7", "--length", "200", ...flags);
  const presses = [];
  let tick = 0;
  for (const line of inputs.trim().split("\n")) {
    const [count, ...buttons] = line.split(" ");
    if (buttons.includes("jump")) presses.push({ from: tick, to: tick + Number(count) });
    tick += Number(count);
  }
  return { link, presses };
}

export const runner = async (lab) => (await lab.snapshot()).runner;

/** Makes these jumps in a run that has started, and returns the runner once it has landed from the last. */
export async function jump(lab, presses, button = spaceBar(lab)) {
  for (const { from, to } of presses) {
    await lab.until(`({ runner }) => runner.ticks >= ${from}`);
    await button.down();
    await lab.until(`({ runner }) => runner.ticks >= ${to}`);
    await button.up();
  }
  return (await lab.until(({ runner }) => runner.grounded)).runner;
}

const spaceBar = (lab) => ({ down: () => lab.keyboard.down("Space"), up: () => lab.keyboard.up("Space") });

/** Does nothing until the run is over and its menu listens. Returns the runner. */
export async function fall(lab) {
  await lab.until(({ runner }) => runner.phase === "over", 1200);
  await lab.run(500);
  return runner(lab);
}
