import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashSeed, Random } from '../../../src/shared/random';

describe('seeded random numbers', () => {
  it('shuffle the same way for the same seed, and lose nothing', () => {
    fc.assert(
      fc.property(fc.integer(), fc.array(fc.nat()), (seed, list) => {
        const shuffled = new Random(seed).shuffled(list);
        expect(new Random(seed).shuffled(list)).toEqual(shuffled);
        expect(shuffled.toSorted()).toEqual(list.toSorted());
      }),
      { seed: 1 },
    );
  });

  it('pick evenly, even as the first draw of neighbouring seeds', () => {
    const picks = Array.from({ length: 3000 }, (_, seed) => new Random(seed).pick(['a', 'b', 'c']));
    for (const letter of 'abc') {
      expect(picks.filter((pick) => pick === letter).length / picks.length).toBeCloseTo(1 / 3, 1);
    }
  });

  it('get different seeds from parts that merely join to the same text', () => {
    expect(new Set([hashSeed('ab', 'c'), hashSeed('a', 'bc'), hashSeed(1, 23), hashSeed(12, 3)]).size).toBe(
      4,
    );
  });
});
