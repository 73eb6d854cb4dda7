// jumplab-pack, the build step that checks and packs the assets.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { assertNear, root, scratch } from "../browser/support.mjs";

const program = path.join(root, "build/native/bin/jumplab-pack");
const assets = path.join(root, "assets");

/** Runs it on these files, and perhaps on the real assets with them. An object is written as JSON. */
function run(t, files, { withAssets = false } = {}) {
  const asBytes = (content) => (content.constructor === Object ? JSON.stringify(content) : content);
  const given = Object.entries(files).filter(([, content]) => content !== undefined);
  const folder = scratch(t, Object.fromEntries(given.map(([name, content]) => [name, asBytes(content)])))();
  if (withAssets) cpSync(assets, folder, { recursive: true });
  const output = scratch(t);
  const result = spawnSync(program, [folder, output()], { encoding: "utf8" });
  if (result.error) throw result.error;
  return { ...result, output };
}

function pack(...request) {
  const { status, stderr, output } = run(...request);
  assert.equal(stderr, "");
  assert.equal(status, 0);
  return {
    ...JSON.parse(readFileSync(output("index.json"), "utf8")),
    atlas: PNG.sync.read(readFileSync(output("atlas.png"))),
    samples: new Int16Array(new Uint8Array(readFileSync(output("sounds.pcm"))).buffer),
  };
}

/** An opaque image whose red and green are each pixel's own x and y. */
function png(width, height) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) image.data.set([i % width, Math.floor(i / width), 0, 255], 4 * i);
  return PNG.sync.write(image);
}

/** For each frame of such an image: where it came from, its size, and its offset from the pivot. */
const sourcesOf = ({ packed }, atlas) =>
  packed.map(([x, y, ...rest]) => [...atlas.data.subarray(4 * (y * atlas.width + x)).subarray(0, 2), ...rest]);

/** A tenth of a second of 16-bit sound, with a function of time for each channel. */
function wav(rate, ...channels) {
  const count = (rate / 10) * channels.length;
  const bytes = Buffer.alloc(44 + 2 * count);
  bytes.write("RIFF....WAVEfmt ....................data");
  const words = { 4: 36 + 2 * count, 16: 16, 24: rate, 28: 2 * rate * channels.length, 40: 2 * count };
  for (const [at, value] of Object.entries(words)) bytes.writeUInt32LE(value, Number(at));
  const halves = { 20: 1, 22: channels.length, 32: 2 * channels.length, 34: 16 };
  for (const [at, value] of Object.entries(halves)) bytes.writeUInt16LE(value, Number(at));
  for (let i = 0; i < count; i++) {
    bytes.writeInt16LE(Math.round(channels[i % channels.length](Math.floor(i / channels.length) / rate)), 44 + 2 * i);
  }
  return bytes;
}

const tone = (height) => (seconds) => height * Math.sin(2 * Math.PI * 440 * seconds);

const flap = { frames: [0, 1], durations: [100, 50] };
const bat = { name: "bat", kind: "sheet", entity: "enemy", scale: 8, frame: [8, 6], animations: { flap } };
const squeak = { name: "squeak", kind: "sound", entity: "enemy", volume: 0.5 };
const good = { "bat.png": png(16, 6), "bat.json": bat, "squeak.wav": wav(22050, tone(9000)), "squeak.json": squeak };

test("every real asset is packed, and the same way each time", (t) => {
  const packed = pack(t, {}, { withAssets: true });
  const count = (ending) => readdirSync(assets, { recursive: true }).filter((name) => name.endsWith(ending)).length;
  assert.equal(packed.sheets.length, count(".png"));
  assert.equal(Object.keys(packed.sounds).length, count(".wav"));
  const { animations } = packed.sheets.find(({ name }) => name === "hero");
  for (const pose of ["idle", "run", "jump", "fall", "wall", "dash"]) assert.ok(animations[pose], pose);
  assert.deepEqual(pack(t, {}, { withAssets: true }), packed);
});

test("a new image and a new sound need only their metadata", (t) => {
  const { sheets, sounds, atlas, samples } = pack(t, good, { withAssets: true });
  const sheet = sheets.find(({ name }) => name === "bat");
  assert.deepEqual(sheet.animations, { flap });
  assert.deepEqual(sourcesOf(sheet, atlas), [
    [0, 0, 8, 6, -4, -3],
    [8, 0, 8, 6, -4, -3],
  ]);
  const { first, count, volume } = sounds.squeak;
  assert.equal(volume, 0.5);
  assert.deepEqual(Buffer.from(samples.slice(first, first + count).buffer), good["squeak.wav"].subarray(44));
});

test("frames are cut from the offset, a gap apart, row by row", (t) => {
  const metadata = { ...bat, offset: [3, 1], gap: [2, 4], pivot: [1, 6] };
  const { sheets, atlas } = pack(t, { "bat.png": png(30, 17), "bat.json": metadata });
  assert.deepEqual(sourcesOf(sheets[0], atlas), [
    [3, 1, 8, 6, -1, -6],
    [13, 1, 8, 6, -1, -6],
    [3, 11, 8, 6, -1, -6],
    [13, 11, 8, 6, -1, -6],
  ]);
});

test("stereo at 44.1 kHz becomes mono at 22,050 Hz, of the same pitch and length", (t) => {
  const { samples } = pack(t, { ...good, "squeak.wav": wav(44100, tone(12000), tone(4000)) });
  assertNear(samples.length, 2205, 2, "the length");
  for (let i = 50; i < 2150; i++) assertNear(samples[i], tone(8000)(i / 22050), 400, `sample ${i}`);
});

const withBat = (changes) => ({ "bat.json": { ...bat, ...changes } });
const withFlap = (changes) => withBat({ animations: { flap: { ...flap, ...changes } } });
const badAssets = {
  "an image with no metadata": [{ "bat.json": undefined }, /bat\.png: there is no bat\.json/],
  "a sound with no metadata": [{ "squeak.json": undefined }, /squeak\.wav: there is no squeak\.json/],
  "metadata with no image": [{ "bat.png": undefined }, /bat\.json: there is no bat\.png/],
  "hand-written metadata with no image": [{ "owl.json": '// Owl\n{"Kind": "image"}' }, /owl\.json: there is no owl/],
  "an unknown field": [withBat({ sacle: 8 }), /bat\.json: "sacle" is not one of the fields .*scale/],
  "an unknown field in an animation": [withFlap({ lop: true }), /bat\.json: "animations\.flap\.lop" is not one of/],
  ...Object.fromEntries(
    ["name", "kind", "entity", "scale", "frame"].map((key) => [
      `a sheet with no ${key}`,
      [withBat({ [key]: undefined }), new RegExp(`bat\\.json: "${key}" is missing`)],
    ]),
  ),
  "a font with no characters": [withBat({ kind: "font" }), /bat\.json: "characters" is missing/],
  "the wrong kind": [withBat({ kind: "sound" }), /bat\.json: "kind" must be one of image/],
  "a frame larger than the image": [withBat({ frame: [8, 7] }), /bat\.json: "frame" does not fit .* 16 by 6/],
  "a frame that is offset out of the image": [withBat({ offset: [9, 0] }), /bat\.json: "(frame|offset)" does not fit/],
  "a frame number past the last": [withFlap({ frames: [0, 2] }), /bat\.json: "animations\.flap\.frames\.1" .* 0 to 1/],
  "a frame number that is not whole": [withFlap({ frames: [0.5, 1] }), /bat\.json: "animations\.flap\.frames\.0"/],
  "too few durations": [withFlap({ durations: [100] }), /bat\.json: "animations\.flap\.durations" .* 2 frames/],
  "a duration of zero": [withFlap({ durations: [100, 0] }), /bat\.json: "animations\.flap\.durations\.1"/],
  "too much volume": [{ "squeak.json": { ...squeak, volume: 50 } }, /squeak\.json: "volume" .* 0 to 1/],
  "a name that is taken": [{ "owl.png": png(16, 6), "owl.json": { ...bat, name: "Bat" } }, /owl\.json: "name" belongs/],
  "a cut-off PNG": [{ "bat.png": good["bat.png"].subarray(0, 50) }, /bat\.png: This is not a PNG/],
  "a PNG that is too large": [{ "bat.png": png(4097, 6) }, /bat\.png: .*4096/],
  "a cut-off WAV": [{ "squeak.wav": good["squeak.wav"].subarray(0, 30) }, /squeak\.wav: This is not a WAV/],
  "an empty WAV file": [{ "squeak.wav": "" }, /squeak\.wav: This is not a WAV/],
  "a JPEG": [{ "owl.JPG": "" }, /owl\.JPG: images must be PNG/],
  "an Ogg file": [{ "hoot.ogg": "" }, /hoot\.ogg: .*sounds WAV/],
  "bad JSON": [{ "bat.json": '{\n"name": "bat"\n"kind": "sheet"}' }, /bat\.json: This is not valid JSON.*line 3/],
};
for (const [what, [changes, cause]] of Object.entries(badAssets)) {
  test(`it refuses ${what}, and says where`, (t) => {
    const { status, stderr, output } = run(t, { ...good, ...changes });
    assert.match(stderr, cause);
    assert.equal(status, 2);
    assert.ok(!existsSync(output("index.json")));
  });
}

test("metadata packs alike however people save it", (t) => {
  const placed = { ...bat, offset: [1, 0], frame: [7, 6], pivot: [2, 5] };
  const packedFrom = (respell) => {
    const [sheet, sound] = [placed, squeak].map((metadata) => respell(JSON.stringify(metadata, null, 2)));
    const { sheets, ...rest } = pack(t, { ...good, "bat.json": sheet, "squeak.json": sound });
    return { frames: sheets.map(({ packed }) => packed), ...rest };
  };
  const expected = packedFrom((json) => json);
  for (const respell of [
    (json) => `\ufeff${json}`,
    (json) => json.replaceAll("\n", "\r\n"),
    (json) => json.toUpperCase(),
    (json) => json.replaceAll(/"(\w+)"/g, '" $1 "'),
    (json) => `// A note.\n${json}\n\n`,
  ]) {
    assert.deepEqual(packedFrom(respell), expected, String(respell));
  }
});
