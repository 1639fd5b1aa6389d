import { darken } from '../../colour';
import { arch, box, dome, every, line, oval, peak, repeat } from '../../shapes';
import {
  BARK,
  CLAY,
  CREAM,
  GLASS,
  GOLD,
  GREEN,
  IRON,
  ORANGE,
  RED,
  SNOW,
  STRAW,
  TEAL,
  WOOD,
  detail,
  drawing,
  rod,
  solid,
  type Drawing,
} from './pens';

export const BUILDINGS: Record<string, Drawing> = {
  house: drawing(
    '#f6dfae',
    (c) => [
      solid(CLAY, box(110, -550, 54, 130)),
      solid(c, box(-230, -360, 460, 360)),
      solid('#c9594b', 'M-270-350-170-510H170L270-350z'),
      solid(TEAL, arch(-100, 0, 136, 296)),
      solid(GOLD, oval(-54, -140, 8)),
      solid(GLASS, box(40, -280, 136, 136)),
      rod(SNOW, 6, box(40, -280, 136, 136), 'M108-280v136M40-212h136'),
    ],
    { inside: [-100, 0] },
  ),
  hut: drawing(
    '#d99a62',
    (c) => [
      solid(c, box(-190, -290, 380, 290, 10)),
      line(CREAM, 6, `M-180-70${repeat(9, () => 'l20-24 20 24')}`),
      solid('#54382e', arch(0, 0, 130, 236)),
      solid(STRAW, 'M0-490Q110-350 246-270 0-226-246-270-110-350 0-490z'),
      line(darken(STRAW, 0.25), 3, 'M-24-420-150-272M-8-400-56-262M10-400 50-262M26-420 148-272'),
    ],
    { inside: [0, 0] },
  ),
  igloo: drawing(
    SNOW,
    (c) => [
      solid(c, dome(0, 0, 230, 270)),
      line(
        '#a9cbe6',
        3,
        'M-220-70H220M-194-140H194M-140-210H140M-150-4v-66M-100-70v-70M-30-140v-70M70-140v-70M160-70v-70M10-210v-56',
      ),
      solid(c, arch(60, 0, 190, 176)),
      solid('#4d6591', arch(60, 0, 130, 146)),
    ],
    { inside: [60, 0] },
  ),
  kennel: drawing(
    WOOD,
    (c) => [
      solid(c, 'M-80 0V-116L0-178 80-116V0z'),
      line(darken(c, 0.2), 2, 'M-78-34H78M-78-68H78M-78-102H78'),
      solid('#54382e', arch(0, 0, 76, 112)),
      rod(RED, 13, 'M-96-106 0-182 96-106'),
    ],
    { inside: [0, 0] },
  ),
  lighthouse: drawing(RED, (c) => [
    solid(SNOW, 'M-56-440H56L96 0H-96z'),
    solid(c, 'M-64-352H64l8 88H-72zM-80-176H80l8 88H-88z', dome(0, -524, 54, 48)),
    solid('#ffe9a0', box(-42, -524, 84, 72)),
    solid(IRON, box(-76, -456, 152, 18, 5), arch(0, 0, 44, 72)),
  ]),
  tent: drawing(
    ORANGE,
    (c) => [
      detail('M-150-250-270 0M70-270 260 0'),
      solid(darken(c, 0.15), 'M-150-250 70-270-60 0H-240z'),
      solid(c, peak(70, 0, 310, 270)),
      solid('#54382e', 'M70-220Q50-80-20 0H160Q90-80 70-220z'),
    ],
    { inside: [70, 0] },
  ),
  windmill: drawing(CREAM, (c) => [
    solid(c, 'M-64-360H64L110 0H-110z'),
    solid(RED, dome(0, -360, 76, 70), arch(0, 0, 64, 110)),
    solid(
      STRAW,
      'M20-390 130-500l36 36-104 96zM20-350 130-240 94-204-2-308zM-20-350-130-240l-36-36 104-96zM-20-390-130-500l36-36L2-432z',
    ),
    rod(BARK, 5, 'M-134-504 134-236M134-504-134-236'),
    solid(IRON, oval(0, -370, 13)),
  ]),
  stall: drawing(
    RED,
    (c) => [
      rod(WOOD, 9, 'M-164-8V-370M164-8V-370'),
      solid(CREAM, 'M-160-440H160l40 76H-200z'),
      solid(c, 'M-160-440h64l-24 76h-80zM-32-440h64l8 76h-80zM96-440h64l40 76h-80z'),
      solid(
        ORANGE,
        every(-136, -70, 32, (x) => oval(x, -152, 16)),
      ),
      solid(
        GREEN,
        every(72, 140, 32, (x) => oval(x, -152, 16)),
      ),
      solid(WOOD, box(-176, -130, 352, 130), box(-188, -144, 376, 16, 5)),
      detail('M-176-86H176M-176-43H176'),
    ],
    { top: [0, -144] },
  ),
};
