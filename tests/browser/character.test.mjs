// A user's own character: a PNG with the JSON that Aseprite exports.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { useSite } from "./driver.mjs";
import { assertNear, eventually, pixelsOf, root } from "./support.mjs";

const site = useSite();
const colors = { Idle: "#ff00ff", Walk: "#00ff00", Jump: "#00ffff" };
const nose = "#ffff00";

function png(width, height, paint) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    const color = paint(i % width, Math.floor(i / width));
    if (color) Buffer.from(`${color.slice(1)}ff`, "hex").copy(image.data, 4 * i);
  }
  return PNG.sync.write(image);
}

/** One frame for each tag: a square of 16 pixels, off the centre of a cell of 32, whose right quarter is its nose. */
function drawing({ trimmed = false, hash = false } = {}) {
  const ink = { x: 4, y: 10, w: 16, h: 16 };
  const kept = trimmed ? ink : { x: 0, y: 0, w: 32, h: 32 };
  const tags = Object.keys(colors);
  const size = { w: kept.w * tags.length, h: kept.h };
  const image = png(size.w, size.h, (x, y) => {
    const [across, down] = [(x % kept.w) + kept.x - ink.x, y + kept.y - ink.y];
    if (across < 0 || across >= ink.w || down < 0 || down >= ink.h) return null;
    return across >= 12 ? nose : colors[tags[Math.floor(x / kept.w)]];
  });
  const frames = tags.map((_, i) => ({
    frame: { x: i * kept.w, y: 0, w: kept.w, h: kept.h },
    rotated: false,
    trimmed,
    spriteSourceSize: kept,
    sourceSize: { w: 32, h: 32 },
    duration: 100,
  }));
  const sheet = {
    // In a hash the order is the file's, and not the alphabet's: 10 comes after 9.
    frames: hash ? Object.fromEntries(frames.map((frame, i) => [`me ${i + 8}.aseprite`, frame])) : frames,
    meta: { size, frameTags: tags.map((name, i) => ({ name, from: i, to: i, direction: "forward" })) },
  };
  return { image, sheet };
}

const file = (content) => (Buffer.isBuffer(content) ? ["me.png", content] : ["me.json", JSON.stringify(content)]);

/** Drops images and sheets on the page together. */
function drop(lab, ...contents) {
  const files = contents.map(file).map(([name, content]) => [name, [...Buffer.from(content)]]);
  return lab.page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.getElementById("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
}

/** Does the action, and returns the message that comes once both files are read. */
async function verdictOf(lab, action) {
  await lab.noticeFrom(action);
  return eventually(async () => !/^Now open/.test(await lab.notice()) && lab.notice());
}

async function openStanding(t) {
  const lab = await site.open(t);
  await lab.key("Digit2");
  return lab;
}

const mean = (pixels) => pixels.reduce((sum, { x }) => sum + x, 0) / pixels.length;

/** The tag whose colour is in lane A, and which way its nose points. */
async function seen(lab) {
  if (await lab.notice()) await lab.press("#notice-close");
  const view = await lab.screenshot("A.view");
  const tag = Object.keys(colors).find((tag) => pixelsOf(view, colors[tag], 20).length > 30);
  return [tag, tag && Math.sign(mean(pixelsOf(view, nose, 20)) - mean(pixelsOf(view, colors[tag], 20)))];
}

async function assertStandsInItsBody(lab) {
  const view = await lab.screenshot("A.view");
  const { y, camera, tuning } = await lab.lane("A");
  const rows = pixelsOf(view, colors.Idle, 20).map((pixel) => pixel.y);
  const feet = view.height / 2 - (y - camera.y) * camera.scale;
  assertNear(Math.max(...rows) + 1, feet, 2, "the row of its feet");
  assertNear(Math.min(...rows), feet - tuning.body_height * camera.scale, 2, "the row of its head");
}

test("a sheet dropped with its image becomes the character, posed by its tags, until the hero is chosen", async (t) => {
  const lab = await openStanding(t);
  const { image, sheet } = drawing();
  assert.match(await verdictOf(lab, () => drop(lab, image, sheet)), /idle is .Idle.*run is .Walk.*jump is .Jump/);
  assert.deepEqual(await seen(lab), ["Idle", 1]);
  await assertStandsInItsBody(lab);

  await lab.keyboard.down("ArrowLeft");
  await lab.run(150);
  assert.deepEqual(await seen(lab), ["Walk", -1]);
  await lab.keyboard.up("ArrowLeft");
  await lab.hold("Space", 450);
  assert.ok((await lab.lane("A")).vy < 0);
  assert.deepEqual(await seen(lab), ["Jump", -1], "a fall borrows the jump");

  await lab.press("#to-runner");
  await lab.frames();
  assert.ok(pixelsOf(await lab.screenshot(), colors.Idle, 20).length > 100, "it is in the runner too");
  await lab.press("#to-playground");
  await lab.press("#settings");
  await lab.frames();
  await lab.click("settings.hero");
  assert.equal((await lab.lane("A")).look.sheet, "hero");
});

test("a trimmed hash and its image may be dropped one at a time, in either order", async (t) => {
  const { image, sheet } = drawing({ trimmed: true, hash: true });
  for (const [first, second, wanted] of [
    [image, sheet, /JSON/],
    [sheet, image, /PNG/],
  ]) {
    const lab = await openStanding(t);
    assert.match(await lab.noticeFrom(() => drop(lab, first)), wanted);
    await lab.frames();
    assert.equal((await lab.lane("A")).look.sheet, "hero");
    assert.match(await lab.noticeFrom(() => drop(lab, second)), /character is in/);
    assert.deepEqual(await seen(lab), ["Idle", 1]);
    await assertStandsInItsBody(lab);
  }
});

test("Settings opens a picker that takes both files at once", async (t) => {
  const lab = await openStanding(t);
  const { image, sheet } = drawing({ hash: true });
  await lab.press("#settings");
  await lab.frames();
  const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.click("settings.own_character")]);
  const files = [sheet, image]
    .map(file)
    .map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
  assert.match(await verdictOf(lab, () => chooser.setFiles(files)), /character is in/);
  assert.deepEqual(await seen(lab), ["Idle", 1]);
});

test("a bad file is refused by its field, and the character and the lanes stay as they were", async (t) => {
  const lab = await openStanding(t);
  const { image, sheet } = drawing();
  await verdictOf(lab, () => drop(lab, image, sheet));
  const tunings = await lab.tunings();
  const spoiled = (change) => {
    const copy = structuredClone(sheet);
    change(copy);
    return [image, copy];
  };
  for (const [files, reason] of [
    [spoiled(({ frames }) => Object.assign(frames[1].frame, { x: 90 })), /frames\.1\.frame.*does not fit/],
    [spoiled(({ frames }) => delete frames[0].frame.w), /frames\.0\.frame\.w.*missing/],
    [spoiled(({ frames }) => Object.assign(frames[2], { rotated: true })), /frames\.2\.rotated/],
    [spoiled(({ frames }) => Object.assign(frames[0], { duration: "slow" })), /frames\.0\.duration.*number/],
    [spoiled(({ meta }) => Object.assign(meta.frameTags[1], { to: 3 })), /frameTags\.1\.to/],
    [spoiled(({ frames }) => frames.splice(0)), /frames.*missing/],
    [[png(8, 8, () => nose), sheet], /meta\.size.*8 by 8/],
    [[png(96, 32, () => null), sheet], /frame is empty/],
    [[image.subarray(0, 60), sheet], /not a PNG/],
    [[png(4097, 1, () => nose), sheet], /4,?096/],
  ]) {
    assert.match(await verdictOf(lab, () => drop(lab, ...files)), reason);
    await lab.frames();
    assert.equal((await lab.lane("A")).look.sheet, "own character");
  }
  assert.deepEqual(await seen(lab), ["Idle", 1]);
  assert.deepEqual(await lab.tunings(), tunings);
});

// Real exports, which are not ours to keep here. Each plays its first tag, as none is named for a pose.
const samples = {
  "excaliburjs_excalibur-aseprite/example/beetle.json": [0, 1, 2, 1, 0],
  "josh-perry_peachy/examples/countAndColours.json": [0, 1, 2, 3, 0],
};

for (const [name, order] of Object.entries(samples)) {
  const sample = path.join(root, "../shared/levels", name);
  const skip = !existsSync(sample) && "the sample is not beside the repository";
  test(`Aseprite's own ${path.basename(name)} loads, and plays its frames in order`, { skip }, async (t) => {
    const lab = await openStanding(t);
    const json = readFileSync(sample, "utf8");
    const { meta, frames } = JSON.parse(json);
    await lab.openFile("sample.json", json);
    const image = png(meta.size.w, meta.size.h, () => colors.Idle);
    assert.match(await lab.openFile("sample.png", image), /character is in/);
    const longest = Math.max(...Object.values(frames).map((frame) => frame.duration));
    const shown = (await lab.record(longest * 2 * order.length)).map(({ lanes }) => lanes[0].look.frame);
    assert.ok(
      shown
        .filter((frame, i) => frame !== shown[i - 1])
        .join()
        .includes(order.join()),
      `${shown}`,
    );
  });
}
