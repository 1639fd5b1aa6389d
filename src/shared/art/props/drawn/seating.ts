import { darken, lighten } from '../../colour';
import { arch, box, every, fill, line, oval } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  BLUE,
  CREAM,
  GLASS,
  GOLD,
  IRON,
  ORANGE,
  RED,
  SNOW,
  TEAL,
  WOOD,
  detail,
  drawing,
  rod,
  solid,
  type Drawing,
} from './pens';

/** Seats are this high, so that an adult's feet reach the floor and a child's dangle a little. */
const SEAT = -88;

function upholstered(half: number): Drawing {
  return drawing(
    half > 100 ? TEAL : '#d9695f',
    (c) => [
      solid(BARK, box(-half + 6, -18, 16, 18, 3), box(half - 22, -18, 16, 18, 3)),
      solid(darken(c, 0.14), box(-half + 8, -196, 2 * half - 16, 150, 34)),
      line(
        darken(c, 0.35),
        3,
        every(-half + 58, half - 40, 68, (x) => d`M${x} -146h1`),
      ),
      solid(darken(c, 0.14), box(-half, -60, 2 * half, 46, 10)),
      solid(lighten(c, 0.15), box(-half + 14, SEAT - 4, 2 * half - 28, 38, 14)),
      solid(c, box(-half - 16, -128, 40, 114, 18), box(half - 24, -128, 40, 114, 18)),
    ],
    { top: [0, SEAT], inside: [0, SEAT] },
  );
}

export const SEATING: Record<string, Drawing> = {
  armchair: upholstered(86),
  sofa: upholstered(178),
  bed: drawing(
    BLUE,
    () => [
      solid(WOOD, box(-222, -200, 22, 200, 10), box(200, -140, 22, 140, 10)),
      solid(SNOW, box(-200, -96, 400, 46, 14)),
      solid(CREAM, box(-197, -128, 104, 40, 19)),
      solid(WOOD, box(-200, -58, 400, 28)),
    ],
    {
      front: (c) => [
        solid(c, 'M-62-44V-130q0-16 18-16 110-8 200 10 44 8 44 44v48z'),
        fill(
          lighten(c, 0.45),
          every(0, 170, 40, (x, i) => oval(x, i % 2 ? -74 : -112, 7)),
        ),
        solid(SNOW, box(-68, -150, 38, 110, 14)),
      ],
      top: [70, -128],
      inside: [-14, -80],
    },
  ),
  bench: drawing(
    WOOD,
    (c) => [
      rod(IRON, 9, 'M-128-6V-176M128-6V-176'),
      solid(c, box(-156, -182, 312, 28, 6), box(-156, -144, 312, 28, 6), box(-164, SEAT, 328, 20, 6)),
    ],
    { top: [0, SEAT] },
  ),
  chair: drawing(
    WOOD,
    (c) => [
      solid(darken(c, 0.2), box(-44, -42, 88, 10)),
      solid(c, box(34, SEAT, 14, 88, 3), 'M-50 0V-90l-10-108q7-10 15 0l9 108V0z'),
      solid(c, box(-54, SEAT, 108, 17, 6)),
      solid(lighten(c, 0.2), 'M-62-196q14-8 24 0l6 58q-12 8-24 0z'),
    ],
    { top: [0, SEAT] },
  ),
  stool: drawing(WOOD, (c) => [
    rod(darken(c, 0.15), 9, 'M-34-34h68M-26-76-40-7M26-76 40-7'),
    solid(c, box(-48, SEAT, 96, 19, 9)),
  ]),
  throne: drawing(
    RED,
    (c) => [
      solid(GOLD, arch(0, -60, 156, 250), oval(0, -320, 13)),
      solid(c, arch(0, -80, 118, 210)),
      solid(GOLD, box(-84, -66, 168, 44), box(-98, -140, 26, 140, 8), box(72, -140, 26, 140, 8)),
      solid(GOLD, oval(-85, -146, 17), oval(85, -146, 17)),
      solid(lighten(c, 0.15), box(-72, SEAT - 4, 144, 30, 12)),
    ],
    { top: [0, SEAT], inside: [0, SEAT] },
  ),
  cot: drawing(CREAM, () => [solid(GLASS, box(-96, -78, 192, 26, 8))], {
    front: (c) => [
      rod(
        c,
        4,
        every(-72, 72, 29, (x) => d`M${x} -46v-76`),
      ),
      solid(c, box(-100, -130, 200, 12), box(-100, -54, 200, 16)),
      solid(c, box(-110, -152, 16, 152, 8), box(94, -152, 16, 152, 8)),
    ],
    inside: [0, -76],
  }),
  hammock: drawing(
    ORANGE,
    () => [rod(BARK, 14, 'M-230-10V-220M230-10V-220'), detail('M-224-200-170-146M224-200 170-146')],
    {
      front: (c) => [
        solid(c, 'M-174-150Q0-70 174-150 110-54 0-54T-174-150z'),
        line(CREAM, 5, 'M-128-114Q0-52 128-114'),
      ],
      top: [0, -100],
      inside: [0, -90],
    },
  ),
  mat: drawing(
    RED,
    (c) => [
      solid(c, 'M-150-44H150L190 0H-190z'),
      line(CREAM, 5, 'M-120-38-146-6M120-38 146-6'),
      fill(
        GOLD,
        every(-84, 84, 56, (x) => d`M${x - 22} -22l22-11 22 11-22 11z`),
      ),
    ],
    { top: [0, -18], inside: [0, -18] },
  ),
  blanket: drawing(RED, (c) => [
    solid(darken(c, 0.12), box(-66, -26, 132, 26, 13)),
    solid(c, box(-66, -54, 132, 30, 14)),
    line(CREAM, 5, 'M-40-50v22M-26-50v22M26-50v22M40-50v22M-40-20v16M40-20v16'),
  ]),
  pillow: drawing(CREAM, (c) => [
    solid(c, 'M-60-62Q0-74 60-62 50-32 60-4 0 6-60-4-50-32-60-62z'),
    line(darken(c, 0.2), 3, 'M-46-50l12 6M46-50l-12 6M-46-14l12-6M46-14l-12-6'),
  ]),
};
