// Changing the controls in Settings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pad, pressPad, setPad, withGamepad } from "./devices.mjs";
import { useSite } from "./driver.mjs";
import { runner } from "./runner-driver.mjs";

const site = useSite();

async function openSettings(lab) {
  await lab.press("#settings");
  await lab.frames();
}

async function rebind(lab, action, press) {
  await openSettings(lab);
  await lab.click(`binding.${action}`);
  await press();
  const keys = await lab.label(`binding.${action}.keys`);
  await lab.key("Escape");
  assert.ok(!("menu" in (await lab.snapshot()).widgets));
  return keys;
}

/** Whether this press makes lane A jump from a stand. */
async function jumps(lab, press) {
  await lab.click("toolbar.restart");
  await lab.point("A.view");
  await press();
  return !(await lab.lane("A")).grounded;
}

const rightClick = async (lab) => {
  await lab.mouse.down({ button: "right" });
  await lab.mouse.up({ button: "right" });
  await lab.frames();
};

test("a new key takes the old keys' place, outlasts a reload, and goes with a reset", async (t) => {
  const lab = await site.open(t);
  const working = async () => [await jumps(lab, () => lab.key("KeyJ")), await jumps(lab, () => lab.key("Space"))];
  assert.equal(await rebind(lab, "jump", () => lab.key("KeyJ")), "J");
  assert.deepEqual(await working(), [true, false]);
  await lab.reload();
  assert.deepEqual(await working(), [true, false]);

  await lab.press("#to-runner");
  await lab.frames();
  assert.match(await lab.label("runner.how"), /\bJ\b/);
  await lab.key("KeyJ");
  assert.equal((await runner(lab)).phase, "playing");
  await lab.press("#to-playground");
  await lab.run(500);

  await openSettings(lab);
  await lab.click("settings.reset");
  await lab.reload();
  assert.deepEqual(await working(), [false, true]);
});

test("a mouse button and a pad button join the keys, and outlast a reload", async (t) => {
  const lab = await site.open(t, withGamepad);
  await setPad(lab, {});
  assert.match(await rebind(lab, "jump", () => rightClick(lab)), /^Space, Z, .*Mouse/i);
  await rebind(lab, "jump", () => pressPad(lab, pad.y));
  await lab.reload();
  await setPad(lab, {});
  assert.equal(await jumps(lab, () => rightClick(lab)), true);
  assert.equal(await jumps(lab, () => pressPad(lab, pad.y)), true);
  assert.equal(await jumps(lab, () => pressPad(lab, pad.a)), false);
  assert.equal(await jumps(lab, () => lab.key("Space")), true);
});

test("Escape or a click cancels a rebinding, and leaves the menu open", async (t) => {
  const lab = await site.open(t);
  for (const cancel of [() => lab.key("Escape"), () => lab.click("binding.jump")]) {
    assert.equal(await rebind(lab, "jump", cancel), "Space, Z");
    assert.equal(await jumps(lab, () => lab.key("KeyJ")), false);
    assert.equal(await jumps(lab, () => lab.key("Space")), true);
  }
});

test("a key taken from another action does not do its old job, not even as it is taken", async (t) => {
  const lab = await site.open(t);
  await rebind(lab, "jump", () => lab.key("KeyM"));
  assert.equal((await lab.snapshot()).sound.muted, false);
  assert.equal(await jumps(lab, () => lab.key("KeyM")), true);
  assert.equal((await lab.snapshot()).sound.muted, false);
  await openSettings(lab);
  assert.ok(!(await lab.label("binding.mute.keys")));
});
