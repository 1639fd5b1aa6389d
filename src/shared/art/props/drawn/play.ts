import { darken, lighten } from '../../colour';
import { arch, box, dome, every, fill, leaf, line, oval, peak, star } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  BLUE,
  CLAY,
  CREAM,
  GLASS,
  GOLD,
  IRON,
  METAL,
  ORANGE,
  PINK,
  RED,
  SNOW,
  STONE,
  STRAW,
  WOOD,
  detail,
  drawing,
  merged,
  rod,
  solid,
  type Drawing,
} from './pens';

export const PLAY: Record<string, Drawing> = {
  ball: drawing(RED, (c) => [
    solid(c, oval(0, -36, 36)),
    fill(CREAM, 'M-31-51Q8-50 25-13L14-5Q0-36-35-37z'),
    line(lighten(c, 0.55), 4, 'M6-63q14 4 20 17'),
  ]),
  balloon: drawing(
    RED,
    (c) => [
      detail('M0-116q-12 30 0 58T0 0'),
      solid(c, peak(0, -112, 16, 14), 'M0-122C-62-140-56-222 0-222S62-140 0-122z'),
      line(lighten(c, 0.6), 5, 'M-26-180q2-18 16-25'),
    ],
    { grip: [0, -6] },
  ),
  barbecue: drawing(
    RED,
    (c) => [
      rod(METAL, 5, 'M-26-100-52-6M26-100 52-6M-42-40h84'),
      line(STONE, 5, 'M-26-176q-10-12 0-24t0-24M22-176q-10-12 0-24t0-24'),
      rod(CLAY, 9, 'M-44-158h30M10-158h30'),
      solid(c, 'M-70-144H70q-4 58-70 58t-70-58z'),
      solid(IRON, box(-76, -152, 152, 10, 5)),
    ],
    { top: [0, -154] },
  ),
  'baseball bat': drawing(
    WOOD,
    (c) => [
      solid(c, 'M-3-6Q14-60 22-150q18-18 32 8Q24-60 7-3z', oval(1, -4, 10, 5)),
      line(darken(c, 0.4), 3, 'M2-22l9 3M5-33l10 3'),
    ],
    { grip: [7, -24] },
  ),
  'baseball glove': drawing(CLAY, (c) => [
    merged(
      c,
      oval(0, -26, 29, 25),
      every(-22, 10, 15, (x) => box(x - 7, -72 + Math.abs(x) / 2, 15, 50, 8)),
      leaf(10, -12, 34, -44, 0.45),
    ),
    detail('M-14-62v18M1-66v20M-14-26q14 14 28-4'),
  ]),
  blocks: drawing(RED, (c) => [
    solid(c, box(-44, -42, 42, 42, 4)),
    solid(BLUE, box(2, -42, 42, 42, 4)),
    solid(GOLD, box(-22, -84, 42, 42, 4)),
    fill(CREAM, oval(-23, -21, 10), peak(23, -12, 22, 20), star(-1, -62, 13)),
  ]),
  doll: drawing(PINK, (c) => [
    rod('#e9b48a', 6, 'M-8-28V-6M8-28V-6M-10-58-28-42M10-58 28-42'),
    solid(c, 'M-10-64h20l16 42h-52z'),
    solid(BARK, oval(-22, -80, 9), oval(22, -80, 9)),
    solid('#e9b48a', oval(0, -80, 19)),
    solid(BARK, dome(0, -86, 19, 15)),
    detail('M-7-80v2M7-80v2M-5-71q5 4 10 0'),
  ]),
  frisbee: drawing(
    ORANGE,
    (c) => [solid(c, oval(0, -15, 44, 15)), line(lighten(c, 0.5), 3, oval(0, -18, 26, 6))],
    { grip: [-36, -14] },
  ),
  goal: drawing(
    SNOW,
    (c) => [
      line(
        '#8e96ab',
        2,
        every(-180, 180, 30, (x) => d`M${x} -300V-6`),
        every(-276, -6, 30, (y) => d`M-210 ${y}H210`),
      ),
      rod(c, 11, 'M-210-8V-304H210V-8'),
    ],
    { inside: [0, 0] },
  ),
  hoop: drawing(
    ORANGE,
    (c) => [
      rod(IRON, 10, 'M0-8V-420M-34-8h68'),
      solid(SNOW, box(-76, -520, 152, 110, 8)),
      line(c, 4, box(-28, -478, 56, 44)),
      detail('M-32-428l12 58 20-58 20 58 12-58M-16-428 0-370l16-58'),
      rod(c, 4, 'M-36-430h72'),
    ],
    { inside: [0, -400] },
  ),
  kite: drawing(
    RED,
    (c) => [
      detail('M-10-70q-4 34-34 34T-78 0'),
      solid(c, 'M40-204 66-126-10-70-32-166z'),
      solid(GOLD, 'M40-204 21-145-32-166zM21-145 66-126-10-70z'),
      solid(BLUE, 'M-34-54l24 18 2-18-26 18zM-80-30l26 12-4-18-18 22z'),
    ],
    { grip: [-78, 0] },
  ),
  sandbox: drawing(
    WOOD,
    () => [
      solid('#f3d796', 'M-164-30q40-34 100-24 60-34 120-4 70-8 108 28z'),
      solid(RED, 'M104-86h40l-5 38h-30z'),
    ],
    {
      front: (c) => [solid(c, box(-176, -34, 352, 34, 5)), detail('M-156-17h1M156-17h1')],
      top: [0, -26],
      inside: [0, -22],
    },
  ),
  sandcastle: drawing('#ecc47c', (c) => [
    solid(RED, 'M0-156l30 10-30 10z'),
    detail('M0-156v40'),
    solid(c, 'M-26-50v-70h13v10h7v-10h12v10h7v-10h13v70z'),
    solid(c, 'M-72 0l6-84h11v10h10v-10h11l2 30h64l2-30h11v10h10v-10h11L72 0z'),
    solid(darken(c, 0.35), arch(0, 0, 26, 36), arch(0, -76, 10, 18)),
  ]),
  seesaw: drawing(
    GOLD,
    (c) => [
      solid(BLUE, peak(0, 0, 84, 76)),
      rod(METAL, 5, 'M-146-56v-40h14M146-92v-40h-14'),
      rod(c, 12, 'M-220-46 220-100'),
      solid(METAL, oval(0, -70, 7)),
    ],
    { top: [-184, -58] },
  ),
  slide: drawing(
    RED,
    (c) => [
      rod(
        BLUE,
        7,
        'M-190-6-150-290q24-34 48 0V-6',
        every(-190, -40, 48, (y) => d`M${-190 - y * 0.14} ${y}H-104`),
      ),
      rod(c, 18, 'M-152-232h46C-20-232 30-24 150-20h46'),
    ],
    { top: [-24, -186] },
  ),
  swing: drawing(
    RED,
    (c) => [
      rod(c, 10, 'M-186-8-140-410-106-8M186-8 140-410 106-8M-150-410H150'),
      rod(STRAW, 2, 'M-50-400V-96M50-400V-96'),
      solid(WOOD, box(-62, -100, 124, 15, 6)),
    ],
    { top: [0, -100], inside: [0, -100] },
  ),
  trampoline: drawing(
    BLUE,
    (c) => [
      rod(METAL, 6, 'M-140-60V-6M140-60V-6M-50-50V-6M50-50V-6'),
      solid(c, oval(0, -68, 170, 28)),
      solid(IRON, oval(0, -70, 136, 17)),
    ],
    { top: [0, -70] },
  ),
  fireworks: drawing(PINK, (c) => [
    fill(c, star(-50, -150, 84, 14, 0.22)),
    fill(GOLD, star(80, -90, 62, 12, 0.22), star(-50, -150, 34, 7, 0.3)),
    fill(GLASS, star(-10, -36, 36, 10, 0.22), star(80, -90, 24, 6, 0.3)),
  ]),
};
