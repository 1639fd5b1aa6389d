/** What a four-legged body is described by, and the parts that several kinds share. */
import type { Drawing } from '../../pen/mark';
import { shape, spot, tube } from '../../pen/shapes';
import { stripe } from '../heads/parts';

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
  tail?: Drawing;
  mane?: string;
  /** Drawn on a barrel of 120 by 80: convex markings, and what lies behind or over it. */
  markings?: Drawing;
  ridge?: Drawing;
  cover?: Drawing;
  /** It cannot sit up or rear by more degrees than this. */
  steepest?: number;
  /** Repeated up the neck and down the legs. */
  bands?: Drawing;
}

// prettier-ignore
export const BUILDS = {
  small: { length: 54, depth: 31, leg: 50, legRadius: 10, neck: 52, neckRadius: 23, neckBearing: 152, headRadius: 46, feet: 'paws' },
  hunter: { length: 72, depth: 38, leg: 66, legRadius: 13, neck: 56, neckRadius: 28, neckBearing: 142, headRadius: 47, feet: 'paws' },
  tubby: { length: 62, depth: 43, leg: 44, legRadius: 11, neck: 42, neckRadius: 30, neckBearing: 128, headRadius: 46, feet: 'hooves' },
  nimble: { length: 56, depth: 32, leg: 70, legRadius: 8.5, neck: 70, neckRadius: 18, neckBearing: 158, headRadius: 43, feet: 'hooves' },
  equine: { length: 86, depth: 41, leg: 94, legRadius: 12, neck: 98, neckRadius: 22, neckBearing: 152, headRadius: 48, feet: 'hooves' },
  heavy: { length: 82, depth: 60, leg: 62, legRadius: 21, neck: 52, neckRadius: 40, neckBearing: 124, headRadius: 56, feet: 'stumps' },
} as const;

export const belly = (colour: string): Drawing => [spot(3, 42, 26, 16, colour), spot(60, -4, 17, 27, colour)];

export const tassel = (coat: string, tuft: string): Drawing => [
  tube('4 0 -18 0 -20 40', [4], coat),
  shape('M-20 32Q-36 50 -22 66Q-6 52 -20 32', tuft),
];

export const stripes = (colour: string): Drawing =>
  [-44, -24, -4, 16, 34].map((x, index) => stripe(x, -44, 4, index % 2 ? 62 : 50, colour));
