// The engine's GoogleTest program, which needs a display, and the small game that docs/engine.md builds on it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { eventually, patience, pixelsOf, root } from "../browser/support.mjs";
import { open, startServer } from "./screen.mjs";

const built = (name) => path.join(root, "build/native/bin", name);

test("the tests in tests/engine pass", async (t) => {
  const { env, stop } = await startServer(t);
  t.after(stop);
  const options = { env, encoding: "utf8", timeout: 10 * patience };
  const { status, stdout, stderr, error } = spawnSync(built("jumplab-engine-tests"), ["--gtest_brief=1"], options);
  assert.equal(status, 0, error ?? stdout + stderr);
  assert.match(stdout, /PASSED +\] [1-9]/);
  t.diagnostic(stdout.trim());
});

test("the example has under 100 lines", () => {
  assert.ok(readFileSync(path.join(root, "docs/examples/catch.cpp"), "utf8").trimEnd().split("\n").length < 100);
});

test("the example's hero runs with the arrow keys, and the game is won at ten coins", async (t) => {
  const [sky, blue, gold] = ["#151c2b", "#66a3ff", "#f5c445"];
  const screen = await open(t, { command: built("catch"), title: "Catch", sky });
  const heroX = async () => {
    const pixels = pixelsOf(await screen.picture(), blue);
    return pixels.reduce((sum, { x }) => sum + x, 0) / pixels.length;
  };
  const start = await eventually(heroX);

  await screen.xdotool("keydown", "Right");
  await eventually(async () => (await heroX()) > start + 200);
  await screen.xdotool("keyup", "Right", "keydown", "Left");
  await eventually(async () => (await heroX()) < start - 200);

  // Then he runs for the lowest coin that is still overhead. The window may close in the middle of any look.
  await eventually(async () => {
    if (screen.output()) return true;
    const picture = await screen.picture().catch((error) => assert.ok(!screen.isRunning(), error));
    if (!picture) return false;
    const hero = pixelsOf(picture, blue)[0];
    const coin = hero && pixelsOf(picture, gold).findLast(({ y }) => y < hero.y);
    const way = coin ? Math.round((coin.x - hero.x) / 100) : 0;
    await screen.xdotool(way < 0 ? "keydown" : "keyup", "Left", way > 0 ? "keydown" : "keyup", "Right");
  });
  await eventually(() => !screen.isRunning());
  assert.match(screen.output(), /^Caught 1\d\n$/);
});
