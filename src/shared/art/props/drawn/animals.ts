import { darken, lighten } from '../../colour';
import { every, fill, leaf, oval, peak, puff, star } from '../../shapes';
import {
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  INK,
  ORANGE,
  RED,
  SNOW,
  detail,
  drawing,
  merged,
  rod,
  solid,
  type Drawing,
} from './pens';

function eye(x: number, y: number, radius = 3): string {
  return fill(INK, oval(x, y, radius));
}

export const ANIMALS: Record<string, Drawing> = {
  bird: drawing(BLUE, (c) => [
    detail('M-4-16V0h8M8-16V0h8'),
    solid(ORANGE, 'M30-60l17 6-17 6z'),
    solid(c, 'M-48-48-4-46q-2-26 18-26 20 0 19 24Q34-14 2-14-26-14-48-48z'),
    fill(lighten(c, 0.6), 'M30-44Q30-18 2-17 20-26 18-42z'),
    solid(darken(c, 0.2), leaf(10, -38, -38, 0, 0.5)),
    eye(20, -57),
  ]),
  hen: drawing('#d98a4a', (c) => [
    rod(GOLD, 2, 'M-8-24V-4h10M12-24V-4h10'),
    solid(RED, puff(28, -108, 12, 8, 5), oval(42, -78, 5, 9)),
    solid(GOLD, 'M44-96l16 7-16 6z'),
    solid(c, 'M-56-92q24 4 34 24 20 6 30-6-2-32 20-32t19 30Q58-22 2-22-52-22-56-92z'),
    solid(darken(c, 0.18), leaf(20, -52, -50, -2, 0.55)),
    eye(33, -93),
  ]),
  heron: drawing('#d5dbe8', (c) => [
    rod(ORANGE, 2, 'M-8-100V-4H8M8-100l14 46L4-40'),
    solid(GOLD, 'M44-232l54 10-54 8z'),
    rod(c, 14, 'M24-130q26-24 8-50t2-42'),
    solid(c, oval(36, -224, 16, 13), 'M-72-96Q-40-160 20-146q30 20 6 42-30 22-98 8z'),
    solid(darken(c, 0.2), leaf(14, -128, -70, 24, 0.4)),
    eye(40, -227),
  ]),
  frog: drawing(GREEN, (c) => [
    solid(darken(c, 0.12), oval(-26, -14, 15, 13), oval(26, -14, 15, 13)),
    merged(c, oval(0, -26, 29, 24), oval(-13, -50, 10), oval(15, -50, 10)),
    fill(lighten(c, 0.6), oval(1, -14, 16, 11)),
    fill(SNOW, oval(-13, -50, 7), oval(15, -50, 7)),
    eye(-11, -50, 3.5) + eye(17, -50, 3.5),
    detail('M-14-34q16 12 32 0'),
    solid(c, oval(-15, -3, 10, 4), oval(17, -3, 10, 4)),
  ]),
  crab: drawing(
    '#ee6a4d',
    (c) => [
      rod(
        darken(c, 0.15),
        4,
        'M-28-26q-22-2-26 22M-22-20q-16 2-18 17M-14-16q-10 2-11 13M28-26q22-2 26 22M22-20q16 2 18 17M14-16q10 2 11 13',
      ),
      rod(c, 5, 'M-32-34q-20 0-24-14M32-34q20 0 24-14'),
      solid(c, 'M-56-44q-24-8-10-36l7 17 10-14q13 26-7 33zM56-44q-20-7-7-33l10 14 7-17q14 28-10 36z'),
      solid(c, 'M-41-34Q-38-70 0-70T41-34Q36-12 0-12T-41-34z'),
      fill(lighten(c, 0.4), oval(-24, -31, 6, 4), oval(29, -31, 5, 4)),
      solid(SNOW, oval(-10, -46, 9, 10), oval(15, -46, 9, 10)),
      eye(-8, -45, 4.5) + eye(17, -45, 4.5),
      detail('M-7-29q10 10 20 0'),
    ],
    { top: [0, -66], head: { x: -32, y: -74, width: 64, height: 58 } },
  ),
  crocodile: drawing(
    '#5ea556',
    (c) => [
      solid(
        darken(c, 0.2),
        every(-150, 50, 32, (x) => peak(x, -74 + Math.max(0, -70 - x) / 4, 30, 26)),
      ),
      solid(c, 'M-240-30Q-150-56-70-82H70q10-28 34-22 14 4 18 26l86 6q10-14 22 0 12 46-24 48L60-18H-90z'),
      solid(
        SNOW,
        every(128, 208, 20, (x) => peak(x, -46, 13, -12)),
      ),
      detail('M100-54q6 8 20 8H230'),
      solid(c, 'M-84-44q30-14 36 10l-4 20q22 0 22 14h-50zM24-44q30-14 36 10l-4 20q22 0 22 14H28z'),
      fill(SNOW, oval(98, -86, 9)),
      eye(101, -86, 4),
    ],
    { top: [-10, -84] },
  ),
  starfish: drawing(ORANGE, (c) => [
    solid(c, star(0, -30, 37, 5, 0.48)),
    fill(
      CREAM,
      oval(0, -30, 3),
      oval(0, -47, 2),
      oval(-15, -35, 2),
      oval(15, -35, 2),
      oval(-10, -16, 2),
      oval(10, -16, 2),
    ),
  ]),
};
