import { darken, lighten } from '../../colour';
import { arch, box, dome, every, fill, leaf, line, oval, puff } from '../../shapes';
import { d } from '../../svg';
import {
  BARK,
  BLUE,
  GLASS,
  GOLD,
  GREEN,
  INK,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SNOW,
  STONE,
  STRAW,
  WOOD,
  detail,
  drawing,
  rod,
  solid,
  type Drawing,
} from './pens';

function broadTree(colour: string): string[] {
  return [
    solid(darken(colour, 0.2), puff(0, -420, 196, 118, 13)),
    solid(
      BARK,
      'M-62 0q30-30 28-130-2-90-6-130-20-50-76-90l16-16q56 30 88 74 14-50 10-100h30q10 80 2 150 50-6 136-16l2 22q-70 14-134 36-6 150 34 200z',
    ),
    line(darken(BARK, 0.25), 3, 'M-10-50q6-40 2-80M12-150v-44'),
    solid(colour, puff(-120, -410, 78, 52, 8), puff(122, -408, 76, 54, 8)),
    solid(colour, puff(0, -470, 122, 72, 10)),
    fill(
      lighten(colour, 0.25),
      puff(-30, -496, 48, 20, 7),
      puff(-140, -426, 28, 12, 6),
      puff(130, -426, 28, 12, 6),
    ),
  ];
}

/** On the low bough, where a climber's head stays in view. */
const BOUGH = { top: [104, -250], inside: [104, -250] } satisfies Partial<Drawing>;

export const NATURE: Record<string, Drawing> = {
  tree: drawing(GREEN, broadTree, BOUGH),
  'apple tree': drawing(
    RED,
    (c) => [
      ...broadTree(GREEN),
      solid(
        c,
        every(-165, 165, 47, (x, i) => oval(x, (i % 2 ? -470 : -398) + Math.abs(x) / 9, 15)),
      ),
    ],
    BOUGH,
  ),
  acacia: drawing(
    '#86ab4c',
    (c) => [
      rod(BARK, 16, 'M0-200q-30-90-130-180M0-200q10-120 30-220M4-230q90-20 160-150'),
      solid(BARK, 'M-34 0q22-60 16-220h38Q16-60 38 0z'),
      solid(darken(c, 0.15), puff(-130, -396, 116, 26, 12), puff(150, -400, 106, 26, 12)),
      solid(c, puff(10, -446, 180, 34, 16)),
    ],
    BOUGH,
  ),
  acorn: drawing(WOOD, (c) => [
    solid(c, 'M-16-28h32Q18-4 0 0-18-4-16-28z'),
    rod(BARK, 2, 'M0-40l4-10'),
    solid(BARK, dome(0, -26, 20, 16)),
  ]),
  bamboo: drawing('#8cc152', (c) => [
    rod(c, 12, 'M-34-9-50-340M4-9V-400M40-9 58-300'),
    detail(every(-280, -60, 70, (y) => d`M${-41 + y / 21} ${y}h14M-3 ${y - 30}h14M${33 - y / 17} ${y}h14`)),
    solid(
      darken(c, 0.15),
      leaf(-48, -280, -66, -36),
      leaf(6, -340, 66, -44),
      leaf(56, -230, 66, -24),
      leaf(0, -380, -50, -50),
      leaf(-44, -170, -64, -14),
    ),
  ]),
  beanstalk: drawing(
    GREEN,
    (c) => [
      solid(
        c,
        every(-520, -80, 110, (y) => leaf(10, y, 110, -44, 0.5) + leaf(-10, y + 50, -110, -40, 0.5)),
      ),
      rod(darken(c, 0.15), 24, 'M0-15q-36-70 0-140t0-140 0-140 0-140'),
      rod(lighten(c, 0.2), 9, 'M10-10q40-70-10-145t0-140 10-140 0-130'),
    ],
    { top: [0, -260] },
  ),
  branch: drawing(
    BARK,
    (c) => [
      rod(c, 12, 'M-110-10Q0-14 110-40M10-20l46-48'),
      solid(
        GREEN,
        leaf(56, -68, 36, -26),
        leaf(56, -68, -14, -40),
        leaf(110, -40, 42, -12),
        leaf(90, -36, 14, -42),
      ),
    ],
    { top: [-30, -24], grip: [-84, -12] },
  ),
  bush: drawing(GREEN, (c) => [solid(darken(c, 0.15), puff(0, -92, 104, 66, 11))], {
    front: (c) => [
      solid(c, puff(-66, -50, 58, 36, 8), puff(66, -50, 58, 36, 8)),
      solid(c, puff(0, -48, 58, 36, 8)),
      fill(
        PINK,
        oval(-70, -60, 6),
        oval(12, -50, 6),
        oval(76, -64, 6),
        oval(-28, -124, 6),
        oval(40, -116, 6),
      ),
    ],
    inside: [0, -20],
  }),
  fire: drawing(
    ORANGE,
    (c) => [
      solid(c, 'M-46-22Q-70-70-36-108q2 20 14 26-8-46 26-80 0 40 32 66 6-10 6-22 34 50 4 96z'),
      fill(GOLD, 'M-24-22Q-38-52-14-66 0-78 2-98 44-54 24-22z'),
      rod(BARK, 15, 'M-62-11 54-28'),
      rod(BARK, 15, 'M62-11-54-28'),
    ],
    { top: [0, -70], inside: [0, -30] },
  ),
  firewood: drawing(BARK, (c) => [
    rod(c, 11, 'M-68-10H64'),
    rod(lighten(c, 0.2), 11, 'M-60-24 72-28'),
    rod(c, 11, 'M-70-46 60-40'),
    rod(STRAW, 4, 'M-24-54V-4M24-52V-4'),
  ]),
  flower: drawing(
    PINK,
    (c) => [
      rod(GREEN, 3, 'M0-4V-66'),
      solid(GREEN, leaf(0, -14, 28, -26), leaf(0, -22, -26, -22)),
      solid(c, puff(0, -80, 20, 20, 6)),
      solid(GOLD, oval(0, -80, 9)),
    ],
    { grip: [0, -14] },
  ),
  haystack: drawing(STRAW, (c) => [
    solid(c, 'M-140 0Q-130-190 0-200 130-190 140 0z'),
    line(
      darken(c, 0.25),
      3,
      'M-90-20l8-44M-50-90l10-44M-20-20l2-44M20-110l-4-50M46-24l-4-50M80-80l-12-40M104-16l-6-36',
    ),
  ]),
  hive: drawing(GOLD, (c) => [
    solid(c, box(-22, -104, 44, 28, 14), box(-38, -84, 76, 30, 15)),
    solid(c, box(-46, -30, 92, 30, 15), box(-48, -58, 96, 30, 15)),
    solid(INK, arch(0, -4, 20, 24)),
  ]),
  hole: drawing(
    '#a9774d',
    (c) => [solid(c, oval(0, -28, 124, 28), dome(116, -22, 44, 38)), solid('#40302f', oval(0, -28, 100, 19))],
    { top: [0, -24], inside: [0, -20] },
  ),
  leaf: drawing(GREEN, (c) => [
    solid(c, leaf(-20, -8, 48, -48, 0.55)),
    detail('M-28 0 14-42M-8-20v-14M-4-24h14'),
  ]),
  log: drawing(BARK, (c) => [
    solid(c, 'M-128-76H116V0H-128q-26-38 0-76z'),
    line(darken(c, 0.3), 3, 'M-110-52h80M-50-24H60M10-56h60'),
    solid(STRAW, oval(116, -38, 24, 38)),
    line(WOOD, 3, oval(116, -38, 11, 20)),
  ]),
  mound: drawing('#b47c4c', (c) => [
    solid(c, 'M-100 0Q-60-30-40-80 0-140 36-84 56-30 100 0z'),
    fill(darken(c, 0.3), oval(-20, -40, 6, 4), oval(24, -24, 7, 4), oval(4, -76, 6, 4)),
  ]),
  nest: drawing(
    WOOD,
    (c) => [
      solid(darken(c, 0.4), oval(0, -38, 54, 12)),
      solid(GLASS, oval(-16, -44, 13, 17), oval(14, -44, 13, 17)),
    ],
    {
      front: (c) => [
        solid(c, 'M-58-38Q0-22 58-38 52 0 0 0T-58-38z'),
        line(darken(c, 0.35), 2.5, 'M-64-30Q-10-10 30-22M-30-10Q20-4 64-28'),
      ],
      top: [0, -28],
      inside: [0, -22],
    },
  ),
  puddle: drawing(
    '#7cc4ea',
    (c) => [
      solid(c, 'M-120-18q0-18 60-18 40-12 90-2 90-2 90 20 0 14-70 14-50 10-100 0-70 2-70-14z'),
      line(lighten(c, 0.5), 3, 'M-76-20h44M20-14h50'),
    ],
    { top: [0, -16], inside: [0, -16] },
  ),
  rainbow: drawing(RED, (c) =>
    [c, ORANGE, GOLD, GREEN, BLUE, PURPLE].map((band, i) =>
      line(band, 17, d`M${i * 16 - 250} 0a${250 - i * 16} ${230 - i * 16} 0 0 1 ${500 - i * 32} 0`),
    ),
  ),
  reeds: drawing(GREEN, (c) => [
    solid(c, leaf(-10, 0, -50, -140, 0.12), leaf(10, 0, 54, -130, 0.12), leaf(0, 0, 0, -150, 0.12)),
    rod(c, 2, 'M-8-4-24-190M8-4 24-170'),
    rod(BARK, 10, 'M-22-160l-3-40M21-142l4-38'),
  ]),
  rock: drawing(STONE, (c) => [
    solid(c, 'M-98 0l8-56 44-44 70-4 54 36L100 0z'),
    fill(lighten(c, 0.3), 'M-82-56l38-39 64-4-34 30z'),
    fill(darken(c, 0.15), 'M76-66 97-2H30l26-24z'),
  ]),
  seeds: drawing(WOOD, (c) => [
    solid(
      c,
      leaf(-32, -4, 22, -8, 0.6),
      leaf(-6, -4, 22, 0, 0.6),
      leaf(18, -8, 20, 6, 0.6),
      leaf(-14, -16, 18, -14, 0.6),
      leaf(8, -24, 18, 10, 0.6),
    ),
  ]),
  smoke: drawing('#d5d3dc', (c) => [
    fill(c, puff(-20, -22, 20, 16, 6), puff(4, -80, 36, 28, 7), puff(30, -164, 58, 42, 8)),
  ]),
  snowball: drawing(SNOW, (c) => [
    solid(c, oval(0, -26, 26)),
    line(darken(c, 0.15), 4, 'M16-24q-2 12-14 15'),
  ]),
  stick: drawing(BARK, (c) => [rod(c, 6, 'M-36-6-6-60 40-128M10-84l32-6')], { grip: [-26, -24] }),
  stump: drawing(
    BARK,
    (c) => [
      solid(c, 'M-74 0q22-16 22-76H52Q52-16 74 0z'),
      line(darken(c, 0.3), 3, 'M-26-50v36M20-52v28'),
      solid(STRAW, oval(0, -76, 52, 13)),
      line(WOOD, 2.5, oval(0, -76, 26, 6)),
    ],
    { top: [0, -78] },
  ),
};
