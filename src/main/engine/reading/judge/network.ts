/**
 * A very small network that scores an option by its cues. Each cue has a row of weights, and the rows are summed. The
 * first sum counts as it is. The others are hidden units, which count when positive, for and against in turn.
 */

export const WIDTH = 13;

export type Row = Float64Array;

export function sumOf(rows: Row[]): Row {
  const sums = new Float64Array(WIDTH);
  for (const row of rows) {
    for (let unit = 0; unit < WIDTH; unit++) sums[unit] = (sums[unit] ?? 0) + (row[unit] ?? 0);
  }
  return sums;
}

/** How much the score changes with a unit's sum. */
export function slopeOf(sum: number, unit: number): number {
  if (unit === 0) return 1;
  if (sum <= 0) return 0;
  return unit % 2 === 0 ? 1 : -1;
}

/** The chance that each option is the right one. */
export function chancesOf(options: Row[]): number[] {
  const scores = options.map((sums) =>
    sums.reduce((score, sum, unit) => score + sum * slopeOf(sum, unit), 0),
  );
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, own) => sum + own, 0);
  return odds.map((own) => own / total);
}
