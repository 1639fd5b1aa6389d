/**
 * Keeps many frames as a few flat objects each. A training step's buffers set off the garbage collector,
 * which would otherwise walk millions of small arrays every time, and take longer than the step.
 */
import { TEXT_WIDTH, type Token, type TokenFrame, type Word } from './codebook';

export interface ShelvedFrame {
  states: Float32Array;
  /** Shared between frames: the words' meanings, then the tokens'. */
  meanings: (Float32Array | undefined)[];
  /** All else, as JSON. */
  rest: string;
}

interface Rest {
  words: Omit<Word, 'state' | 'meaning'>[];
  tokens: Omit<Token, 'meaning'>[];
}

export function shelve({ words, tokens }: TokenFrame): ShelvedFrame {
  const states = new Float32Array(words.length * TEXT_WIDTH);
  for (const [index, word] of words.entries()) states.set(word.state, index * TEXT_WIDTH);
  const rest: Rest = {
    words: words.map(({ flags, ties }) => ({ flags, ties })),
    tokens: tokens.map((token) => ({ ...token, meaning: undefined })),
  };
  return {
    states,
    meanings: [...words, ...tokens].map(({ meaning }) => meaning),
    rest: JSON.stringify(rest),
  };
}

export function unshelve({ states, meanings, rest }: ShelvedFrame): TokenFrame {
  const { words, tokens } = JSON.parse(rest) as Rest;
  return {
    words: words.map(({ flags, ties }, index) => ({
      flags,
      ties,
      state: states.subarray(index * TEXT_WIDTH, (index + 1) * TEXT_WIDTH),
      meaning: meanings[index] as Float32Array,
    })),
    tokens: tokens.map((token, index) => ({ ...token, meaning: meanings[words.length + index] })),
  };
}
