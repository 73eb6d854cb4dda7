// Who gets the keys: the game, the panel, the page or the browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { serveHostPage } from "./host-page.mjs";

const site = useSite();
const held = async (lab) => (await lab.snapshot()).held;
const focused = (lab) => lab.page.evaluate(() => document.activeElement.id);

async function openStanding(t, options) {
  const lab = await site.open(t, options);
  await lab.click("toolbar.restart");
  return lab;
}

test("held keys are let go when the focus leaves, and work again when it is back", async (t) => {
  const lab = await openStanding(t, { host: await serveHostPage(t, site.url) });
  for (let round = 0; round < 2; round++) {
    await lab.keyboard.down("ArrowLeft");
    await lab.keyboard.down("Space");
    await lab.frames();
    assert.deepEqual(await held(lab), ["left", "jump"]);

    await lab.page.click("#outside");
    await lab.keyboard.up("ArrowLeft");
    await lab.keyboard.up("Space");
    await lab.click("A.view");
    assert.deepEqual(await held(lab), []);
  }
  assert.equal(await lab.page.evaluate(() => scrollY), 0, "Space must not scroll the host page");
});

test("held keys are let go when the tab is hidden", async (t) => {
  const lab = await openStanding(t);
  await lab.keyboard.down("ArrowLeft");
  await lab.frames();
  assert.deepEqual(await held(lab), ["left"]);
  await lab.setHidden(true);
  await lab.setHidden(false);
  await lab.frames();
  assert.deepEqual(await held(lab), []);
});

test("a cancelled touch lets go of a slider, and does not click a switch", async (t) => {
  const lab = await openStanding(t, { hasTouch: true });
  async function touch(type, id, across = 0.5) {
    const box = id && (await lab.box(id));
    const touchPoints = box ? [{ x: box.x + box.width * across, y: box.y + box.height / 2 }] : [];
    await lab.devtools("Input.dispatchTouchEvent", { type, touchPoints });
    await lab.frames();
  }

  await touch("touchStart", "A.jump_height");
  await touch("touchMove", "A.jump_height", 0.9);
  const dragged = await lab.tuning("A");
  assert.ok(dragged.jump_height > 10);
  await touch("touchCancel");
  await lab.point("A.jump_height", 0.1);
  await lab.frames();
  assert.deepEqual(await lab.tuning("A"), dragged);

  await touch("touchStart", "A.use_jump");
  await touch("touchCancel");
  assert.equal((await lab.tuning("A")).use_jump, true);
  await touch("touchStart", "A.use_jump");
  await touch("touchEnd");
  assert.equal((await lab.tuning("A")).use_jump, false);
});

test("running and jumping go on while a slider is dragged, even outside the canvas", async (t) => {
  const lab = await openStanding(t);
  const moveBy = await lab.grab("A.jump_height");
  await lab.keyboard.down("ArrowRight");
  await lab.keyboard.down("Space");
  await moveBy(10);
  await lab.frames();
  const first = await lab.lane("A");
  assert.ok(first.vx > 0 && first.vy > 0 && first.tuning.jump_height > 3.5);

  await lab.keyboard.up("ArrowRight");
  await lab.keyboard.up("Space");
  await moveBy(30, 10 - (await lab.box("A.jump_height")).y); // over the page's header
  assert.deepEqual(await held(lab), []);
  await lab.release();
  const released = await lab.tuning("A");
  assert.ok(released.jump_height > first.tuning.jump_height);
  await lab.point("A.jump_height", 0.1);
  assert.deepEqual(await lab.tuning("A"), released);
});

test("after a click on any kind of control, Space jumps and does not click again", async (t) => {
  const lab = await openStanding(t);
  const clicks = [
    () => lab.click("A.use_coyote"),
    () => lab.click("A.menu"), // and it stays open
    () => lab.press("#theme"),
    async () => {
      await lab.press("#help");
      await lab.press("#help-dialog button");
    },
  ];
  for (const click of clicks) {
    await click();
    await lab.until(({ lanes }) => lanes[0].grounded);
    const before = await lab.snapshot();
    await lab.key("Space");
    const after = await lab.snapshot();
    assert.equal(after.lanes[0].grounded, false, `${click}`);
    assert.deepEqual([after.dark, after.lanes[0].tuning], [before.dark, before.lanes[0].tuning]);
    assert.equal(await lab.page.locator("dialog[open]").count(), 0);
  }
});

test("a release arrives though a field or a dialog has taken the keyboard since the press", async (t) => {
  const lab = await openStanding(t);
  for (const takeKeyboard of [() => lab.click("search"), () => lab.press("#help")]) {
    await lab.keyboard.down("ArrowLeft");
    await takeKeyboard();
    await lab.frames();
    assert.deepEqual(await held(lab), ["left"]);
    await lab.keyboard.up("ArrowLeft");
    await lab.key("Escape");
    assert.deepEqual(await held(lab), []);
  }
});

/** Runs in the page: keeps each key press and wheel turn, to ask afterwards whether it was swallowed. */
function watchEvents() {
  window.seen = [];
  for (const type of ["keydown", "wheel"]) addEventListener(type, (event) => seen.push(event), { capture: true });
}

test("the browser's shortcuts are never swallowed, not even while typing in the panel", async (t) => {
  const lab = await openStanding(t, { prepare: (page) => page.addInitScript(watchEvents) });
  const swallowed = () => lab.page.evaluate(() => seen.at(-1).defaultPrevented);
  const shortcuts = ["F5", "F11", "F12", "Control+r", "Meta+r", "Control+Equal", "Control+Minus", "Control+0"];
  shortcuts.push("Control+1", "Control+f", "Control+d", "Control+s", "Control+l", "Control+Tab", "Alt+ArrowLeft");

  await lab.key("ArrowDown");
  assert.equal(await swallowed(), true, "a game key must not scroll");
  for (const typing of [false, true]) {
    if (typing) await lab.click("search");
    for (const shortcut of shortcuts) {
      await lab.key(shortcut);
      assert.equal(await swallowed(), false, `${shortcut}${typing ? " while typing" : ""}`);
    }
  }
  assert.equal((await lab.lane("A")).x, 4.5);

  await lab.point("A.view");
  await lab.keyboard.down("Control");
  await lab.mouse.wheel(0, -100); // a pinch on a touchpad arrives as this too
  assert.equal(await lab.page.evaluate(() => seen.at(-1).type), "wheel");
  assert.equal(await swallowed(), false, "zooming with the wheel");
});

test("Tab reaches the page's buttons, and Space then presses them instead of jumping", async (t) => {
  const lab = await openStanding(t);
  for (const expected of ["share", "open", "theme"]) {
    await lab.key("Shift+Tab");
    assert.equal(await focused(lab), expected);
  }
  await lab.key("Space");
  const { dark, lanes } = await lab.snapshot();
  assert.deepEqual([dark, lanes[0].grounded], [true, true]);
  assert.equal(await focused(lab), "theme");
});

test("a text box on the page gets every key, and the game none", async (t) => {
  const lab = await openStanding(t);
  await lab.page.evaluate(() => document.querySelector("nav").append(document.createElement("input")));
  await lab.press("nav input");
  await lab.type("wasd 2fx");
  for (const key of ["Backspace", "ArrowLeft", "r"]) await lab.key(key);
  assert.equal(await lab.page.inputValue("nav input"), "wasd 2rf");
  const { x, grounded } = await lab.lane("A");
  assert.deepEqual({ x, grounded }, { x: 4.5, grounded: true });
});

test("on AZERTY, game keys go by position while text and undo go by the letter", async (t) => {
  const lab = await openStanding(t);
  /** Presses the key at `code`, which the layout calls `key`. Returns what the game held meanwhile. */
  async function strike(code, key, modifiers = 0) {
    const event = { code, key, modifiers, windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0) };
    await lab.devtools("Input.dispatchKeyEvent", { ...event, type: "keyDown", text: modifiers ? "" : key });
    await lab.frames();
    const buttons = await held(lab);
    await lab.devtools("Input.dispatchKeyEvent", { ...event, type: "keyUp" });
    await lab.frames();
    return buttons;
  }
  assert.deepEqual(await strike("KeyA", "q"), ["left"]);
  assert.deepEqual(await strike("KeyQ", "a"), []);
  assert.deepEqual(await strike("KeyZ", "w"), ["jump"]);
  await strike("Digit2", "é");
  assert.equal((await lab.lane("A")).x, 24.5);
  await lab.hold("ArrowLeft", 100);
  assert.ok((await lab.lane("A")).vx < 0);

  await lab.choose("A", "menu.name");
  await strike("KeyW", "z");
  await strike("Digit2", "é");
  await strike("KeyQ", "a");
  await lab.key("Enter");
  assert.equal((await lab.tuning("A")).name, "zéa");

  await lab.keyboard.down("Control");
  await strike("KeyW", "z", 2);
  assert.equal((await lab.tuning("A")).name, "Default");
});
