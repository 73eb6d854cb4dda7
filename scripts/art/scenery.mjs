// Tiles, props and the background, at 64 pixels to a tile unless their metadata says otherwise.
import { base, box, bright, deep, group, light, line, oval, shade, shape, sheet, white } from "./svg.mjs";

// A joined tile's frame number has a bit for each side with a neighbour. It runs on past those sides,
// so only its free corners are round.
function joined(mask, height, radius, fill) {
  const [left, right, up, down] = [1, 2, 4, 8].map((bit) => (mask & bit ? 20 : 0));
  return box(-left, -up, 64 + left + right, height + up + down, radius, fill);
}
const masks = (count) => Array.from({ length: count }, (_, mask) => mask);

export const ground = sheet(
  64,
  64,
  8,
  masks(16).map((mask) =>
    mask & 8 ? [joined(mask, 64, 9, base)] : [joined(mask, 64, 9, "rgb(112,112,112)"), joined(mask, 56, 9, base)],
  ),
);

export const turf = sheet(
  64,
  24,
  4,
  masks(4).map((mask) => [
    joined(mask, 13, 6, base),
    [11, 32, 53].map((x) => oval(x, 11, 10.7, x === 32 ? 8 : 6.5, base)),
    line(`M${mask & 1 ? 0 : 6} 2H${mask & 2 ? 64 : 58}`, 4, light),
  ]),
);

export const ice = sheet(
  64,
  40,
  4,
  masks(4).map((mask) => [
    joined(mask, 24, 6, base),
    line("M12 22l4 11l4 -11M38 22l3 7l3 -7", 3, base, base),
    line("M14 16l8 -9M25 16l4 -5", 2.5, white),
  ]),
);

export const plank = sheet(
  64,
  24,
  4,
  masks(4).map((mask) => [
    joined(mask, 15, 5, shade),
    joined(mask, 11, 5, base),
    oval(12, 6, 1.8, 1.8, deep),
    oval(52, 6, 1.8, 1.8, deep),
  ]),
);

export const platform = sheet(
  64,
  64,
  4,
  masks(4).map((mask) => [
    joined(mask, 64, 10, shade),
    joined(mask, 56, 10, base),
    oval(32, 29, 11, 11, shade),
    oval(32, 29, 5, 5, bright),
  ]),
);

export const pebbles = sheet(48, 32, 2, [
  [oval(18, 14, 9, 6, "rgb(144,144,144)"), oval(34, 22, 5, 3.5, "rgb(144,144,144)")],
  [oval(26, 16, 7, 5, "rgb(112,112,112)"), oval(12, 24, 3.5, 2.5, "rgb(112,112,112)")],
]);

export const tuft = sheet(32, 24, 2, [
  [line("M16 24q0 -9 2 -15M12 24q-1 -6 -5 -9M20 24q2 -5 6 -7", 3, base)],
  [line("M16 24v-11", 2.5, base), oval(16, 9, 5.5, 5.5, light), oval(16, 9, 2.2, 2.2, white)],
]);

export const spikes = sheet(64, 44, 1, [
  [17, 47].map(
    (x) => line(`M${x - 13} 43L${x} 7L${x + 13} 43z`, 3, base, base) + shape(`M${x} 7L${x + 14} 44H${x + 3}z`, shade),
  ),
]);

export const coin = sheet(
  40,
  40,
  4,
  [1, 0.75, 0.25, 0.75].map((turn, index) => [
    oval(index === 3 ? 19 : 21, 20, 2 + 14 * turn, 16, shade),
    oval(20, 20, 1 + 14 * turn, 16, base),
    group(`translate(20 20) scale(${turn} 1)`, line("M0 -7V7", 5, bright)),
  ]),
);

export const flag = sheet(
  56,
  104,
  2,
  [3, -3].map((wave) => [
    shape(`M8 10q14 ${-wave} 22 5t22 ${9 + wave}q-12 3 -22 ${9 - wave}t-22 9z`, base),
    line("M7 7V104", 5, shade),
    oval(7, 6, 4.5, 4.5, light),
  ]),
);

export const goal = sheet(80, 104, 1, [
  [
    shape("M2 104V40a38 38 0 0 1 76 0V104z", base),
    shape("M14 104V41a26 26 0 0 1 52 0V104z", bright),
    line("M40 36l5 11l12 2l-9 8l2 12l-10 -6l-10 6l2 -12l-9 -8l12 -2z", 2, white, white),
  ],
]);

export const ladder = sheet(64, 64, 1, [[line("M12 0V64M52 0V64", 6, shade), line("M12 4H52M12 36H52", 7, base)]]);

export const spring = sheet(64, 64, 1, [
  [line("M16 16L48 26L16 36L48 46L16 54", 5, light), box(0, 0, 64, 14, 6, base), box(6, 54, 52, 10, 3, shade)],
]);

export const puff = sheet(32, 32, 1, [[oval(12, 18, 9, 9, base), oval(21, 19, 8, 8, base), oval(17, 11, 8, 8, base)]]);
export const spark = sheet(32, 32, 1, [[shape("M16 2q2 12 14 14q-12 2 -14 14q-2 -12 -14 -14q12 -2 14 -14", base)]]);

// The background repeats sideways, so each ridge ends at the height where it began.
export const clouds = sheet(640, 72, 1, [
  [
    box(30, 30, 120, 24, 12, base),
    oval(74, 30, 24, 20, base),
    oval(108, 34, 18, 15, base),
    box(290, 50, 78, 16, 8, base),
    oval(322, 50, 17, 14, base),
    box(470, 18, 96, 20, 10, base),
    oval(524, 19, 20, 16, base),
    oval(498, 21, 13, 11, base),
  ],
]);

export const peaks = sheet(704, 128, 1, [
  [
    line(
      "M-40 120L0 92L70 36L128 78L210 12L306 96L366 58L420 90L516 28L610 100L660 70L704 92L744 60V140H-40z",
      14,
      base,
      base,
    ),
  ],
]);

export const hills = sheet(640, 80, 1, [
  [
    shape("M0 56C60 56 70 26 130 26S210 62 270 62S350 36 410 36S470 52 520 48S590 56 640 56V80H0z", base),
    [
      [118, 28],
      [146, 30],
      [402, 38],
      [540, 50],
    ].map(([x, y]) => line(`M${x} ${y}v-8`, 3, base) + oval(x, y - 14, 7, 9, base)),
  ],
]);
