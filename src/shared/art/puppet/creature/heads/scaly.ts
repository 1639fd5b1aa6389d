/** Reptiles, frogs and small crawling things. */
import { darken, mix, WHITE } from '../../../colour';
import { isOpenMouthed } from '../../face';
import { GOLD, RED } from '../../palette';
import type { Drawing } from '../../pen/mark';
import { discs, edged, line, lines, oval, shape, slab, spot, tube } from '../../pen/shapes';
import { at } from '../../pen/vector';
import { IVORY, nostrils, pair, pointedEar, type Portrait } from './parts';

/** The yellowish skin of a reptile's throat and belly. */
export function underside(coat: string): string {
  return mix(coat, '#fff2b0', 0.72);
}

export function crestColour(coat: string): string {
  return mix(coat, '#f7803c', 0.8);
}

function fang(x: number, y: number): Drawing {
  return edged(0.5, shape(`M${x - 4.5} ${y}L${x + 4.5} ${y}L${x} ${y + 9}`, WHITE));
}

const frog: Portrait = (coat) => ({
  skull: [oval(2, 8, 58, 37, coat), discs('-20 -26 21, 28 -27 20', coat)],
  markings: spot(8, 44, 52, 22, underside(coat)),
  features: edged(0, discs('4 1 1.8, 15 1 1.8', darken(coat, 0.6))),
  eyes: { near: at(-19, -23), far: at(28, -24), size: 1.12 },
  mouth: { x: 8, y: 15, scale: 1.15, stretch: 1.6 },
  cheek: at(-36, 10),
  crown: -40,
});

const tortoise: Portrait = (coat) => ({
  skull: [oval(0, -2, 46, 44, coat), oval(18, 14, 39, 29, coat)],
  markings: discs('-28 -24 5, -36 -8 3.5, -14 -36 3.5', darken(coat, 0.16)),
  features: edged(0, discs('34 10 1.8, 44 9 1.8', darken(coat, 0.6))),
  eyes: { near: at(-6, -7), far: at(27, -9), size: 1.08 },
  mouth: { x: 20, y: 23, scale: 1.05 },
  cheek: at(-20, 16),
});

const snake: Portrait = (coat, mood) => ({
  ...tortoise(coat, mood),
  behind: !isOpenMouthed(mood) && lines('M50 26Q66 32 76 26L86 18M76 26L88 30', 3.6, RED),
  skull: [oval(-2, -4, 44, 39, coat), oval(20, 12, 44, 27, coat)],
  markings: [spot(22, 44, 46, 14, underside(coat)), discs('-30 -18 7, -14 -36 5', darken(coat, 0.25))],
  mouth: { x: 22, y: 20, scale: 1, stretch: 1.25 },
  crown: -40,
});

const crocodile: Portrait = (coat, mood) => {
  const open = isOpenMouthed(mood);
  const jaw = open ? 'M-20 20L104 48Q106 62 88 62Q20 58 -24 40' : 'M-20 16L108 22Q110 38 90 40Q20 48 -24 38';
  const glum = ['sad', 'crying', 'worried', 'scared', 'angry'].includes(mood.expression);
  return {
    behind: [open && shape('M0 14L98 18Q78 34 96 50L0 36', '#b8485a'), shape(jaw, underside(coat))],
    skull: [
      shape(
        'M-44 8C-44 -22 -20 -28 10 -24Q40 -6 96 -6Q120 -4 116 16Q112 24 96 24L6 24Q0 42 -22 40Q-44 34 -44 8',
        coat,
      ),
      discs('-12 -24 19, 22 -25 17, 100 -5 10', coat),
    ],
    markings: discs('50 2 3, 64 6 2.4, -30 4 3.4', darken(coat, 0.22)),
    features: [[30, 48, 66, 84, 101].map((x) => fang(x, 26)), nostrils(102, -3, 10, coat)],
    eyes: { near: at(-11, -20), far: at(22, -21), size: 0.95 },
    mouth: at(50, 28),
    beak: line(glum ? 'M8 26Q-4 20 -12 30' : 'M8 26Q-6 26 -10 15', 3),
    crown: -38,
  };
};

const dinosaur: Portrait = (coat) => ({
  behind: shape('M-46 14L-64 2L-48 -10L-60 -30L-38 -32L-38 -56L-18 -44L-6 -62L6 -42', crestColour(coat)),
  skull: [oval(-2, -2, 46, 45, coat), slab(0, -16, 78, 60, 30, coat)],
  markings: [
    spot(30, 50, 56, 16, underside(coat)),
    discs('-30 -14 5, -34 4 3.5, -22 -30 3.5', darken(coat, 0.2)),
  ],
  features: nostrils(58, -1, 14, coat),
  eyes: { near: at(-9, -13), far: at(22, -19), size: 0.92 },
  mouth: { x: 32, y: 21, scale: 1.05, stretch: 1.45, turn: -4 },
  cheek: at(-14, 14),
});

const dragon: Portrait = (coat, mood) => ({
  ...dinosaur(coat, mood),
  behind: [
    [20, -16].map((x) => tube(`${x} -34 ${x - 2} -62 ${x - 24} -78`, [10, 7, 1.5], IVORY)),
    shape('M-38 -18L-74 -30L-62 -12L-78 -2L-60 6L-68 22L-38 16', crestColour(coat)),
    mood.expression === 'angry' && [
      shape('M70 20Q96 -2 124 4L114 12L142 18L118 28L128 40Q94 44 70 20', RED),
      edged(0, shape('M76 20Q96 10 118 19Q98 34 76 20', GOLD)),
    ],
  ],
  skull: [oval(-2, -2, 46, 45, coat), oval(38, 17, 40, 27, coat), discs('60 -4 10', coat)],
  mouth: { x: 30, y: 22, scale: 1, stretch: 1.3, turn: -4 },
});

const spider: Portrait = (coat) => ({
  behind: lines('M-8 -42L-13 -56M2 -44L2 -60M12 -42L17 -55', 3),
  skull: oval(0, 0, 50, 45, coat),
  markings: spot(8, 10, 40, 34, mix(coat, '#ffe6d0', 0.45)),
  eyes: { near: at(-10, -1), far: at(26, -1), size: 1.2 },
  mouth: { x: 9, y: 25 },
  cheek: at(-22, 19),
});

const insect: Portrait = (coat, mood) => ({
  ...spider(coat, mood),
  behind: pair(16, -40, 14, line('M0 4Q4 -24 -12 -34', 4), discs('-14 -36 7', coat)),
});

const alien: Portrait = (coat) => ({
  behind: [
    pair(20, -44, 20, tube('0 4 2 -14 -2 -26', [3.5], coat), discs('-2 -30 8', GOLD)),
    pair(48, 0, 72, pointedEar(11, 28, coat, darken(coat, 0.2))),
  ],
  skull: shape(
    'M0 -50C40 -50 60 -28 56 -2C52 24 26 47 6 47C-18 47 -52 24 -56 -2C-60 -28 -40 -50 0 -50',
    coat,
  ),
  markings: discs('-34 -28 5, -22 -39 3.5, -42 -14 3', darken(coat, 0.18)),
  eyes: { near: at(-13, 0), far: at(29, 0), size: 1.4 },
  mouth: { x: 8, y: 28, scale: 0.8 },
});

export const SCALY_HEADS = { frog, tortoise, snake, crocodile, dinosaur, dragon, spider, insect, alien };
