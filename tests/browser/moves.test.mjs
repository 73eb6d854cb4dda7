// The moves, the terrain and the presets, as a player meets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { cli } from "./support.mjs";

const site = useSite();
const levels = { moves: "level.1", terrain: "level.2" };

async function openStation(t, level, station) {
  const lab = await site.open(t);
  await lab.click("stations");
  await lab.click(levels[level]);
  await lab.click(`station.${station}`);
  return lab;
}

const highest = (film, lane = 0) => Math.max(...film.map((frame) => frame.lanes[lane].y));

test("a newcomer sees about a dozen sliders, and a closed group opens to a switch alone", async (t) => {
  const lab = await site.open(t);
  const sliders = async () => Object.keys((await lab.snapshot()).widgets).filter((id) => /^A\.\w+\.value$/.test(id));
  assert.equal((await sliders()).length, 13);

  await lab.click("group.dash");
  assert.equal((await sliders()).length, 13);
  await lab.click("A.use_dash");
  assert.ok((await sliders()).includes("A.dash_speed.value"));
});

test("a game's preset says what it matches and what it leaves out, and jumps as high as the game", async (t) => {
  const lab = await site.open(t);
  await lab.key("KeyR");
  await lab.choose("A", "preset.sonic1");
  assert.equal((await lab.tuning("A")).name, "Sonic 1-like");
  await lab.click("A.menu");
  assert.match(await lab.label("preset.about"), /disassembly.*Not modelled: loops/);
  await lab.key("Escape");

  await lab.keyboard.down("Space");
  const pixels = (highest(await lab.record(1200)) - 3) * 16;
  assert.ok(Math.abs(pixels - 99.84) < 0.1, `${pixels} px`);
});

test("a station offers its move, and only the lane that has it can use it", async (t) => {
  const lab = await openStation(t, "moves", 10);
  const start = (await lab.lane("A")).x;
  await lab.click("station.turn_on");
  assert.ok(!("station.turn_on" in (await lab.snapshot()).widgets));

  await lab.hold("KeyX", 400);
  assert.ok((await lab.lane("A")).x > start + 4);
  assert.equal((await lab.lane("B")).x, start);
});

test("Shift runs, and by itself does not take over from a pause", async (t) => {
  const lab = await openStation(t, "moves", 7);
  await lab.click("station.turn_on");
  await lab.keyboard.down("Shift");
  await lab.keyboard.down("ArrowRight");
  await lab.run(450);
  assert.deepEqual([(await lab.lane("A")).vx, (await lab.lane("B")).vx], [14, 9]);
  await lab.keyboard.up("ArrowRight");
  await lab.keyboard.up("Shift");

  await lab.key("KeyP");
  await lab.key("Shift");
  assert.equal((await lab.snapshot()).mode, "paused");
});

test("an assist that acts is called out", async (t) => {
  const lab = await openStation(t, "moves", 3);
  await lab.click("station.turn_on");
  await lab.hold("Space", 500);
  assert.match(await lab.label("A.note.0"), /^Apex hang/);
  assert.ok(!("B.note.0" in (await lab.snapshot()).widgets));
});

test("up climbs a ladder, and the level travels in the link", async (t) => {
  const lab = await openStation(t, "terrain", 4);
  await lab.keyboard.down("ArrowRight");
  await lab.until(({ lanes }) => lanes[0].x > 83.2);
  await lab.keyboard.up("ArrowRight");
  await lab.hold("ArrowUp", 1600);
  const top = await lab.lane("A");
  assert.deepEqual([top.y, top.grounded], [10, true]);

  const friend = await site.open(t, { link: await lab.share() });
  await friend.key("Digit4");
  assert.equal((await friend.lane("A")).x, 79.5);
});

test("time runs on beside a moving platform, and play among moving things replays in the CLI", async (t) => {
  const lab = await openStation(t, "terrain", 6);
  await lab.choose("B", "preset.celeste");
  await lab.run(5000);
  assert.ok((await lab.snapshot()).time > 5);
  for (const station of ["Digit2", "Digit5", "Digit7", "Digit8"]) {
    await lab.key(station);
    await lab.keyboard.down("ArrowRight");
    for (const key of ["Space", "KeyX", "Space"]) await lab.hold(key, 500);
    await lab.keyboard.up("ArrowRight");
  }
  await lab.key("KeyP");
  await lab.click("toolbar.recording");
  await lab.noticeFrom(() => lab.click("recording.copy"));
  assert.deepEqual(cli("replay", await lab.clipboard()), (await lab.snapshot()).recording);
});
