// Links, the address bar, the clipboard, files and saved tunings.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { serveHostPage } from "./host-page.mjs";
import { badLinks, cli, eventually } from "./support.mjs";

const site = useSite();
const address = (lab) => lab.page.evaluate(() => location.href);
const goTo = (lab, link) => lab.page.evaluate((link) => location.assign(link), link);

/** Opens the page, and does some work that must not be lost. */
async function openEdited(t, options) {
  const lab = await site.open(t, options);
  await lab.click("toolbar.restart");
  await lab.enter("A.max_speed", 12.3);
  return lab;
}

test("the address bar follows the tunings, the leader and Auto, so a reload keeps them", async (t) => {
  const lab = await openEdited(t);
  await lab.choose("B", "preset.textbook");
  await lab.click("B.lead");
  await lab.flip("view.auto_rejoin");
  const tunings = await lab.tunings();
  await lab.run(1000);
  assert.equal(await address(lab), await lab.share());
  assert.ok((await address(lab)).length < 300);

  await lab.reload();
  assert.deepEqual(await lab.tunings(), tunings);
  const { leader, autoRejoin, mode } = await lab.snapshot();
  assert.deepEqual({ leader, autoRejoin, mode }, { leader: 1, autoRejoin: false, mode: "live" });
});

/** Runs in the page: counts history writes, and refuses them on demand as Safari does. */
function watchHistory() {
  const replace = history.replaceState.bind(history);
  window.writes = { count: 0, refused: false };
  history.replaceState = (...values) => {
    writes.count++;
    if (writes.refused) throw new DOMException("Too many calls", "SecurityError");
    replace(...values);
  };
}

test("a long drag stays under Safari's limit of history writes, and a refused write is made later", async (t) => {
  const lab = await site.open(t, { prepare: (page) => page.addInitScript(watchHistory) });
  const entries = await lab.page.evaluate(() => history.length);
  await lab.clock("setIntervals", [110]);
  const moveBy = await lab.grab("A.jump_height");
  for (let move = 0; move < 137; move++) await moveBy(move % 30); // 30 seconds
  const count = await lab.page.evaluate(() => writes.count);
  assert.ok(count > 10 && count < 100, `${count} writes`);

  await lab.page.evaluate(() => Object.assign(writes, { refused: true }));
  await moveBy(-30);
  await lab.release();
  await lab.run(2000);
  const link = await lab.share();
  assert.equal(cli("tuning", "--tuning", link).jump_height, (await lab.tuning("A")).jump_height);
  assert.notEqual(await address(lab), link);

  await lab.page.evaluate(() => Object.assign(writes, { refused: false }));
  await lab.run(5000);
  assert.equal(await address(lab), link);
  assert.equal(await lab.page.evaluate(() => history.length), entries);
});

test("a bad link in the address bar of a running page is explained, and the work stays", async (t) => {
  const lab = await openEdited(t);
  const link = await lab.share();
  await lab.enter("B.jump_height", 7);
  const [tunings, current] = [await lab.tunings(), await lab.share()];
  for (const [bad, cause] of badLinks(link)) {
    assert.match(await lab.noticeFrom(() => goTo(lab, bad)), cause);
    assert.deepEqual(await lab.tunings(), tunings);
    assert.equal(await address(lab), current);
  }

  await goTo(lab, link);
  await eventually(async () => (await lab.tuning("B")).jump_height === 3.5);
  assert.equal(await lab.notice(), null, "the complaint about the last link must not stand over a good one");
  await lab.key("Control+z");
  assert.deepEqual(await lab.tunings(), tunings);
});

test("a bad link at load is explained and left in the address bar, over a page that plays", async (t) => {
  const lab = await openEdited(t);
  for (const [bad, cause] of badLinks(await lab.share())) {
    await lab.page.goto("about:blank");
    await lab.page.goto(site.url + bad);
    await lab.started();
    await lab.until(({ demo, lanes }) => demo && lanes[0].vx > 0);
    assert.match(await lab.notice(), cause);
    assert.equal(await address(lab), site.url + bad);
  }
});

test("a bad file is explained, and the work stays", async (t) => {
  const lab = await openEdited(t);
  const tunings = await lab.tunings();
  const files = [
    ['{"jump_height": 5, "max_sp', /not valid JSON/],
    ['{"jump_height": 5, "max_speed": 900}', /max_speed: 900 is outside the range/],
    ['{"jumplab": 99, "jump_height": 5}', /newer Jumplab/],
    ['{"jump_hieght": 5}', /no parameter called .*jump_hieght/],
    [Buffer.from("\ufeff{}", "utf16le"), /not UTF-8/],
    ["", /not a Jumplab link/],
    ...badLinks(await lab.share()),
  ];
  for (const [content, cause] of files) {
    assert.match(await lab.openFile("bad.json", content), cause);
    assert.deepEqual(await lab.tunings(), tunings);
  }
});

test("a tuning downloads as readable JSON, which opens in the other lane", async (t) => {
  const lab = await openEdited(t);
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.choose("A", "menu.download")]);
  assert.equal(download.suggestedFilename(), "default.json");
  const json = await readFile(await download.path(), "utf8");
  assert.match(json, /^ {2}"max_speed": 12\.3,$/m);

  assert.match(await lab.openFile("default.json", json, () => lab.choose("B", "menu.open")), /lane B/);
  assert.deepEqual(await lab.tunings(), [JSON.parse(json), JSON.parse(json)]);
});

async function saveAs(lab, name) {
  await lab.choose("A", "menu.name");
  return lab.noticeFrom(() => lab.type(`${name}\n`));
}

test("a named tuning outlasts a reload until it is deleted, and markup in its name stays text", async (t) => {
  const lab = await openEdited(t);
  const name = "<img src=x> %s ##1";
  assert.ok((await saveAs(lab, name)).includes(name));
  assert.equal(await lab.page.locator("img").count(), 0);
  const saved = await lab.tuning("A");
  assert.deepEqual([saved.name, saved.max_speed], [name, 12.3]);

  await lab.page.goto(site.url);
  await lab.started();
  await lab.choose("B", `saved.${name}`);
  assert.deepEqual(await lab.tuning("B"), saved);

  await lab.choose("B", `saved.${name}.delete`);
  assert.ok(`saved.${name}` in (await lab.snapshot()).widgets, "one click only asks");
  await lab.click(`saved.${name}.delete`);
  await lab.reload();
  await lab.click("B.menu");
  const { widgets } = await lab.snapshot();
  assert.deepEqual(["menu.save" in widgets, `saved.${name}` in widgets], [true, false]);
});

test("where storage is denied the page runs, and saving says what to do instead", async (t) => {
  const deny = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  const lab = await openEdited(t, { prepare: (page) => page.addInitScript(deny) });
  assert.match(await saveAs(lab, "Mine"), /blocked.*Share a link/);
  assert.equal((await lab.tuning("A")).max_speed, 12.3);
});

const systems = [
  { modifier: "Control", bit: 2 },
  { modifier: "Meta", bit: 4, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/140.0.0.0" },
];
for (const { modifier, bit, userAgent } of systems) {
  test(`${modifier}+V and ${modifier}+C use the system clipboard, for links, tunings and fields`, async (t) => {
    const lab = await openEdited(t, { userAgent });
    // The browser's own command comes with the key, as on the system that has this shortcut.
    async function shortcut(key, command) {
      const upper = key.toUpperCase();
      const event = { key, code: `Key${upper}`, windowsVirtualKeyCode: upper.charCodeAt(0), modifiers: bit };
      await lab.keyboard.down(modifier);
      await lab.frames();
      await lab.devtools("Input.dispatchKeyEvent", { ...event, type: "rawKeyDown", commands: [command] });
      await lab.frames();
      await lab.devtools("Input.dispatchKeyEvent", { ...event, type: "keyUp" });
      await lab.keyboard.up(modifier);
      await lab.frames();
    }
    async function paste(text) {
      await lab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await shortcut("v", "paste");
    }

    const [link, tunings] = [await lab.share(), await lab.tunings()];
    await paste('{"name": "Pasted", "jump_height": 6}');
    const { name, jump_height } = await lab.tuning("A");
    assert.deepEqual([name, jump_height], ["Pasted", 6]);
    await paste(link);
    assert.deepEqual(await lab.tunings(), tunings);

    await lab.click("B.jump_height.value");
    await paste("4.75");
    await lab.key("Enter");
    assert.equal((await lab.tuning("B")).jump_height, 4.75);

    await lab.click("A.time_to_apex.value");
    await shortcut("c", "copy");
    await eventually(async () => (await lab.clipboard()) === "0.35");
    await lab.key("Escape");
    assert.match(await lab.noticeFrom(() => lab.choose("A", "menu.copy")), /copied/);
    assert.deepEqual(JSON.parse(await lab.clipboard()), tunings[0]);
  });
}

test("in a frame that may not use the clipboard, Share and Copy show the text selected instead", async (t) => {
  const lab = await openEdited(t, { host: await serveHostPage(t, site.url), expectError: /permissions policy/i });
  async function selectedBy(action) {
    await action();
    await lab.frame.locator("#copy-text").waitFor();
    const text = await lab.frame.evaluate(() => {
      const box = document.activeElement;
      return box.value.slice(box.selectionStart, box.selectionEnd);
    });
    assert.equal(await lab.notice(), null, "nothing may claim to have been copied");
    await lab.key("Escape");
    return text;
  }
  const tuning = await lab.tuning("A");
  assert.deepEqual(cli("tuning", "--tuning", await selectedBy(() => lab.press("#share"))), tuning);
  assert.deepEqual(JSON.parse(await selectedBy(() => lab.choose("A", "menu.copy"))), tuning);
  await lab.key("Space");
  assert.equal((await lab.lane("A")).grounded, false);
});
