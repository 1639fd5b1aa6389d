import { darken, lighten } from '../../colour';
import { box, dome, every, fill, leaf, line, oval, peak } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  CLAY,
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

const HELD_UPRIGHT = { grip: [0, -108] } satisfies Partial<Drawing>;

export const TOOLS: Record<string, Drawing> = {
  arrow: drawing(RED, (c) => [
    solid(c, 'M-76-24h22l12 12-12 12h-22l10-12z'),
    rod(WOOD, 2, 'M-64-12H56'),
    solid(METAL, 'M52-22 80-12 52-2z'),
  ]),
  binoculars: drawing(IRON, (c) => [
    solid(c, box(-10, -40, 20, 14), 'M-26-54h16l4 38h-30zM10-54h16l10 38H6z'),
    solid(GLASS, oval(-21, -15, 15), oval(21, -15, 15)),
  ]),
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
      rod(BARK, 3, 'M-34-306 0-16q1 12-10 12t-12-11'),
      solid(c, 'M-148-200Q-142-282-32-294T98-228q-32-14-62 7-62-16-122 14-33-14-62 7z'),
      solid(lighten(c, 0.55), 'M-32-294Q24-286 36-221-26-237-86-207-88-272-32-294z'),
    ],
    { grip: [0, -26] },
  ),
  'walking stick': drawing(BARK, (c) => [rod(c, 6, 'M0-6V-150q0-22-18-22t-18 20')], { grip: [-4, -160] }),
  whistle: drawing(METAL, (c) => [
    merged(c, oval(-8, -14, 14), box(-8, -28, 36, 11)),
    fill(INK, oval(-8, -14, 4)),
  ]),
};
