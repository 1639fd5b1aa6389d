import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bleu,
  bootstrap,
  characterF1,
  coverage,
  frameAccuracy,
  frechetDistance,
  jackknife,
  mean,
  retrievalHits,
  wordsIn,
  type Translation,
} from '../../../src/main/engine/vpcsv/metrics';
import { Random } from '../../../src/shared/random';

test('character F1 is over all labels, and frame accuracy over whole frames', () => {
  const frames = [
    { expected: ['a', 'b'], found: ['a'] },
    { expected: ['a'], found: ['a', 'c'] },
    { expected: [], found: [] },
    { expected: ['b'], found: ['b'] },
  ];
  expect(characterF1(frames)).toBeCloseTo(6 / 8);
  expect(frameAccuracy(frames)).toBe(0.5);
});

test('coverage counts each of T once', () => {
  expect(coverage([{ expected: [1, 2, 2, 3, 4], found: [2, 2, 4, 9] }])).toBe(0.5);
});

test('BLEU clips repeats and penalises brevity', () => {
  const pair = (candidate: string, reference: string): Translation[] => [
    { candidate: wordsIn(candidate), reference: wordsIn(reference) },
  ];
  expect(bleu(pair('Ben runs home.', 'ben runs home'), 3)).toBe(1);
  expect(bleu(pair('ben ben ben ben', 'ben runs to nia'), 1)).toBeCloseTo(1 / 4);
  expect(bleu(pair('ben runs to rose', 'ben runs to nia'), 2)).toBeCloseTo(Math.sqrt((3 / 4) * (2 / 3)));
  expect(bleu(pair('ben runs', 'ben runs to nia'), 2)).toBeCloseTo(Math.exp(-1));
  expect(bleu(pair('', 'ben runs'), 2)).toBe(0);
});

test('the Fréchet distance of scaled and shifted features is known exactly', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 12 }),
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: -3, max: 3 }),
      (count, scale, shift) => {
        const random = new Random(count);
        const half = Array.from({ length: count }, () => Array.from({ length: 6 }, () => random.normal()));
        const real = [...half, ...half.map((row) => row.map((value) => -value))];
        const variance = real.flat().reduce((sum, value) => sum + value ** 2, 0) / (real.length - 1);
        const generated = real.map((row) => row.map((value) => scale * value + shift));
        expect(frechetDistance(real, generated)).toBeCloseTo(6 * shift ** 2 + (scale - 1) ** 2 * variance, 6);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test('a sequence is retrieved when its own story ranks first, and a tie is shared', () => {
  expect(
    retrievalHits([
      [3, 1, 2],
      [5, 4, 0],
      [1, 0, 1],
    ]),
  ).toEqual([1, 0, 0.5]);
});

test.each([bootstrap, jackknife])('one story gives no interval', (estimate) => {
  expect(estimate([0.5], mean)).toEqual({ value: 0.5, low: NaN, high: NaN });
});

test.each([bootstrap, jackknife])('an interval is about as wide as the standard error says', (estimate) => {
  const random = new Random(5);
  const { value, low, high } = estimate(
    Array.from({ length: 400 }, () => random.normal()),
    mean,
  );
  expect(low).toBeLessThan(value);
  expect(high - low).toBeGreaterThan(0.1);
  expect(high - low).toBeLessThan(0.45);
});
