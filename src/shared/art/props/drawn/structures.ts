import { darken, lighten } from '../../colour';
import { arch, box, dome, every, line, oval, peak, star } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  BLUE,
  CREAM,
  GLASS,
  GOLD,
  IRON,
  METAL,
  RED,
  SNOW,
  STONE,
  STRAW,
  WOOD,
  detail,
  drawing,
  rod,
  solid,
  type Drawing,
} from './pens';

/** Courses of bricks or stones across a wall. */
function masonry(left: number, right: number, top: number, bottom: number): string {
  return every(
    top,
    bottom - 30,
    34,
    (y, row) =>
      d`M${left} ${y}H${right}` + every(left + (row % 2 ? 28 : 56), right - 16, 56, (x) => d`M${x} ${y}v34`),
  );
}

function picket(x: number, height: number): string {
  return d`M${x - 14} 0v${18 - height}l14-18 14 18V0z`;
}

export const BRICK = '#cf7d62';

export function brickwork(colour: string): string[] {
  return [
    solid(colour, box(-180, -170, 360, 170)),
    line(lighten(colour, 0.4), 3, masonry(-177, 177, -172, 0)),
    solid(STONE, box(-190, -186, 380, 20, 5)),
  ];
}

export const STRUCTURES: Record<string, Drawing> = {
  arch: drawing(
    STONE,
    (c) => [
      solid(c, 'M-170 0V-330a170 170 0 0 1 340 0V0H116V-330a116 116 0 0 0-232 0V0z'),
      detail(
        every(-330, -60, 66, (y) => d`M-170 ${y}h54M116 ${y}h54`),
        'M-120-450l38 38M120-450l-38 38',
      ),
      solid(lighten(c, 0.3), 'M-28-508h56l-10 68h-36z'),
    ],
    { inside: [0, 0] },
  ),
  bridge: drawing(
    WOOD,
    (c) => [
      rod(
        darken(c, 0.15),
        9,
        'M-250-20v-96M-125-66v-96M0-80v-96M125-66v-96M250-20v-96',
        'M-262-104Q0-232 262-104',
      ),
      solid(c, 'M-290 0v-16Q0-170 290-16V0H236Q0-110-236 0z'),
    ],
    { top: [0, -92] },
  ),
  cage: drawing(
    GOLD,
    (c) => [solid(darken(c, 0.3), box(-116, -16, 232, 16, 6)), rod(c, 4, oval(0, -300, 13))],
    {
      front: (c) => [
        rod(
          c,
          3,
          'M-106-18V-190C-106-318 106-318 106-190V-18M-64-18V-190q0-84 64-96 64 12 64 96V-18M-22-18V-190q0-70 22-96 22 26 22 96V-18M-106-190H106',
        ),
      ],
      inside: [0, -16],
      grip: [0, -310],
    },
  ),
  fence: drawing(CREAM, (c) => [
    solid(darken(c, 0.15), box(-190, -122, 380, 18), box(-190, -52, 380, 18)),
    solid(
      c,
      every(-168, 168, 48, (x) => picket(x, 166)),
    ),
  ]),
  gate: drawing(WOOD, (c) => [
    rod(
      c,
      13,
      every(-150, -30, 40, (y) => d`M-124 ${y}H124`),
      'M-116-32 116-148',
    ),
    solid(darken(c, 0.2), box(-146, -190, 28, 190, 6), box(118, -190, 28, 190, 6)),
    solid(IRON, box(98, -118, 34, 11, 4)),
  ]),
  wall: drawing(BRICK, brickwork),
  flag: drawing(
    RED,
    (c) => [
      solid(c, 'M0-320q36-18 68 0t68 0v88q-36 18-68 0t-68 0z'),
      rod(WOOD, 6, 'M0-6V-326'),
      solid(GOLD, oval(0, -334, 9)),
    ],
    { grip: [0, -110] },
  ),
  'lamp post': drawing(IRON, (c) => [
    solid(c, box(-8, -430, 16, 430), 'M-24 0l10-70h28L24 0z'),
    solid('#ffe9a0', 'M-34-494h68l-14 66h-40z'),
    solid(c, peak(0, -494, 88, 36)),
  ]),
  pillar: drawing('#ece5d6', (c) => [
    solid(c, box(-40, -440, 80, 420), box(-58, -24, 116, 24, 4), box(-58, -462, 116, 26, 4)),
    line(darken(c, 0.2), 3, 'M-20-424V-38M0-424V-38M20-424V-38'),
  ]),
  pole: drawing(WOOD, (c) => [rod(c, 10, 'M0-8V-340')]),
  scarecrow: drawing(BLUE, (c) => [
    rod(BARK, 9, 'M0-8V-240M-110-214H110'),
    solid(STRAW, star(-96, -214, 24, 7), star(96, -214, 24, 7), star(0, -112, 38, 9)),
    solid(c, 'M-90-234H90v40H40l6 80H-46l6-80H-90z'),
    solid(RED, box(6, -166, 24, 24)),
    solid(CREAM, oval(0, -268, 38)),
    detail('M-14-274v6M14-274v6M-16-254q16 14 32 0'),
    solid(STRAW, dome(0, -294, 34, 42), oval(0, -294, 64, 9)),
  ]),
  sign: drawing(WOOD, (c) => [
    solid(BARK, box(-8, -280, 16, 280, 4)),
    solid(c, 'M-74-266H56l30 40-30 40H-74z'),
    line(darken(c, 0.5), 5, 'M-52-238H44M-52-214H16'),
  ]),
  statue: drawing(STONE, (c) => [
    rod(c, 18, 'M-26-286-44-220M26-286l36-26 6-50'),
    solid(c, 'M-30-300h60l16 186h-92z', oval(0, -330, 32)),
    line(darken(c, 0.25), 3, 'M-24-290 28-220M-14-210l-6 84M14-200l6 74'),
    solid(darken(c, 0.12), box(-58, -100, 116, 84), box(-72, -18, 144, 18), box(-68, -116, 136, 18)),
  ]),
  steps: drawing(
    STONE,
    (c) => [solid(c, 'M-130 0v-40h70v-40h70v-40h120V0z'), line(darken(c, 0.2), 3, 'M-56-40H126M14-80H126')],
    { top: [-24, -80] },
  ),
  tap: drawing(METAL, (c) => [
    rod(c, 14, 'M-20-10V-140h40q18 0 18 22'),
    rod(RED, 6, 'M6-152v-12M-10-166h32'),
    solid(GLASS, 'M38-100q16 24 0 26-16-2 0-26z'),
    solid(STONE, box(-50, -16, 60, 16, 4)),
  ]),
  tower: drawing(
    STONE,
    (c) => [
      solid(c, box(-88, -480, 176, 480)),
      line(darken(c, 0.15), 3, masonry(-85, 85, -442, 0)),
      solid(c, 'M-110-460v-90h44v34h44v-34h44v34h44v-34h44v90z'),
      solid('#4a3d5c', arch(0, -320, 56, 92)),
      solid(BARK, arch(0, 0, 84, 140)),
    ],
    { top: [0, -516] },
  ),
  'washing line': drawing(RED, (c) => [
    rod(WOOD, 8, 'M-210-7V-310M210-7V-310'),
    detail('M-210-296Q0-250 210-296'),
    solid(c, 'M-150-286l86 10 20 34-22 10-6-12-6 78-72-8 8-78-10 12-18-16z'),
    solid(SNOW, 'M-26-274H62V-150H-26z'),
    solid(BLUE, 'M92-278l72-10 16 130-30 4-18-88-4 92-30 2z'),
  ]),
  well: drawing(
    STONE,
    () => [
      rod(WOOD, 11, 'M-84-110V-310M84-110V-310M-84-250H112v26'),
      detail('M0-244v52'),
      solid(METAL, 'M-22-192h44l-6 40h-32z'),
      solid(RED, 'M-126-296-80-370H80l46 74z'),
    ],
    {
      front: (c) => [
        solid(c, box(-104, -104, 208, 104)),
        line(darken(c, 0.25), 3, masonry(-101, 101, -104, 0)),
        solid(lighten(c, 0.25), box(-114, -122, 228, 22, 8)),
      ],
      top: [0, -122],
      inside: [0, -40],
    },
  ),
};
