// Sound: when it starts, what reaches the output, and mute and volume.
import assert from "node:assert/strict";
import { test } from "node:test";
import { middle } from "./canvas-driver.mjs";
import { pad, pressPad, setPad, tap, withGamepad } from "./devices.mjs";
import { useSite } from "./driver.mjs";
import { course, fall, jump } from "./runner-driver.mjs";
import { assertNear, cliRun, eventually } from "./support.mjs";

const site = useSite();
const sound = async (lab) => (await lab.snapshot()).sound;

/** Runs in the page: notes each AudioContext, the events that resume one, and the peak of each buffer that goes out. */
function listenIn() {
  window.ear = { contexts: [], gestures: [], peaks: [], downloaded: false };
  window.AudioContext = class extends AudioContext {
    constructor(...values) {
      super(...values);
      ear.contexts.push(this);
    }
    resume() {
      if (window.event?.isTrusted) ear.gestures.push(window.event.type);
      return super.resume();
    }
  };
  const { connect } = AudioNode.prototype;
  ScriptProcessorNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      // Added after the program's own handler, so the buffer is full by now.
      this.addEventListener("audioprocess", ({ outputBuffer }) => {
        ear.peaks.push(Math.max(...outputBuffer.getChannelData(0).map(Math.abs)));
      });
    }
    return connect.call(this, target);
  };
  const { arrayBuffer } = Response.prototype;
  Response.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    ear.downloaded ||= this.url.endsWith(".pcm");
    return bytes;
  };
}

const downloaded = (lab) => eventually(() => lab.page.evaluate(() => ear.downloaded));

async function openListening(t, options = {}) {
  async function prepare(page) {
    await page.addInitScript(listenIn);
    await options.prepare?.(page);
  }
  const lab = await site.open(t, { ...options, prepare });
  await downloaded(lab);
  return lab;
}

/** The loudest sample from the buffer numbered `from` on, once eight buffers in a row have been silent. */
async function loudestSince(lab, from) {
  const now = await lab.page.evaluate(() => ear.peaks.length);
  const peaks = await eventually(async () => {
    const peaks = await lab.page.evaluate(() => ear.peaks);
    return peaks.length >= now + 8 && peaks.slice(-8).every((peak) => peak === 0) && peaks;
  });
  return Math.max(...peaks.slice(from));
}

/** The loudest sample of a take-off in the playground. */
async function loudnessOfJump(lab) {
  await lab.until(({ lanes }) => lanes.every((lane) => lane.grounded));
  await loudestSince(lab, 0);
  const from = await lab.page.evaluate(() => ear.peaks.length);
  await lab.key("Space");
  assert.equal((await lab.lane("A")).grounded, false);
  return loudestSince(lab, from);
}

const gestures = {
  "a key": { wake: (lab) => lab.key("KeyQ"), unmute: (lab) => lab.key("KeyM") },
  "a tap": {
    wake: (lab) => tap(lab, "A.view"),
    unmute: async (lab) => tap(lab, middle(await lab.page.locator("#sound").boundingBox())),
  },
};

/** Jumps by gamepad, so that there are sounds to be wrongly kept for later. */
async function playInSilence(lab) {
  await setPad(lab, {});
  await pressPad(lab, pad.back);
  for (let jumps = 0; jumps < 3; jumps++) {
    assert.equal((await pressPad(lab, pad.a)).lanes[0].grounded, false, "play does not wait for sound");
    await lab.run(700);
  }
  assert.equal(await lab.page.evaluate(() => ear.contexts.length), 0);
}

async function assertStartsClean(lab) {
  const resumedIn = await lab.page.evaluate(() => ear.gestures);
  assert.match(resumedIn.join(), /keydown|touchend|click/, "Safari starts sound only inside a gesture");
  assert.equal(await loudestSince(lab, 0), 0, "nothing from before the gesture is heard");
  assert.ok((await loudnessOfJump(lab)) > 0.02);
}

for (const [name, { wake, unmute }] of Object.entries(gestures)) {
  test(`an untouched page replays jumps in silence, and ${name} starts sound with no backlog`, async (t) => {
    const { link } = cliRun(t, "...\n.P.\n###", "5\n1 jump\n30\n1 jump\n60");
    const lab = await openListening(t, { link, hasTouch: true });
    await lab.until(({ lanes }) => !lanes[0].grounded);
    await lab.until(({ time }) => time > 1.4);
    assert.equal(await lab.page.evaluate(() => ear.contexts.length), 0);
    await wake(lab);
    await assertStartsClean(lab);
  });

  test(`a page that was left muted stays silent until ${name} unmutes it`, async (t) => {
    const lab = await openListening(t, { ...withGamepad, hasTouch: true });
    await lab.key("KeyM");
    await lab.reload();
    await downloaded(lab);
    assert.equal(await lab.page.getAttribute("#sound", "aria-pressed"), "true");
    await wake(lab);
    await playInSilence(lab);
    await unmute(lab);
    assert.equal(await lab.page.getAttribute("#sound", "aria-pressed"), "false");
    await eventually(() => lab.page.evaluate(() => ear.contexts[0]?.state === "running"));
    assert.equal(await loudestSince(lab, 0), 0, "nothing from before is heard");
    assert.ok((await loudnessOfJump(lab)) > 0.02);
  });
}

test("sound that the browser suspends comes back with the next key, and with no backlog", async (t) => {
  const lab = await openListening(t, withGamepad);
  await lab.key("KeyR");
  await loudestSince(lab, 0);
  await lab.page.evaluate(() => ear.contexts[0].suspend());
  await setPad(lab, {});
  for (let jumps = 0; jumps < 3; jumps++) {
    await pressPad(lab, pad.a);
    await lab.run(2000);
  }
  const from = await lab.page.evaluate(() => ear.peaks.length);
  await lab.key("KeyQ");
  assert.equal(await loudestSince(lab, from), 0);
  assert.ok((await loudnessOfJump(lab)) > 0.02);
});

test("mute silences the output, and the volume scales it and outlasts a reload", async (t) => {
  const lab = await openListening(t);
  await lab.key("KeyR");
  const loud = await loudnessOfJump(lab);
  await lab.press("#sound");
  assert.equal(await loudnessOfJump(lab), 0);

  await lab.press("#settings");
  await lab.frames();
  await lab.click("settings.sound");
  await lab.click("settings.volume", 0.3);
  await lab.key("Escape");
  const { volume } = await sound(lab);
  assertNear(volume, 0.3, 0.06);
  const quiet = await loudnessOfJump(lab);
  assert.ok(quiet > 0 && quiet < loud / 2, `${quiet} against ${loud}`);

  await lab.reload();
  await downloaded(lab);
  await lab.key("KeyR");
  assert.equal((await sound(lab)).volume, volume);
  assertNear(await loudnessOfJump(lab), quiet, quiet / 10);
});

test("the runner sounds its coins, jumps and fall, and nothing while it is paused", async (t) => {
  const { link, presses } = course();
  const lab = await openListening(t, { link });
  await lab.key("Space");
  const { coins } = await jump(lab, presses.slice(0, 1));
  await lab.key("Escape");
  const { played } = await sound(lab);
  assert.ok(played >= coins + 1);
  await lab.run(1000);
  assert.equal((await sound(lab)).played, played);
  await lab.key("Escape");
  await fall(lab);
  assert.ok((await sound(lab)).played > played);
  const loudest = await loudestSince(lab, 0);
  assert.ok(loudest > 0.02 && loudest <= 1, `${loudest}`);
});

const downloads = {
  fails: (route) => route.abort(),
  "is not found": (route) => route.fulfill({ status: 404 }),
  "is cut short": (route) => route.fulfill({ body: "abc" }),
  "never ends": () => {},
};

for (const [fate, answer] of Object.entries(downloads)) {
  test(`the game plays on in silence when the sounds' download ${fate}`, async (t) => {
    const { link, presses } = course();
    const prepare = (page) => page.route("**/*.pcm", answer);
    const lab = await site.open(t, { link, prepare, expectError: /Failed to load resource/ });
    await lab.key("Space");
    assert.ok((await jump(lab, presses.slice(0, 1))).coins > 0);
    assert.equal((await sound(lab)).played, 0);
    assert.equal(await lab.page.isVisible("#failure"), false);
  });
}
