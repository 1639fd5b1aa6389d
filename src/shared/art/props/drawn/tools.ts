import { darken, lighten } from '../../colour';
import { box, dome, every, fill, leaf, line, oval, peak } from '../../shapes';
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
  RED,
  SNOW,
  STRAW,
  TEAL,
  WOOD,
  detail,
  drawing,
  merged,
  rod,
  solid,
  type Drawing,
} from './pens';

/** An upright handle, held at about a child's hand. */
function shaft(from: number, to: number): string {
  return rod(WOOD, 6, d`M0 ${from}V${to}`);
}

const HELD_UPRIGHT = { grip: [0, -130] } satisfies Partial<Drawing>;

export const TOOLS: Record<string, Drawing> = {
  arrow: drawing(RED, (c) => [
    solid(c, 'M-76-24h22l12 12-12 12h-22l10-12z'),
    rod(WOOD, 2, 'M-64-12H56'),
    solid(METAL, 'M52-22 80-12 52-2z'),
  ]),
  bag: drawing(TEAL, (c) => [rod(darken(c, 0.2), 3, 'M-20-76q0-36 20-36t20 36')], {
    front: (c) => [solid(c, 'M-40-78h80l6 78h-92z'), fill(lighten(c, 0.55), oval(0, -38, 15))],
    grip: [0, -110],
    inside: [0, -44],
  }),
  barrel: drawing(WOOD, (c) => [solid(darken(c, 0.4), oval(0, -160, 54, 10))], {
    front: (c) => [
      solid(c, 'M-54-160Q0-144 54-160 82-80 54 0H-54Q-82-80-54-160z'),
      line(darken(c, 0.25), 2.5, 'M-22-150Q-34-80-22-3M22-150Q34-80 22-3'),
      rod(IRON, 6, 'M-62-122Q0-110 62-122M-63-38Q0-28 63-38'),
    ],
    top: [0, -158],
    inside: [0, -70],
  }),
  binoculars: drawing(IRON, (c) => [
    solid(c, box(-10, -40, 20, 14), 'M-26-54h16l4 38h-30zM10-54h16l10 38H6z'),
    solid(GLASS, oval(-21, -15, 15), oval(21, -15, 15)),
  ]),
  box: drawing(
    '#d9a566',
    (c) => [
      solid(darken(c, 0.2), 'M-66-92-92-116l40-4 14 28zM66-92 92-116l-40-4-14 28z', box(-58, -102, 116, 14)),
    ],
    {
      front: (c) => [
        solid(c, box(-68, -92, 136, 92, 2)),
        fill(lighten(c, 0.4), box(-10, -90, 20, 34)),
        detail('M30-16v-20l-6 7M30-36l6 7'),
      ],
      top: [0, -94],
      inside: [0, -44],
    },
  ),
  brick: drawing(CLAY, (c) => [
    solid(lighten(c, 0.25), 'M-38-28l12-12h64L26-28z'),
    solid(darken(c, 0.2), 'M26-28 38-40v28L26 0z'),
    solid(c, box(-38, -28, 64, 28)),
  ]),
  broom: drawing(
    STRAW,
    (c) => [
      shaft(-60, -250),
      solid(c, 'M-12-74h24Q32-40 36 0H-36Q-32-40-12-74z'),
      detail('M-16-4-9-40M0-4v-36M16-4 9-40'),
      rod(RED, 4, 'M-15-62h30'),
    ],
    HELD_UPRIGHT,
  ),
  brush: drawing(
    PINK,
    (c) => [
      detail(every(4, 40, 6, (x) => d`M${x} -14V0`)),
      merged(c, box(-44, -24, 50, 8, 4), box(-2, -28, 48, 14, 7)),
    ],
    { grip: [-30, -20] },
  ),
  calculator: drawing(IRON, (c) => [
    solid(c, box(-21, -62, 42, 62, 5)),
    fill(
      GLASS,
      box(-15, -55, 30, 13),
      every(-36, -14, 11, (y) => every(-15, 7, 11, (x) => box(x, y, 8, 7))),
    ),
  ]),
  'fishing rod': drawing(
    BARK,
    (c) => [
      line(INK, 1.5, 'M190-200V-40q0 12-9 8'),
      rod(c, 3, 'M0-5Q70-150 190-200'),
      solid(METAL, oval(28, -38, 9)),
      solid(RED, oval(190, -70, 7)),
    ],
    { grip: [10, -24] },
  ),
  hoe: drawing(METAL, (c) => [shaft(-12, -250), solid(c, 'M-8-30H14L62-20 54 6 12-12H-8z')], HELD_UPRIGHT),
  ladder: drawing(
    WOOD,
    (c) => [
      rod(
        darken(c, 0.12),
        7,
        every(-380, -40, 56, (y) => d`M-40 ${y}h80`),
      ),
      rod(c, 9, 'M-42-8V-420M42-8V-420'),
    ],
    { top: [0, -160] },
  ),
  lantern: drawing(
    RED,
    (c) => [
      rod(IRON, 2, 'M-18-70q0-32 18-32t18 32'),
      solid('#ffeaa6', box(-21, -66, 42, 56, 14)),
      fill(ORANGE, leaf(0, -20, 0, -32, 0.5)),
      solid(c, dome(0, -62, 24, 16), box(-26, -14, 52, 14, 4)),
    ],
    { grip: [0, -100] },
  ),
  mortar: drawing(BARK, (c) => [
    rod(WOOD, 11, 'M0-80 26-210'),
    solid(c, 'M-44-100h88q0 50-24 68L36 0h-72l16-32q-24-18-24-68z'),
    line(CREAM, 3, 'M-36-76h72'),
  ]),
  net: drawing('#c9a66b', () => [], {
    front: (c) => [
      line(
        darken(c, 0.4),
        2.5,
        'M-108-40-4-160M-90 0 36-152M-40 0 68-128M10 0 92-94M60 0 106-54M108-40 4-160M90 0-36-152M40 0-68-128M-10 0-92-94M-60 0-106-54',
      ),
      rod(c, 3, dome(0, 0, 112, 160)),
    ],
    inside: [0, -4],
  }),
  oar: drawing(WOOD, (c) => [shaft(-70, -260), solid(c, 'M-5-96H5q14 20 14 80Q0 12-19-16q0-60 14-80z')], {
    grip: [0, -170],
  }),
  paint: drawing(BLUE, (c) => [
    solid(METAL, box(-28, -56, 56, 56, 4)),
    solid(c, 'M-28-56h56v14q-6 10-12 0-4 26-14 4-8-8-14 2-8 8-16-6z', oval(0, -56, 28, 6)),
  ]),
  pitchfork: drawing(
    METAL,
    (c) => [shaft(-6, -220), rod(c, 3, 'M0-216v-70M-22-284v40q0 22 22 22t22-22v-40')],
    HELD_UPRIGHT,
  ),
  plank: drawing(WOOD, (c) => [
    solid(c, box(-150, -22, 300, 22, 3)),
    line(darken(c, 0.25), 2, 'M-130-13h90M10-8h110'),
  ]),
  rake: drawing(
    GREEN,
    (c) => [
      shaft(-30, -260),
      rod(
        c,
        3,
        'M-40-28h80',
        every(-40, 40, 16, (x) => d`M${x} -28v24`),
      ),
    ],
    HELD_UPRIGHT,
  ),
  rope: drawing('#d9b273', (c) => [
    rod(c, 6, oval(0, -18, 46, 12)),
    rod(c, 6, oval(0, -29, 44, 12)),
    rod(c, 6, oval(0, -40, 42, 12), 'M40-36q34 4 26 22t22 8'),
  ]),
  sack: drawing(
    '#d8b67c',
    (c) => [
      solid(c, 'M-16-116-32-146q32 10 64 0L16-116z'),
      solid(c, 'M-16-118C-70-80-70-10-52 0H52C70-10 70-80 16-118z'),
      rod(BARK, 4, 'M-18-117h36'),
      line(darken(c, 0.3), 2.5, box(6, -52, 26, 26), 'M-10-104-22-80M8-104l8 18'),
    ],
    { grip: [0, -120] },
  ),
  sickle: drawing(METAL, (c) => [solid(c, 'M-4-40C-44-70-10-126 46-100-2-106-16-70 6-42z'), shaft(-6, -42)], {
    grip: [0, -20],
  }),
  spade: drawing(
    METAL,
    (c) => [
      shaft(-56, -186),
      rod(RED, 4, 'M0-184-15-210h30z'),
      solid(c, 'M-25-66h50v34Q22-8 0 0-22-8-25-32z'),
      detail('M0-66v30'),
    ],
    HELD_UPRIGHT,
  ),
  spear: drawing(
    METAL,
    (c) => [shaft(-6, -300), solid(c, leaf(0, -292, 0, -72, 0.36)), rod(RED, 4, 'M-5-292H5')],
    HELD_UPRIGHT,
  ),
  sword: drawing(
    METAL,
    (c) => [
      solid(c, 'M-9-42V-160L0-180l9 20V-42z'),
      line(SNOW, 2, 'M0-50V-158'),
      rod(BARK, 6, 'M0-38V-10'),
      rod(GOLD, 5, 'M-22-42h44'),
      solid(GOLD, oval(0, -7, 7)),
    ],
    { grip: [0, -24] },
  ),
  trap: drawing(
    IRON,
    (c) => [
      solid(
        METAL,
        every(-66, 66, 22, (x) => peak(x, -12 - Math.abs(x) / 4, 20, 30)),
      ),
      rod(c, 6, 'M-78-32Q0 12 78-32M-50-6H50'),
      rod(c, 2, oval(92, -8, 10, 5), oval(110, -8, 10, 5)),
    ],
    { top: [0, -12], inside: [0, -12] },
  ),
  umbrella: drawing(
    RED,
    (c) => [
      rod(BARK, 3, 'M0-252V-16q0 12-11 12t-11-12'),
      solid(c, 'M-108-166Q-96-240 0-240T108-166q-27-18-54 0-54-22-108 0-27-18-54 0z'),
      solid(lighten(c, 0.55), 'M0-240Q50-226 54-166 0-188-54-166-50-226 0-240z'),
    ],
    { grip: [0, -26] },
  ),
  'walking stick': drawing(BARK, (c) => [rod(c, 6, 'M0-6V-150q0-22-18-22t-18 20')], { grip: [-4, -160] }),
  'watering can': drawing(
    GREEN,
    (c) => [
      rod(c, 5, 'M-32-56q-30-4-28 20t28 20M28-18 68-60'),
      solid(GOLD, 'M60-70 80-50l8-26z'),
      solid(c, box(-34, -68, 68, 68, 8)),
      line(lighten(c, 0.4), 4, 'M-30-50h60'),
    ],
    { grip: [-56, -40] },
  ),
  whistle: drawing(METAL, (c) => [
    merged(c, oval(-8, -14, 14), box(-8, -28, 36, 11)),
    fill(INK, oval(-8, -14, 4)),
  ]),
};
