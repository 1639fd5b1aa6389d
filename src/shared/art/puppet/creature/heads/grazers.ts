/** Long-faced mammals. */
import { darken, lightness, mix, WHITE } from '../../../colour';
import { CHARCOAL, GOLD, ROSE } from '../../palette';
import { fuse } from '../../pen/combine';
import { place, type Drawing } from '../../pen/mark';
import { capsule, discs, edged, lines, oval, ruff, shape, spot, tube } from '../../pen/shapes';
import { at } from '../../pen/vector';
import { buttonNose, IVORY, leafEar, nostrils, pair, pale, roundEar, stripe, wetNose } from './parts';
import type { Portrait, Visage } from './parts';

export const UNICORN_MANE = '#c58be8';

export function horsehair(coat: string): string {
  return lightness(coat) > 0.85 ? '#b5aebb' : darken(mix(coat, '#5a3020', 0.6), 0.3);
}

export function giraffePatch(coat: string): string {
  return mix(coat, '#9a4f22', 0.65);
}

export function cowPatch(coat: string): string {
  return lightness(coat) > 0.85 ? CHARCOAL : '#fff8ec';
}

function longFace(coat: string, muzzle: string): Visage {
  return {
    skull: capsule(at(0, -6), 41, at(36, 26), 29, coat),
    markings: spot(47, 36, 38, 30, muzzle, -32),
    features: nostrils(48, 19, 17, muzzle),
    eyes: { near: at(-10, -9), far: at(23, -14), size: 0.95 },
    mouth: { x: 36, y: 38, scale: 0.82, turn: -10 },
    cheek: at(-14, 15),
    crown: -42,
  };
}

function dainty(coat: string): Visage {
  return {
    ...longFace(coat, pale(coat)),
    skull: capsule(at(0, -4), 42, at(32, 22), 23, coat),
    markings: spot(38, 32, 32, 22, pale(coat), -22),
    eyes: { near: at(-11, -6), far: at(24, -10) },
    mouth: { x: 28, y: 31, scale: 0.75, turn: -8 },
  };
}

const forelock = (hair: string): Drawing =>
  shape('M-24 -44C-12 -64 20 -60 26 -36Q14 -40 10 -44Q8 -32 -2 -28Q-2 -36 -8 -40Q-16 -34 -28 -32', hair);

const horse: Portrait = (coat) => ({
  ...longFace(coat, mix(coat, '#f6dcc4', 0.6)),
  behind: pair(22, -38, 16, leafEar(11, 34, coat, darken(coat, 0.3))),
  over: forelock(horsehair(coat)),
});

const donkey: Portrait = (coat) => ({
  ...longFace(coat, pale(coat)),
  behind: pair(22, -36, 18, leafEar(15, 66, coat, darken(coat, 0.35))),
  over: forelock(darken(coat, 0.55)),
});

const camel: Portrait = (coat) => ({
  ...longFace(coat, mix(coat, '#fff0d6', 0.5)),
  behind: [
    pair(34, -28, 62, leafEar(9, 22, coat, darken(coat, 0.3))),
    ruff(-2, -46, 18, 10, 6, darken(coat, 0.25)),
  ],
});

const unicorn: Portrait = (coat) => ({
  ...longFace(coat, mix(coat, ROSE, 0.5)),
  behind: pair(24, -36, 24, leafEar(11, 32, coat)),
  over: [
    place(
      { x: 10, y: -46, turn: 16 },
      shape('M-9 0L0 -58L9 0', GOLD),
      lines('M-6 -14L6 -20M-4 -28L4 -33', 2),
    ),
    forelock(UNICORN_MANE),
  ],
});

const zebra: Portrait = (coat) => {
  const face = longFace(coat, '#8d8496');
  return {
    ...face,
    behind: [
      pair(24, -36, 20, leafEar(12, 34, coat, CHARCOAL)),
      shape('M-16 -40L-14 -62L-4 -56L2 -66L8 -55L16 -60L14 -40', CHARCOAL),
    ],
    markings: [
      [
        stripe(-44, -16, -80, 22, CHARCOAL, 5),
        stripe(-40, 10, -110, 30, CHARCOAL, 5),
        stripe(-20, 34, -130, 32, CHARCOAL, 5),
      ],
      [stripe(4, -50, 0, 26, CHARCOAL, 5), stripe(50, -4, 62, 34, CHARCOAL, 4)],
      face.markings,
    ],
    cheek: undefined,
  };
};

const giraffe: Portrait = (coat) => {
  const face = longFace(coat, pale(coat));
  const patch = giraffePatch(coat);
  return {
    ...face,
    behind: [
      pair(14, -42, 8, capsule(at(0, 0), 5, at(0, -24), 4, coat), discs('0 -27 8', patch)),
      pair(34, -26, 64, leafEar(12, 36, coat)),
    ],
    markings: [face.markings, discs('-32 -2 7, -22 20 6, -24 -32 5', patch)],
    cheek: undefined,
  };
};

const cow: Portrait = (coat) => ({
  ...longFace(coat, ROSE),
  behind: [
    pair(24, -38, 20, tube('0 4 -10 -12 2 -28', [8, 6, 2], IVORY)),
    pair(38, -20, 82, leafEar(14, 36, darken(coat, 0.12))),
  ],
  skull: [oval(0, -4, 44, 42, coat), oval(22, 28, 40, 27, coat)],
  markings: [spot(-30, -30, 24, 20, cowPatch(coat), -30), spot(23, 31, 44, 25, mix(ROSE, WHITE, 0.2))],
  features: nostrils(28, 21, 26, ROSE),
  eyes: { near: at(-9, -8), far: at(25, -10), size: 0.95 },
  mouth: { x: 24, y: 38, scale: 0.85 },
  cheek: undefined,
});

const goat: Portrait = (coat) => ({
  ...dainty(coat),
  behind: [
    [18, -12].map((x) => place({ x, y: -38 }, tube('0 4 0 -28 -30 -38', [9, 7, 2], '#b59a78'))),
    pair(36, -18, 104, leafEar(12, 38, coat)),
    shape('M12 38Q14 62 24 74Q28 62 34 66Q42 52 40 36', darken(coat, 0.1)),
  ],
  features: buttonNose(41, 15, 0.85, ROSE),
});

const sheep: Portrait = (coat) => {
  const face = '#e6c5a8';
  return {
    ...dainty(face),
    behind: [ruff(-8, -6, 44, 44, 10, coat), pair(38, -12, 102, leafEar(12, 36, face))],
    features: buttonNose(40, 16, 0.8, '#b9706e'),
    eyes: { near: at(-10, -1), far: at(24, -4), skin: face },
    over: ruff(0, -42, 32, 15, 8, coat, 0.35),
    crown: -52,
  };
};

const deer: Portrait = (coat, _, antlered) => ({
  ...dainty(coat),
  behind: [
    antlered &&
      pair(
        16,
        -40,
        14,
        fuse(
          ['0 4 -6 -30 4 -58', '-3 -20 -18 -26 -24 -42', '-2 -34 10 -34 16 -44'].map((guide) =>
            edged(0.7, tube(guide, [4, 3], '#ead2a4')),
          ),
        ),
      ),
    pair(34, -26, 60, leafEar(15, 42, coat, pale(coat))),
  ],
  features: wetNose(47, 15, 8),
});

const hippo: Portrait = (coat) => ({
  behind: pair(28, -40, 28, roundEar(11, coat, ROSE)),
  skull: [oval(-2, -10, 42, 38, coat), oval(22, 24, 52, 33, coat), discs('16 -2 11, 52 -2 11', coat)],
  markings: spot(26, 32, 54, 32, mix(coat, '#fbd9dc', 0.4)),
  features: nostrils(35, 6, 34, coat),
  eyes: { near: at(-13, -19), far: at(19, -23), size: 0.88 },
  mouth: { x: 26, y: 32, scale: 1.3 },
  cheek: at(-22, 8),
  crown: -44,
});

const rhino: Portrait = (coat) => ({
  behind: pair(28, -38, 24, leafEar(12, 30, coat)),
  skull: [oval(-2, -8, 43, 40, coat), oval(28, 22, 48, 30, coat)],
  features: [
    edged(0.8, shape('M46 6Q62 -12 70 -44Q84 -10 72 14Q58 16 46 6', IVORY)),
    nostrils(60, 26, 12, coat),
  ],
  eyes: { near: at(-13, -13), far: at(19, -17), size: 0.88 },
  mouth: { x: 22, y: 33, scale: 1.05 },
  cheek: at(-22, 12),
});

const elephant: Portrait = (coat, { expression }) => {
  const trumpeting = ['happy', 'laughing', 'surprised', 'angry'].includes(expression);
  const trunk = trumpeting ? '26 8 60 30 92 14 88 -26 102 -36' : '26 8 58 14 60 54 66 84 88 76';
  return {
    behind: oval(38, -8, 28, 40, darken(coat, 0.12), 12),
    skull: [oval(0, -2, 48, 46, coat), tube(trunk, [20, 13, 10, 9], coat)],
    features: [
      lines(
        trumpeting ? 'M56 14L53 22M68 13L68 21' : 'M54 28L63 26M56 40L65 39M57 52L66 51',
        2,
        darken(coat, 0.4),
      ),
      edged(0.7, tube('24 28 28 48 46 52', [5.5, 4.5, 1.5], IVORY)),
    ],
    over: [
      shape('M-28 -30C-60 -66 -104 -40 -96 4C-92 40 -62 62 -44 40Q-30 20 -34 0', coat),
      edged(
        0,
        shape('M-41 -23C-60 -46 -90 -30 -84 4C-80 30 -62 44 -52 30Q-42 14 -44 0', mix(coat, ROSE, 0.55)),
      ),
    ],
    eyes: { near: at(-9, -11), far: at(25, -15), size: 0.85 },
    mouth: { x: 4, y: 26, scale: 0.75, turn: 8 },
    cheek: at(-18, 10),
    crown: -44,
  };
};

export const GRAZER_HEADS = {
  horse,
  donkey,
  camel,
  unicorn,
  zebra,
  giraffe,
  cow,
  goat,
  sheep,
  deer,
  hippo,
  rhino,
  elephant,
};
