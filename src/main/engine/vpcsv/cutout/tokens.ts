/** Stagings as tokens. */
import { nearestColumn } from '../../../../shared/art/stage';
import type { Wardrobe } from '../../../../shared/document/project';
import {
  isFigure,
  piecesOf,
  type Piece,
  type PiecePin,
  type Staging,
} from '../../../../shared/document/staging';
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
  type Size,
} from '../../../../shared/vocabulary';
import { EMPTY, HIDDEN, type Token, type TokenFrame } from '../codebook';
import type { TextEncoder } from '../text';
import { candidatesFor, type Beat, type Candidate } from './candidates';
import { flagsOf, NO_TARGET, SHOWN, TOKEN_FLAGS } from './codebook';
import { wordsOfFrame } from './words';

type Values = Token['values'];

export const SCALES: Record<Size, number> = { usual: 1, small: 0.7, big: 1.45 };

const SETTING_FIELDS = ['place', 'time', 'weather', 'shot'];
const PIECE_FIELDS = ['which', 'anchor', 'target', 'depth', 'column', 'facing'];
const FIGURE_FIELDS = [...PIECE_FIELDS, 'pose', 'expression', 'speaking'];
const PROP_FIELDS = [...PIECE_FIELDS, 'size'];

const PINNED_FIELDS: Record<PiecePin, string[]> = {
  shown: [],
  position: ['anchor', 'target', 'depth', 'column'],
  scale: ['size'],
  facing: ['facing'],
  pose: ['pose'],
  expression: ['expression'],
};

/**
 * How much of a frame's staging its tokens show: all of it, what the author has pinned, or that and
 * the plan. A `lesson` shows all, but is no source of candidates, since that would give its answer away.
 */
export type Showing = 'all' | 'pins' | 'plan' | 'lesson';

export interface CutoutFrame extends TokenFrame {
  candidates: Candidate[];
}

export function isKept(piece: Piece, showing: Showing): boolean {
  return showing === 'all' || showing === 'lesson' || (showing === 'plan' && isFigure(piece));
}

function settingValues({ place, time, weather, shot }: Staging): Values {
  return {
    place: PLACES.indexOf(place),
    time: TIMES.indexOf(time),
    weather: WEATHERS.indexOf(weather),
    shot: SHOTS.indexOf(shot),
  };
}

function pieceValues(piece: Piece, candidates: Candidate[]): Values {
  const target = candidates.find((candidate) => candidate.id === piece.target)?.seat;
  const values = {
    which: SHOWN,
    anchor: ANCHORS.indexOf(piece.target && !target ? 'ground' : piece.anchor),
    target: target ?? NO_TARGET,
    depth: DEPTHS.indexOf(piece.depth),
    column: nearestColumn(piece.x),
    facing: FACINGS.indexOf(piece.facing),
  };
  if (!isFigure(piece)) {
    const misfits = SIZES.map((size) => Math.abs(SCALES[size] - piece.scale));
    return { ...values, size: misfits.indexOf(Math.min(...misfits)) };
  }
  const { pose, expression, speaking } = piece;
  return {
    ...values,
    pose: POSES.indexOf(pose),
    expression: EXPRESSIONS.indexOf(expression),
    speaking: Number(speaking),
  };
}

/** All of `fields`, [HIDDEN] but for those `showing`. */
function reveal(fields: string[], values: Values, showing: readonly string[]): Values {
  return Object.fromEntries(
    fields.map((name) => [name, showing.includes(name) ? (values[name] ?? HIDDEN) : HIDDEN]),
  );
}

function shownValues(
  candidate: Candidate,
  all: Candidate[],
  staging: Staging | null,
  showing: Showing,
): Values {
  const fields = candidate.prop ? PROP_FIELDS : FIGURE_FIELDS;
  const piece = staging && piecesOf(staging).find(({ id }) => id === candidate.id);
  const isReplaced = piece && !isKept(piece, showing) && piece.pins.length === 0;
  if (!piece || isReplaced) {
    const decided = showing === 'plan' ? !candidate.prop : showing !== 'pins';
    const absent = staging && (decided || staging.removed.includes(candidate.id));
    return reveal(fields, { which: EMPTY }, absent ? ['which'] : []);
  }
  const pinned = piece.pins.flatMap((pin) => ['which', ...PINNED_FIELDS[pin]]);
  return reveal(fields, pieceValues(piece, all), isKept(piece, showing) ? fields : pinned);
}

function settingToken(staging: Staging | null, before: Staging | null, showing: Showing): Token {
  const whole = showing === 'all' || showing === 'lesson';
  return {
    stage: 'completion',
    seat: NO_TARGET,
    track: 'setting',
    flags: flagsOf(TOKEN_FLAGS, { setting: true, opening: !before }),
    values: reveal(
      SETTING_FIELDS,
      staging ? settingValues(staging) : {},
      whole ? SETTING_FIELDS : (staging?.pins ?? []),
    ),
    previous: before ? settingValues(before) : {},
  };
}

/** The pieces that must have a token: those that are kept or pinned, and what they are anchored to. */
function neededPieces(staging: Staging | null, showing: Showing): Piece[] {
  if (!staging || showing === 'lesson') return [];
  const pieces = piecesOf(staging);
  const fixed = pieces.filter((piece) => isKept(piece, showing) || piece.pins.length > 0);
  return pieces.filter((piece) => fixed.some((other) => other === piece || other.target === piece.id));
}

/** The last of `beats` as words and tokens. */
export async function tokenFrame(
  beats: readonly Beat[],
  showing: Showing,
  wardrobe: Wardrobe,
  encoder: TextEncoder,
): Promise<CutoutFrame> {
  const beat = beats.at(-1);
  if (!beat) throw new RangeError('There is no frame to turn into tokens.');
  const candidates = candidatesFor(beats, wardrobe, neededPieces(beat.staging, showing));
  const tokens = [settingToken(beat.staging, beats.at(-2)?.staging ?? null, showing)];
  for (const candidate of candidates) {
    const { previous, flags } = candidate;
    tokens.push({
      stage: candidate.prop ? 'completion' : 'plan',
      seat: candidate.seat,
      track: candidate.id,
      flags: flagsOf(TOKEN_FLAGS, flags),
      meaning: await encoder.embed(candidate.kind),
      values: shownValues(candidate, candidates, beat.staging, showing),
      previous: previous
        ? { ...pieceValues(previous, candidates), which: flags.shownBefore ? SHOWN : EMPTY }
        : {},
    });
  }
  return { words: await wordsOfFrame(beat.heading, beat.reading, encoder), tokens, candidates };
}

/** Gives each familiar character a meaning of its own, which a fine-tuned model ties its habits to. */
export async function recognising(
  frame: CutoutFrame,
  familiar: readonly string[],
  encoder: TextEncoder,
): Promise<CutoutFrame> {
  const tokens: Token[] = [];
  for (const token of frame.tokens) {
    const candidate = frame.candidates.find(({ id }) => id === token.track && familiar.includes(id));
    tokens.push(
      candidate ? { ...token, meaning: await encoder.embed(`${candidate.id} ${candidate.kind}`) } : token,
    );
  }
  return { ...frame, tokens };
}
