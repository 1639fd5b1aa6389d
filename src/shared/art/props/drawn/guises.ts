/** Other drawings of a prop, for when its use or its surroundings change its shape. */
import { boxAround } from '../../../geometry';
import { darken, lighten } from '../../colour';
import { box, every, fill, line, oval, puff } from '../../shapes';
import type { Guise } from '../../stage';
import { d } from '../../svg';
import { DOOR_COLOUR, doorLeaf } from './furniture';
import { BARK, BLUE, CLAY, CREAM, GLASS, GREEN, RED, SNOW, STONE, TEAL, WOOD } from './pens';
import { drawing, rod, solid, type Drawing } from './pens';
import { BRICK, brickwork } from './structures';
import { rocket } from './craft';

const PLASTER = '#f6dfae';

function roof(half: number, eaves: number): string {
  return (
    solid(CLAY, d`M${-half - 30} ${eaves}l56 -104H${half - 26}l56 104z`) +
    line(
      darken(CLAY, 0.2),
      3,
      d`M${-half + 4} ${eaves - 34}H${half - 4}M${-half + 22} ${eaves - 68}H${half - 22}`,
    )
  );
}

/** Seen from its foot, so that the sleepers' heads are side by side. */
const sharedBed = drawing(
  BLUE,
  () => [
    solid(
      WOOD,
      'M-206-120V-280Q0-350 206-280V-120z',
      box(-222, -312, 24, 290, 11),
      box(198, -312, 24, 290, 11),
    ),
    solid(CREAM, box(-192, -262, 190, 110, 34), box(2, -262, 190, 110, 34)),
  ],
  {
    front: (c) => [
      solid(c, 'M-204-150H204Q236-100 240-36H-240Q-236-100-204-150z'),
      fill(
        lighten(c, 0.45),
        every(-180, 180, 45, (x, i) => oval(x, i % 2 ? -96 : -114, 7)),
      ),
      solid(SNOW, box(-214, -164, 428, 34, 16)),
      solid(WOOD, box(-236, -78, 472, 52, 8), box(-254, -112, 26, 112, 12), box(228, -112, 26, 112, 12)),
    ],
    top: [0, -104],
    inside: [0, -162],
  },
);

function spread(colour: string): Drawing {
  const check = 'M-180-33H180M-197-15H197' + every(-130, 130, 52, (x) => d`M${x} -45L${x * 1.24} -3`);
  return drawing(colour, (c) => [solid(c, 'M-170-48H170L214 0H-214z'), line(lighten(c, 0.6), 5, check)], {
    top: [0, -18],
    inside: [0, -18],
  });
}

export const GUISES: Record<string, Partial<Record<NonNullable<Guise['use']>, Drawing>>> = {
  bed: { shared: sharedBed },
  rocket: { shared: rocket([-136, -240, -344], 44) },
  blanket: {
    sat: spread(RED),
    covering: drawing(RED, (c) => [
      solid(c, 'M-118 0Q-126-88-90-90C-50-94-30-76 0-78 30-82 44-98 70-88 104-72 112-30 140 0z'),
      line(darken(c, 0.2), 3, 'M-20-70Q-10-40-24-12M52-80Q70-50 62-14'),
      solid(CREAM, 'M-118 0Q-126-88-90-90h14Q-100-60-92 0z'),
    ]),
  },
  towel: { sat: spread(TEAL) },
  branch: {
    sat: drawing(
      GREEN,
      (c) => [
        rod(BARK, 22, 'M-130-170Q-80-204 0-202T170-222'),
        solid(BARK, 'M-190 0q24-70 18-400h62Q-116-70-92 0z'),
        solid(darken(c, 0.15), puff(-160, -430, 110, 66, 10), puff(186, -236, 34, 24, 6)),
        solid(c, puff(-110, -480, 130, 56, 11)),
      ],
      { top: [30, -214], inside: [30, -214] },
    ),
  },
  door: {
    outdoors: drawing(DOOR_COLOUR, (c) => [
      solid(PLASTER, box(-270, -460, 540, 460)),
      solid(STONE, box(-270, -40, 540, 40)),
      roof(270, -452),
      ...[-236, 136].flatMap((x) => [
        solid(GLASS, box(x, -340, 100, 140)),
        rod(CREAM, 5, box(x, -340, 100, 140), d`M${x + 50} -340v140M${x} -270h100`),
      ]),
      ...doorLeaf(c),
    ]),
    // The wall that it is set in runs on up to the ceiling, out of any frame.
    indoors: drawing(
      DOOR_COLOUR,
      (c) => [
        solid(PLASTER, box(-134, -2400, 268, 2400)),
        solid(CREAM, box(-134, -30, 268, 30)),
        ...doorLeaf(c),
      ],
      {
        bounds: { x: -136, y: -460, width: 272, height: 462 },
        top: [0, -434],
      },
    ),
  },
  wall: {
    outdoors: drawing(
      BRICK,
      (c) => [
        ...brickwork(c),
        solid(darken(GREEN, 0.15), puff(-204, -110, 56, 86, 9), puff(206, -84, 52, 66, 9)),
        solid(GREEN, puff(-196, -44, 66, 36, 8), puff(200, -38, 60, 30, 8)),
      ],
      { top: [0, -186] },
    ),
  },
  window: {
    outdoors: drawing(CREAM, () => [solid(GLASS, box(-84, -316, 168, 168))], {
      front: (c) => [
        solid(PLASTER, box(-190, -400, 380, 400), 'M-84-316v168h168v-168z'),
        solid(STONE, box(-190, -40, 380, 40)),
        roof(190, -392),
        solid(BLUE, box(-142, -320, 52, 176, 4), box(90, -320, 52, 176, 4)),
        rod(c, 6, box(-86, -318, 172, 172)),
        solid(c, box(-104, -150, 208, 16, 5)),
      ],
      top: [0, -148],
      windows: [boxAround({ x: 0, y: -240 }, 130)],
    }),
  },
};
