import { darken, lighten } from '../../colour';
import { arch, box, dome, every, fill, leaf, line, oval, peak, puff } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  BLUE,
  CREAM,
  GLASS,
  GOLD,
  GREEN,
  IRON,
  METAL,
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
  wheel,
  type Drawing,
} from './pens';

export const CURIOS: Record<string, Drawing> = {
  'board game': drawing(BARK, (c) => [
    solid(CREAM, box(-60, -16, 120, 16, 2)),
    fill(
      c,
      every(-58, 40, 29, (x) => box(x, -14, 14, 12)),
    ),
    solid(SNOW, peak(-36, -16, 20, 26), oval(-36, -42, 7), peak(-10, -16, 20, 20), oval(-10, -36, 7)),
    solid(IRON, peak(32, -16, 22, 34), oval(32, -50, 8)),
  ]),
  button: drawing(RED, (c) => [
    solid(c, oval(0, -20, 20)),
    fill(darken(c, 0.6), oval(-5, -25, 3), oval(5, -25, 3), oval(-5, -15, 3), oval(5, -15, 3)),
  ]),
  cannon: drawing(IRON, (c) => [
    solid(c, 'M-90-84 100-160l18 44L-64-26q-50-6-26-58z'),
    solid(BARK, oval(-20, -46, 46), oval(-20, -46, 12)),
  ]),
  dragonfly: drawing(TEAL, (c) => [
    solid(GLASS, leaf(8, -10, -10, -40), leaf(6, -10, -36, -30)),
    rod(c, 4, 'M-40-6 16-10'),
    solid(c, oval(22, -11, 8)),
  ]),
  gem: drawing('#58b8ee', (c) => [
    solid(c, 'M-16-44h32l13 16L0 0-29-28z'),
    fill(lighten(c, 0.5), 'M-11-28 0-42l11 14L0-4z'),
    detail('M-29-28h58'),
  ]),
  gong: drawing(GOLD, (c) => [
    rod(BARK, 9, 'M-80-8V-210M80-8V-210M-94-204H94'),
    detail('M-20-200v30M20-200v30'),
    solid(c, oval(0, -114, 60), oval(0, -114, 20)),
  ]),
  greenhouse: drawing(
    GLASS,
    (c) => [
      solid(c, 'M-200 0V-280L0-400 200-280V0z'),
      fill(GREEN, puff(-130, -60, 46, 40, 7), puff(130, -70, 46, 50, 7)),
      rod(
        SNOW,
        6,
        'M-200-6V-280L0-400 200-280V-6zM-200-280H200M-66-6V-360M66-6V-360M-200-140H-66M66-140H200',
      ),
    ],
    { inside: [0, -6] },
  ),
  jetty: drawing(
    WOOD,
    (c) => [rod(BARK, 16, 'M-170-11V-96M0-11V-96M170-11V-96'), solid(c, box(-210, -74, 420, 22, 4))],
    { top: [-60, -74] },
  ),
  lawnmower: drawing(
    RED,
    (c) => [
      rod(IRON, 5, 'M-40-40-110-160h-20'),
      solid(IRON, box(-14, -80, 54, 30, 8)),
      solid(c, 'M-56-20v-34H50q24 4 24 34z'),
      wheel(-36, 19),
      wheel(50, 19),
    ],
    { grip: [-124, -160] },
  ),
  leek: drawing(GREEN, (c) => [
    solid(c, leaf(0, -44, -22, -52, 0.25), leaf(0, -44, 22, -52, 0.25), leaf(0, -44, 0, -60, 0.25)),
    solid(CREAM, box(-9, -56, 18, 56, 8)),
  ]),
  lever: drawing(RED, (c) => [
    rod(METAL, 6, 'M0-20 40-150'),
    solid(c, oval(42, -156, 14)),
    solid(IRON, dome(0, 0, 44, 40)),
  ]),
  'palm tree': drawing(
    GREEN,
    (c) => [
      solid(WOOD, 'M-30 0Q-24-240 30-430l26 8Q18-240 26 0z'),
      detail('M-28-70h50M-22-150l44 4M-12-230l38 6M4-310l32 8'),
      solid(
        darken(c, 0.15),
        'M44-430Q-80-470-136-320-56-400 44-430zM44-430Q180-456 216-300 140-394 44-430zM44-430Q30-530 140-556 90-500 44-430z',
      ),
      solid(
        c,
        'M44-430Q-56-540-164-446-56-464 44-430zM44-430Q156-540 250-430 144-464 44-430zM44-430Q44-540-60-552 0-500 44-430z',
      ),
      solid(BARK, oval(28, -414, 17), oval(60, -410, 17)),
    ],
    { top: [0, -220] },
  ),
  parachute: drawing(
    ORANGE,
    (c) => [
      detail('M0 0-130-180M0 0-44-180M0 0 44-180M0 0 130-180'),
      solid(c, dome(0, -180, 132, 110)),
      solid(CREAM, dome(0, -180, 46, 110)),
    ],
    { grip: [0, -4] },
  ),
  'pine tree': drawing('#3f9a6c', (c) => [
    solid(BARK, box(-20, -100, 40, 100)),
    solid(c, 'M0-340 160-84Q0-44-160-84z'),
    solid(lighten(c, 0.08), 'M0-440 124-220Q0-186-124-220z'),
    solid(lighten(c, 0.16), 'M0-530 86-356Q0-330-86-356z'),
  ]),
  pyramid: drawing(STRAW, (c) => [
    solid(c, peak(0, 0, 600, 400)),
    solid(darken(c, 0.15), 'M0-400 300 0H110z'),
    line(darken(c, 0.2), 3, 'M-70-300H24M-146-200H50M-220-100H78'),
  ]),
  treehouse: drawing(
    WOOD,
    (c) => [
      solid(GREEN, puff(0, -440, 200, 100, 13)),
      solid(BARK, 'M-56 0q26-40 22-240h68Q30-40 56 0z'),
      solid(c, box(-130, -390, 170, 150), box(-160, -246, 340, 20, 4)),
      solid('#54382e', arch(-44, -246, 70, 112)),
      solid(RED, peak(-45, -386, 230, 90)),
      rod(
        STRAW,
        3,
        'M112-226V-6M160-226V-6',
        every(-190, -30, 40, (y) => d`M112 ${y}h48`),
      ),
    ],
    { top: [100, -246], inside: [100, -246] },
  ),
  tube: drawing(BLUE, (c) => [
    solid(SNOW, 'M-40-30 26-24v18L-40 0z'),
    fill(c, 'M-24-27 8-24v18L-24-3z'),
    solid(c, box(26, -23, 14, 16, 2)),
  ]),
  typewriter: drawing(TEAL, (c) => [
    solid(SNOW, box(-30, -96, 60, 44)),
    solid(IRON, box(-58, -60, 116, 14, 7)),
    solid(c, 'M-46-48H46L58 0H-58z'),
    fill(
      CREAM,
      every(-36, 36, 12, (x) => oval(x, -26, 4) + oval(x * 1.15, -12, 4)),
    ),
  ]),
};
