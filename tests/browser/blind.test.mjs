// The blind test. The snapshot tells the test which tuning is playing, as a player's fingers would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { cli } from "./support.mjs";

const site = useSite();
const rounds = 6;

/** Starts a test between two lanes of the same name, of which B jumps higher. */
async function startTest(t) {
  const lab = await site.open(t);
  await lab.key("r");
  await lab.choose("B", "preset.default");
  await lab.enter("B.jump_height", 9);
  await lab.key("p");
  await lab.click("tab.blind");
  await lab.click("blind.rounds.0");
  const own = await lab.snapshot();
  await lab.click("blind.start");
  return { lab, own };
}

async function playRound(lab, height) {
  await lab.click("blind.try.2");
  await lab.click((await lab.tuning("A")).jump_height === height ? "blind.pick.2" : "blind.pick.1");
}

async function assertUntouched(lab, own) {
  const { mode, hash, recording } = await lab.snapshot();
  assert.deepEqual([mode, hash, recording], [own.mode, own.hash, own.recording]);
  assert.deepEqual(await lab.tunings(), [own.lanes[0].tuning, own.lanes[1].tuning]);
}

test("always preferring one tuning beats chance, alternating does not, and the own lanes are untouched", async (t) => {
  const { lab, own } = await startTest(t);
  await lab.hold("ArrowRight", 300);
  for (let round = 0; round < rounds; round++) await playRound(lab, 9);
  assert.equal(await lab.label("blind.verdict"), "You prefer B (Default*), beyond chance");
  assert.deepEqual(await lab.labels(/^blind\.picks/), ["picked in 0 of 6", "picked in 6 of 6"]);

  await lab.click("blind.again");
  await lab.click("blind.start");
  for (let round = 0; round < rounds; round++) await playRound(lab, round % 2 ? 9 : 3.5);
  assert.equal(await lab.label("blind.verdict"), "No preference beyond chance");
  assert.deepEqual(await lab.labels(/^blind\.picks/), ["picked in 3 of 6", "picked in 3 of 6"]);
  await assertUntouched(lab, own);
});

test("only playing tells the two tunings apart, and both must be tried before a pick", async (t) => {
  const { lab, own } = await startTest(t);
  await lab.click("blind.pick.1");
  async function look(place) {
    await lab.click(`blind.try.${place}`);
    await lab.run(1500);
    const { width, data } = await lab.screenshot("A.view");
    const belowTitle = data.subarray(4 * width * 40);
    const { lanes, widgets } = await lab.snapshot();
    return { belowTitle, height: lanes[0].tuning.jump_height, ids: Object.keys(widgets), address: lab.page.url() };
  }
  const [first, second] = [await look(1), await look(2)];
  assert.deepEqual([first.height, second.height].sort(), [3.5, 9]);
  assert.ok(first.belowTitle.equals(second.belowTitle), "the two look the same");
  const revealing = first.ids.filter((id) => !/^(blind\.|A\.view$|panel$|toolbar(\.restart)?$|stations$)/.test(id));
  assert.deepEqual(revealing, []);
  assert.deepEqual([first.address, second.address], Array(2).fill(await lab.share()));
  assert.deepEqual(cli("tuning", "--tuning", first.address, "--lane", "B"), own.lanes[1].tuning);

  for (let round = 0; round < rounds - 1; round++) await playRound(lab, 9);
  assert.equal(await lab.label("blind.verdict"), undefined, "the early pick did not count");
  await lab.click("blind.stop");
  await assertUntouched(lab, own);
});
