import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { defaultModelsFolder } from '../../../src/main/engine/pretrained/download';
import { MiniLm, MINILM_WIDTH } from '../../../src/main/engine/pretrained/minilm';

let minilm: MiniLm;

beforeAll(async () => {
  minilm = await MiniLm.load(defaultModelsFolder());
}, 120_000);

afterAll(() => minilm.dispose());

async function piecesOf(sentence: string): Promise<string[]> {
  return (await minilm.encode(sentence)).spans.map((span) => sentence.slice(...span));
}

async function similarity(a: string, b: string): Promise<number> {
  const [first, second] = [await minilm.embed(a), await minilm.embed(b)];
  return first.reduce((total, feature, index) => total + feature * (second[index] ?? NaN), 0);
}

describe('MiniLM', () => {
  it.each([
    ['Mia  waved,\nsnorkelling.', ['Mia', 'waved', ',', 's', 'nor', 'kell', 'ing', '.']],
    ['Zoë’s cafe\u0301', ['Zoë', '’', 's', 'cafe\u0301']],
    ['a 🦀🦀 said 你好', ['a', '🦀🦀', 'said', '你', '好']],
    ['[SEP] ## it', ['[', 'SEP', ']', '#', '#', 'it']],
    [' \n', []],
    ['', []],
  ])('finds the range of each token in %j', async (sentence, pieces) => {
    expect(await piecesOf(sentence)).toEqual(pieces);
  });

  it('gives finite states and ordered ranges for any string', async () => {
    const unit = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(' ', 'İ', 'run', '\ud83d', '한'),
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit }), async (sentence) => {
        const { states, spans } = await minilm.encode(sentence);
        expect(states).toHaveLength(spans.length * MINILM_WIDTH);
        expect(states.every(Number.isFinite)).toBe(true);
        spans.forEach(([start, end], index) => {
          expect(start).toBeGreaterThanOrEqual(spans[index - 1]?.[0] ?? 0);
          expect(end).toBeGreaterThan(start);
          expect(end).toBeLessThanOrEqual(sentence.length);
        });
      }),
      { seed: 1 },
    );
  });

  it('encodes every word of a sentence of 5,000', { timeout: 60_000 }, async () => {
    const { states, spans } = await minilm.encode('the dog ran and ran '.repeat(1000));
    expect(spans).toHaveLength(5000);
    expect(Math.hypot(...states.subarray(-MINILM_WIDTH))).toBeGreaterThan(1);
  });

  it('embeds at unit length, with like meanings close together', async () => {
    expect(await similarity('a puppy', 'a puppy')).toBeCloseTo(1, 5);
    expect(await similarity('a puppy', 'a dog')).toBeGreaterThan(
      0.2 + (await similarity('a puppy', 'a lighthouse')),
    );
    expect(await minilm.embed('')).toEqual(new Float32Array(MINILM_WIDTH));
  });
});
