/** The metrics that compare sets: of characters, and of tokens. */

export interface Comparison<Label> {
  expected: readonly Label[];
  found: readonly Label[];
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** NaN for no values. */
export const mean = (values: readonly number[]): number => sum(values) / values.length;

function counts<Label>({ expected, found }: Comparison<Label>): {
  hits: number;
  expected: number;
  found: number;
} {
  const [wanted, got] = [new Set(expected), new Set(found)];
  return {
    hits: [...wanted].filter((label) => got.has(label)).length,
    expected: wanted.size,
    found: got.size,
  };
}

/** Micro F1. Where nobody is expected and nobody is found, it is 1. */
export function characterF1<Label>(frames: readonly Comparison<Label>[]): number {
  const all = frames.map(counts);
  const labels = sum(all.map(({ expected, found }) => expected + found));
  return labels === 0 ? 1 : (2 * sum(all.map(({ hits }) => hits))) / labels;
}

/** The share of frames whose labels all match. */
export function frameAccuracy<Label>(frames: readonly Comparison<Label>[]): number {
  return mean(
    frames.map(counts).map(({ hits, expected, found }) => Number(hits === expected && hits === found)),
  );
}

/** The share of each story's set T that turns up in its generated tokens. */
export function coverage<Token>(stories: readonly Comparison<Token>[]): number {
  const all = stories.map(counts);
  return sum(all.map(({ hits }) => hits)) / Math.max(1, sum(all.map(({ expected }) => expected)));
}
