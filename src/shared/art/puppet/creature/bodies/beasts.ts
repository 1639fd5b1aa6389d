/** What each four-legged kind's body is like. */
import { darken, lighten, mix } from '../../../colour';
import { CHARCOAL, CLOTH_COLOURS, ROSE } from '../../palette';
import { fuse } from '../../pen/combine';
import type { Drawing } from '../../pen/mark';
import { discs, line, lines, oval, patch, ruff, shape, slab, spot, tube } from '../../pen/shapes';
import { maneColour } from '../heads/furry';
import { cowPatch, giraffePatch, horsehair, UNICORN_MANE } from '../heads/grazers';
import { pale, stripe } from '../heads/parts';
import { underside } from '../heads/scaly';

export interface Beast {
  /** Half the barrel's length and depth. */
  length: number;
  depth: number;
  leg: number;
  legRadius: number;
  /** From the chest to the head's centre, and its bearing at rest. */
  neck: number;
  neckRadius: number;
  neckBearing: number;
  headRadius: number;
  feet: 'paws' | 'hooves' | 'stumps';
  legColour?: string;
  footColour?: string;
  /** Drawn from the rump. */
  tail: Drawing;
  mane?: string;
  /** Drawn on a barrel of 120 by 80: convex markings, and what lies behind or over it. */
  markings?: Drawing;
  ridge?: Drawing;
  cover?: Drawing;
  /** Repeated up the neck and down the legs. */
  bands?: Drawing;
}

// prettier-ignore
const BUILDS = {
  small: { length: 54, depth: 31, leg: 50, legRadius: 10, neck: 52, neckRadius: 23, neckBearing: 152, headRadius: 46, feet: 'paws' },
  hunter: { length: 72, depth: 38, leg: 66, legRadius: 13, neck: 56, neckRadius: 28, neckBearing: 142, headRadius: 47, feet: 'paws' },
  tubby: { length: 62, depth: 43, leg: 44, legRadius: 11, neck: 42, neckRadius: 30, neckBearing: 128, headRadius: 46, feet: 'hooves' },
  nimble: { length: 56, depth: 32, leg: 70, legRadius: 8.5, neck: 70, neckRadius: 18, neckBearing: 158, headRadius: 43, feet: 'hooves' },
  equine: { length: 78, depth: 41, leg: 94, legRadius: 12, neck: 98, neckRadius: 22, neckBearing: 152, headRadius: 48, feet: 'hooves' },
  heavy: { length: 82, depth: 60, leg: 62, legRadius: 21, neck: 52, neckRadius: 40, neckBearing: 124, headRadius: 56, feet: 'stumps' },
} as const;

const belly = (colour: string): Drawing => [spot(3, 42, 26, 16, colour), spot(60, -4, 17, 27, colour)];
const tassel = (coat: string, tuft: string): Drawing => [
  tube('4 0 -18 0 -20 40', [4], coat),
  shape('M-20 32Q-36 50 -22 66Q-6 52 -20 32', tuft),
];
const flowing = (hair: string): Drawing =>
  shape('M6 -4C-30 -26 -48 10 -42 44Q-42 64 -52 78Q-12 74 -12 30Q-12 10 6 8', hair);
const stub = (coat: string): Drawing => shape('M8 8Q-22 4 -20 -24Q2 -20 12 -4', coat);
const brush = (coat: string, tip: string): Drawing =>
  fuse(shape('M8 0C-10 -36 -50 -22 -78 -52C-90 4 -40 38 8 12', coat), spot(-82, -42, 28, 32, tip));
const stripes = (colour: string): Drawing =>
  [-44, -24, -4, 16, 34].map((x, index) => stripe(x, -44, 4, index % 2 ? 62 : 50, colour));

function feline(coat: string, rings: string): Drawing {
  return fuse(
    tube('6 2 -34 0 -34 -42 -44 -64', [7.5], coat),
    [-20, -38, -56].map((y) => spot(-36, y, 20, 4, rings)),
  );
}

function shell(coat: string): Drawing {
  const horn = mix(coat, '#8a5426', 0.72);
  return [
    fuse(
      shape('M-64 18C-66 -84 62 -84 60 18', horn),
      patch('M-18 -38L14 -38L24 -14L12 6L-16 6L-28 -14', lighten(horn, 0.25)),
    ),
    lines(
      'M-18 -38L14 -38L24 -14L12 6L-16 6L-28 -14L-18 -38L-25 -51M14 -38L21 -51M24 -14L52 -20M-28 -14L-56 -20M12 6L16 16M-16 6L-20 16',
      2.4,
      darken(horn, 0.55),
    ),
    slab(-69, 12, 134, 17, 9, lighten(horn, 0.4)),
  ];
}

// prettier-ignore
export const BEASTS = {
  cat: (coat) => ({ ...BUILDS.small, tail: feline(coat, darken(coat, 0.22)), footColour: pale(coat), markings: [belly(pale(coat)), [-36, -16, 4].map((x) => stripe(x, -44, 0, 36, darken(coat, 0.22)))] }),
  dog: (coat) => ({ ...BUILDS.small, length: 58, depth: 33, leg: 54, legRadius: 11, tail: tube('6 2 -24 -6 -26 -42', [8, 7, 3], coat), footColour: pale(coat), markings: [belly(pale(coat)), spot(-16, -32, 26, 24, mix(coat, '#7a4422', 0.45))] }),
  fox: (coat) => ({ ...BUILDS.small, length: 58, depth: 29, leg: 54, legRadius: 9, tail: brush(coat, lighten(coat, 0.9)), footColour: darken(coat, 0.65), markings: belly(lighten(coat, 0.9)) }),
  wolf: (coat) => ({ ...BUILDS.hunter, length: 68, legRadius: 11.5, tail: brush(coat, darken(coat, 0.3)), footColour: pale(coat), markings: [belly(pale(coat)), spot(-4, -42, 52, 20, darken(coat, 0.25))] }),
  hyena: (coat) => ({ ...BUILDS.hunter, length: 62, legRadius: 11, tail: tassel(coat, darken(coat, 0.6)), mane: darken(coat, 0.6), footColour: darken(coat, 0.45), markings: discs('-42 -8 6, -26 -24 5, -22 4 6, -4 -14 6, 0 16 5, 16 -2 5, -42 16 4, 32 14 4', darken(coat, 0.45)) }),
  lion: (coat) => ({ ...BUILDS.hunter, tail: [tube('4 0 -38 14 -40 -34', [5], coat), shape('M-40 -26Q-62 -42 -42 -66Q-20 -44 -40 -26', maneColour(coat))], markings: belly(pale(coat)) }),
  tiger: (coat) => ({ ...BUILDS.hunter, length: 76, tail: feline(coat, CHARCOAL), footColour: pale(coat), markings: [belly(pale(coat)), stripes(CHARCOAL)] }),
  pig: (coat) => ({ ...BUILDS.tubby, tail: tube('6 4 -18 2 -24 -20 -6 -20 -12 -2 -32 -6', [3], coat), footColour: darken(coat, 0.35), markings: spot(3, 42, 25, 16, lighten(coat, 0.35)) }),
  warthog: (coat) => ({ ...BUILDS.tubby, depth: 39, leg: 50, legRadius: 9.5, tail: [tube('6 2 -12 -6 -12 -44', [3], coat), oval(-12, -50, 6, 11, darken(coat, 0.6))], ridge: shape('M-34 -30L-34 -50L-20 -42L-14 -58L-2 -46L8 -62L18 -46L30 -58L36 -28', darken(coat, 0.6)), markings: spot(3, 42, 26, 15, lighten(coat, 0.25)) }),
  goat: (coat) => ({ ...BUILDS.nimble, leg: 62, depth: 34, tail: stub(coat), markings: spot(-24, -26, 26, 26, mix(coat, '#9a7048', 0.4)) }),
  sheep: (coat) => ({ ...BUILDS.tubby, leg: 54, legRadius: 7.5, neck: 50, neckBearing: 138, headRadius: 43, legColour: '#8a7674', tail: ruff(-8, 0, 11, 11, 6, coat, 0.35), cover: [ruff(0, 0, 62, 42, 14, coat, 0.2), lines('M-38 -8Q-32 2 -24 -6M-8 12Q-2 22 6 14M-10 -22Q-4 -12 4 -20', 2.2, darken(coat, 0.25))] }),
  cow: (coat) => ({ ...BUILDS.equine, length: 84, depth: 52, leg: 76, legRadius: 14, neck: 62, neckRadius: 31, neckBearing: 136, headRadius: 50, tail: tassel(coat, CHARCOAL), ridge: [lines('M-22 46L-23 56M-12 48L-11 58', 5, darken(ROSE, 0.15)), oval(-16, 38, 15, 13, ROSE)], markings: [spot(-34, -22, 22, 24, cowPatch(coat), 20), spot(8, 6, 18, 18, cowPatch(coat)), spot(16, -40, 16, 14, cowPatch(coat))] }),
  horse: (coat) => ({ ...BUILDS.equine, tail: flowing(horsehair(coat)), mane: horsehair(coat) }),
  zebra: (coat) => ({ ...BUILDS.equine, leg: 90, neck: 84, tail: tassel(coat, CHARCOAL), mane: CHARCOAL, markings: stripes(CHARCOAL), bands: spot(0, 0, 40, 4, CHARCOAL, 8) }),
  unicorn: () => ({ ...BUILDS.equine, tail: [flowing(UNICORN_MANE), line('M-14 -2Q-32 10 -28 44Q-28 58 -36 68', 6, CLOTH_COLOURS.pink)], mane: UNICORN_MANE, footColour: CLOTH_COLOURS.yellow }),
  deer: (coat) => ({ ...BUILDS.nimble, leg: 84, legRadius: 8, tail: stub(pale(coat)), markings: [belly(pale(coat)), discs('-38 -14 4, -22 -24 4, -20 -6 3.5, -4 -18 4, 10 -26 3', pale(coat))] }),
  giraffe: (coat) => ({ ...BUILDS.equine, length: 64, depth: 39, leg: 134, legRadius: 10, neck: 186, neckRadius: 17, neckBearing: 166, headRadius: 42, tail: tassel(coat, giraffePatch(coat)), mane: giraffePatch(coat), markings: discs('-42 -12 11, -16 -24 10, -18 6 12, 10 -10 11, 12 22 9, 38 6 10, -42 18 7', giraffePatch(coat)), bands: spot(3, 0, 8.5, 7.5, giraffePatch(coat)) }),
  elephant: (coat) => ({ ...BUILDS.heavy, leg: 76, neck: 62, neckBearing: 140, headRadius: 62, tail: tassel(coat, darken(coat, 0.4)), markings: spot(-14, -36, 34, 10, lighten(coat, 0.2)) }),
  hippo: (coat) => ({ ...BUILDS.heavy, leg: 50, depth: 56, tail: tube('6 0 -12 4 -14 24', [6, 3], coat), markings: discs('-36 -22 4, -24 -28 3, -24 -16 2.5', darken(coat, 0.15)) }),
  crocodile: (coat) => ({ ...BUILDS.hunter, length: 82, depth: 30, leg: 36, legRadius: 11, neck: 50, neckRadius: 25, neckBearing: 116, tail: [shape('M6 -12L-8 -24L-18 -8L-34 -16L-40 2L-58 -6L-62 10L-78 2L-80 18', darken(coat, 0.3)), fuse(tube('22 10 -40 22 -84 28 -116 6', [25, 14, 2], coat))], ridge: shape('M-54 -16L-50 -48L-38 -34L-28 -58L-17 -38L-6 -60L5 -38L16 -58L26 -34L36 -50L42 -20', darken(coat, 0.3)), markings: [spot(1, 42, 28, 24, underside(coat)), discs('-30 -12 3, -10 -16 3, 10 -12 3', darken(coat, 0.22))] }),
  tortoise: (coat) => ({ ...BUILDS.tubby, length: 66, depth: 40, leg: 38, legRadius: 13, neck: 66, neckRadius: 16, neckBearing: 122, headRadius: 40, feet: 'stumps', tail: shape('M8 22L-20 36L10 40', coat), cover: shell(coat) }),
} satisfies Record<string, (coat: string) => Beast>;

export type BeastKind = keyof typeof BEASTS;
