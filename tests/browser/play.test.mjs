// Playing: the demo, the main story, rejoining and the gamepad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pad, setPad, withGamepad } from "./devices.mjs";
import { useSite } from "./driver.mjs";
import { assertNear } from "./support.mjs";

const site = useSite();
const farSideOfGap = 17;

test("with coyote time off in lane B, a late jump saves only A, and the link gives a friend the same", async (t) => {
  const lab = await site.open(t);
  await lab.choose("B", "preset.default");
  await lab.click("B.use_coyote");
  const tunings = await lab.tunings();
  assert.deepEqual(tunings[1], { ...tunings[0], use_coyote: false });

  async function jumpLate(player) {
    await player.key("r");
    await player.keyboard.down("ArrowRight");
    await player.until(({ lanes }) => !lanes[0].grounded);
    await player.frames(2);
    await player.keyboard.down("Space");
    await player.until(({ lanes }) => lanes[0].vy > 0, 3);
    const [a, b] = (await player.until(({ lanes }) => lanes[0].grounded)).lanes;
    assert.ok(a.x > farSideOfGap, `A landed at ${a.x}`);
    assert.deepEqual([a.deaths, b.deaths], [0, 1]);
  }
  await jumpLate(lab);

  const link = await lab.share();
  assert.ok(link.startsWith(`${site.url}#`) && link.length < 300, link);
  const friend = await site.open(t, { link });
  assert.deepEqual(await friend.tunings(), tunings);
  await jumpLate(friend);
});

test("the page opens on a demo in which A clears the gap and B falls, over and over", async (t) => {
  const lab = await site.open(t);
  for (let round = 0; round < 2; round++) {
    const { demo, lanes } = await lab.until(({ lanes }) => lanes[0].grounded && lanes[0].x > 17);
    assert.equal(demo, true);
    assert.deepEqual([lanes[0].deaths, lanes[1].deaths], [0, 1]);
    await lab.until(({ time }) => time < 0.1);
  }
  assert.equal(lab.page.url(), site.url);
});

test("a game key takes over from the demo, and what the demo held is let go", async (t) => {
  const lab = await site.open(t);
  await lab.until(({ lanes }) => lanes[0].vx > 5);
  await lab.key("q");
  assert.equal((await lab.snapshot()).demo, true);

  await lab.keyboard.down("ArrowLeft");
  const { demo, mode, held } = await lab.until(({ lanes }) => lanes.every((lane) => lane.vx < 0), 30);
  assert.deepEqual({ demo, mode, held }, { demo: false, mode: "live", held: ["left"] });
});

test("left and right held together cancel", async (t) => {
  const lab = await site.open(t);
  await lab.keyboard.down("ArrowLeft");
  await lab.keyboard.down("ArrowRight");
  await lab.run(300);
  assert.equal((await lab.lane("A")).vx, 0);
  await lab.keyboard.up("ArrowLeft");
  await lab.run(300);
  assert.equal((await lab.lane("A")).vx, 9);
});

test("a station is reached by its number or from the menu, and Restart goes back to it", async (t) => {
  const lab = await site.open(t);
  const places = async () => (await lab.snapshot()).lanes.map((lane) => lane.x);
  await lab.key("2");
  assert.deepEqual(await places(), [24.5, 24.5]);
  await lab.click("stations");
  await lab.click("station.3");
  assert.deepEqual(await places(), [44.5, 44.5]);
  await lab.hold("ArrowRight", 200);
  await lab.click("toolbar.restart");
  assertNear((await lab.lane("A")).x, 44.5, 0.5);
});

/** Opens the page with a slow lane B, and runs until the lanes are apart. */
async function openApart(t, { auto }) {
  const lab = await site.open(t);
  await lab.key("r");
  await lab.enter("B.max_speed", 2);
  if (!auto) await lab.flip("view.auto_rejoin");
  await lab.hold("ArrowRight", 500);
  const [a, b] = (await lab.until(({ lanes }) => lanes.every((lane) => lane.vx === 0))).lanes;
  assert.ok(a.x > b.x + 2);
  return { lab, a, b };
}

test("lanes rejoin the leader by themselves, shortly after all have stopped", async (t) => {
  const { lab, a, b } = await openApart(t, { auto: true });
  await lab.run(400);
  assert.equal((await lab.lane("B")).x, b.x);
  await lab.run(600);
  assert.equal((await lab.lane("B")).x, a.x);
});

test("with Auto off, lanes stay apart until the rejoin key, and go to whichever lane leads", async (t) => {
  const { lab, a, b } = await openApart(t, { auto: false });
  await lab.run(1500);
  assert.equal((await lab.lane("B")).x, b.x);
  await lab.key("f");
  assert.equal((await lab.lane("B")).x, a.x);

  await lab.hold("ArrowLeft", 300);
  await lab.run(300);
  await lab.click("B.lead");
  const { x } = await lab.lane("B");
  await lab.click("toolbar.rejoin");
  assert.equal((await lab.lane("A")).x, x);
});

test("lanes rejoin the leader when it respawns", async (t) => {
  const { lab } = await openApart(t, { auto: false });
  await lab.keyboard.down("ArrowRight");
  await lab.until(({ lanes }) => lanes[0].y < 2);
  await lab.keyboard.up("ArrowRight");
  const [a, b] = (await lab.until(({ lanes }) => lanes[0].deaths === 1 && lanes[0].grounded)).lanes;
  assert.deepEqual([b.x, b.deaths], [a.x, 0]);
});

test("a gamepad plays when plugged in late, lets go when unplugged, and plays when plugged in again", async (t) => {
  const lab = await site.open(t, withGamepad);
  for (let plugging = 0; plugging < 2; plugging++) {
    await setPad(lab, {});
    assert.equal((await setPad(lab, { buttons: [pad.back] })).lanes[0].x, 4.5);
    assert.deepEqual((await setPad(lab, { stick: 0.2 })).held, [], "a drifting stick");
    assert.ok((await setPad(lab, { buttons: [pad.left] })).lanes[0].vx < 0);
    await setPad(lab, {});
    const { lanes } = await setPad(lab, { stick: 1, buttons: [pad.a] });
    assert.ok(lanes.every((lane) => lane.vx > 0 && lane.vy > 0));
    assert.deepEqual((await setPad(lab, { connected: false })).held, []);
  }
});
