// The debug overlay's figures.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { course } from "./runner-driver.mjs";
import { assertNear } from "./support.mjs";

const site = useSite();
const figure = async (lab, id) => Number(await lab.label(id));

test("the overlay counts frames, entities and sprites, and I puts it away", async (t) => {
  const lab = await site.open(t);
  await lab.key("KeyR");
  await lab.key("KeyI");
  for (const rate of [60, 30]) {
    await lab.clock("setIntervals", [1000 / rate]);
    await lab.run(4000);
    assertNear(await figure(lab, "debug.frame_rate"), rate, 1);
  }
  assert.equal(await figure(lab, "debug.entities"), (await lab.snapshot()).entities);
  const [drawn, calls] = [await figure(lab, "debug.drawn"), await figure(lab, "debug.draw_calls")];
  assert.ok(drawn > 100 && (await figure(lab, "debug.culled")) > 0);

  const realCalls = await lab.page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const [real, counts] = [prototype.drawArraysInstanced, []];
    prototype.drawArraysInstanced = (_mode, _first, _corners, instances) => counts.push(instances);
    testClock.frame();
    prototype.drawArraysInstanced = real;
    return counts;
  });
  assert.deepEqual([calls, drawn], [realCalls.length, realCalls.reduce((sum, count) => sum + count)]);

  await lab.key("KeyI");
  assert.deepEqual(await lab.labels(/^(debug|stage|system)\./), []);
});

test("on the tick of a jump, the stages show the launch and then gravity's share", async (t) => {
  const lab = await site.open(t);
  await lab.key("Digit2");
  await lab.key("KeyI");
  await lab.keyboard.down("ArrowRight");
  await lab.frames(2);
  await lab.keyboard.down("Space");
  const { widgets, lanes } = await lab.until(({ lanes }) => lanes[0].vy > 0);
  const { jump_height, time_to_apex, acceleration, tick_rate } = lanes[0].tuning;
  const launch = (2 * jump_height) / time_to_apex;
  const run = lanes[0].vx;
  const before = run - acceleration / tick_rate;
  const expected = {
    start: [before, 0],
    moves: [before, 0],
    run: [run, 0],
    jump: [run, launch],
    jump_cut: [run, launch],
    gravity: [run, launch - launch / time_to_apex / tick_rate],
    collision: [lanes[0].vx, lanes[0].vy],
  };
  for (const [stage, velocity] of Object.entries(expected)) {
    const shown = widgets[`stage.${stage}`].text.split(" ").map(Number);
    for (const axis of [0, 1]) assertNear(shown[axis], velocity[axis], 0.011, `${stage}'s ${"xy"[axis]}`);
  }
});

test("in the runner, Settings shows the overlay, which times each system in the order of the frame", async (t) => {
  const lab = await site.open(t, { link: course().link, realTime: true, viewport: { width: 480, height: 600 } });
  await lab.press("#settings");
  await lab.frames();
  await lab.click("settings.debug");
  await lab.frames(10);
  const systems = Object.entries((await lab.snapshot()).widgets).filter(([id]) => id.startsWith("system."));
  systems.sort(([, a], [, b]) => a.y - b.y);
  assert.equal(
    systems.map(([id]) => id.replace("system.", "")).join(" "),
    "input menus lose stream move score animate camera sound remove background sprites text interface",
  );
  const times = systems.map(([, { text }]) => Number(text));
  assert.ok(times.every((time) => time >= 0) && times.some((time) => time > 0), `${times}`);
});
