// The twin of bench/sprites/main.cpp, made in both of the ways that PixiJS offers.
import { AnimatedSprite, Application, Assets, Particle, ParticleContainer, Rectangle, Texture } from "pixi.js";
import hero from "../../assets/sprites/hero.json" with { type: "json" };

const [width, height] = [1280, 800];
const { frames, durations } = hero.animations.run;

async function runCycle() {
  const { source } = await Assets.load("hero.png");
  const [wide, high] = hero.frame;
  const columns = source.width / wide;
  const place = (frame) => new Rectangle((frame % columns) * wide, Math.floor(frame / columns) * high, wide, high);
  return frames.map((frame) => new Texture({ source, frame: place(frame) }));
}

const kinds = {
  /** The ordinary way to animate a sprite. */
  animatedSprite(stage, textures) {
    const ticker = { deltaTime: 1 };
    return {
      add() {
        const sprite = stage.addChild(new AnimatedSprite({ textures, autoUpdate: false }));
        sprite.scale.set(0.25);
        sprite.animationSpeed = 1000 / 60 / durations[0];
        sprite.gotoAndPlay(Math.floor(Math.random() * textures.length));
        return sprite;
      },
      animate: (body) => body.sprite.update(ticker),
    };
  },

  /** Its fastest way to draw many, with only what changes marked as dynamic. */
  particleContainer(stage, textures) {
    const container = stage.addChild(new ParticleContainer({ dynamicProperties: { position: true, uvs: true } }));
    return {
      add: () => container.addParticle(new Particle({ texture: textures[0], scaleX: 0.25, scaleY: 0.25 })),
      animate(body, seconds) {
        body.age += seconds;
        body.sprite.texture = textures[Math.floor((body.age * 1000) / durations[0]) % textures.length];
      },
    };
  },
};

/** Returns the function that makes one frame. */
export async function start(kind, count, canvas) {
  const app = new Application();
  await app.init({ canvas, width, height, preference: "webgl", autoStart: false });
  const { add, animate } = kinds[kind](app.stage, await runCycle());
  const speed = () => Math.random() * 240 - 120;
  const bodies = Array.from({ length: count }, () => {
    const sprite = Object.assign(add(), { x: Math.random() * width, y: Math.random() * height });
    return { sprite, vx: speed(), vy: speed(), age: Math.random() };
  });
  return (seconds) => {
    for (const body of bodies) {
      const { sprite } = body;
      sprite.x += body.vx * seconds;
      sprite.y += body.vy * seconds;
      if (sprite.x < 0 || sprite.x > width) body.vx = -body.vx;
      if (sprite.y < 0 || sprite.y > height) body.vy = -body.vy;
      animate(body, seconds);
    }
    app.render();
    return bodies.length;
  };
}
