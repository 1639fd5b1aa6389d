/** Sets of pixels, or of cells, in a grid: a byte for each, row by row. */

/** Calls `visit` for the up to four that share a side with one. */
export function eachNeighbour(
  index: number,
  width: number,
  length: number,
  visit: (next: number) => void,
): void {
  const column = index % width;
  if (column > 0) visit(index - 1);
  if (column < width - 1) visit(index + 1);
  if (index >= width) visit(index - width);
  if (index + width < length) visit(index + width);
}

export function isOnEdge(index: number, width: number, length: number): boolean {
  return index < width || index >= length - width || (index + 1) % width < 2;
}

/** Grows a set by some steps, wherever `mayEnter` allows. */
export function spread(
  mask: Uint8Array,
  width: number,
  steps: number,
  mayEnter: (to: number, from: number) => boolean = () => true,
): Uint8Array {
  const grown = mask.slice();
  const queue = new Int32Array(mask.length);
  let [head, tail, from] = [0, 0, 0];
  const enter = (to: number): void => {
    if (grown[to] || !mayEnter(to, from)) return;
    grown[to] = 1;
    queue[tail++] = to;
  };
  for (let index = 0; index < mask.length; index++) if (mask[index]) queue[tail++] = index;
  for (let step = 0; step < steps && head < tail; step++) {
    for (const last = tail; head < last; head++)
      eachNeighbour((from = queue[head] ?? 0), width, mask.length, enter);
  }
  return grown;
}

/** The connected parts of a set. `joins` can keep neighbours apart. */
export function partsOf(
  mask: Uint8Array,
  width: number,
  joins: (a: number, b: number) => boolean = () => true,
): number[][] {
  const left = mask.slice();
  const parts: number[][] = [];
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    const part = [first];
    left[first] = 0;
    for (const from of part) {
      eachNeighbour(from, width, mask.length, (to) => {
        if (!left[to] || !joins(from, to)) return;
        left[to] = 0;
        part.push(to);
      });
    }
    parts.push(part);
  }
  return parts;
}

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function boundsOf(indices: Iterable<number>, width: number): Bounds | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (const index of indices) {
    const [x, y] = [index % width, Math.floor(index / width)];
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return right < 0 ? null : { left, top, width: right - left + 1, height: bottom - top + 1 };
}
