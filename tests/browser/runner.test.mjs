// The endless runner: scoring, the best score, races, and how it sits beside the playground.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { serveHostPage } from "./host-page.mjs";
import { course, fall, jump, runner } from "./runner-driver.mjs";
import { cli } from "./support.mjs";

const site = useSite();
const { link, presses } = course();

async function openRunning(t, options) {
  const lab = await site.open(t, { link, ...options });
  await lab.key("Space");
  return lab;
}

async function goTo(lab, screen) {
  await lab.press(`#to-${screen}`);
  await lab.frames();
  assert.equal((await lab.snapshot()).screen, screen);
}

test("a player collects coins, pauses, falls, retries, reloads and finds the best score", async (t) => {
  const lab = await site.open(t, { link });
  await lab.run(500);
  const ready = await runner(lab);
  assert.deepEqual([ready.phase, ready.ticks, ready.coins, ready.best], ["ready", 0, 0, 0]);
  assert.match(await lab.label("runner.how"), /Space/);

  await lab.key("Space");
  assert.ok((await runner(lab)).grounded, "the press that starts a run is not a jump");
  const landed = await jump(lab, presses.slice(0, 3));
  assert.ok(landed.coins > 0 && landed.phase === "playing");

  await lab.key("Escape");
  const paused = await runner(lab);
  assert.equal(paused.phase, "paused");
  await lab.run(1000);
  assert.deepEqual(await runner(lab), paused);
  await lab.click("runner.resume");
  const resumed = await lab.until(({ runner }) => runner.phase === "playing", 40);
  assert.ok(resumed.runner.ticks - paused.ticks <= 5, "the paused time is not made up");

  const over = await fall(lab);
  assert.deepEqual([over.outcome, over.best], ["dead", over.coins]);
  assert.equal(await lab.label("runner.verdict"), "That is your best so far.");

  await lab.click("runner.retry");
  const again = await runner(lab);
  assert.deepEqual([again.phase, again.coins, again.best, again.seed], ["playing", 0, over.coins, over.seed]);
  const worse = await fall(lab);
  assert.ok(worse.coins < over.coins);
  assert.equal(worse.best, over.coins);

  await lab.reload();
  const back = await runner(lab);
  assert.deepEqual([back.phase, back.coins, back.best], ["ready", 0, over.coins]);
});

const brokenStorage = {
  denied() {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const name of Object.keys(brokenStorage)) {
  test(`with storage ${name} the game plays, and the best score lasts for the visit`, async (t) => {
    const lab = await openRunning(t, { prepare: (page) => page.addInitScript(`({${brokenStorage[name]}}).${name}()`) });
    await jump(lab, presses.slice(0, 1));
    const { coins } = await fall(lab);
    assert.ok(coins > 0);
    assert.match(await lab.label("runner.verdict"), /this visit only/);
    await lab.click("runner.new_course");
    assert.equal((await runner(lab)).best, coins);
    assert.match(await lab.noticeFrom(() => lab.key("KeyM")), /this visit only/);
    assert.equal((await lab.snapshot()).sound.muted, true);
  });
}

test("a corrupt score or corrupt settings are passed over, and the next best score is kept", async (t) => {
  const lab = await site.open(t, { link });
  const wrongTypes = '{"best": "9", "volume": "loud", "rebindings": 3}';
  for (const content of ['{"best": 1', "[]", wrongTypes, '{"best": -4, "volume": 7}', '{"best": 99999999999}']) {
    await lab.page.evaluate((content) => {
      for (const key of ["scores.best", "settings.settings"]) localStorage.setItem(`jumplab.${key}`, content);
    }, content);
    await lab.reload();
    assert.equal((await runner(lab)).best, 0, content);
  }
  await lab.key("Space");
  const { coins } = await jump(lab, presses.slice(0, 1));
  assert.ok(coins > 0);
  await lab.reload();
  assert.equal((await runner(lab)).best, coins);
});

test("a shared run is a ghost that repeats it in another page, and the CLI agrees on its hash", async (t) => {
  const lab = await openRunning(t);
  await jump(lab, presses.slice(0, 2));
  await lab.hold("ArrowLeft", 150);
  const mine = await fall(lab);
  assert.match(await lab.noticeFrom(() => lab.click("runner.share")), /ghost/);
  const race = await lab.clipboard();
  assert.equal(await lab.share(), race);
  const result = ({ hash, ticks, coins, distance, outcome }) => ({ hash, ticks, coins, distance, outcome });
  assert.deepEqual(result(cli("replay", race)), result(mine));

  const friend = await site.open(t, { link: race });
  const ready = await runner(friend);
  assert.deepEqual([ready.phase, ready.seed, ready.ghost.ticks, ready.best], ["ready", mine.seed, 0, 0]);
  await friend.key("Space");
  await jump(friend, presses.slice(0, 4));
  const theirs = await fall(friend);
  assert.deepEqual(result(theirs.ghost), result(mine));
  assert.match(await friend.label("runner.verdict"), new RegExp(`beat the ghost.*\\b${mine.coins}\\b`));
});

test("a retry races the best attempt so far, and a new course has no ghost", async (t) => {
  const lab = await openRunning(t);
  await jump(lab, presses.slice(0, 1));
  const best = await fall(lab);
  await lab.key("KeyR");
  await fall(lab);
  await lab.key("KeyR");
  await jump(lab, presses.slice(0, 3));
  assert.equal((await fall(lab)).ghost.hash, best.hash);

  await lab.click("runner.new_course");
  const fresh = await runner(lab);
  assert.deepEqual([fresh.phase, fresh.ghost], ["ready", null]);
  assert.notEqual(fresh.seed, best.seed);
});

test("Left brakes to a stop, and never goes back", async (t) => {
  const lab = await openRunning(t);
  await lab.run(500);
  await lab.keyboard.down("ArrowLeft");
  await lab.run(500);
  const { x } = await runner(lab);
  await lab.run(500);
  assert.equal((await runner(lab)).x, x);
  await lab.keyboard.up("ArrowLeft");
  await lab.run(300);
  assert.ok((await runner(lab)).x > x + 1);
});

test("the runner plays the tuning that was last edited in the playground", async (t) => {
  const lab = await site.open(t);
  for (const [letter, speed] of Object.entries({ A: 12, B: 7 })) {
    await lab.enter(`${letter}.max_speed`, speed);
    const { name } = await lab.tuning(letter);
    await goTo(lab, "runner");
    await lab.key("Space");
    await lab.run(500);
    const { vx, tuning } = await runner(lab);
    assert.deepEqual([Math.round(vx), tuning], [speed, name]);
    await goTo(lab, "playground");
  }
});

test("a tuning that cannot play gets the reason, and a way on", async (t) => {
  const lab = await site.open(t);
  await lab.click("A.use_jump");
  await goTo(lab, "runner");
  await lab.key("Space");
  assert.equal(await runner(lab), null);
  assert.match(await lab.label("runner.problem"), /cannot jump/);
  await lab.click("runner.back");
  assert.equal((await lab.snapshot()).screen, "playground");

  await goTo(lab, "runner");
  await lab.pick("runner.tuning", "preset.celeste");
  const { phase, tuning } = await runner(lab);
  assert.deepEqual([phase, tuning], ["ready", cli("tuning", "--tuning", "celeste").name]);
});

test("the run pauses when the focus leaves, the tab is hidden, or something covers the game", async (t) => {
  const lab = await site.open(t, { host: await serveHostPage(t, `${site.url}?runner`) });
  await lab.click("runner.how");
  const interruptions = [
    [() => lab.page.click("#outside"), () => {}],
    [() => lab.setHidden(true), () => lab.setHidden(false)],
    [() => lab.press("#settings"), () => lab.key("Escape")],
    [() => lab.press("#to-playground"), () => goTo(lab, "runner")],
    [() => lab.press("#help"), () => lab.press("#help-close")],
  ];
  for (const [leave, comeBack] of interruptions) {
    assert.equal((await runner(lab)).phase, "playing");
    await leave();
    await lab.frames();
    await comeBack();
    await lab.frames();
    assert.equal((await runner(lab)).phase, "paused", `${leave}`);
    await lab.click("runner.resume");
    await lab.until(({ runner }) => runner.phase === "playing", 40);
  }
});

test("the user's lanes outlast a visit to the runner, a friend's race and a reload there", async (t) => {
  const lab = await site.open(t);
  await lab.enter("A.max_speed", 12.3);
  await lab.choose("B", "preset.textbook");
  const tunings = await lab.tunings();
  const openRace = async () => {
    await lab.page.evaluate((hash) => {
      const changed = new Promise((resolve) => addEventListener("hashchange", resolve));
      location.hash = hash;
      return changed.then(() => {});
    }, new URL(link).hash);
  };
  for (const visit of [() => goTo(lab, "runner"), openRace]) {
    await visit();
    await lab.key("Space");
    await lab.run(500);
    await lab.reload();
    assert.equal((await lab.snapshot()).screen, "runner");
    await goTo(lab, "playground");
    assert.deepEqual(await lab.tunings(), tunings);
  }
  await lab.run(500);
  await lab.reload();
  assert.equal((await lab.snapshot()).screen, "playground");
});
