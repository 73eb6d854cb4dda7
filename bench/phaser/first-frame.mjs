// A small scene to race the site against: one screen of tiles and one body, with no assets to load.
import { startGame } from "./game.mjs";

export async function drawFirstFrame(scenario) {
  const { scene } = await startGame(scenario, Phaser.WEBGL);
  scene.game.events.once(Phaser.Core.Events.POST_RENDER, () => performance.mark("first-frame"));
}
