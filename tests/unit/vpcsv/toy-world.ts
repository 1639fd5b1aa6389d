import { Random } from '../../../src/shared/random';
import { EMPTY, HIDDEN, TEXT_WIDTH } from '../../../src/main/engine/vpcsv/codebook';
import { nameFeeds } from '../../../src/main/engine/vpcsv/feeds';

/** A world of one cat, whose mood is in the text and whose mat, completed later, has the same mood. */
export const MOODS = ['calm', 'glad', 'cross'];

const field = (name, size, wave, more = {}) => ({
  name,
  size,
  wave,
  steps: 1,
  temperatures: [0, 1],
  lossWeight: 1,
  ...more,
});

export const TOY = {
  fields: [
    field('which', 2, 0),
    field('mood', MOODS.length, 1, { names: MOODS.map((mood) => [mood]) }),
    field('friend', 2, 1, { namesSeat: true }),
    field('pattern', MOODS.length, 1),
  ],
  seats: 2,
  tokenFlags: 1,
  wordFlags: 1,
  ties: 1,
  scopes: ['frame', 'track'],
};

export const CONFIG = { width: 32, textLayers: 1, tokenLayers: 1 };

function vectorOf(word) {
  const random = new Random([...word].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0));
  return Float32Array.from({ length: TEXT_WIDTH }, () => random.normal() / Math.sqrt(TEXT_WIDTH));
}

const VECTORS = new Map(['cat', 'gone', ...MOODS].map((word) => [word, vectorOf(word)]));

export const toyNames = () => nameFeeds(TOY, async (word) => VECTORS.get(word));

export function toyFrame(word, { hidden = false } = {}) {
  const mood = MOODS.indexOf(word);
  const there = mood >= 0;
  const cat = there ? { which: 1, mood, friend: 1 } : { which: EMPTY, mood: HIDDEN, friend: HIDDEN };
  const mask = (values) =>
    hidden ? Object.fromEntries(Object.keys(values).map((name) => [name, HIDDEN])) : values;
  return {
    words: ['cat', word].map((text) => ({
      state: VECTORS.get(text),
      meaning: VECTORS.get(text),
      flags: [],
      ties: [text === 'cat' ? ['cat'] : []],
    })),
    tokens: [
      { stage: 'plan', seat: 0, track: 'cat', flags: [0], values: mask(cat), previous: {} },
      {
        stage: 'completion',
        seat: 1,
        track: 'mat',
        flags: [],
        values: mask({ pattern: Math.max(0, mood) }),
        previous: {},
      },
    ],
  };
}

export async function toyCourse(steps) {
  return {
    codebook: TOY,
    config: CONFIG,
    names: await toyNames(),
    isTaught: () => true,
    nextWindow: (random) => [0, 1].map(() => toyFrame(random.pick([...MOODS, 'gone']))),
    shapes: [[4, 4]],
    batchSize: 96,
    steps,
    learningRate: 1e-2,
    dropout: 0.1,
    seed: 1,
  };
}
