import { boxAround, type Box } from '../../../geometry';
import { darken } from '../../colour';
import { box, dome, every, fill, line, oval, puff, star } from '../../shapes';
import { d } from '../../svg';
import {
  BLUE,
  CREAM,
  GLASS,
  GOLD,
  GREEN,
  INK,
  IRON,
  METAL,
  RED,
  SNOW,
  TEAL,
  WOOD,
  detail,
  drawing,
  rod,
  solid,
  wheel,
  type Drawing,
} from './pens';

/** A cab with an open window for its driver, and whatever `load` puts behind it. */
function lorry(colour: string, load: (colour: string) => string[], sideWindows: Box[] = []): Drawing {
  const glass = sideWindows.map(({ x, y, width, height }) => box(x - 6, y - 20, width + 12, height + 40));
  return drawing(colour, () => [solid(GLASS, box(84, -322, 170, 160), ...glass)], {
    front: (c) => [
      solid(IRON, box(-300, -84, 580, 36, 6)),
      ...load(c),
      solid(c, 'M64-56V-316q0-24 24-24H218q22 0 30 22l44 140q18 8 18 34v88z' + 'M88-316v144H266L222-316z'),
      detail('M96-146h26'),
      solid(CREAM, oval(298, -120, 10, 15)),
      solid(METAL, box(262, -68, 60, 20, 10)),
      wheel(-190, 50),
      wheel(190, 50),
    ],
    top: [-120, -330],
    inside: [146, -78],
    windows: [boxAround({ x: 166, y: -236 }, 152, 112), ...sideWindows],
  });
}

const CARGO_BOX = box(-310, -340, 374, 284, 18);

/** A closed car with tall windows, and something on its roof. */
function saloon(colour: string, extras: string[]): Drawing {
  return drawing(colour, () => [solid(GLASS, 'M-170-140-140-292H76L140-140z')], {
    front: (c) => [
      solid(
        c,
        'M-262-44v-66q0-40 60-44l40-126q8-28 40-28H60q28 0 40 26l56 128q104 6 108 66v44z' +
          'M-130-286-170-150h100V-286zM-54-286v136H128L70-286z',
      ),
      detail('M-62-146v92M-42-124h24'),
      ...extras,
      solid(CREAM, oval(250, -100, 10, 14)),
      solid(METAL, box(-272, -58, 56, 18, 9), box(218, -58, 56, 18, 9)),
      wheel(-158, 46),
      wheel(160, 46),
    ],
    inside: [2, -60],
    windows: [boxAround({ x: 24, y: -210 }, 152, 104), boxAround({ x: -110, y: -200 }, 80, 84)],
  });
}

export const MOTORS: Record<string, Drawing> = {
  truck: lorry(BLUE, (c) => [solid(CREAM, CARGO_BOX), fill(c, box(-308, -170, 370, 30))]),
  pickup: {
    ...lorry(RED, (c) => [solid(c, box(-310, -176, 374, 120, 8)), detail('M-290-146H44')]),
    top: [-120, -130],
  },
  ambulance: lorry(SNOW, (c) => [
    solid(BLUE, dome(150, -340, 20, 28)),
    solid(c, CARGO_BOX),
    fill(RED, box(-308, -132, 370, 20)),
    fill(GREEN, box(-142, -296, 38, 120), box(-183, -255, 120, 38)),
  ]),
  'fire engine': lorry(RED, (c) => [
    solid(BLUE, dome(150, -340, 20, 28)),
    solid(c, box(-310, -280, 374, 224, 12)),
    solid(METAL, box(-280, -250, 140, 110, 6), oval(-40, -196, 50), oval(-40, -196, 22)),
    rod(
      METAL,
      6,
      'M-320-292H50M-320-326H50',
      every(-300, 40, 46, (x) => d`M${x} -292v-34`),
    ),
  ]),
  minibus: lorry(
    TEAL,
    (c) => [
      solid(
        c,
        CARGO_BOX,
        every(-286, -50, 114, (x) => d`M${x} -316v130h100v-130z`),
      ),
      fill(CREAM, box(-308, -146, 370, 22)),
    ],
    [-8, -122, -236].map((x) => boxAround({ x, y: -246 }, 96, 100)),
  ),
  jeep: saloon('#7f9a5a', [solid(IRON, box(-290, -170, 34, 96, 14)), rod(IRON, 5, 'M-120-310v-16H50v16')]),
  taxi: saloon(GOLD, [
    solid(SNOW, box(-70, -336, 76, 28, 6)),
    fill(
      INK,
      every(-100, 90, 22, (x, i) => box(x, i % 2 ? -104 : -90, 22, 14)),
    ),
  ]),
  'police car': saloon(SNOW, [
    solid(BLUE, box(-76, -332, 44, 24, 6)),
    solid(RED, box(-32, -332, 44, 24, 6)),
    fill(BLUE, box(-259, -110, 490, 28)),
  ]),
  tractor: drawing(
    GREEN,
    (c) => [
      rod(IRON, 9, 'M130-200v-84M20-190l-24-46'),
      solid(IRON, box(-140, -256, 22, 76, 8), box(-140, -196, 96, 20, 8)),
      solid(c, 'M-150-80V-176H10l10-30H190q24 0 24 24V-80z'),
      detail('M150-180v60M170-180v60M190-180v60'),
      solid(IRON, star(-100, -88, 90, 18, 0.92)),
      solid(GOLD, oval(-100, -88, 46)),
      wheel(150, 52),
    ],
    { top: [-80, -196], inside: [-80, -196] },
  ),
  train: drawing(RED, () => [solid(GLASS, box(-280, -350, 160, 150))], {
    front: (c) => [
      fill('#e4e2ea', puff(130, -452, 50, 26, 7), puff(30, -478, 34, 18, 6)),
      solid(IRON, 'M150-280l-16-120h84l-16 120z', box(-310, -116, 590, 36), 'M262-100l74 84h-84z'),
      solid(GOLD, dome(30, -286, 30, 44)),
      solid(darken(c, 0.1), box(-120, -290, 390, 176, 44)),
      line(GOLD, 9, 'M-20-286v168M110-286v168'),
      solid(c, 'M-300-112V-370H-100v258z' + 'M-274-346v140h148v-140z'),
      solid(IRON, box(-322, -392, 244, 26, 10)),
      solid(GOLD, oval(274, -210, 12, 22)),
      wheel(-200, 76) + wheel(-30, 52) + wheel(84, 52) + wheel(198, 52),
      rod(METAL, 8, 'M-200-60-30-52H198'),
    ],
    inside: [-206, -120],
    windows: [boxAround({ x: -200, y: -268 }, 148, 108)],
  }),
  helicopter: drawing(
    RED,
    (c) => [
      rod(IRON, 7, 'M0-290v-36M-250-330H250M-90-8H130q20 0 26-18M-40-8l14-50M90-8 76-58'),
      solid(c, 'M-90-220-290-210l-20-70h-26l6 104L-90-120z'),
      solid(GLASS, oval(30, -172, 150, 120)),
    ],
    {
      front: (c) => [solid(c, 'M-30-282v122H180Q166-52 30-52T-120-172q0-80 90-110z')],
      inside: [30, -72],
      windows: [boxAround({ x: 66, y: -214 }, 176, 92)],
    },
  ),
  'sailing boat': drawing(
    BLUE,
    (c) => [
      rod(WOOD, 9, 'M40-70V-520'),
      solid(CREAM, 'M56-496Q210-330 236-140H56z', 'M24-470Q-110-380-150-270H24z'),
      solid(RED, 'M36-524l-64 16 64 18z'),
      solid(darken(c, 0.4), 'M-230-90H250L180-50H-190z'),
    ],
    {
      front: (c) => [
        solid(c, 'M-236-90Q20-66 262-104 220-10 140 0H-170Q-224-20-236-90z'),
        line(CREAM, 9, 'M-214-60Q20-40 228-70'),
      ],
      top: [-90, -56],
      inside: [-90, -56],
    },
  ),
  ship: drawing(
    '#4a6fa8',
    () => [
      solid(RED, 'M-230-290l10-110h70l10 110z'),
      solid(INK, box(-222, -404, 74, 24)),
      solid(SNOW, box(-270, -300, 250, 80, 8), box(-310, -226, 340, 100, 8)),
      solid(
        GLASS,
        every(-246, -70, 56, (x) => box(x, -280, 38, 36, 5)),
        every(-276, 0, 54, (x) => oval(x, -184, 14)),
      ),
    ],
    {
      front: (c) => [
        rod(
          SNOW,
          3,
          'M40-176H350',
          every(40, 350, 44, (x) => d`M${x} -176v36`),
        ),
        solid(c, 'M-350-140H380Q340-30 270 0H-300Q-346-50-350-140z'),
        solid(
          GLASS,
          every(-240, 250, 96, (x) => oval(x, -88, 16)),
        ),
        solid(RED, 'M-328-38H316Q294-10 270 0H-300z'),
      ],
      top: [170, -136],
      inside: [170, -110],
    },
  ),
};
