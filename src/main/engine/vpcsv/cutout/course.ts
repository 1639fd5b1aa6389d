/** What the cut-out world is taught, and how. */
import { WINDOW } from '../../../../shared/document/drawing';
import type { Random } from '../../../../shared/random';
import { HIDDEN, isEmpty, type TokenFrame, type Window } from '../codebook';
import type { ModelCard } from '../model';
import { unshelve, type ShelvedFrame } from '../shelf';
import type { TextEncoder } from '../text';
import type { Course } from '../training';
import type { TransformerConfig } from '../transformer';
import type { Wardrobe } from '../../../../shared/document/project';
import type { Beat } from './candidates';
import { CUTOUT } from './codebook';
import { windowAt } from './givens';
import { tokenFrame } from './tokens';

export const CUTOUT_CONFIG: TransformerConfig = { width: 128, textLayers: 2, tokenLayers: 2 };

export const CUTOUT_RECIPE = {
  codebook: CUTOUT,
  config: CUTOUT_CONFIG,
  shapes: [
    [16, 6],
    [32, 12],
    [64, 24],
    [96, 32],
    [128, 40],
    [192, 44],
    [256, 52],
    [384, 64],
  ],
  batchSize: 3000,
  learningRate: 3e-3,
  dropout: 0.15,
} as const satisfies Partial<Course>;

/** A story's frames as tokens with every answer in them. */
export type Lesson = TokenFrame[];

export async function lessonOf(beats: Beat[], wardrobe: Wardrobe, encoder: TextEncoder): Promise<Lesson> {
  const lesson: Lesson = [];
  for (let count = 1; count <= beats.length; count++) {
    lesson.push(await tokenFrame(windowAt(beats, count - 1), 'lesson', wardrobe, encoder));
  }
  return lesson;
}

/** Blanks every trace of the withheld values, so that only their names can bring them back. */
export function withholding(lesson: Lesson, withheld: ModelCard['withheld']): Lesson {
  const isWithheld = ([name, value]: [string, number]): boolean => withheld[name]?.includes(value) ?? false;
  return lesson.map(({ words, tokens }) => ({
    words,
    tokens: tokens.map((token) => ({
      ...token,
      values: Object.fromEntries(
        Object.entries(token.values).map((entry) => (isWithheld(entry) ? [entry[0], HIDDEN] : entry)),
      ),
      previous: Object.fromEntries(Object.entries(token.previous).filter((entry) => !isWithheld(entry))),
    })),
  }));
}

/** Leaves it open whether each frame's `characters` are absent, where the lesson says so. */
export function doubting(lesson: Lesson, characters: string[][]): Lesson {
  return lesson.map(({ words, tokens }, index) => ({
    words,
    tokens: tokens.map((token) =>
      isEmpty(token) && characters[index]?.includes(token.track)
        ? { ...token, values: { ...token.values, which: HIDDEN } }
        : token,
    ),
  }));
}

/** Up to five frames of a story. Windows may overhang its ends, so that every frame is drawn equally often. */
export function windowOf(lesson: ShelvedFrame[], random: Random): Window {
  const start = lesson.length <= WINDOW ? 0 : random.int(lesson.length + WINDOW - 1) - (WINDOW - 1);
  return lesson.slice(Math.max(0, start), start + WINDOW).map(unshelve);
}
