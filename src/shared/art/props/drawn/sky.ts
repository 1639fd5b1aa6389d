import { darken, lighten } from '../../colour';
import { every, fill, line, oval, star } from '../../shapes';
import { d } from '../../svg';
import { BLUE, GOLD, METAL, SNOW, drawing, solid, type Drawing } from './pens';

function cloud(colour: string): string[] {
  return [
    solid(
      colour,
      'M-92 0a36 36 0 0 1-4-72 44 44 0 0 1 60-26 52 52 0 0 1 98 20 30 30 0 0 1 38 22A28 28 0 0 1 98 0z',
    ),
    line(darken(colour, 0.12), 5, 'M-88-14h70M6-14h24'),
  ];
}

export const SKY: Record<string, Drawing> = {
  cloud: drawing(SNOW, cloud),
  'rain cloud': drawing(METAL, (c) => [
    line(
      BLUE,
      5,
      every(-80, 100, 36, (x, index) => d`M${x} ${14 + (index % 2) * 20}l-9 26`),
    ),
    ...cloud(c),
  ]),
  sun: drawing(GOLD, (c) => [
    solid(lighten(c, 0.45), star(0, -80, 80, 12, 0.72)),
    solid(c, oval(0, -80, 50)),
  ]),
  moon: drawing('#fdf0b8', (c) => [
    solid(c, 'M8-124A62 62 0 1 0 58-38 54 54 0 0 1 8-124z'),
    fill(darken(c, 0.12), oval(-38, -66, 7), oval(-16, -30, 9), oval(16, -18, 5)),
  ]),
};
