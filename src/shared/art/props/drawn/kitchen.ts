import { darken, lighten } from '../../colour';
import { box, dome, every, fill, leaf, line, oval, repeat } from '../../shapes';
import {
  BARK,
  CLAY,
  CREAM,
  GOLD,
  GREEN,
  IRON,
  METAL,
  ORANGE,
  RED,
  WOOD,
  detail,
  drawing,
  merged,
  rod,
  solid,
  type Drawing,
} from './pens';

export const KITCHEN: Record<string, Drawing> = {
  banana: drawing(
    GOLD,
    (c) => [
      solid(BARK, 'M24-56l1-12 9 1-1 13z'),
      solid(c, 'M-38-16Q14-14 23-57l11 2Q44-2-8 0-30 0-38-10z'),
      line(darken(c, 0.2), 2.2, 'M-30-11Q22-2 29-46'),
    ],
    { grip: [-14, -8] },
  ),
  bun: drawing('#e3a55c', (c) => [
    solid(c, 'M-32-10Q-34-42 0-42T32-10Q30 0 0 0T-32-10z'),
    line(CREAM, 3, 'M-16-30l4 10M-2-33l4 11M12-31l4 10'),
  ]),
  calabash: drawing('#e0a94f', (c) => [
    solid(BARK, box(-7, -112, 14, 14, 3)),
    merged(c, oval(0, -36, 39, 35), oval(0, -80, 20, 22)),
    line(darken(c, 0.45), 3, `M-35-32${repeat(5, () => 'l7-10 7 10')}`),
    rod(RED, 2, 'M-16-66h32'),
  ]),
  'clay pot': drawing(CLAY, (c) => [
    solid(c, 'M-24-88C-76-60-54 0-22 0H22C54 0 76-60 24-88z', box(-32, -100, 64, 14, 7)),
    line(CREAM, 3, `M-45-46${repeat(6, () => 'l7.5-12 7.5 12')}`),
  ]),
  fork: drawing(METAL, (c) => [rod(c, 3, 'M0-4V-80M-10-80v16q0 10 10 10t10-10v-16')], { grip: [0, -18] }),
  jam: drawing('#d23c5a', (c) => [
    solid(c, box(-24, -52, 48, 52, 10)),
    solid(CREAM, box(-22, -62, 44, 12, 3), oval(0, -25, 14, 11)),
  ]),
  jerrycan: drawing(
    GOLD,
    (c) => [
      rod(c, 6, 'M-30-92v-18H6v18'),
      solid(RED, box(18, -108, 18, 14, 3)),
      solid(c, box(-42, -96, 84, 96, 12)),
      line(darken(c, 0.2), 4, 'M-22-72 22-24M22-72-22-24'),
    ],
    { grip: [-12, -110] },
  ),
  kettle: drawing(
    RED,
    (c) => [
      rod(IRON, 4, 'M-24-50q-4-36 24-36t24 36'),
      solid(c, 'M28-18 56-58l-10-4-24 20z', oval(0, -62, 6)),
      solid(c, 'M-38 0Q-44-58 0-58T38 0z'),
      line(lighten(c, 0.5), 4, 'M-24-20q0-16 10-24'),
    ],
    { grip: [0, -86] },
  ),
  pie: drawing('#e8ad5e', (c) => [
    solid(c, dome(0, -22, 44, 26)),
    solid(METAL, 'M-46-22h92L36 0h-72z'),
    solid(
      lighten(c, 0.2),
      every(-42, 42, 14, (x) => oval(x, -23, 8, 6)),
    ),
    detail('M-14-40l-4 6M0-42v7M14-40l4 6'),
  ]),
  pumpkin: drawing(ORANGE, (c) => [
    rod(GREEN, 6, 'M0-70q0-14 10-18'),
    solid(c, oval(-24, -36, 30, 35), oval(24, -36, 30, 35)),
    solid(lighten(c, 0.12), oval(0, -36, 23, 36)),
  ]),
  sausage: drawing('#c4623f', (c) => [
    rod(c, 16, 'M-30-22Q0 0 30-22'),
    line(darken(c, 0.35), 2.5, 'M-14-18l4 7M0-15l3 7M14-18l3 6'),
  ]),
  tray: drawing(WOOD, (c) => [solid(c, 'M-66-14H66L56 0H-56z')], { inside: [0, -12] }),
  turnip: drawing('#b565b0', (c) => [
    solid(GREEN, leaf(0, -50, -26, -40), leaf(0, -50, 26, -40), leaf(0, -50, 0, -50)),
    solid(CREAM, 'M0 0C-6-14-30-12-30-34-30-62 30-62 30-34 30-12 6-14 0 0z'),
    fill(c, 'M-28-34C-28-60 28-60 28-34Q0-42-28-34z'),
  ]),
  yam: drawing('#a9704a', (c) => [
    solid(c, 'M-52-14Q-30-44 10-42T52-26Q44 0 0 0T-52-14z'),
    line(darken(c, 0.3), 2.5, 'M-20-30l-3 9M4-16l-2 9M24-34l-2 9'),
  ]),
};
