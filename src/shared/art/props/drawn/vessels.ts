/** What drinks and food are served in, empty and full. */
import { darken, lighten } from '../../colour';
import { box, dome, fill, line, oval, puff } from '../../shapes';
import { d } from '../../svg';
import { BARK, BLUE, CLAY, CREAM, GOLD, GREEN, IRON, METAL, RED, SNOW, STONE, TEAL, WOOD } from './pens';
import { drawing, rod, solid, type Drawing } from './pens';

const DISH = solid(SNOW, oval(0, -13, 54, 13));
const TUMBLER = solid('#dff1f9', 'M-21-62h42L16 0h-32z');

function steam(y: number): string {
  return line(STONE, 3, d`M-8 ${y}q-6-7 0-14t0-14M9 ${y}q-6-7 0-14t0-14`);
}

function bowlFront(colour: string): string[] {
  return [
    solid(colour, 'M-46-40Q0-28 46-40 44-10 20 0H-20Q-44-10-46-40z'),
    line(lighten(colour, 0.6), 3, 'M-34-23Q0-13 34-23'),
  ];
}

function bowlful(food: string): string[] {
  return [rod(METAL, 4, 'M14-40 40-72'), solid(food, oval(0, -41, 44, 12)), steam(-58)];
}

function mug(colour: string): string[] {
  return [
    rod(colour, 4, 'M-18-36q-18-2-18 12t18 12'),
    solid(colour, 'M-21-46h42v34q0 12-12 12H-9q-12 0-12-12z'),
    line(lighten(colour, 0.6), 4, 'M-17-32h34'),
  ];
}

function mugful(drink: string): string[] {
  return [solid(drink, oval(0, -46, 21, 5)), steam(-58)];
}

function glassful(drink: string): string[] {
  return [fill(drink, 'M-18-48h36L14-3h-28z'), line(SNOW, 3, 'M-10-42l2 30')];
}

export const VESSELS: Record<string, Drawing> = {
  bottle: drawing(
    '#63bfa0',
    (c) => [
      solid(WOOD, box(-7, -102, 14, 14, 3)),
      solid(c, 'M-8-92H8v18q13 8 13 22V-6q0 6-6 6h-30q-6 0-6-6v-46q0-14 13-22z'),
      solid(CREAM, box(-21, -44, 42, 26)),
    ],
    { contents: (drink) => [solid(drink, box(-21, -56, 42, 56, 6)), solid(BLUE, box(-21, -40, 42, 18))] },
  ),
  bowl: drawing(BLUE, (c) => [solid(darken(c, 0.3), oval(0, -40, 46, 9))], {
    front: bowlFront,
    contents: bowlful,
    top: [0, -30],
    inside: [0, -24],
  }),
  porridge: drawing('#f5e6c4', (c) => [...bowlful(c), ...bowlFront(BLUE)]),
  cup: drawing(RED, mug, { grip: [-26, -24], contents: mugful }),
  tea: drawing(TEAL, (c) => [...mug(c), ...mugful('#b9743c')], { grip: [-26, -24] }),
  coffee: drawing(CREAM, (c) => [solid(c, oval(0, -5, 36, 6)), ...mug(c), ...mugful('#5a3a28')], {
    grip: [-26, -24],
  }),
  glass: drawing('#bfe6f5', (c) => [TUMBLER, ...glassful(c)], { contents: glassful }),
  juice: drawing('#fbab3a', (c) => [TUMBLER, ...glassful(c)]),
  goblet: drawing(
    GOLD,
    (c) => [
      solid(c, box(-4, -36, 8, 32), dome(0, 0, 19, 9), 'M-24-74h48q0 42-24 42t-24-42z'),
      solid(RED, oval(0, -56, 6)),
    ],
    { grip: [0, -22], contents: (drink) => [solid(drink, oval(0, -74, 24, 5))] },
  ),
  jug: drawing(
    BLUE,
    (c) => [
      rod(c, 5, 'M-22-66q-26-2-24 20t20 22'),
      solid(c, 'M-24-82H34L20-64Q42-20 22 0H-22Q-40-24-20-64z'),
      line(CREAM, 5, 'M-26-32H27'),
    ],
    { grip: [-44, -46], contents: (drink) => [solid(drink, oval(4, -82, 28, 5))] },
  ),
  meal: drawing(CLAY, (c) => [
    DISH,
    solid(CREAM, dome(-18, -16, 24, 28)),
    solid(GREEN, puff(30, -22, 11, 7, 6)),
    solid(c, oval(8, -20, 20, 12)),
  ]),
  plate: drawing(BLUE, (c) => [DISH, line(c, 3, oval(0, -13, 40, 7))], {
    contents: (food) => [solid(food, puff(0, -24, 32, 12, 9)), steam(-48)],
    top: [0, -11],
    inside: [0, -11],
  }),
  pan: drawing(
    IRON,
    (c) => [
      rod(BARK, 7, 'M-36-22-92-32'),
      solid(c, 'M-42-26H52L42 0H-32z'),
      solid(lighten(c, 0.25), oval(5, -26, 47, 7)),
    ],
    {
      contents: (food) => [solid(food, oval(5, -28, 40, 7)), steam(-44)],
      grip: [-76, -29],
      top: [5, -24],
      inside: [5, -22],
    },
  ),
  pot: drawing(
    IRON,
    (c) => [
      rod(c, 4, 'M-50-62q-22-2-18 12t16 8M50-62q22-2 18 12t-16 8'),
      solid(darken(c, 0.5), oval(0, -80, 52, 9)),
    ],
    {
      front: (c) => [
        solid(c, 'M-48-74C-72-30-50 0-24 0H24C50 0 72-30 48-74z'),
        rod(lighten(c, 0.2), 5, 'M-52-79Q0-66 52-79'),
        line(lighten(c, 0.3), 4, 'M-42-48q-2 20 10 30'),
      ],
      contents: (food) => [rod(WOOD, 5, 'M20-80 44-122'), solid(food, oval(0, -83, 47, 11)), steam(-102)],
      inside: [0, -46],
    },
  ),
};
