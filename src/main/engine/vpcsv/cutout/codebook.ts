/**
 * The cut-out world's tokens. A frame has one token for its setting and one for each character and
 * prop that could be in it; `which` then says whether that piece is there or the token is [EMPTY].
 */
import { PLACE_INFO } from '../../../../shared/art/places/info';
import { COLUMNS } from '../../../../shared/art/stage';
import {
  ANCHORS,
  DEPTHS,
  EXPRESSIONS,
  FACINGS,
  PLACES,
  POSES,
  SHOTS,
  SIZES,
  TIMES,
  WEATHERS,
} from '../../../../shared/vocabulary';
import type { Codebook, Field, Token } from '../codebook';
import { CUES, type Cue, type CuedField } from './cues/cues';

export const MOST_FIGURES = 6;
export const MOST_PROPS = 8;

/** The setting has seat 0, which as an anchor's target means "none". Figures follow it, then props. */
export const NO_TARGET = 0;
export const SEATS = 1 + MOST_FIGURES + MOST_PROPS;

/** The value of `which` that is not [EMPTY]. */
export const SHOWN = 1;

// prettier-ignore
export const TOKEN_FLAGS = [
  'setting', 'figure', 'prop', 'opening',
  'speaker', 'subject', 'narrated', 'inGroup', 'owner', 'quoted', 'mentionedBefore',
  'shownBefore', 'shownTwoBack', 'shownEarlier', 'leftBehind',
  'crowd', 'narrator', 'several', 'handheld', 'large',
  'acts', 'unmentioned', 'forgotten',
] as const;
export type TokenFlag = (typeof TOKEN_FLAGS)[number];

// prettier-ignore
export const WORD_FLAGS = [
  'firstSentence', 'lastSentence', 'lastButOne', 'quoted', 'name', 'pronoun', 'owner', 'group', 'thing',
] as const;
export type WordFlag = (typeof WORD_FLAGS)[number];

/**
 * A word may be a piece's mention, come just before or after one, or share its sentence. It may be in a clause of which a
 * character is the subject, in the last or last but one of those, or be spoken by the character.
 */
export const TIES = [
  'mention',
  'before',
  'after',
  'sentence',
  'clause',
  'lastClause',
  'lastButOne',
  'speech',
] as const;
export type Tie = (typeof TIES)[number];

/** What the text settles is decoded greedily in a first take; composition always varies with the seed. */
const MEANING = { steps: 1, temperatures: [0, 0.6], lossWeight: 1 } as const;
const FACT = { ...MEANING, temperatures: [0, 0.15] } as const;
const COMPOSITION = { steps: 1, temperatures: [0.4, 1], lossWeight: 0.3 } as const;

/** After `WORD_FLAGS` comes a flag for each cue. */
export const cueFlag = (cue: Cue): number => WORD_FLAGS.length + CUES.indexOf(cue);

/** A field whose head points at the words for its values. */
function pointing(name: CuedField, names: string[][]): Pick<Field, 'name' | 'size' | 'names' | 'firstCue'> {
  const firstCue = WORD_FLAGS.length + CUES.findIndex(({ field }) => field === name);
  return { name, size: names.length, names, firstCue };
}

const named = (values: readonly string[]): string[][] => values.map((value) => [value]);

/** The default value of a field is what the text does not name. */
const withUnnamedDefault = (names: string[][]): string[][] => [[], ...names.slice(1)];

export const has = (token: Token, flag: TokenFlag): boolean =>
  token.flags.includes(TOKEN_FLAGS.indexOf(flag));

/** Leaving out what the text names is worse than showing it; a piece that lingers is worse than one that goes. */
function leaningToText(token: Token, value: number): number {
  if (value !== SHOWN) return 0;
  if (has(token, 'narrated')) return has(token, 'prop') ? 4.5 : 0.3;
  if (has(token, 'quoted') && !has(token, 'shownBefore')) return has(token, 'prop') ? 1 : -1;
  return has(token, 'forgotten') ? -1.5 : has(token, 'unmentioned') ? -0.7 : 0;
}

/** Standing, talking and a blank face are always safe guesses, and say nothing that the text has. */
function leaningFrom(names: readonly string[], ...plain: string[]): Field['leaning'] {
  return (token, value) => (plain.includes(names[value] ?? '') && !has(token, 'unmentioned') ? -1 : 0);
}

/** Most frames of the corpus are medium shots, and a page of those is dull. */
const leaningToVariety = (_token: Token, value: number): number =>
  SHOTS[value] === 'medium' ? -1 : SHOTS[value] === 'wide' ? -0.8 : 0;

const FIELDS: Field[] = [
  { ...pointing('which', [[], []]), wave: 0, ...FACT, lossWeight: 2, leaning: leaningToText },
  {
    ...pointing('place', withUnnamedDefault(PLACES.map((place) => PLACE_INFO[place].names))),
    wave: 0,
    ...FACT,
  },
  { ...pointing('time', named(TIMES)), wave: 0, ...FACT },
  { ...pointing('weather', withUnnamedDefault(named(WEATHERS))), wave: 0, ...FACT },
  {
    ...pointing('pose', named(POSES)),
    wave: 1,
    ...MEANING,
    lossWeight: 1.5,
    leaning: leaningFrom(POSES, 'stand', 'talk'),
  },
  {
    ...pointing('expression', withUnnamedDefault(named(EXPRESSIONS))),
    wave: 1,
    ...MEANING,
    leaning: leaningFrom(EXPRESSIONS, 'neutral'),
  },
  { name: 'speaking', size: 2, wave: 1, ...FACT, lossWeight: 0.3 },
  { name: 'size', size: SIZES.length, wave: 1, ...FACT, lossWeight: 0.3 },
  {
    name: 'shot',
    size: SHOTS.length,
    wave: 1,
    ...COMPOSITION,
    temperatures: [1, 1.3],
    lossWeight: 0.5,
    leaning: leaningToVariety,
  },
  { ...pointing('anchor', withUnnamedDefault(named(ANCHORS))), wave: 2, ...FACT },
  { name: 'target', size: SEATS, wave: 2, ...FACT, namesSeat: true },
  { name: 'depth', size: DEPTHS.length, wave: 2, ...COMPOSITION },
  { name: 'column', size: COLUMNS, wave: 3, ...COMPOSITION, steps: 3 },
  { name: 'facing', size: FACINGS.length, wave: 4, ...MEANING, lossWeight: 0.5 },
];

export const CUTOUT: Codebook = {
  fields: FIELDS,
  seats: SEATS,
  tokenFlags: TOKEN_FLAGS.length,
  wordFlags: WORD_FLAGS.length + CUES.length,
  ties: TIES.length,
  scopes: ['frame', 'frame', 'track', 'window'],
};

/** The indices of the flags that hold. */
export function flagsOf<Flag extends string>(
  all: readonly Flag[],
  set: Partial<Record<Flag, boolean>>,
): number[] {
  return all.flatMap((flag, index) => (set[flag] ? [index] : []));
}
