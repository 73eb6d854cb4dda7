// The runner and its menus under each device.
import assert from "node:assert/strict";
import { test } from "node:test";
import { finger, pad, pressPad, setPad, tap, withGamepad } from "./devices.mjs";
import { useSite } from "./driver.mjs";
import { course, fall, jump, runner } from "./runner-driver.mjs";

const site = useSite();
const { link, presses } = course();
const choices = ["resume", "retry", "new_course", "share", "quit"].map((name) => `runner.${name}`);
const sky = { x: 100, y: 200 };

/** Steps down the menu to a choice, and takes it. */
async function stepTo(lab, id, down, confirm) {
  for (let steps = 0; steps < choices.length && (await runner(lab)).selected !== id; steps++) await down();
  assert.equal((await runner(lab)).selected, id);
  await confirm();
}

const byKey = (lab, name) => ({ down: () => lab.keyboard.down(name), up: () => lab.keyboard.up(name) });

const devices = {
  keys: {
    use: (lab) => ({
      button: byKey(lab, "Space"),
      pause: () => lab.key("Escape"),
      choose: (id) =>
        stepTo(
          lab,
          id,
          () => lab.key("ArrowDown"),
          () => lab.key("Enter"),
        ),
    }),
  },
  mouse: {
    use: (lab) => ({
      button: { down: () => lab.mouse.move(sky.x, sky.y).then(() => lab.mouse.down()), up: () => lab.mouse.up() },
      pause: () => lab.click("runner.pause"),
      choose: (id) => lab.click(id),
    }),
  },
  touch: {
    options: { hasTouch: true, viewport: { width: 390, height: 844 } },
    use: (lab) => ({ button: finger(lab, sky), pause: () => tap(lab, "runner.pause"), choose: (id) => tap(lab, id) }),
  },
  "a gamepad plugged in late": {
    options: withGamepad,
    use: (lab) => ({
      plugIn: () => setPad(lab, {}),
      button: { down: () => setPad(lab, { buttons: [pad.a] }), up: () => setPad(lab, {}) },
      pause: () => pressPad(lab, pad.start),
      choose: (id) =>
        stepTo(
          lab,
          id,
          () => pressPad(lab, pad.down),
          () => pressPad(lab, pad.a),
        ),
    }),
  },
};

for (const [name, { options, use }] of Object.entries(devices)) {
  test(`a run is started, jumped, paused, resumed, retried and quit by ${name}`, async (t) => {
    const lab = await site.open(t, { link, ...options });
    const { plugIn, button, pause, choose } = use(lab);
    await plugIn?.();
    await button.down();
    await lab.frames();
    await button.up();
    const landed = await jump(lab, presses.slice(0, 1), button);

    await pause();
    assert.equal((await runner(lab)).phase, "paused");
    assert.ok((await runner(lab)).grounded, "pausing is not a jump");
    await choose("runner.resume");
    const waiting = await runner(lab);
    assert.deepEqual([waiting.phase, waiting.selected], ["paused", null], "the menu goes before time runs");
    await lab.run(580);
    const resumed = await runner(lab);
    assert.deepEqual([resumed.phase, resumed.grounded], ["playing", true], "nor is resuming");
    assert.ok(resumed.ticks > landed.ticks);

    await fall(lab);
    await choose("runner.retry");
    const retried = await runner(lab);
    assert.deepEqual([retried.phase, retried.grounded, retried.coins], ["playing", true, 0]);

    await pause();
    await choose("runner.quit");
    assert.equal((await lab.snapshot()).screen, "playground");
  });
}

test("a jump pressed just too late does not dismiss the game-over menu", async (t) => {
  const lab = await site.open(t, { link });
  await lab.key("Space");
  await lab.until(({ runner }) => runner.phase === "over");
  await lab.key("Space");
  await lab.run(500);
  assert.equal((await runner(lab)).phase, "over");
  await lab.key("Space");
  assert.equal((await runner(lab)).phase, "playing");
});

test("a press that is dragged off a choice takes nothing", async (t) => {
  const lab = await site.open(t, { link });
  await lab.key("Space");
  await lab.key("Escape");
  await lab.drag("runner.quit", 0, -52);
  const { screen, runner } = await lab.snapshot();
  assert.deepEqual([screen, runner.phase], ["runner", "paused"]);
});

test("on a small phone the list opens the runner, and every choice is on the screen either way up", async (t) => {
  const lab = await site.open(t, { viewport: { width: 320, height: 568 } });
  await lab.page.selectOption("#screens", { label: "Runner" });
  await lab.frames();
  await lab.key("Space");
  await fall(lab);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await lab.page.setViewportSize({ width, height });
    await lab.frames();
    const strip = await lab.box("runner.pause");
    for (const id of choices.slice(1)) {
      const box = await lab.box(id);
      assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= strip.y && box.height >= 32, id);
    }
  }
});
