// Play is the same whatever the display does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { assertNear, cliRun, palette, pixelsOf } from "./support.mjs";

const site = useSite();
const tick = 1000 / 60;

/** A link to a long, empty floor, with nothing recorded. */
function flatLink(t) {
  const level = [...Array(8).fill(".".repeat(120)), `${".".repeat(40)}P`.padEnd(120, "."), "#".repeat(120)];
  return cliRun(t, level.join("\n"), "").link;
}

const takeOffs = (film) => film.filter((frame, i) => frame.lanes[0].vy > 0 && !(film[i - 1]?.lanes[0].vy > 0)).length;

test("the same fingers give the same ticks, at real-time speed, at any frame rate", async (t) => {
  // Each press and release falls midway between two ticks. The first jump is full, the second cut.
  const script = [
    [6.5, "down", "ArrowRight"],
    [20, "down", "Space"],
    [45, "up", "Space"],
    [4, "down", "Space"],
    [5, "up", "Space"],
    [3, "up", "ArrowRight"],
  ];
  const displays = { "144 Hz": [1000 / 144], "60 Hz": [tick], "30 Hz": [2 * tick], uneven: [3, 41, 9, 17, 88, 5, 120] };
  const link = flatLink(t);
  let expected; // from the first display, which shows every tick
  for (const [name, intervals] of Object.entries(displays)) {
    const lab = await site.open(t, { link });
    await lab.clock("setIntervals", intervals);
    const start = { ...(await lab.snapshot()), at: await lab.page.evaluate(() => performance.now()) };
    const film = [];
    for (const [ticks, change, key] of script) {
      film.push(...(await lab.record(ticks * tick)));
      await lab.keyboard[change](key);
    }
    film.push(...(await lab.record(600)));

    for (const frame of film) assertNear(frame.time - start.time, (frame.at - start.at) / 1000, 0.002, `${name}: time`);
    const motion = ({ lanes: [{ x, y, vx, vy }] }) => ({ x, y, vx, vy });
    expected ??= new Map(film.map((frame) => [frame.lanes[0].ticks, motion(frame)]));
    for (const frame of film) assert.deepEqual(motion(frame), expected.get(frame.lanes[0].ticks), name);
    assert.equal(takeOffs(film), 2, name);
  }
  assertNear(Math.max(...[...expected.values()].map(({ y }) => y)) - 1, 3.5, 0.005 * 3.5, "the peak");
});

test("a device that cannot keep up says so and plays slower, until it recovers", async (t) => {
  const lab = await site.open(t);
  const warningPixels = async () => pixelsOf(await lab.screenshot("hint"), palette.light.danger, 40).length;
  await lab.clock("setIntervals", [2 * tick]);
  assert.ok((await lab.record(500)).every((frame) => !frame.fallingBehind));
  assert.equal(await warningPixels(), 0);

  await lab.clock("setIntervals", [400]);
  const [before, after] = (await lab.record(2000)).slice(-2);
  assert.equal(after.fallingBehind, true);
  assert.ok(after.time > before.time && after.time < before.time + 0.4);
  assert.ok((await warningPixels()) > 20);

  await lab.clock("setIntervals", [tick]);
  await lab.frames();
  assert.equal((await lab.snapshot()).fallingBehind, false);
});

test("a tap between two frames is exactly one jump, whether the frame runs no tick or several", async (t) => {
  const lab = await site.open(t, { link: flatLink(t) });
  for (const interval of [tick / 4, tick, 3 * tick]) {
    await lab.clock("setIntervals", [interval]);
    await lab.keyboard.press("Space");
    const film = await lab.record(500);
    assert.equal(takeOffs(film), 1, `with a frame every ${interval} ms`);
    assert.ok(film.at(-1).lanes[0].grounded, "a tap is a short hop");
  }

  await lab.run(4000); // long enough for the lab's own time to rest
  await lab.keyboard.press("Space");
  assert.equal(takeOffs(await lab.record(500)), 1, "after a long rest");
});

test("at 144 Hz the body and the camera move evenly, and a respawn is a cut", async (t) => {
  const lab = await site.open(t, { link: flatLink(t) });
  await lab.keyboard.down("ArrowRight");
  await lab.run(1200);
  await lab.clock("setIntervals", [1000 / 144]);
  const lanes = (await lab.record(400)).map((frame) => frame.lanes[0]);
  assert.ok(lanes.length > 50);
  for (const [i, lane] of lanes.slice(1).entries()) {
    assertNear(lane.drawn.x - lanes[i].drawn.x, 9 / 144, 0.001, "the body's step");
    assertNear(lane.camera.x - lanes[i].camera.x, 9 / 144, 0.001, "the camera's step");
  }

  await lab.page.goto("about:blank");
  await lab.page.goto(site.url);
  await lab.started();
  await lab.keyboard.down("ArrowRight");
  await lab.until(({ lanes }) => lanes[0].y < 1);
  await lab.keyboard.up("ArrowRight");
  await lab.clock("setIntervals", [1000 / 144]);
  const places = (await lab.record(400)).map((frame) => frame.lanes[0].drawn.x);
  assert.ok(places[0] > 12 && places.at(-1) === 4.5);
  assert.deepEqual(
    places.filter((x) => x > 4.5 && x < 12),
    [],
  );
});

test("a jump resumes from the same tick after a hidden tab or a sleep", async (t) => {
  const lab = await site.open(t, { link: flatLink(t) });
  const absences = [
    { milliseconds: 60_000, hidden: true },
    { milliseconds: 200, hidden: true },
    { milliseconds: 60_000, hidden: false },
  ];
  for (const { milliseconds, hidden } of absences) {
    await lab.hold("Space", 150);
    await lab.frames(1);
    const before = await lab.lane("A");
    assert.ok(before.vy > 0);
    if (hidden) await lab.setHidden(true);
    await lab.clock("skip", milliseconds);
    if (hidden) await lab.setHidden(false);

    const film = (await lab.record(700)).map((frame) => frame.lanes[0]);
    assert.deepEqual([film[0].ticks, film[0].y], [before.ticks, before.y]);
    assertNear(film.at(-1).ticks - before.ticks, film.length - 1, 1, "the ticks played since");
    assert.deepEqual([film.at(-1).y, film.at(-1).deaths], [1, 0]);
  }
});
