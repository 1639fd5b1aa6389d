import { darken, lighten, mix } from '../../../colour';
import { CHARCOAL, CLOTH_COLOURS, ROSE } from '../../palette';
import type { Drawing } from '../../pen/mark';
import { discs, line, lines, oval, ruff, shape, spot, tube } from '../../pen/shapes';
import { cowPatch, giraffePatch, horsehair, UNICORN_MANE } from '../heads/grazers';
import { pale } from '../heads/parts';
import { belly, BUILDS, stripes, tassel, type Beast } from './beast';

const flowing = (hair: string): Drawing =>
  shape('M6 -4C-30 -26 -48 10 -42 44Q-42 64 -52 78Q-12 74 -12 30Q-12 10 6 8', hair);

const stub = (coat: string): Drawing => shape('M8 8Q-22 4 -20 -24Q2 -20 12 -4', coat);

export const HOOFED = {
  pig: (coat) => ({
    ...BUILDS.tubby,
    tail: tube('6 4 -18 2 -24 -20 -6 -20 -12 -2 -32 -6', [3], coat),
    footColour: darken(coat, 0.35),
    markings: spot(3, 42, 25, 16, lighten(coat, 0.35)),
  }),
  warthog: (coat) => ({
    ...BUILDS.tubby,
    depth: 39,
    leg: 50,
    legRadius: 9.5,
    tail: [tube('6 2 -12 -6 -12 -44', [3], coat), oval(-12, -50, 6, 11, darken(coat, 0.6))],
    ridge: shape('M-34 -30L-34 -50L-20 -42L-14 -58L-2 -46L8 -62L18 -46L30 -58L36 -28', darken(coat, 0.6)),
    markings: spot(3, 42, 26, 15, lighten(coat, 0.25)),
  }),
  goat: (coat) => ({
    ...BUILDS.nimble,
    leg: 62,
    depth: 34,
    tail: stub(coat),
    markings: spot(-24, -26, 26, 26, mix(coat, '#9a7048', 0.4)),
  }),
  sheep: (coat) => ({
    ...BUILDS.tubby,
    leg: 54,
    legRadius: 7.5,
    neck: 50,
    neckBearing: 138,
    headRadius: 43,
    legColour: '#8a7674',
    tail: ruff(-8, 0, 11, 11, 6, coat, 0.35),
    cover: [
      ruff(0, 0, 62, 42, 14, coat, 0.2),
      lines('M-38 -8Q-32 2 -24 -6M-8 12Q-2 22 6 14M-10 -22Q-4 -12 4 -20', 2.2, darken(coat, 0.25)),
    ],
  }),
  cow: (coat) => ({
    ...BUILDS.equine,
    length: 84,
    depth: 52,
    leg: 76,
    legRadius: 14,
    neck: 62,
    neckRadius: 31,
    neckBearing: 136,
    headRadius: 50,
    tail: tassel(coat, CHARCOAL),
    ridge: [lines('M-22 46L-23 56M-12 48L-11 58', 5, darken(ROSE, 0.15)), oval(-16, 38, 15, 13, ROSE)],
    markings: [
      spot(-34, -22, 22, 24, cowPatch(coat), 20),
      spot(8, 6, 18, 18, cowPatch(coat)),
      spot(16, -40, 16, 14, cowPatch(coat)),
    ],
  }),
  horse: (coat) => ({ ...BUILDS.equine, tail: flowing(horsehair(coat)), mane: horsehair(coat) }),
  donkey: (coat) => ({
    ...BUILDS.equine,
    length: 72,
    leg: 76,
    neck: 76,
    tail: tassel(coat, darken(coat, 0.55)),
    mane: darken(coat, 0.55),
    markings: spot(3, 42, 30, 18, pale(coat)),
  }),
  camel: (coat) => ({
    ...BUILDS.equine,
    length: 78,
    leg: 116,
    legRadius: 10.5,
    neck: 122,
    neckRadius: 18,
    neckBearing: 148,
    headRadius: 42,
    footColour: darken(coat, 0.25),
    tail: tassel(coat, darken(coat, 0.4)),
    ridge: shape('M-58 -14C-56 -84 -24 -84 -18 -36C-10 -86 24 -84 28 -20', coat),
  }),
  zebra: (coat) => ({
    ...BUILDS.equine,
    leg: 90,
    neck: 84,
    tail: tassel(coat, CHARCOAL),
    mane: CHARCOAL,
    markings: stripes(CHARCOAL),
    bands: spot(0, 0, 40, 4, CHARCOAL, 8),
  }),
  unicorn: () => ({
    ...BUILDS.equine,
    tail: [flowing(UNICORN_MANE), line('M-14 -2Q-32 10 -28 44Q-28 58 -36 68', 6, CLOTH_COLOURS.pink)],
    mane: UNICORN_MANE,
    footColour: CLOTH_COLOURS.yellow,
  }),
  deer: (coat) => ({
    ...BUILDS.nimble,
    leg: 84,
    legRadius: 8,
    tail: stub(pale(coat)),
    markings: [belly(pale(coat)), discs('-38 -14 4, -22 -24 4, -20 -6 3.5, -4 -18 4, 10 -26 3', pale(coat))],
  }),
  giraffe: (coat) => ({
    ...BUILDS.equine,
    length: 64,
    depth: 39,
    leg: 134,
    legRadius: 10,
    neck: 186,
    neckRadius: 17,
    neckBearing: 166,
    headRadius: 42,
    tail: tassel(coat, giraffePatch(coat)),
    mane: giraffePatch(coat),
    markings: discs(
      '-42 -12 11, -16 -24 10, -18 6 12, 10 -10 11, 12 22 9, 38 6 10, -42 18 7',
      giraffePatch(coat),
    ),
    bands: spot(3, 0, 8.5, 7.5, giraffePatch(coat)),
  }),
} satisfies Record<string, (coat: string) => Beast>;
