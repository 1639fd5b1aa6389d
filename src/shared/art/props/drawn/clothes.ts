import { darken, lighten } from '../../colour';
import { box, dome, every, fill, line, oval, peak, puff, star } from '../../shapes';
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
  PINK,
  PURPLE,
  RED,
  SNOW,
  STRAW,
  TEAL,
  detail,
  drawing,
  rod,
  solid,
  type Drawing,
} from './pens';

/** Hats fit a head about 100 wide, and their lowest edge is the brim. */
export const CLOTHES: Record<string, Drawing> = {
  hat: drawing(STRAW, (c) => [
    solid(c, oval(0, -13, 76, 13)),
    solid(c, 'M-44-16Q-46-62 0-62T44-16Q0-6-44-16z'),
    solid(RED, 'M-44-16v-13Q0-19 44-29v13Q0-6-44-16z'),
  ]),
  cap: drawing(BLUE, (c) => [
    solid(darken(c, 0.2), 'M20-14Q70-20 86 0H20z', oval(0, -53, 6, 4)),
    solid(c, dome(0, 0, 52, 52)),
    detail('M0-52Q-20-34-18 0'),
    fill(CREAM, oval(22, -22, 9)),
  ]),
  beanie: drawing(RED, (c) => [
    solid(CREAM, puff(0, -72, 11, 11, 7)),
    solid(c, dome(0, -14, 50, 50)),
    solid(lighten(c, 0.3), box(-54, -20, 108, 20, 8)),
    line(
      c,
      2.5,
      every(-42, 42, 12, (x) => d`M${x} -15v10`),
    ),
  ]),
  beret: drawing(RED, (c) => [
    rod(c, 2, 'M4-40l3-10'),
    solid(darken(c, 0.2), box(-42, -12, 84, 12, 5)),
    solid(c, 'M-64-14Q-60-44 6-42 60-40 56-20 30-6-64-14z'),
  ]),
  "chef's hat": drawing(SNOW, (c) => [
    solid(c, puff(0, -62, 48, 24, 7)),
    solid(c, box(-40, -40, 80, 40, 4)),
    line(darken(c, 0.2), 2.5, 'M-20-34v22M0-34v22M20-34v22'),
  ]),
  'cowboy hat': drawing(BARK, (c) => [
    solid(c, 'M-42-14-34-62q16-8 34 2 18-10 34-2l8 48z'),
    solid(darken(c, 0.4), box(-41, -28, 82, 12)),
    solid(lighten(c, 0.12), 'M-86-34Q-50-12 0-16 50-12 86-34 76 0 0 0T-86-34z'),
  ]),
  crown: drawing(GOLD, (c) => [
    solid(
      c,
      'M-40 0-48-50l26 22L0-58 22-28 48-50 40 0z',
      oval(-48, -52, 5),
      oval(0, -60, 5),
      oval(48, -52, 5),
    ),
    solid(RED, oval(0, -15, 7)),
    solid(BLUE, oval(-25, -13, 5), oval(25, -13, 5)),
  ]),
  fez: drawing(RED, (c) => [solid(c, 'M-38 0-29-50H29L38 0z'), rod(GOLD, 2, 'M0-51Q-38-56-40-24')]),
  helmet: drawing(TEAL, (c) => [
    solid(c, dome(0, -6, 57, 56)),
    line(lighten(c, 0.5), 6, 'M-30-22q4-20 16-28M0-22v-30M30-22q-4-20-16-28'),
    solid(darken(c, 0.15), box(-60, -11, 130, 11, 5)),
  ]),
  mortarboard: drawing(IRON, (c) => [
    solid(c, box(-40, -32, 80, 32, 5)),
    solid(c, 'M-74-36 0-56 74-36 0-20z'),
    rod(GOLD, 2, 'M0-38-56-32v24'),
  ]),
  'party hat': drawing(PURPLE, (c) => [
    solid(c, peak(0, 0, 64, 84)),
    fill(GOLD, oval(-12, -14, 5), oval(12, -22, 5), oval(-3, -44, 5)),
    solid(PINK, puff(0, -86, 7, 7, 6)),
  ]),
  'pirate hat': drawing('#45405a', (c) => [
    solid(c, 'M-82-8Q-56-20-44-46 0-86 44-46 56-20 82-8 0 8-82-8z'),
    line(SNOW, 3.5, 'M-15-24 15-12M15-24-15-12'),
    fill(SNOW, oval(0, -38, 11, 10)),
    fill(INK, oval(-4, -38, 2.5), oval(4, -38, 2.5)),
  ]),
  'top hat': drawing('#45405a', (c) => [
    solid(c, 'M-36-8-41-82H41L36-8z'),
    solid(RED, box(-37, -26, 74, 16)),
    solid(c, box(-62, -11, 124, 11, 5)),
  ]),
  'viking hat': drawing(METAL, (c) => [
    solid(CREAM, 'M-44-16Q-88-24-76-76-66-42-36-38zM44-16Q88-24 76-76 66-42 36-38z'),
    solid(c, dome(0, -8, 52, 48)),
    solid(BARK, box(-55, -14, 110, 14, 4)),
  ]),
  "witch's hat": drawing(PURPLE, (c) => [
    solid(c, oval(0, -11, 80, 11)),
    solid(c, 'M-42-14Q-24-60-14-96-30-104-44-98-10-130 12-104 24-60 42-14 0-4-42-14z'),
    solid(GOLD, star(2, -42, 14)),
  ]),
  garland: drawing(PINK, (c) => [
    rod(GREEN, 5, 'M-50-16Q0-4 50-16'),
    solid(c, puff(-44, -16, 8, 8, 5), puff(0, -12, 9, 9, 5), puff(44, -16, 8, 8, 5)),
    solid(CREAM, puff(-22, -13, 7, 7, 5), puff(22, -13, 7, 7, 5)),
  ]),
  glasses: drawing(INK, (c) => [
    line(c, 3.5, oval(-20, -16, 15), oval(20, -16, 15), 'M-5-18q5-5 10 0M-35-18l-11-4M35-18l9-4'),
  ]),
  sunglasses: drawing('#45405a', (c) => [
    line(INK, 3.5, 'M-46-24H44'),
    solid(c, 'M-37-26h33q0 26-17 26t-16-26zM4-26h33q1 26-16 26T4-26z'),
    line(GLASS, 2, 'M-28-12l7-8M13-12l7-8'),
  ]),
  mask: drawing(PURPLE, (c) => [
    solid(
      c,
      'M-48-36Q0-26 48-36 48 0 22 0 8 0 0-8-8 0-22 0-48 0-48-36z',
      'M-33-16a12 8 0 0 0 24 0a12 8 0 0 0-24 0zM9-16a12 8 0 0 0 24 0a12 8 0 0 0-24 0z',
    ),
  ]),
  necklace: drawing(GOLD, (c) => [
    solid(
      c,
      every(-4, 4, 1, (i) => oval(30 * Math.sin(i * 0.38), -54 + 34 * Math.cos(i * 0.38), 5)),
    ),
    solid(RED, oval(0, -9, 7, 9)),
  ]),
  scarf: drawing(RED, (c) => [
    solid(darken(c, 0.12), 'M-26-54h22L-8 0h-24z'),
    line(CREAM, 4, 'M-28-11h18M-27-21h17'),
    solid(c, 'M-36-68Q0-56 36-68q7 10 0 20Q0-34-36-48q-7-10 0-20z'),
  ]),
  tie: drawing(RED, (c) => [
    solid(c, 'M-5-62H5l8 48L0 0-13-14z', 'M-9-74H9L5-62H-5z'),
    line(lighten(c, 0.5), 3, 'M-6-38 5-46M-8-20 8-31'),
  ]),
  apron: drawing(CREAM, (c) => [
    detail('M-16-108q16-36 32 0M-36-68l-18 10M36-68l18 10'),
    solid(c, 'M-20-110h40q0 34 18 40L42 0H-42l4-70q18-6 18-40z'),
    solid(RED, box(-16, -48, 32, 24, 5)),
  ]),
  cape: drawing(RED, (c) => [
    solid(c, 'M-22-150h44Q56-90 68-6 0 10-68-6-56-90-22-150z'),
    line(darken(c, 0.25), 3, 'M-10-130-28-14M10-130 28-14'),
    solid(GOLD, oval(0, -146, 7)),
  ]),
};
