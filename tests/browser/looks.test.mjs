// Animation, the camera and the effects: what they show, and that they change nothing else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { cliRun, eventually } from "./support.mjs";

const site = useSite();
const range = (values) => Math.max(...values) - Math.min(...values);
const inTurn = (values) => values.filter((value, i) => value !== values[i - 1]);
const looksOf = (film) => film.map(({ lanes }) => lanes[0].look);

async function filmHolding(lab, key, milliseconds) {
  await lab.keyboard.down(key);
  const film = await lab.record(milliseconds);
  await lab.keyboard.up(key);
  return film;
}

test("the animation follows the state, and the sprite faces the way it goes", async (t) => {
  const room = [...Array(9).fill("#...........#"), "#.......P...#", "#############"].join("\n");
  const { link } = cliRun(t, room, "1", "--set", "use_dash=true", "--set", "use_wall_slide=true");
  const lab = await site.open(t, { link });
  await lab.key("KeyR");
  const animations = (film) => inTurn(looksOf(film).map((look) => look.animation));
  const frames = (film) => new Set(looksOf(film).map((look) => look.frame)).size;

  const standing = await lab.record(1500);
  assert.deepEqual(animations(standing), ["idle"]);
  assert.ok(frames(standing) > 1, "it breathes");

  for (const [key, facing] of Object.entries({ ArrowLeft: -1, ArrowRight: 1 })) {
    const running = (await filmHolding(lab, key, 400)).slice(2);
    assert.deepEqual(animations(running), ["run"]);
    assert.ok(frames(running) >= 4, "its legs move");
    await lab.run(300);
    const { animation, scaleX } = (await lab.lane("A")).look;
    assert.deepEqual([animation, Math.sign(scaleX)], ["idle", facing]);
  }
  assert.deepEqual(animations((await filmHolding(lab, "Space", 1000)).slice(2)), ["jump", "fall", "idle"]);
  assert.ok(animations(await filmHolding(lab, "KeyX", 300)).includes("dash"));

  await lab.hold("ArrowRight", 500);
  await lab.keyboard.down("ArrowRight");
  const sliding = (await filmHolding(lab, "Space", 700)).filter(({ lanes }) => lanes[0].vy < 0);
  assert.deepEqual(animations(sliding), ["wall"]);
});

/** A short run, a stop and a full jump. Returns each lane's film of each, and the hash at the end. */
async function perform(lab) {
  await lab.key("Digit2");
  await lab.run(500);
  const run = await filmHolding(lab, "ArrowRight", 450);
  await lab.until(({ lanes }) => lanes[0].vx === 0);
  const stop = (await lab.record(500)).slice(2);
  const jump = await filmHolding(lab, "Space", 1000);
  const of = (film, lane) => film.map(({ lanes }) => lanes[lane]);
  const lanes = [0, 1].map((lane) => ({ run: of(run, lane), stop: of(stop, lane), jump: of(jump, lane) }));
  return { lanes, hash: jump.at(-1).hash };
}

const pan = (film) => range(film.map(({ camera }) => camera.x));
const tilt = (film) => range(film.map(({ camera }) => camera.y));
const particles = (film) => Math.max(...film.map(({ look }) => look.particles));

// At `off` the measure is nothing, and at `on` it is over `least`.
const cameras = {
  camera_dead_zone: { off: 10, on: 0, least: 2, does: "holds the view still", measure: ({ run }) => pan(run) },
  camera_smoothing: { off: 0, on: 0.5, least: 1, does: "glides on after a stop", measure: ({ stop }) => pan(stop) },
  camera_look_ahead: {
    off: 0,
    on: 5,
    least: 3,
    does: "shows what is coming",
    measure: ({ stop }) => Math.max(0, stop.at(-1).camera.x - stop.at(-1).x),
  },
  camera_ignore_jumps: {
    off: true,
    on: false,
    least: 1,
    does: "keeps the view level",
    measure: ({ jump }) => tilt(jump.slice(0, 25)),
  },
};
const effects = {
  squash: { least: 0.5, does: "reshapes the body", measure: ({ jump }) => range(jump.map(({ look }) => look.scaleY)) },
  lean: { least: 0.2, does: "tilts a run", measure: ({ run }) => Math.abs(run.at(-1).look.rotation) },
  dust: { least: 4, does: "puffs from the feet", measure: ({ jump }) => particles(jump) },
  trail: { least: 4, does: "leaves copies", measure: ({ run }) => particles(run) },
  shake: { least: 0.03, does: "jolts a landing", measure: ({ jump }) => tilt(jump) },
};

/** Opens two lanes with the default tuning. */
async function openTwins(t, options) {
  const lab = await site.open(t, options);
  await lab.choose("B", "preset.default");
  return lab;
}

let plainHash;
async function hashOfPlainLanes(t) {
  plainHash ??= (await perform(await site.open(t, { link: await (await openTwins(t)).share() }))).hash;
  return plainHash;
}

for (const [key, { off = 0, on = 1, least, does, measure }] of Object.entries({ ...cameras, ...effects })) {
  test(`${key} ${does}, in its own lane and through a link, and leaves the hash alone`, async (t) => {
    const lab = await openTwins(t);
    await lab.click(key in cameras ? "group.camera" : "group.effects");
    if (key === "trail") for (const letter of "AB") await lab.enter(`${letter}.dust`, 0);
    if (typeof on === "boolean") await lab.click(`B.${key}`);
    else for (const [letter, value] of Object.entries({ A: off, B: on })) await lab.enter(`${letter}.${key}`, value);

    const friend = await site.open(t, { link: await lab.share() });
    assert.deepEqual(
      (await friend.tunings()).map((tuning) => tuning[key]),
      [off, on],
    );
    const { lanes, hash } = await perform(friend);
    const [without, within] = lanes.map(measure);
    assert.ok(without < 0.001 && within > least, `${without} at ${off}, and ${within} at ${on}`);
    assert.equal(hash, await hashOfPlainLanes(t));
  });
}

/** The effects that show in lane A. */
async function effectsShown(lab) {
  const [lane] = (await perform(lab)).lanes;
  return Object.keys(effects).filter((key) => effects[key].measure(lane) > 0.001);
}

async function flipReducedMotion(lab) {
  await lab.press("#settings");
  await lab.frames();
  await lab.click("settings.reduced_motion");
  await lab.key("Escape");
}

test("reduced motion follows the system, and turns off every effect without editing the tuning", async (t) => {
  const lab = await site.open(t, { reducedMotion: "reduce" });
  await lab.click("group.effects");
  await lab.enter("A.trail", 1);
  assert.deepEqual(await effectsShown(lab), []);
  await lab.page.emulateMedia({ reducedMotion: "no-preference" });
  await eventually(async () => (await effectsShown(lab)).length === Object.keys(effects).length);
});

test("the reduced motion setting overrides the system either way, and outlasts a reload", async (t) => {
  for (const [reducedMotion, shown] of Object.entries({ "no-preference": [], reduce: Object.keys(effects) })) {
    const lab = await site.open(t, { reducedMotion });
    await flipReducedMotion(lab);
    assert.deepEqual(await effectsShown(lab), shown);
    await lab.reload();
    assert.deepEqual(await effectsShown(lab), shown);
  }
});
