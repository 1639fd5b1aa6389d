import { expect } from 'vitest';

/** The tolerance is absolute for small numbers and relative for large ones. */
export function expectClose(
  actual: ArrayLike<number> | undefined,
  expected: ArrayLike<number> | undefined,
  tolerance = 1e-4,
): void {
  const [found, wanted] = [Array.from(actual ?? []), Array.from(expected ?? [])];
  expect(wanted).not.toHaveLength(0);
  expect(found).toHaveLength(wanted.length);
  const errors = wanted.map(
    (number, index) => Math.abs((found[index] ?? NaN) - number) / Math.max(1, Math.abs(number)),
  );
  expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThanOrEqual(tolerance);
}
