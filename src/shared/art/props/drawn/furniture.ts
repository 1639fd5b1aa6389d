import { darken, lighten } from '../../colour';
import { arch, box, dome, every, fill, line, oval, puff, star } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  BLUE,
  CREAM,
  GLASS,
  GOLD,
  GREEN,
  INK,
  IRON,
  METAL,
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
const TABLE = -138;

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

export const FURNITURE: Record<string, Drawing> = {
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
        solid(c, 'M-62-44V-112q0-16 18-16H164q36 0 36 36v48z'),
        fill(
          lighten(c, 0.45),
          every(0, 170, 40, (x, i) => oval(x, i % 2 ? -68 : -100, 7)),
        ),
        solid(SNOW, box(-68, -131, 38, 91, 12)),
      ],
      top: [0, -112],
      inside: [0, -90],
    },
  ),
  bath: drawing(
    SNOW,
    () => [
      rod(METAL, 8, 'M150-120v-52q0-20-22-20t-22 18'),
      solid(GOLD, 'M-116-26l-14 26h22l18-22zM116-26l14 26h-22l-18-22z'),
      solid(GLASS, puff(-110, -128, 38, 18, 7), puff(100, -126, 44, 16, 7)),
    ],
    {
      front: (c) => [
        solid(c, 'M-162-112H162q0 94-80 94H-82q-80 0-80-94z'),
        line(darken(c, 0.12), 8, 'M-128-70q12 34 52 34H70'),
        solid(c, box(-174, -124, 348, 20, 10)),
      ],
      inside: [-20, -72],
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
  table: drawing(WOOD, (c) => [
    solid(darken(c, 0.18), box(-132, TABLE + 14, 264, 18)),
    solid(darken(c, 0.1), 'M-138-124h22l-4 124h-14zM116-124h22l-4 124h-14z'),
    solid(c, box(-156, TABLE, 312, 17, 6)),
  ]),
  desk: drawing(WOOD, (c) => [
    solid(darken(c, 0.12), box(-124, -124, 16, 124), box(36, -124, 88, 124)),
    solid(
      lighten(c, 0.15),
      every(-114, -40, 36, (y) => box(45, y, 70, 29, 3)),
    ),
    detail(every(-100, -26, 36, (y) => d`M72 ${y}h16`)),
    solid(c, box(-136, TABLE, 272, 16, 5)),
  ]),
  counter: drawing(TEAL, (c) => [
    solid(c, box(-150, -146, 300, 146)),
    fill(
      lighten(c, 0.2),
      every(-134, 60, 94, (x) => box(x, -124, 80, 104, 5)),
    ),
    solid(WOOD, box(-164, -160, 328, 18, 5)),
  ]),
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
  cupboard: drawing(WOOD, (c) => [
    solid(darken(c, 0.2), box(-84, -16, 20, 16), box(64, -16, 20, 16)),
    solid(c, box(-94, -366, 94, 352), box(0, -366, 94, 352), box(-104, -382, 208, 20, 5)),
    fill(lighten(c, 0.2), arch(-50, -40, 56, 300), arch(50, -40, 56, 300)),
    solid(GOLD, oval(-11, -190, 6), oval(11, -190, 6)),
  ]),
  drawers: drawing(WOOD, (c) => [
    solid(darken(c, 0.12), box(-70, -14, 16, 14), box(54, -14, 16, 14), box(-80, -162, 160, 150, 5)),
    solid(
      lighten(c, 0.15),
      every(-151, -60, 45, (y) => box(-69, y, 138, 38, 4)),
    ),
    solid(
      GOLD,
      every(-132, -40, 45, (y) => oval(0, y, 6)),
    ),
  ]),
  shelf: drawing(WOOD, (c) => [
    solid(c, box(-100, -270, 200, 270, 4)),
    solid(
      darken(c, 0.35),
      every(-256, -80, 84, (y) => box(-87, y, 174, 72)),
    ),
    solid(RED, box(-84, -240, 20, 56), box(20, -152, 22, 52), box(-40, -70, 20, 54)),
    solid(BLUE, box(-64, -232, 24, 48), box(62, -160, 22, 60), box(-84, -76, 22, 60)),
    solid(GOLD, box(-40, -244, 16, 60), box(42, -146, 20, 46), box(-62, -64, 22, 48)),
    solid(TEAL, oval(50, -204, 20), box(-76, -122, 62, 22), box(18, -52, 56, 36, 4)),
  ]),
  blackboard: drawing('#3f6b5c', (c) => [
    rod(BARK, 9, 'M-90-130-110-7M90-130 110-7'),
    solid(WOOD, box(-140, -320, 280, 194, 6)),
    solid(c, box(-128, -308, 256, 168)),
    line(SNOW, 3, 'M-98-268q12-18 24 0t24 0 24 0 24 0M-98-228h84M-98-190h56M40-184l32-62 32 62z'),
  ]),
  easel: drawing(SNOW, (c) => [
    rod(WOOD, 8, 'M0-300V-20M0-300-62-7M0-300 62-7'),
    solid(c, box(-70, -272, 140, 134)),
    fill(GREEN, 'M-60-148q30-60 64-26 30-24 56 26z'),
    fill(GOLD, oval(32, -236, 16)),
    solid(WOOD, box(-80, -140, 160, 12, 3)),
  ]),
  curtain: drawing(RED, (c) => [
    solid(c, 'M-120-400H-4q0 170-84 240 20 70 14 160h-46zM120-400H4q0 170 84 240-20 70-14 160h46z'),
    line(
      darken(c, 0.25),
      4,
      'M-48-386q0 130-52 220M-88-386q0 130-20 210M48-386q0 130 52 220M88-386q0 130 20 210',
    ),
    rod(GOLD, 8, 'M-132-402h264M-118-158h30M118-158H88'),
  ]),
  door: drawing('#c9614f', (c) => [
    solid(CREAM, box(-102, -434, 204, 434)),
    solid(c, box(-86, -418, 172, 418)),
    fill(darken(c, 0.15), box(-62, -390, 124, 160, 6), box(-62, -176, 124, 146, 6)),
    solid(GOLD, oval(62, -203, 10)),
  ]),
  fridge: drawing('#e4f1f4', (c) => [
    solid(c, box(-72, -340, 144, 340, 16)),
    detail('M-72-226H72'),
    rod(METAL, 5, 'M-50-290v42M-50-204v62'),
    solid(GOLD, box(4, -190, 38, 44)),
    solid(RED, oval(23, -190, 6)),
  ]),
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
  lamp: drawing(GOLD, (c) => [
    rod(BARK, 6, 'M0-10v-60'),
    solid(TEAL, dome(0, 0, 26, 18)),
    solid(lighten(c, 0.3), 'M-24-124h48l20 60h-88z'),
  ]),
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
  piano: drawing('#7a4a3a', (c) => [
    solid(c, box(-136, -250, 272, 236, 6), box(-144, -262, 288, 16, 5)),
    solid(darken(c, 0.2), box(-140, -126, 18, 126), box(122, -126, 18, 126)),
    solid(CREAM, box(-34, -226, 68, 54)),
    solid(SNOW, box(-146, -156, 292, 32, 3)),
    fill(
      INK,
      every(-130, 124, 19, (x, i) => (i % 7 === 2 || i % 7 === 6 ? '' : box(x, -156, 10, 19))),
    ),
    solid(GOLD, oval(-16, -10, 9, 5), oval(16, -10, 9, 5)),
  ]),
  sink: drawing(SNOW, (c) => [
    rod(METAL, 6, 'M0-160v-26q0-14 14-14t14 14'),
    solid(c, 'M-18-120h36l8 120h-52z'),
    solid(c, 'M-66-152H66q-4 46-66 46t-66-46z', box(-74, -164, 148, 14, 7)),
  ]),
  stove: drawing('#eef0f4', (c) => [
    solid(IRON, box(-58, -176, 44, 10, 3), box(14, -176, 44, 10, 3)),
    solid(c, box(-76, -168, 152, 168, 8)),
    solid(IRON, box(-56, -104, 112, 78, 8)),
    fill(ORANGE, box(-42, -90, 84, 50, 6)),
    solid(
      RED,
      every(-48, 48, 32, (x) => oval(x, -147, 7)),
    ),
    rod(METAL, 4, 'M-50-120H50'),
  ]),
  'washing machine': drawing('#eef0f4', (c) => [
    solid(c, box(-72, -172, 144, 172, 10)),
    detail('M-72-136H72M-56-154h36'),
    solid(METAL, oval(0, -70, 50), oval(46, -154, 9)),
    solid(BLUE, oval(0, -70, 37)),
    line(GLASS, 5, 'M-22-76q4-16 20-18'),
  ]),
  machine: drawing(TEAL, (c) => [
    rod(METAL, 16, 'M-56-180v-50h-30'),
    solid(RED, dome(50, -190, 20, 30)),
    solid(c, box(-104, -192, 208, 192, 14)),
    solid(GLASS, box(-84, -168, 96, 62, 6), oval(58, -137, 28)),
    detail('M-76-136h18l10-20 14 38 10-18H4M58-137l14-16M10-70h72M10-52h72M10-34h72'),
    solid(GOLD, star(-50, -52, 36, 9, 0.74), oval(-50, -52, 10)),
  ]),
  chest: drawing(
    BARK,
    (c) => [
      solid(darken(c, 0.3), 'M-80-80v-50q0-34 34-34h92q34 0 34 34v50z'),
      solid(GOLD, puff(0, -88, 64, 22, 11)),
      solid(RED, star(26, -102, 11, 4, 0.7)),
    ],
    {
      front: (c) => [
        solid(c, box(-84, -84, 168, 84, 5)),
        detail('M-84-56H84M-84-28H84'),
        solid(GOLD, box(-66, -84, 16, 84), box(50, -84, 16, 84), box(-13, -78, 26, 32, 6)),
      ],
      inside: [0, -50],
    },
  ),
};
