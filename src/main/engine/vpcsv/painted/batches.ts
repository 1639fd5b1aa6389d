/** Packing frames and their numbers into the fixed batches that graphs take. */

/** Rows of equal length, end to end, and zeros for those that `count` asks for beyond them. */
export function stack(rows: readonly ArrayLike<number>[], count = rows.length): Float32Array {
  const width = rows[0]?.length ?? 0;
  const stacked = new Float32Array(count * width);
  for (const [index, row] of rows.entries()) stacked.set(row, index * width);
  return stacked;
}

export function unstack(stacked: Float32Array, count: number): Float32Array[] {
  const width = stacked.length / count;
  return Array.from({ length: count }, (_, index) => stacked.subarray(index * width, (index + 1) * width));
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** At most `most` of the items, evenly spaced. */
export function evenly<Item>(items: readonly Item[], most: number): Item[] {
  const share = Math.min(1, most / items.length);
  return items.filter(
    (_, index) => Math.floor((index + 1) * share + 1e-9) > Math.floor(index * share + 1e-9),
  );
}
