/** Everyday things that stories often name and no emoji shows. */
import { darken, lighten } from '../../colour';
import { box, dome, every, fill, leaf, line, oval, puff } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  BLUE,
  CLAY,
  CREAM,
  GLASS,
  GOLD,
  GREEN,
  INK,
  IRON,
  METAL,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SNOW,
  STRAW,
  TEAL,
  WOOD,
} from './pens';
import { detail, drawing, merged, rod, solid, type Drawing } from './pens';

export const SUNDRIES: Record<string, Drawing> = {
  towel: drawing(
    TEAL,
    (c) => [
      solid(darken(c, 0.15), box(-26, -96, 64, 80, 6)),
      solid(c, 'M-38-88q0-10 10-10h54q-6 2-6 10V-6h-58z'),
      line(SNOW, 5, 'M-35-22h52M-35-34h52'),
      detail(every(-34, 18, 10, (x) => d`M${x} -6v6`)),
    ],
    { grip: [0, -88] },
  ),
  string: drawing(STRAW, (c) => [
    rod(c, 2, 'M16-8q20 10 30 0t20 4'),
    solid(c, oval(0, -25, 25)),
    line(darken(c, 0.35), 2, 'M-22-34Q0-26 14-6M-14-44Q10-34 22-14M0-49q18 8 24 20M-24-22q12 4 22 20'),
  ]),
  postcard: drawing(GLASS, (c) => [
    solid(SNOW, box(-42, -56, 84, 56, 2)),
    fill(c, box(-36, -50, 72, 44)),
    fill(BLUE, box(-36, -24, 72, 18)),
    fill(STRAW, 'M-36-6v-18q30 0 44 18z'),
    fill(GOLD, oval(20, -38, 7)),
  ]),
  toast: drawing('#f0c27a', (c) => [
    solid(darken(c, 0.3), 'M-26 0v-36C-42-62 42-62 26-36V0z'),
    fill(c, 'M-20-6v-32C-30-55 30-55 20-38V-6z'),
    fill(lighten(GOLD, 0.4), box(-8, -32, 16, 13, 3)),
  ]),
  mop: drawing(
    BLUE,
    (c) => [
      rod(c, 6, 'M0-50V-266'),
      rod(CREAM, 6, 'M0-48Q-30-40-38-6M0-48Q30-40 38-6M0-48Q-16-34-19-5M0-48Q16-34 19-5M0-48V-5'),
      solid(METAL, box(-12, -60, 24, 16, 4)),
    ],
    { grip: [0, -160] },
  ),
  hedge: drawing(
    GREEN,
    (c) => [
      merged(
        darken(c, 0.1),
        box(-170, -130, 340, 130, 12),
        every(-130, 130, 65, (x) => puff(x, -116, 44, 36, 7)),
      ),
      fill(
        lighten(c, 0.25),
        every(-140, 140, 40, (x, i) => leaf(x, i % 2 ? -44 : -96, 14, -16)),
      ),
    ],
    { top: [0, -148] },
  ),
  crate: drawing(WOOD, (c) => [solid(darken(c, 0.4), box(-66, -100, 132, 14))], {
    front: (c) => [
      solid(c, box(-72, -92, 144, 92)),
      detail('M-72-61H72M-72-31H72'),
      solid(darken(c, 0.15), box(-72, -92, 18, 92), box(54, -92, 18, 92)),
    ],
    top: [0, -94],
    inside: [0, -44],
  }),
  tub: drawing(
    METAL,
    (c) => [rod(c, 4, 'M-92-72q-22 0-18 20M92-72q22 0 18 20'), solid(darken(c, 0.35), oval(0, -82, 96, 12))],
    {
      front: (c) => [
        solid(c, 'M-96-82Q0-62 96-82L78 0H-78z'),
        line(darken(c, 0.2), 3, 'M-88-52Q0-36 88-52M-82-24Q0-10 82-24'),
      ],
      inside: [0, -24],
    },
  ),
  deckchair: drawing(
    RED,
    (c) => [
      rod(WOOD, 7, 'M-84-190 62-5M-78-5 70-92M-58-150-78-5'),
      rod(c, 14, 'M-80-184Q-36-40 66-94'),
      line(SNOW, 4, 'M-80-184Q-36-40 66-94'),
    ],
    { top: [0, -92], inside: [0, -92] },
  ),
  beanbag: drawing(
    PURPLE,
    (c) => [
      solid(c, 'M-84-10C-110-70-80-150-44-136-20-110-10-76 50-76 104-70 104 0 50 0H-60z'),
      line(darken(c, 0.25), 3, 'M-50-110Q-50-50 20-54'),
    ],
    { top: [14, -68], inside: [14, -68] },
  ),
  seaweed: drawing('#4fa874', (c) => [
    rod(darken(c, 0.15), 9, 'M-14-6q-26-24-14-48t-8-44M14-6q26-20 14-42t10-36'),
    rod(c, 10, 'M0-6q-16-30 0-58t0-62'),
  ]),
  fern: drawing(GREEN, (c) => [
    solid(darken(c, 0.15), leaf(0, -2, -74, -48, 0.25), leaf(0, -2, 74, -48, 0.25)),
    solid(c, leaf(0, -2, -44, -92, 0.22), leaf(0, -2, 44, -92, 0.22), leaf(0, -2, 0, -112, 0.22)),
  ]),
  drain: drawing(IRON, (c) => [
    solid(c, 'M-48-30H48L64 0H-64z'),
    line(
      INK,
      6,
      every(-36, 36, 18, (x) => d`M${x} -23L${x * 1.2} -7`),
    ),
  ]),
  crisps: drawing(RED, (c) => [
    solid(c, 'M-28-74h56q-6 8 0 37t0 37h-56q6-8 0-37t0-37z'),
    fill(GOLD, oval(0, -36, 17, 13)),
    detail('M-26-66h52M-26-8h52'),
  ]),
  date: drawing('#8a4a2c', (c) => [
    solid(c, oval(-15, -9, 16, 9), oval(16, -9, 16, 9)),
    solid(lighten(c, 0.12), oval(0, -23, 16, 9)),
  ]),
  marshmallow: drawing(PINK, (c) => [
    solid(lighten(c, 0.5), box(-30, -30, 30, 30, 8)),
    solid(SNOW, box(-2, -26, 30, 26, 8)),
  ]),
  lid: drawing(
    METAL,
    (c) => [solid(IRON, oval(0, -28, 8)), solid(c, dome(0, -5, 46, 19), box(-52, -7, 104, 7, 3))],
    { grip: [0, -28] },
  ),
  matchbox: drawing(GOLD, (c) => [
    rod(CREAM, 3, 'M8-24 26-54'),
    solid(RED, oval(27, -56, 5)),
    solid(c, box(-28, -28, 56, 28, 2)),
    fill(BARK, box(-22, -19, 44, 10)),
  ]),
  saddle: drawing(BARK, (c) => [
    rod(METAL, 3, 'M0-40v18l-10 18h20L0-22'),
    solid(RED, box(-44, -76, 88, 40, 8)),
    solid(c, 'M-52-96Q0-62 50-100 56-50 0-46T-52-96z'),
  ]),
  plough: drawing(
    WOOD,
    (c) => [rod(c, 8, 'M-130-150-30-30M-70-78Q40-110 140-70'), solid(METAL, 'M-50-56Q-10-50 46 0H-56z')],
    { grip: [-126, -146] },
  ),
  snowdrift: drawing(
    SNOW,
    (c) => [solid(c, 'M-170 0Q-110-20-70-84T30-96Q70-40 170 0z'), line(GLASS, 6, 'M10-84Q30-40 100-14')],
    { top: [-16, -104] },
  ),
  iceberg: drawing(
    SNOW,
    (c) => [
      solid(c, 'M-190 0l50-130 50-20 50-110 70 50 30 70 60 20L190 0z'),
      fill(GLASS, 'M-38-254l66 46 30 70 60 20L186-2H20z'),
    ],
    { top: [-40, -250] },
  ),
  drill: drawing(
    ORANGE,
    (c) => [
      rod(METAL, 3, 'M30-52h34'),
      solid(IRON, box(-26, -44, 20, 40, 4), box(-32, -12, 36, 12, 3), box(18, -60, 18, 16, 3)),
      solid(c, box(-36, -66, 60, 28, 10)),
    ],
    { grip: [-16, -26] },
  ),
  stamp: drawing(CLAY, (c) => [
    solid(SNOW, puff(0, -25, 19, 23, 14)),
    fill(c, box(-12, -40, 24, 30)),
    fill(CREAM, oval(0, -26, 7)),
  ]),
};
