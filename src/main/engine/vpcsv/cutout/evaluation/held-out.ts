/** The corpus's held-out stories as labels. */
import pluralize from 'pluralize';
import type { Expression, Pose } from '../../../../../shared/vocabulary';
import { parseStories, type StagedFrame, type StagedPiece } from '../corpus/notation';
import { quotationsOf, type FigureLabel, type FrameLabel, type Passage } from './labels';

/** The notation has one word for each; a reader would take these as well. */
const LIKE_POSES: Partial<Record<Pose, Pose[]>> = { hold: ['carry'], carry: ['hold'] };
const LIKE_EXPRESSIONS: Partial<Record<Expression, Expression[]>> = { happy: ['laughing'], sad: ['crying'] };

function figureLabel({ key, pose, expression, certain }: StagedPiece): FigureLabel {
  return {
    keys: [key],
    optional: false,
    poses: certain.includes(pose) ? [pose, ...(LIKE_POSES[pose] ?? [])] : [],
    expressions: certain.includes(expression) ? [expression, ...(LIKE_EXPRESSIONS[expression] ?? [])] : [],
  };
}

function frameLabel({ text, pieces, place, may, speakers: order }: StagedFrame): FrameLabel {
  const words = new Set(text.toLowerCase().match(/\p{L}+/gu));
  const isNamed = (noun: string): boolean => words.has(noun) || words.has(pluralize(noun));
  const [speaker] = pieces.filter(({ speaking }) => speaking);
  const quotationCount = (text.match(/"/g)?.length ?? 0) / 2;
  const speakers = order.length > 0 ? order : Array<string>(quotationCount).fill(speaker?.key ?? '');
  return {
    text,
    place,
    figures: [
      ...pieces.filter(({ isFigure }) => isFigure).map(figureLabel),
      ...may.map((key) => ({ keys: [key], optional: true, poses: [], expressions: [] })),
    ],
    things: pieces
      .filter(({ isFigure }) => !isFigure)
      .map(({ key }) => ({ nouns: [key], optional: !isNamed(key) })),
    quotations: quotationsOf(text, speakers),
  };
}

export function parseHeldOut(source: string, fileName: string): Passage[] {
  return parseStories(source, fileName).map(({ cast, frames }) => ({ cast, frames: frames.map(frameLabel) }));
}
