// The runner and the reloading of assets, in the desktop program.
import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { cliRun, eventually, palette, pixelsOf, root, scratch } from "../browser/support.mjs";
import { launch, open } from "./screen.mjs";

const colors = palette.light;

test("the runner collects coins, and its best score is there after a restart", async (t) => {
  /** The lettering at the top right of the game, while it is in its plain colour and not dimmed. */
  async function bestShown(screen) {
    const inCorner = ({ x, y }) => x > 1100 && y > 50 && y < 80;
    const pixels = pixelsOf(await screen.picture(), colors.text).filter(inCorner);
    return pixels.map(({ x, y }) => `${x},${y}`).join(" ");
  }
  const first = await launch(t, "--runner");
  const nothingYet = await eventually(() => bestShown(first));

  // Every course starts with coins on the flat. With no jump, the first obstacle ends the run.
  await first.xdotool("key", "space");
  const inGame = ({ y }) => y > 100 && y < 700;
  await eventually(async () => pixelsOf(await first.picture(), colors.accent).filter(inGame).length > 5000);
  const stored = () => JSON.parse(readFileSync(path.join(first.home, "jumplab/scores/best.json"), "utf8")).best;
  const best = stored();
  assert.ok(best > 0);

  const beforeQuitting = await eventually(() => first.xdotool("key", "r").then(() => bestShown(first)));
  assert.notEqual(beforeQuitting, nothingYet);
  await first.quit();

  const second = await open(t, { words: ["--runner"], home: first.home });
  assert.equal(await eventually(() => bestShown(second)), beforeQuitting);
  assert.equal(stored(), best);
});

test("a changed image shows at once, and broken metadata is reported while play goes on", async (t) => {
  const file = scratch(t);
  cpSync(path.join(root, "assets"), file("assets"), { recursive: true });
  const sprite = (name) => file(`assets/sprites/${name}`);
  const save = (name, content) => {
    writeFileSync(file(name), content);
    renameSync(file(name), sprite(name)); // never seen half written
  };
  const paintHero = (color) => {
    const image = PNG.sync.read(readFileSync(sprite("hero.png")));
    for (let i = 0; i < image.data.length; i += 4) image.data.write(color.slice(1), i, "hex");
    save("hero.png", PNG.sync.write(image));
  };
  const level = [...Array(5).fill("........"), "P.......", "########"].join("\n");
  const screen = await launch(t, "--assets", file("assets"), cliRun(t, level, "").link);
  const seen = async (color) => pixelsOf(await screen.picture(), color);

  // A tint leaves a channel alone where it is empty or full.
  const [magenta, green] = ["#ff00ff", "#00ff00"];
  assert.equal((await seen(magenta)).length, 0);
  paintHero(magenta);
  await eventually(async () => (await seen(magenta)).length > 500);
  const [start] = await seen(magenta);
  assert.equal(screen.log(), "");

  const metadata = readFileSync(sprite("hero.json"), "utf8");
  save("hero.json", JSON.stringify({ ...JSON.parse(metadata), scale: "big" }));
  await eventually(() => screen.log().endsWith("\n"));
  assert.match(screen.log(), /sprites\/hero\.json: "scale" must be a number/);
  await eventually(async () => (await seen(colors.danger)).length > 5000);
  await screen.xdotool("keydown", "Right");
  await eventually(async () => (await seen(magenta))[0]?.x > start.x + 100);

  save("hero.json", metadata);
  paintHero(green);
  await eventually(async () => (await seen(green)).length > 500);
  assert.equal((await seen(magenta)).length, 0);
});
