/** What the transformer, the trainer and the sampler need to know of a world's tokens. */

/** Planning writes r from the story, p(r | s); completion writes the rest, p(z | s, r). */
export const STAGES = ['plan', 'completion'] as const;
export type Stage = (typeof STAGES)[number];

/** The sampler's mask: a field that is still to be decoded. */
export const HIDDEN = -1;

/** The value of the `which` field that says "nothing here": the paper's [MASK]. */
export const EMPTY = 0;

/** The width of the text encoder's vectors. */
export const TEXT_WIDTH = 384;

/** One small choice in a token, with its own embedding and head. */
export interface Field {
  name: string;
  size: number;
  /** A stage decodes its fields wave by wave. */
  wave: number;
  /** Parallel steps for this field; with more than one, tokens see what others chose. */
  steps: number;
  /** For a frame's first take, and for later ones. */
  temperatures: readonly [number, number];
  /** A value whose logit is this far below the best is never sampled. By default, 3. */
  widestGap?: number;
  lossWeight: number;
  /** Words for each value. The head then also points at the text, and scores what it finds against them. */
  names?: readonly (readonly string[])[];
  /** With `names`: the first of the word flags, one for each value, that mark a word as a hint of that value. */
  firstCue?: number;
  /** The value is the seat of another token of the frame. */
  namesSeat?: boolean;
  /** Has so many values that their embeddings are looked up, not summed from bits. */
  lookedUp?: boolean;
  /** Added to a value's logit when sampling, where one kind of mistake costs more than another. */
  leaning?: (token: Token, value: number) => number;
  /** Its first steps decode only a few tokens, which the rest then agree with. */
  easesIn?: boolean;
}

/** One of the text encoder's tokens. */
export interface Word {
  /** What it means in its sentence. */
  state: Float32Array;
  /** What its word means alone. */
  meaning: Float32Array;
  flags: number[];
  /** For each of the codebook's kinds of tie, the tracks that it is tied to. The first kind is a mention. */
  ties: string[][];
}

export interface Token {
  stage: Stage;
  /** Its place among its frame's tokens. */
  seat: number;
  /** What it has in common with tokens of other frames: a character, a prop, a cell. */
  track: string;
  /** What words are tied to it by, where that is not its track: the owner of a cell. */
  subject?: string;
  /** What is known of it beforehand. */
  flags: number[];
  meaning?: Float32Array;
  /** By field name; only the fields that this token has. */
  values: Record<string, number>;
  /** Its track's values in the frame before. */
  previous: Record<string, number>;
}

export interface TokenFrame {
  words: Word[];
  tokens: Token[];
  /** The set T of token alignment: the values that the story's characters are most often made of. */
  expected?: readonly number[];
}

/** Up to five frames in story order. */
export type Window = readonly TokenFrame[];

/**
 * What an attention head sees: its own frame, its own track, or all frames up to its own. On a grid there are
 * also the cells around its own, in this frame and the one before, and its whole column in every frame.
 */
export type Scope = 'frame' | 'track' | 'window' | 'local' | 'strided';

export interface Codebook {
  fields: readonly Field[];
  seats: number;
  tokenFlags: number;
  wordFlags: number;
  ties: number;
  /** One for each attention head. */
  scopes: readonly Scope[];
  /** Makes the seats the cells of a grid this wide, row by row, with rotary positions along both axes. */
  columns?: number;
  /** Decodes one token at a time, each seeing only those before it, where the default is masking. */
  leftToRight?: boolean;
  /** Adds the token alignment loss on a field of the completion. */
  alignment?: { field: string; weight: number };
}

/** Whether a field may take a value, given what has been decoded of its frame. */
export type Rules = (frame: TokenFrame, token: Token, field: Field, value: number) => boolean;

export function isEmpty(token: Token): boolean {
  return token.values.which === EMPTY;
}
