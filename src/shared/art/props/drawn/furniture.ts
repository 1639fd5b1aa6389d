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

const TABLE = -138;

export const DOOR_COLOUR = '#c9614f';

export function doorLeaf(colour: string): string[] {
  return [
    solid(CREAM, box(-102, -434, 204, 434)),
    solid(colour, box(-86, -418, 172, 418)),
    fill(darken(colour, 0.15), box(-62, -390, 124, 160, 6), box(-62, -176, 124, 146, 6)),
    solid(GOLD, oval(62, -203, 10)),
  ];
}

export const FURNITURE: Record<string, Drawing> = {
  window: drawing(CREAM, (c) => [
    solid(c, box(-84, -196, 168, 188, 5)),
    solid(GLASS, box(-70, -182, 64, 74), box(6, -182, 64, 74), box(-70, -96, 64, 74), box(6, -96, 64, 74)),
    line(SNOW, 4, 'M-58-146l22-24M-54-132l32-34M24-40l26-28'),
    solid(darken(c, 0.1), box(-98, -14, 196, 14, 5)),
  ]),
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
  door: drawing(DOOR_COLOUR, doorLeaf),
  fridge: drawing('#e4f1f4', (c) => [
    solid(c, box(-72, -340, 144, 340, 16)),
    detail('M-72-226H72'),
    rod(METAL, 5, 'M-50-290v42M-50-204v62'),
    solid(GOLD, box(4, -190, 38, 44)),
    solid(RED, oval(23, -190, 6)),
  ]),
  lamp: drawing(GOLD, (c) => [
    rod(BARK, 6, 'M0-10v-60'),
    solid(TEAL, dome(0, 0, 26, 18)),
    solid(lighten(c, 0.3), 'M-24-124h48l20 60h-88z'),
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
