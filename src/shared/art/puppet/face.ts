/** The ten expressions, which every kind shares. Sizes suit a head of radius 50. */
import type { Puppet } from '../../document/character';
import type { Point } from '../../geometry';
import type { Expression } from '../../vocabulary';
import { lighten, lightness, mix, WHITE } from '../colour';
import { WATER } from './palette';
import { fuse } from './pen/combine';
import { place, type Drawing } from './pen/mark';
import { edged, INK, line, lines, oval, patch, shape, spot } from './pen/shapes';
import { at, type Placement } from './pen/vector';

export interface Mood {
  expression: Expression;
  speaking: boolean;
  /** Where the pupils look, from -1 to 1 each way. */
  glance?: Point;
}

export interface EyeStyle {
  near: Point;
  far: Point;
  size?: number;
  /** What the eyes are set in, which decides whether their lines are dark or light. */
  skin: string;
  brow?: string;
  lashes?: boolean;
}

const MOUTH_INSIDE = '#7c2c40';
const TONGUE = '#f2808a';

/** Drawn for the near eye, whose inner corner is on the right; the far eye mirrors them. */
const BROWS: Record<Expression, string> = {
  neutral: 'M-7 -16Q0 -20 7 -17',
  happy: 'M-7 -17Q0 -23 7 -19',
  laughing: 'M-7 -15Q0 -21 7 -17',
  sad: 'M-9 -12Q1 -13 7 -20',
  crying: 'M-9 -10Q1 -11 7 -18',
  angry: 'M-9 -16L10 -6',
  scared: 'M-9 -16Q1 -17 7 -24',
  surprised: 'M-8 -19Q0 -27 8 -20',
  worried: 'M-8 -15Q2 -14 8 -20',
  asleep: 'M-7 -11Q0 -14 7 -12',
};

const SHUT_EYES: Partial<Record<Expression, string>> = {
  laughing: 'M-8 3Q0 -9 8 3',
  crying: 'M-8 -3L7 1L-8 4',
  asleep: 'M-8 1Q0 9 8 1',
};

const NARROWED_EYES: Partial<Record<Expression, string>> = {
  angry: 'M-7 -10L8 -3C9 13 -13 15 -7 -10',
  sad: 'M-8 -2L6 -9C14 14 -11 15 -8 -2',
};

const SHUT_MOUTHS: Partial<Record<Expression, string>> = {
  neutral: 'M-8 0Q1 7 9 -1',
  sad: 'M-9 5Q0 -4 9 5',
  worried: 'M-10 3Q-5 -2 0 2Q5 5 10 1',
};

const OPEN_MOUTHS: Record<Expression, string> = {
  neutral: 'M-9 -2Q0 -1 9 -3C9 14 -8 14 -9 -2',
  happy: 'M-13 -3Q0 0 13 -4C11 15 -10 15 -13 -3',
  laughing: 'M-16 -5Q0 -2 16 -6C15 21 -14 21 -16 -5',
  sad: 'M-8 8C-8 -5 8 -5 8 8Q0 6 -8 8',
  crying: 'M-13 11C-15 -9 15 -9 13 11Q0 8 -13 11',
  angry: 'M-13 11C-14 -8 14 -8 13 10Q0 8 -13 11',
  scared: 'M-14 9C-16 -6 -5 -2 0 -3C5 -2 16 -6 14 9Q11 13 6 10Q0 8 -6 10Q-11 13 -14 9',
  surprised: 'M0 -4C9 -4 9 14 0 14C-9 14 -9 -4 0 -4',
  worried: 'M-9 7C-9 -4 7 -5 9 5Q1 8 -9 7',
  asleep: 'M0 -1C5 -1 5 7 0 7C-5 7 -5 -1 0 -1',
};

function lineColourOn(skin: string): string {
  return lightness(skin) < 0.28 ? lighten(skin, 0.7) : INK;
}

function openEye({ expression, glance = at(0.6, 0.1) }: Mood, side: number): Drawing {
  const wide = expression === 'scared' || expression === 'surprised';
  const narrowed = NARROWED_EYES[expression];
  const white = narrowed ? shape(narrowed, WHITE) : oval(0, 0, wide ? 9.5 : 8, wide ? 12 : 9.8, WHITE);
  const pupil = expression === 'scared' ? 3 : wide || narrowed ? 4.6 : 6.3;
  const look = narrowed ? at(side * 1.2, 2.5) : at(glance.x * 2.2, glance.y * 2.4);
  return [
    place({ x: 0, y: 0, stretch: side }, edged(0.55, white)),
    spot(look.x, look.y, pupil, pupil * 1.2, INK),
    spot(look.x + pupil * 0.3, look.y - pupil * 0.45, pupil * 0.33, pupil * 0.33, WHITE),
  ];
}

function tears(expression: Expression, side: number): Drawing {
  if (expression === 'crying')
    return edged(0.4, shape('M-6 5L1 5Q1 18 -1 29Q-7 35 -11 28Q-10 15 -6 5', WATER));
  return expression === 'scared' && side > 0 && edged(0.5, shape('M-21 -24C-10 -6 -32 -6 -21 -24', WATER));
}

export function eyes(style: EyeStyle, mood: Mood): Drawing {
  const { expression } = mood;
  const ink = lineColourOn(style.skin);
  const shut = SHUT_EYES[expression];
  const eye = (centre: Point, side: number): Drawing =>
    place(
      { ...centre, scale: style.size ?? 1, stretch: side > 0 ? 1 : 0.9 },
      !shut && openEye(mood, side),
      place(
        { x: 0, y: 0, stretch: side },
        tears(expression, side),
        shut !== undefined && line(shut, 3.2, ink),
        style.lashes && line(shut ? 'M-8 2L-12 0' : 'M-7 -4L-12 -7', 2.4, ink),
        line(BROWS[expression], expression === 'angry' ? 4.2 : 3, style.brow ?? ink),
      ),
    );
  return [eye(style.near, 1), eye(style.far, -1)];
}

export function isOpenMouthed({ expression, speaking }: Mood): boolean {
  return speaking || !(expression in SHUT_MOUTHS || expression === 'angry' || expression === 'asleep');
}

export function mouth(placement: Placement, mood: Mood, skin: string): Drawing {
  const { expression, speaking } = mood;
  const shut = SHUT_MOUTHS[expression];
  if (shut && !speaking) return place(placement, line(shut, 3, lineColourOn(skin)));
  if (expression === 'angry' && !speaking) {
    const teeth = shape('M-12 8C-14 -5 14 -5 12 7Q0 5 -12 8', WHITE);
    return place(placement, edged(0.7, teeth), lines('M-4 -1L-4 6M4 -1L4 6', 1.5));
  }
  const showsTeeth = ['happy', 'laughing', 'angry', 'scared'].includes(expression);
  return place(
    { ...placement, scale: (placement.scale ?? 1) * (speaking && !shut ? 1.12 : 1) },
    fuse(
      edged(0.6, shape(OPEN_MOUTHS[expression], MOUTH_INSIDE)),
      spot(1, 13, 9, 7, TONGUE),
      showsTeeth && patch('M-20 -9L20 -9L20 0.5L-20 1.5', WHITE),
    ),
  );
}

export function blush(x: number, y: number, radius: number, skin: string, { expression }: Mood): Drawing {
  return spot(
    x,
    y,
    radius,
    radius * 0.68,
    mix(mix(skin, WHITE, 0.12), '#ff6070', expression === 'angry' ? 0.6 : 0.36),
  );
}

const LONG_HAIR: readonly Puppet['hair'][] = [
  'bob',
  'long',
  'ponytail',
  'pigtails',
  'braids',
  'bun',
  'puffs',
  'hijab',
  'headwrap',
];

/** A puppet has no gender of its own, so lashes follow the hair, even on a creature that shows none. */
export function hasLashes({ hair, beard }: Puppet): boolean {
  return LONG_HAIR.includes(hair) && !beard;
}
