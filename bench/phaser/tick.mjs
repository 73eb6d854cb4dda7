// The cost of one Arcade step and the controller before it. Nothing is drawn, and no scene is updated.
import { startGame } from "./game.mjs";

const warmUpPasses = 30; // the JIT compiler needs about 15 on a busy machine

/** Returns the same fields as the `tick` case of Google Benchmark. */
export async function measureTick(scenario, seconds) {
  const { scene, body, respawn, tile } = await startGame(scenario, Phaser.HEADLESS);
  const { world } = scene.physics;
  const { inputs } = scenario;
  const tickSeconds = 1 / world.fps;
  scene.game.loop.stop();

  function play(afterTick) {
    const control = respawn();
    for (const input of inputs) {
      control(input);
      // Phaser's cheapest step: unlike world.singleStep, it copies nothing to or from the sprite.
      body.resetFlags();
      world.step(tickSeconds);
      afterTick?.();
    }
  }

  for (let pass = 0; pass < warmUpPasses; pass++) play();
  const start = performance.now();
  let ticks = 0;
  for (; performance.now() - start < seconds * 1000; ticks += inputs.length) play();
  const result = { real_time: ((performance.now() - start) * 1e6) / ticks, time_unit: "ns", airborne: 0, distance: 0 };

  let x = null;
  play(() => {
    if (!body.blocked.down) result.airborne += 1 / inputs.length;
    result.distance += Math.abs(body.x - (x ?? body.x)) / tile;
    x = body.x;
  });
  return result;
}
