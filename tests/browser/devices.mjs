// A gamepad and a finger, for which Playwright has no methods.
import { middle } from "./canvas-driver.mjs";

/** Buttons of the standard mapping. */
export const pad = { a: 0, b: 1, y: 3, back: 8, start: 9, up: 12, down: 13, left: 14 };

/** Runs in the page: a standard gamepad, which the test plugs in and presses. */
function installGamepad() {
  const pad = { id: "Test pad", index: 0, mapping: "standard", connected: false, timestamp: 0 };
  window.setPad = ({ connected = true, stick = 0, buttons = [] }) => {
    const changed = connected !== pad.connected;
    pad.connected = connected;
    pad.timestamp++;
    pad.axes = [stick, 0, 0, 0];
    pad.buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: buttons.includes(i), value: +buttons.includes(i) }));
    const event = new Event(connected ? "gamepadconnected" : "gamepaddisconnected");
    if (changed) dispatchEvent(Object.assign(event, { gamepad: pad }));
  };
  navigator.getGamepads = () => [pad.connected ? pad : null];
}

/** Options for `site.open`. The pad starts unplugged. */
export const withGamepad = { prepare: (page) => page.addInitScript(installGamepad) };

/** Plugs the pad in, unless `connected` is false, and holds its stick and buttons so. Returns the snapshot. */
export async function setPad(lab, state) {
  await lab.page.evaluate((state) => setPad(state), state);
  await lab.frames();
  return lab.snapshot();
}

export async function pressPad(lab, button) {
  await setPad(lab, { buttons: [button] });
  return setPad(lab, {});
}

/** A finger over a point of the page. The page needs `hasTouch`. */
export function finger(lab, point) {
  return {
    down: () => lab.devtools("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }),
    up: () => lab.devtools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  };
}

/** Taps a widget or a point. */
export async function tap(lab, target) {
  const { down, up } = finger(lab, typeof target === "string" ? middle(await lab.box(target)) : target);
  await down();
  await lab.frames(2);
  await up();
  await lab.frames();
}
