/** Clothes. Trimmings are drawn on a trunk 60 wide, with the hips at the origin and the neck at y = -80. */
import type { Puppet } from '../../../document/character';
import { darken, lighten, WHITE } from '../../colour';
import { CHARCOAL, GOLD, PAPER, RED, STEEL, WATER } from '../palette';
import type { Drawing } from '../pen/mark';
import { discs, edged, INK, line, lines, patch, shape, slab, star } from '../pen/shapes';

/** A garment over a limb, and the share of that limb that it covers. */
export interface Cover {
  colour: string;
  length: number;
}

export interface Outfit {
  top: string;
  sleeves: Cover;
  trousers?: Cover;
  skirt?: Cover & { hem?: string; apron?: string };
  /** Convex patterns, which are cut to the trunk and go all the way round. */
  pattern?: Drawing;
  /** Collars, buttons and pockets, seen only from the front. */
  trim?: Drawing;
  shoes: string;
  gloves?: string;
  cape?: string;
}

interface Dyes {
  top: string;
  bottom: string;
  skin: string;
}

const LEATHER = '#74503c';
const LAB_WHITE = '#f7f8fb';

const short = (colour: string): Cover => ({ colour, length: 0.36 });
const long = (colour: string): Cover => ({ colour, length: 0.88 });
const fullLength = (colour: string): Cover => ({ colour, length: 0.96 });

function band(from: number, to: number, colour: string): Drawing {
  return patch(`M-50 ${from}L50 ${from}L50 ${to}L-50 ${to}`, colour);
}

function neckline(skin: string): Drawing {
  return edged(0.7, shape('M-9 -81C-8 -67 14 -67 13 -81', skin));
}

function collar(colour: string): Drawing {
  return edged(
    0.65,
    shape('M3 -74L-6 -65L-14 -78L-9 -83', colour),
    shape('M3 -74L11 -65L17 -78L12 -83', colour),
  );
}

function buttons(colour: string): Drawing {
  return edged(0, discs('8 -50 2.2, 9 -35 2.2, 9 -20 2.2', colour));
}

function lapels(jacket: string, shirt: string, tie?: string): Drawing {
  return edged(
    0.6,
    shape('M-10 -81L15 -81L5 -42', shirt),
    tie !== undefined && shape('M0 -76L7 -76L5 -70L9 -54L5 -44L0 -54L2 -70', tie),
    shape('M-10 -81L5 -42L-13 -62L-10 -67L-15 -72', jacket),
    shape('M15 -81L5 -42L19 -62L16 -67L20 -72', jacket),
    line('M5 -42L6 2', 1.8),
  );
}

const OUTFITS: Record<Puppet['outfit'], (dyes: Dyes) => Outfit> = {
  tshirt: ({ top, bottom, skin }) => ({
    top,
    sleeves: short(top),
    trousers: fullLength(bottom),
    pattern: [band(-46, -37, lighten(top, 0.7)), band(-32, -28, lighten(top, 0.7))],
    trim: neckline(skin),
    shoes: RED,
  }),
  jumper: ({ top, bottom }) => ({
    top,
    sleeves: long(top),
    trousers: fullLength(bottom),
    pattern: [band(-5, 20, darken(top, 0.18)), band(-52, -34, lighten(top, 0.6))],
    trim: [
      line('M-24 -40L-17 -47L-10 -40L-3 -47L4 -40L11 -47L18 -40L25 -47', 2.4, top),
      edged(0.7, shape('M-11 -84Q2 -78 14 -84L16 -76Q2 -67 -13 -76', darken(top, 0.18))),
    ],
    shoes: LEATHER,
  }),
  shorts: ({ top, bottom, skin }) => ({
    top,
    sleeves: short(top),
    trousers: { colour: bottom, length: 0.45 },
    trim: [neckline(skin), edged(0, star(6, -40, 12, lighten(top, 0.8)))],
    shoes: darken(top, 0.15),
  }),
  dress: ({ top }) => ({
    top,
    sleeves: short(top),
    skirt: { colour: top, length: 0.52, hem: lighten(top, 0.7) },
    pattern: band(-27, -18, lighten(top, 0.7)),
    trim: edged(
      0.65,
      shape('M3 -77C2 -62 -18 -64 -12 -81', PAPER),
      shape('M3 -77C5 -62 21 -66 15 -81', PAPER),
    ),
    shoes: darken(top, 0.4),
  }),
  skirt: ({ top, bottom, skin }) => ({
    top,
    sleeves: { colour: top, length: 0.68 },
    skirt: { colour: bottom, length: 0.48, hem: lighten(bottom, 0.3) },
    pattern: band(-18, 20, bottom),
    trim: [neckline(skin), edged(0, discs('6 -58 2, 7 -46 2, 7 -34 2', PAPER))],
    shoes: RED,
  }),
  coat: ({ top, bottom }) => ({
    top,
    sleeves: long(top),
    trousers: fullLength(bottom),
    skirt: { colour: top, length: 0.36 },
    trim: [
      line('M3 -74L3 8', 2),
      buttons(INK),
      lines('M-19 -12L-9 -9M17 -9L24 -12', 2),
      collar(lighten(top, 0.3)),
    ],
    shoes: CHARCOAL,
  }),
  suit: ({ top, bottom }) => {
    const jacket = darken(top, 0.3);
    return {
      top: jacket,
      sleeves: long(jacket),
      trousers: fullLength(darken(bottom, 0.25)),
      trim: [lapels(darken(top, 0.15), WHITE, RED), edged(0, discs('10 -30 2, 10 -16 2', INK))],
      shoes: CHARCOAL,
    };
  },
  robe: ({ top, skin }) => ({
    top,
    sleeves: { colour: top, length: 0.84 },
    skirt: { colour: top, length: 0.9, hem: GOLD },
    trim: [
      edged(0, shape('M-14 -80L18 -80L14 -52L4 -40L-8 -52', GOLD)),
      edged(0.6, shape('M-8 -81L12 -81L3 -60', skin)),
    ],
    shoes: LEATHER,
  }),
  sari: ({ top, skin }) => ({
    top,
    sleeves: short(lighten(top, 0.5)),
    skirt: { colour: top, length: 0.92, hem: GOLD },
    pattern: [
      patch('M-50 -90L14 -90L-40 -22L-50 -22', lighten(top, 0.5)),
      patch('M10 -90L18 -90L-40 -14L-40 -25', GOLD),
    ],
    trim: [neckline(skin), lines('M22 -62Q10 -30 -18 -12M25 -42Q16 -18 -4 -6', 1.8, darken(top, 0.3))],
    shoes: GOLD,
  }),
  pyjamas: ({ top }) => {
    const pale = lighten(top, 0.45);
    return {
      top: pale,
      sleeves: long(pale),
      trousers: fullLength(pale),
      pattern: [-24, -10, 4, 18].map((x) => patch(`M${x} -90L${x + 6} -90L${x + 6} 20L${x} 20`, top)),
      trim: [buttons(WHITE), collar(WHITE)],
      shoes: lighten(top, 0.8),
    };
  },
  overalls: ({ top, bottom, skin }) => ({
    top,
    sleeves: short(top),
    trousers: fullLength(bottom),
    pattern: [
      band(-22, 20, bottom),
      patch('M-17 -90L-10 -90L-6 -50L-13 -50', bottom),
      patch('M15 -90L22 -90L21 -50L14 -50', bottom),
    ],
    trim: [
      neckline(skin),
      patch('M-14 -56L22 -56L24 -20L-17 -20', bottom),
      line('M-4 -42L13 -42L12 -30Q4 -25 -3 -30L-4 -42', 1.8, lighten(bottom, 0.5)),
      edged(0.4, discs('-9 -52 2.8, 17 -52 2.8', GOLD)),
    ],
    shoes: LEATHER,
  }),
  apron: ({ top, bottom, skin }) => ({
    top,
    sleeves: { colour: top, length: 0.62 },
    skirt: { colour: top, length: 0.42, apron: PAPER },
    trousers: fullLength(bottom),
    pattern: band(-25, -19, PAPER),
    trim: [
      neckline(skin),
      lines('M-8 -58L-11 -79M17 -58L16 -79', 3, PAPER),
      patch('M-10 -60L19 -60L22 -16L-14 -16', PAPER),
    ],
    shoes: LEATHER,
  }),
  labCoat: ({ top, bottom }) => ({
    top: LAB_WHITE,
    sleeves: long(LAB_WHITE),
    trousers: fullLength(bottom),
    skirt: { colour: LAB_WHITE, length: 0.42 },
    trim: [
      lapels(LAB_WHITE, top),
      line('M18 -44L18 -36', 2.6, top),
      line('M13 -37L24 -37L23 -27L14 -27L13 -37', 1.6),
    ],
    shoes: CHARCOAL,
  }),
  uniform: ({ top, bottom }) => ({
    top: darken(top, 0.15),
    sleeves: long(darken(top, 0.15)),
    trousers: fullLength(darken(bottom, 0.3)),
    pattern: band(-13, -4, CHARCOAL),
    trim: [
      line('M4 -74L4 -13', 1.8),
      buttons(GOLD),
      collar(lighten(top, 0.5)),
      edged(0.45, slab(-1, -14, 12, 11, 2, GOLD), star(19, -53, 7, GOLD)),
    ],
    shoes: CHARCOAL,
  }),
  spacesuit: ({ top }) => ({
    top: LAB_WHITE,
    sleeves: long(LAB_WHITE),
    trousers: fullLength(LAB_WHITE),
    pattern: band(-14, -5, top),
    trim: [
      edged(0.6, slab(-9, -52, 30, 26, 4, STEEL)),
      edged(0.4, discs('-1 -44 3.4', RED), discs('12 -44 3.4', WATER)),
      line('M-2 -33L14 -33', 2.4),
    ],
    shoes: top,
    gloves: top,
  }),
  cape: ({ top, bottom }) => ({
    top: bottom,
    sleeves: long(bottom),
    trousers: fullLength(bottom),
    pattern: band(-13, -4, GOLD),
    trim: [edged(0.5, star(5, -44, 14, GOLD)), collar(top)],
    shoes: top,
    cape: top,
  }),
};

export function outfitOf({ outfit, topColour, bottomColour, skin }: Puppet): Outfit {
  return OUTFITS[outfit]({ top: topColour, bottom: bottomColour, skin });
}
