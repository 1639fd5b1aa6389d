/** Four-legged kinds that have no hooves. */
import { darken, lighten, mix } from '../../../colour';
import { CHARCOAL } from '../../palette';
import { fuse } from '../../pen/combine';
import type { Drawing } from '../../pen/mark';
import { discs, lines, patch, shape, slab, spot, tube } from '../../pen/shapes';
import { maneColour } from '../heads/furry';
import { pale, stripe } from '../heads/parts';
import { underside } from '../heads/scaly';
import { belly, BUILDS, stripes, tassel, type Beast } from './beast';

const brush = (coat: string, tip: string): Drawing =>
  fuse(shape('M8 0C-10 -36 -50 -22 -78 -52C-90 4 -40 38 8 12', coat), spot(-82, -42, 28, 32, tip));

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

export const PAWED = {
  cat: (coat) => ({
    ...BUILDS.small,
    tail: feline(coat, darken(coat, 0.22)),
    footColour: pale(coat),
    markings: [belly(pale(coat)), [-36, -16, 4].map((x) => stripe(x, -44, 0, 36, darken(coat, 0.22)))],
  }),
  dog: (coat) => ({
    ...BUILDS.small,
    length: 58,
    depth: 33,
    leg: 54,
    legRadius: 11,
    tail: tube('6 2 -24 -6 -26 -42', [8, 7, 3], coat),
    footColour: pale(coat),
    markings: [belly(pale(coat)), spot(-16, -32, 26, 24, mix(coat, '#7a4422', 0.45))],
  }),
  fox: (coat) => ({
    ...BUILDS.small,
    length: 58,
    depth: 29,
    leg: 54,
    legRadius: 9,
    tail: brush(coat, lighten(coat, 0.9)),
    footColour: darken(coat, 0.65),
    markings: belly(lighten(coat, 0.9)),
  }),
  wolf: (coat) => ({
    ...BUILDS.hunter,
    length: 68,
    legRadius: 11.5,
    tail: brush(coat, darken(coat, 0.3)),
    footColour: pale(coat),
    markings: [belly(pale(coat)), spot(-4, -42, 52, 20, darken(coat, 0.25))],
  }),
  hyena: (coat) => ({
    ...BUILDS.hunter,
    length: 62,
    legRadius: 11,
    tail: tassel(coat, darken(coat, 0.6)),
    mane: darken(coat, 0.6),
    footColour: darken(coat, 0.45),
    markings: discs(
      '-42 -8 6, -26 -24 5, -22 4 6, -4 -14 6, 0 16 5, 16 -2 5, -42 16 4, 32 14 4',
      darken(coat, 0.45),
    ),
  }),
  lion: (coat) => ({
    ...BUILDS.hunter,
    tail: [
      tube('4 0 -38 14 -40 -34', [5], coat),
      shape('M-40 -26Q-62 -42 -42 -66Q-20 -44 -40 -26', maneColour(coat)),
    ],
    markings: belly(pale(coat)),
  }),
  tiger: (coat) => ({
    ...BUILDS.hunter,
    length: 76,
    tail: feline(coat, CHARCOAL),
    footColour: pale(coat),
    markings: [belly(pale(coat)), stripes(CHARCOAL)],
  }),
  leopard: (coat) => ({
    ...BUILDS.hunter,
    depth: 34,
    legRadius: 11.5,
    tail: feline(coat, darken(coat, 0.65)),
    footColour: pale(coat),
    markings: [
      belly(pale(coat)),
      discs(
        '-46 -8 5, -34 -26 4.5, -28 4 5.5, -14 -18 5.5, -4 6 5, 8 -26 4, 16 -6 5.5, 30 12 4, -44 16 4',
        darken(coat, 0.65),
      ),
    ],
  }),
  rhino: (coat) => ({ ...BUILDS.heavy, depth: 56, tail: tassel(coat, darken(coat, 0.4)) }),
  elephant: (coat) => ({
    ...BUILDS.heavy,
    leg: 76,
    neck: 62,
    neckBearing: 140,
    headRadius: 62,
    tail: tassel(coat, darken(coat, 0.4)),
    markings: spot(-14, -36, 34, 10, lighten(coat, 0.2)),
  }),
  hippo: (coat) => ({
    ...BUILDS.heavy,
    leg: 50,
    depth: 56,
    tail: tube('6 0 -12 4 -14 24', [6, 3], coat),
    markings: discs('-36 -22 4, -24 -28 3, -24 -16 2.5', darken(coat, 0.15)),
  }),
  crocodile: (coat) => ({
    ...BUILDS.hunter,
    length: 82,
    depth: 30,
    leg: 36,
    legRadius: 11,
    neck: 50,
    neckRadius: 25,
    neckBearing: 116,
    tail: [
      shape('M6 -12L-8 -24L-18 -8L-34 -16L-40 2L-58 -6L-62 10L-78 2L-80 18', darken(coat, 0.3)),
      fuse(tube('22 10 -40 22 -84 28 -116 6', [25, 14, 2], coat)),
    ],
    ridge: shape(
      'M-54 -16L-50 -48L-38 -34L-28 -58L-17 -38L-6 -60L5 -38L16 -58L26 -34L36 -50L42 -20',
      darken(coat, 0.3),
    ),
    markings: [
      spot(1, 42, 28, 24, underside(coat)),
      discs('-30 -12 3, -10 -16 3, 10 -12 3', darken(coat, 0.22)),
    ],
  }),
  tortoise: (coat) => ({
    ...BUILDS.tubby,
    length: 66,
    depth: 40,
    leg: 38,
    legRadius: 13,
    neck: 66,
    neckRadius: 16,
    neckBearing: 122,
    headRadius: 40,
    feet: 'stumps',
    ridge: shape('M-44 18L-74 38L-40 36', coat),
    cover: shell(coat),
    steepest: 14,
  }),
} satisfies Record<string, (coat: string) => Beast>;
