// The page and the native programs agree, bit for bit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { cli, cliRun, root, scratch } from "./support.mjs";

const site = useSite();
const randomReplay = process.env.JUMPLAB_RANDOM_REPLAY || path.join(root, "build/native/bin/random-replay");
const result = ({ ticks, outcome, hash }) => ({ ticks, outcome, hash });

test("100,000 ticks of random play have the same hash in the page as natively", async (t) => {
  const link = execFileSync(randomReplay, { encoding: "utf8" });
  const native = cli("replay", scratch(t, { link })("link"));
  assert.ok(native.ticks >= 100_000 && native.deaths > 0);

  const lab = await site.open(t);
  assert.equal(await lab.openFile("random.txt", link), "Link opened.");
  assert.deepEqual(result((await lab.snapshot()).recording), result(native));
});

test("a link from the CLI replays in its own level, is passed on whole, and can be taken over", async (t) => {
  const level = ["..............", "..............", ".P.....o....G.", "#####..#######"].join("\n");
  const native = cliRun(t, level, "22 right\n20 right jump\n60 right\n", "--set", "jump_height=2", "--trace");
  assert.equal(native.outcome, "goal");

  const lab = await site.open(t, { link: native.link });
  const { mode, demo, recording } = await lab.snapshot();
  assert.deepEqual([mode, demo, result(recording)], ["replay", false, result(native)]);
  const film = await lab.record(1000);
  assert.ok(film.at(-1).lanes[0].x > 7, "it has crossed the gap");
  for (const { lanes } of film) {
    const { x, y, vx, vy, grounded, ticks } = lanes[0];
    assert.deepEqual({ x, y, vx, vy, grounded }, native.trace[ticks - 1]);
  }
  assert.deepEqual(result(cli("replay", await lab.share())), result(native));

  await lab.key("r");
  await lab.hold("ArrowLeft", 300);
  const live = await lab.snapshot();
  assert.deepEqual([live.mode, live.lanes[0].x], ["live", 0.375]);
});
