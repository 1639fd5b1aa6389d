/** Decoded tokens as a staging, with all that the author pinned exactly as it was. */
import { columnCentre, GROUND } from '../../../../shared/art/stage';
import {
  figureSchema,
  isFigure,
  piecesOf,
  propSchema,
  stagingSchema,
  type Figure,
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
} from '../../../../shared/vocabulary';
import { isEmpty, type Token } from '../codebook';
import type { Candidate } from './candidates';
import { isKept, SCALES, type CutoutFrame, type Showing } from './tokens';

/** What a pin keeps more exactly than a token can say it. */
const PINNED_PROPERTIES: Record<PiecePin, (keyof Figure)[]> = {
  shown: [],
  position: ['x', 'y', 'depth', 'layer', 'anchor', 'target'],
  scale: ['scale'],
  facing: ['facing'],
  pose: ['pose', 'reaches'],
  expression: ['expression'],
};

function valueOf<T>(list: readonly [T, ...T[]], index = 0): T {
  return list[index] ?? list[0];
}

function pieceOf(candidate: Candidate, { values }: Token, all: Candidate[]): Piece {
  const depth = valueOf(DEPTHS, values.depth);
  const piece = {
    id: candidate.id,
    x: columnCentre(values.column ?? 0),
    y: GROUND[depth].y,
    depth,
    facing: valueOf(FACINGS, values.facing),
    anchor: valueOf(ANCHORS, values.anchor),
    target: all.find(({ seat }) => seat === values.target)?.id ?? null,
  };
  if (candidate.prop) {
    return propSchema.parse({ ...piece, ...candidate.prop, scale: SCALES[valueOf(SIZES, values.size)] });
  }
  return figureSchema.parse({
    ...piece,
    pose: valueOf(POSES, values.pose),
    expression: valueOf(EXPRESSIONS, values.expression),
    speaking: values.speaking === 1,
  });
}

function withPins(piece: Piece, earlier: Piece | undefined, showing: Showing): Piece {
  if (!earlier) return piece;
  if (isKept(earlier, showing)) return earlier;
  const kept = new Set<string>(['pins', ...earlier.pins.flatMap((pin) => PINNED_PROPERTIES[pin])]);
  return {
    ...piece,
    ...Object.fromEntries(Object.entries(earlier).filter(([property]) => kept.has(property))),
  };
}

/** `earlier` is the frame's staging that the tokens were made from. */
export function stagingOf(
  { tokens, candidates }: CutoutFrame,
  earlier: Staging | null,
  showing: Showing,
): Staging {
  const earlierPieces = earlier ? piecesOf(earlier) : [];
  const decoded = candidates.flatMap((candidate) => {
    const token = tokens.find(({ seat }) => seat === candidate.seat);
    if (!token || isEmpty(token)) return [];
    const before = earlierPieces.find(({ id }) => id === candidate.id);
    return [withPins(pieceOf(candidate, token, candidates), before, showing)];
  });
  // The author may put in more pieces than the model has seats for.
  const unseated = earlierPieces.filter(
    (piece) =>
      (piece.pins.length > 0 || isKept(piece, showing)) && !candidates.some(({ id }) => id === piece.id),
  );
  const pieces = [...decoded, ...unseated];
  const { place, time, weather, shot } = tokens[0]?.values ?? {};
  return stagingSchema.parse({
    ...earlier,
    place: valueOf(PLACES, place),
    time: valueOf(TIMES, time),
    weather: valueOf(WEATHERS, weather),
    shot: valueOf(SHOTS, shot),
    figures: pieces.filter(isFigure),
    props: pieces.filter((piece) => !isFigure(piece)),
  });
}
