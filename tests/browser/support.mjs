// What the browser and desktop tests share: polling, the CLI, temporary files, bad links and pixels.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { crc32, deflateSync, inflateSync } from "node:zlib";

export const root = path.join(import.meta.dirname, "../..");
export const palette = JSON.parse(readFileSync(path.join(root, "assets/palette.json"), "utf8"));

export const patience = 60_000; // real milliseconds: a limit for a stuck program, never a wait

/** Polls for something that happens in its own time, such as a file being read. Returns it. */
export async function eventually(probe) {
  for (const end = Date.now() + patience; Date.now() < end; await pause(10)) {
    const result = await probe();
    if (result) return result;
  }
  assert.fail(`never came true: ${probe}`);
}

/** Runs jumplab-cli, and returns its JSON. */
export function cli(...words) {
  return JSON.parse(execFileSync(path.join(root, "dist/bin/jumplab-cli"), [...words, "--json"], { encoding: "utf8" }));
}

/** Makes a folder with these files in it, until the test ends. Returns a function from a name to its path. */
export function scratch(t, files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "jumplab-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(path.join(folder, name), content);
  return (name = "") => path.join(folder, name);
}

/** What `jumplab-cli run` gives for this level text and input script, its link included. */
export function cliRun(t, level, inputs, ...flags) {
  const file = scratch(t, { level, inputs });
  return cli("run", file("level"), "--inputs", file("inputs"), ...flags);
}

export function assertNear(actual, expected, tolerance, what = "the value") {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not within ${tolerance} of ${expected}`);
}

/** Spoils a good link in each way, with the words that must name the cause. Lane A must have a top speed of 12.3. */
export function badLinks(link) {
  const [version, code, checksum] = link.split("#")[1].split(".");

  // A number is stored as its digits * 8 + its dropped zeros, in millionths, seven bits to a byte.
  const stored = (digits) => Buffer.from([((digits * 8 + 5) % 128) + 128, (digits * 8 + 5) >> 7]);
  const payload = inflateSync(Buffer.from(code, "base64url"));
  stored(999).copy(payload, payload.indexOf(stored(123)));
  const tooFast = `${version}.${deflateSync(payload).toString("base64url")}`;

  return [
    [`#${version}.${code.slice(0, 40)}`, /cut off/],
    [`#${version}.${code}.${checksum.slice(0, -1)}`, /cut off/],
    [`#${version}.${code.slice(0, 20)}${code[20] === "A" ? "B" : "A"}${code.slice(21)}.${checksum}`, /damaged/],
    [`#j99.${code}.${checksum}`, /newer Jumplab.*99/],
    [`#${tooFast}.${crc32(tooFast).toString(16).padStart(8, "0")}`, /max_speed: 99\.9 is outside the range/],
    ["#section-2", /not a Jumplab link/],
  ];
}

/** Every pixel of an RGBA image that has this "#rrggbb" colour, as {x, y}. */
export function pixelsOf(image, color, tolerance = 0) {
  const channels = Buffer.from(color.slice(1), "hex");
  const found = [];
  for (let i = 0; i < image.width * image.height; i++) {
    const near = (channel) => Math.abs(image.data[4 * i + channel] - channels[channel]) <= tolerance;
    if (near(0) && near(1) && near(2)) found.push({ x: i % image.width, y: Math.floor(i / image.width) });
  }
  return found;
}
