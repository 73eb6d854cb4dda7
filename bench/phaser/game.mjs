// The scenario as a Phaser game, set up as Phaser's guides do it: an Arcade sprite, a tile layer, a collider.
// The page loads Phaser's own Arcade build first.
const tile = 32; // pixels

/** Returns a function that takes a tick's input. It has the mechanics of the `default` tuning. */
function controller(body, tuning) {
  const gravity = (2 * tuning.jump_height * tile) / tuning.time_to_apex ** 2;
  const launchSpeed = gravity * tuning.time_to_apex;
  const maxFallSpeed = tuning.max_fall_speed * tile;
  const coyoteTicks = Math.round(tuning.coyote_time * tuning.tick_rate);
  const bufferTicks = Math.round(tuning.jump_buffer * tuning.tick_rate);
  const { acceleration, turn_rate, friction, air_control, air_friction, fall_gravity, jump_cut } = tuning;
  const never = 1 << 14;
  let [sinceGround, sincePress, wasHeld, canCut] = [never, never, false, false];
  body.setMaxVelocity(tuning.max_speed * tile, Math.max(launchSpeed, maxFallSpeed));

  return ({ direction, jump }) => {
    const grounded = body.blocked.down;
    sinceGround = grounded ? 0 : sinceGround + 1;
    sincePress = jump && !wasHeld ? 0 : sincePress + 1;
    wasHeld = jump;

    const rate = body.velocity.x * direction < 0 ? turn_rate : acceleration;
    body.setAccelerationX(direction * rate * (grounded ? 1 : air_control) * tile);
    body.setDragX((grounded ? friction : air_friction) * tile);

    if (canCut && !jump) {
      if (body.velocity.y < 0) body.setVelocityY(body.velocity.y * jump_cut);
      canCut = false;
    }
    if (sincePress <= bufferTicks && sinceGround <= coyoteTicks) {
      body.setVelocityY(-launchSpeed);
      sinceGround = sincePress = never;
      canCut = true;
    }
    body.setGravityY(body.velocity.y < 0 ? gravity : gravity * fall_gravity);
  };
}

function build(scene, { level, tuning }) {
  const [width, height] = [tuning.body_width * tile, tuning.body_height * tile];
  for (const [key, color] of Object.entries({ block: "gray", player: "orange" })) {
    const canvas = Object.assign(document.createElement("canvas"), { width: tile, height: tile });
    Object.assign(canvas.getContext("2d"), { fillStyle: color }).fillRect(0, 0, tile, tile);
    scene.textures.addImage(key, canvas);
  }

  const rows = level.trimEnd().split("\n");
  const data = rows.map((row) => Array.from(row, (cell) => (cell === "#" ? 0 : -1)));
  const map = scene.make.tilemap({ data, tileWidth: tile, tileHeight: tile });
  const layer = map.createLayer(0, map.addTilesetImage("block")).setCollision(0);
  scene.physics.world.setBounds(0, 0, map.widthInPixels, map.heightInPixels);

  const row = rows.findIndex((text) => text.includes("P"));
  const spawn = [(rows[row].indexOf("P") + 0.5) * tile, (row + 1) * tile - height / 2];
  const { body } = scene.physics.add.image(...spawn, "player").setCollideWorldBounds(true);
  body.setSize(width, height);
  scene.physics.add.collider(body.gameObject, layer);

  function respawn() {
    body.reset(...spawn);
    return controller(body, tuning);
  }
  return { scene, body, respawn, tile };
}

/** Starts a game, and resolves once its scene is made. */
export function startGame(scenario, renderer) {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: renderer,
      width: innerWidth,
      height: innerHeight,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade", arcade: { fps: scenario.tuning.tick_rate } },
      scene: {
        create() {
          resolve(build(this, scenario));
        },
      },
    });
  });
}
