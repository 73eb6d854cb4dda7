// What the games that the presets match would do, in their own pixels and frames. The figures and the
// jump models come from the games' constants and order of operations, and owe nothing to Jumplab's
// controller. docs/presets.md names the sources. Frame 1 is the one that first reads the input.

// A jump model takes the sideways speed at take-off, and returns a function that plays one frame:
// from the frame's number and whether jump is held, to how far the feet rise.

function celeste() {
  let speed = 0;
  let sustaining = true;
  return (frame, held) => {
    const gravity = held && Math.abs(speed) < 40 ? 450 : 900;
    speed = Math.max(speed - gravity / 60, -160);
    sustaining &&= held && frame <= 12;
    if (sustaining) speed = 105;
    return speed / 60;
  };
}

function smb1(runUp) {
  const [launch, light, heavy] = runUp >= 25 / 16 ? [5, 40, 144] : runUp >= 1 ? [4, 30, 96] : [4, 32, 112];
  let speed = launch;
  return (_, held) => {
    const moved = speed;
    speed -= (held && speed > 0 ? light : heavy) / 256;
    if (speed <= -4 && -speed % 1 >= 0.5) speed = -4;
    return moved;
  };
}

// In sixteenths of a pixel.
function smb3(runUp) {
  let speed = 0;
  return (frame, held) => {
    const moved = speed / 16;
    if (frame === 1) speed = [56, 58, 60, 64][Math.floor(runUp)];
    speed = Math.max(speed - (held && speed > 32 ? 1 : 5), -64);
    return moved;
  };
}

function sonic1() {
  let speed = 6.5;
  return (frame, held) => {
    if (frame === 1) return 0;
    const moved = held ? speed : Math.min(speed, 4);
    speed = moved - 56 / 256;
    return moved;
  };
}

function megaman2() {
  let speed = 0;
  return (frame, held) => {
    const moved = speed;
    speed = frame === 1 ? 1247 / 256 : Math.max(speed - 0.25, -12);
    if (!held && speed >= 2) speed = 1;
    return moved;
  };
}

const godot = () => (frame) => (400 - (980 * (frame - 1)) / 60) / 60;

function textbook() {
  let speed = 800;
  let wasHeld = true;
  return (_, held) => {
    if (wasHeld && !held && speed > 0) speed *= 0.65;
    wasHeld = held;
    speed = Math.max(speed - 1600 / 60, -600);
    return speed / 60;
  };
}

/** The height of the feet after each frame, through the landing, when jump is held for `hold` frames. */
export function jumpCurve({ model }, runUp, hold) {
  const play = model(runUp);
  const curve = [];
  for (let frame = 1, height = 0; frame <= 2 || height > 0; frame++) {
    height = Math.max(0, height + play(frame, frame <= hold));
    curve.push(height);
  }
  return curve;
}

// Each row has a figure for every entry of `games`, in order. Null means that there is no limit.
// biome-ignore format: a table
export const figures = [
  ["Top speed",             "px/frame", [1.5,     1.5,     2.5,    1.5,     2.5,     6,        1.375,   5,   5]],
  ["Time to top speed",     "frames",   [6,       41,      45,     28,      46,      128,      8,       1,   18]],
  ["Distance to top speed", "px",       [5.6667,  30.6875, 56.25,  21.25,   57.625,  387,      2.25,    5,   47.5]],
  ["Time to stop",          "frames",   [5,       39,      48,     39,      64,      127,      9,       0,   11]],
  ["Distance to stop",      "px",       [3.3333,  29.5625, 61.125, 30.375,  82.75,   381,      5.375,   0,   27.5]],
  ["Time to reverse",       "frames",   [6,       13,      20,     14,      22,      13,       1,       1,   19]],
  ["Terminal fall",         "px/frame", [2.6667,  4.2188,  4.2188, 4,       4,       null,     12,      null, 10]],
  ["Full jump height",      "px",       [26.75,   66,      66,     70.6875, 70.6875, 99.8438,  49.9219, 85,  193.3333]],
  ["Full jump apex",        "frames",   [20,      32,      32,     31,      31,      31,       21,      25,  29]],
  ["Full jump airtime",     "frames",   [39,      53,      53,     55,      55,      62,       41,      50,  61]],
  ["Tap height",            "px",       [7,       23.125,  23.125, 20.625,  20.625,  38.5938,  7.3711,  85,  87.6889]],
  ["Tap apex",              "frames",   [7,       10,      10,     12,      12,      20,       6,       25,  19]],
  ["Tap airtime",           "frames",   [15,      21,      21,     24,      24,      39,       15,      50,  40]],
  ["Running jump height",   "px",       [26.75,   70.2734, 82.5,   77.75,   85.0625, 99.8438,  49.9219, 85,  193.3333]],
  ["Running jump apex",     "frames",   [20,      35,      32,     33,      35,      31,       21,      25,  29]],
  ["Running jump airtime",  "frames",   [39,      58,      57,     59,      63,      62,       41,      50,  61]],
  ["Running jump distance", "px",       [61.9168, 87,      142.5,  88.5,    157.5,   341.5664, 53.875,  250, 305]],
];

const nes = { hz: 60.0988, tile: 16 };
export const games = [
  { preset: "celeste", hz: 60, tile: 8, model: celeste },
  { preset: "smb1", gait: "walking", ...nes, model: smb1 },
  { preset: "smb1", gait: "running", ...nes, model: smb1 },
  { preset: "smb3", gait: "walking", ...nes, model: smb3 },
  { preset: "smb3", gait: "running", ...nes, model: smb3 },
  { preset: "sonic1", hz: 59.92, tile: 16, model: sonic1 },
  { preset: "megaman2", ...nes, model: megaman2 },
  { preset: "godot", hz: 60, tile: 16, model: godot },
  { preset: "textbook", hz: 60, tile: 100, model: textbook },
].map((game, column) => ({
  ...game,
  name: game.gait ? `${game.preset}, ${game.gait}` : game.preset,
  reference: Object.fromEntries(figures.map(([figure, , values]) => [figure, values[column]])),
}));
