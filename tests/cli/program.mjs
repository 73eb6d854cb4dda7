// Runs the real jumplab-cli on files in a scratch folder.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

const program = resolve(process.env.JUMPLAB_CLI ?? join(import.meta.dirname, "../../dist/bin/jumplab-cli"));
const folder = mkdtempSync(join(tmpdir(), "jumplab-cli-"));
after(() => rmSync(folder, { recursive: true }));

function call(args) {
  const result = spawnSync(program, args, { cwd: folder, encoding: "utf8" });
  if (result.error) throw result.error;
  return result;
}

/** Writes a file where the program will run, and returns its name. */
export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

export function output(...args) {
  const { status, stdout, stderr } = call(args);
  assert.equal(stderr, "");
  assert.equal(status, 0);
  return stdout;
}

export const json = (...args) => JSON.parse(output(...args, "--json"));

/** Bad input exits with 2, names its cause, and prints no result. */
export function assertRefused(args, cause) {
  const { status, stdout, stderr } = call(args);
  assert.match(stderr, cause);
  assert.equal(status, 2);
  assert.equal(stdout, "");
}

export function assertNear(actual, expected, tolerance = 1e-4) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** A tuning file that spells out what the tests rely on, so that retuning the default breaks none. */
export const pinned = file(
  "pinned.json",
  JSON.stringify({
    jumplab: 1,
    name: "Pinned",
    max_speed: 9,
    acceleration: 60,
    friction: 90,
    use_jump: true,
    jump_height: 4,
    time_to_apex: 0.4,
    jump_cut: 0.5,
  }),
);
