/**
 * R-precision is the mean of these. `scores[i][j]` is how well sequence i matches story j; a sequence is a hit
 * when its own story ranks first, and a tie for first is shared.
 */
export function retrievalHits(scores: readonly (readonly number[])[]): number[] {
  return scores.map((row, own) => {
    const best = Math.max(...row);
    return row[own] === best ? 1 / row.filter((score) => score === best).length : 0;
  });
}
