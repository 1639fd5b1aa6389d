/** A caption as the transformer reads it. */
import { findNames } from '../../../../shared/teaching/names';
import { TEXT_WIDTH, type Word } from '../codebook';
import type { TextEncoder } from '../text';
import { WORD_FLAGS } from './codebook';

/** The text encoder's tokens that are read of one caption. */
export const MOST_WORDS = 60;

export interface Caption {
  words: Word[];
  /** All of it as one word, which is how the window's other frames see it. */
  summary: Word;
}

export const subjectOf = (character: number): string => `character ${character}`;

export function plainWord(state: Float32Array = new Float32Array(TEXT_WIDTH), meaning = state): Word {
  return { state, meaning, flags: [], ties: [] };
}

function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(TEXT_WIDTH);
  for (const vector of vectors) {
    for (let axis = 0; axis < TEXT_WIDTH; axis++)
      mean[axis] = (mean[axis] ?? 0) + (vector[axis] ?? 0) / vectors.length;
  }
  return mean;
}

/** A character's cells are tied to its name and to the word after it, which most often says what it does. */
export async function readCaption(
  text: string,
  cast: readonly string[],
  encoder: TextEncoder,
  most = MOST_WORDS,
): Promise<Caption> {
  const { states, spans } = await encoder.encode(text);
  const names = findNames(text, cast);
  const nameAt = (index: number): number | undefined => {
    const start = spans[index]?.[0] ?? -1;
    return names.find((name) => name.start <= start && start < name.end)?.character;
  };
  const words: Word[] = [];
  for (const [index, [start, end]] of spans.slice(0, most).entries()) {
    const name = nameAt(index);
    const tied = name ?? nameAt(index - 1);
    words.push({
      state: states.subarray(index * TEXT_WIDTH, (index + 1) * TEXT_WIDTH),
      meaning: await encoder.embed(text.slice(start, end)),
      flags: name === undefined ? [] : [WORD_FLAGS.name + name],
      ties: [tied === undefined ? [] : [subjectOf(tied)]],
    });
  }
  return {
    words,
    summary: plainWord(meanOf(words.map(({ state }) => state)), meanOf(words.map(({ meaning }) => meaning))),
  };
}
