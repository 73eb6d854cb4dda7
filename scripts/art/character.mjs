// The hero, facing right, as a table of poses. The feet are at (0, 0), and the body is 48 by 58.
import { base, box, deep, group, ink, light, line, oval, shade, shape, sheet, white } from "./svg.mjs";

const eyeStyles = {
  open: (x, [right, down]) => oval(x, -38, 6.5, 8.5, white) + oval(x + 2 + right, -38 + down, 3.2, 4.6, ink),
  wide: (x, [right, down]) => oval(x, -39, 7, 10, white) + oval(x + 1.5 + right, -39 + down, 2.6, 3.4, ink),
  keen: (x, look) => eyeStyles.open(x, look) + shape(`M${x - 8} -48h16v9l-16 -5z`, base),
  shut: (x) => line(`M${x - 4.5} -37q4.5 3.5 9 0`, 2.6, ink),
  glad: (x) => line(`M${x - 4.5} -35q4.5 -8 9 0`, 2.8, ink),
};
const mouths = {
  smile: line("M3 -24q4.5 4 9 0", 2.2, ink),
  grin: shape("M1.5 -26h12q-0.5 8 -6 8t-6 -8z", ink),
  gasp: oval(7.5, -21.5, 3, 4, ink),
  tense: box(1.5, -25.5, 12, 4.5, 2, white),
};

function pose({
  bob = 0,
  feet = [-10, 0, 11, 0],
  hands = [-27, -19, 27, -19],
  eyes = "open",
  look = [0, 0],
  mouth = "smile",
}) {
  const foot = (x, y, color) => box(x - 8, y - 9, 17, 9, 4.5, color);
  const arm = (from, x, y) => line(`M${from} -26L${x} ${y}`, 7, shade);
  const body = [
    arm(18, hands[2], hands[3]),
    box(-24, -58, 48, 52, 15, shade),
    box(-24, -58, 48, 47, 15, base),
    line("M-18 -43q0 -8 8 -9", 3.5, light),
    [0, 15].map((x) => eyeStyles[eyes](x, look)).join(""),
    mouths[mouth],
    arm(-17, hands[0], hands[1]),
  ];
  return [
    group(
      "translate(40 68)",
      foot(feet[2], feet[3], deep),
      group(`translate(0 ${bob})`, body),
      foot(feet[0], feet[1], deep),
    ),
  ];
}

function stride(step) {
  const [along, up] = [Math.cos((step * Math.PI) / 3), Math.sin((step * Math.PI) / 3)];
  const feet = [15 * along, Math.min(0, 8 * up), -15 * along, Math.min(0, -8 * up)];
  return pose({ bob: step % 3 ? -2 : 0, feet, hands: [-20 - 9 * along, -17, 25 + 5 * along, -21], look: [1, 0] });
}

const rising = { look: [0, -2.5], mouth: "grin" };
const falling = { eyes: "wide", look: [0, 3], mouth: "gasp" };
const gripping = { eyes: "keen", look: [0, -1], mouth: "tense" };
const dashing = { eyes: "keen", look: [1, 0], mouth: "grin", hands: [-33, -27, 8, -24] };

// assets/sprites/hero.json refers to these by their place.
export const hero = sheet(80, 72, 7, [
  pose({}),
  pose({ bob: 1, hands: [-27, -17, 27, -17] }),
  pose({ eyes: "shut" }),
  ...[0, 1, 2, 3, 4, 5].map(stride),
  pose({ ...rising, feet: [-13, 2, 12, -4], hands: [-28, -13, 30, -42] }),
  pose({ ...rising, feet: [-11, -1, 13, -3], hands: [-30, -22, 31, -35] }),
  pose({ ...falling, feet: [-12, -2, 12, 1], hands: [-31, -41, 31, -37] }),
  pose({ ...falling, feet: [-12, 1, 12, -2], hands: [-32, -35, 30, -43] }),
  pose({ ...gripping, feet: [2, 0, 16, -4], hands: [-24, -17, 26, -48] }),
  pose({ ...gripping, feet: [4, -4, 16, 0], hands: [-28, -44, 27, -30] }),
  pose({ ...dashing, feet: [-24, -5, -8, -1] }),
  pose({ ...dashing, feet: [-22, -2, -11, -3] }),
  pose({ eyes: "wide", mouth: "tense", bob: 1, feet: [-19, 0, 2, 0], hands: [-32, -32, 30, -16] }),
  pose({ eyes: "glad", mouth: "grin", hands: [-31, -42, 31, -42] }),
]);

// One for each lane, so that lanes differ in outline as well as in colour. The top of the head is at (24, 22).
export const crest = sheet(48, 32, 4, [
  [line("M22 26q0 -9 -4 -14", 3, shade), oval(17, 9, 5.5, 5.5, base)],
  [oval(9, 21, 8, 8, base), oval(39, 21, 8, 8, base), oval(9, 20, 4, 4, light), oval(39, 20, 4, 4, light)],
  [shape("M24 26Q6 22 6 7Q22 7 24 26", base), shape("M24 26Q25 9 39 9Q39 22 24 26", light)],
  [line("M5 28L4 11L17 24z", 3, base, base), line("M43 28L44 11L31 24z", 3, base, base)],
]);

export const enemy = sheet(
  64,
  56,
  2,
  [0, 1].map((step) => [
    [16, 32, 48].map((x) => line(`M${x - 6} 18L${x} 5L${x + 6} 18z`, 3, shade, shade)),
    box(13 + 4 * step, 44, 14, 8, 4, deep),
    box(37 - 4 * step, 44, 14, 8, 4, deep),
    shape(`M8 40V34q0 -21 24 -21t24 21V40q0 7 -8 7H16q-8 0 -8 -7`, base),
    [23, 41].map((x) => oval(x, 31, 6, 6, white) + oval(x - 1 + 2 * step, 32, 2.6, 2.6, ink)),
    line("M16 22L29 27M48 22L35 27", 3.5, deep),
  ]),
);
