export type Shape = readonly number[];

/**
 * Three lengths that are known only when the graph runs. Each stands as a negative number, so far from the others
 * that sums and small multiples of them are equal only where the real lengths are. A free axis can be multiplied
 * along, joined, regrouped and broadcast over, but not sliced or differentiated.
 */
export const FREE_LENGTHS = [-(2 ** 10), -(2 ** 20), -(2 ** 30)] as const;

export const isFree = (length: number): boolean => length < 0;

/** With -1, for "whatever is left", in the place of a free length. */
export const leftOpen = (shape: Shape): Shape => shape.map((length) => (isFree(length) ? -1 : length));

export function sizeOf(shape: Shape): number {
  return shape.reduce((size, length) => size * length, 1);
}

export function describeShape(shape: Shape): string {
  return `[${shape.join(', ')}]`;
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a.length === b.length && a.every((length, axis) => length === b[axis]);
}

/** The length of an axis; a negative one counts from the end. */
export function lengthOf(shape: Shape, axis: number): number {
  const length = shape.at(axis);
  if (length === undefined) throw new RangeError(`${describeShape(shape)} has no axis ${axis}.`);
  return length;
}

export function resolveAxis(shape: Shape, axis: number): number {
  lengthOf(shape, axis);
  return axis < 0 ? axis + shape.length : axis;
}

export function axesOf(shape: Shape): number[] {
  return [...shape.keys()];
}

export function lastTwoSwapped(shape: Shape): number[] {
  return axesOf(shape).toSpliced(-2, 2, shape.length - 1, shape.length - 2);
}

/** The shape with ones in front, up to the given rank. */
export function padShape(shape: Shape, rank: number): number[] {
  return [...new Array<number>(rank - shape.length).fill(1), ...shape];
}

export function broadcastShapes(a: Shape, b: Shape): number[] {
  const rank = Math.max(a.length, b.length);
  const others = padShape(b, rank);
  return padShape(a, rank).map((length, axis) => {
    const other = lengthOf(others, axis);
    if (length === 1) return other;
    if (other === 1 || other === length) return length;
    throw new RangeError(`${describeShape(a)} does not broadcast with ${describeShape(b)}.`);
  });
}

/** The target of a reshape, with its -1 worked out. */
export function resolveReshape(from: Shape, to: Shape): number[] {
  const known = sizeOf(to.filter((length) => length !== -1));
  const shape = to.map((length) => (length === -1 ? sizeOf(from) / known : length));
  if (!shape.every(Number.isInteger) || sizeOf(shape) !== sizeOf(from)) {
    throw new RangeError(`${describeShape(from)} cannot be reshaped to ${describeShape(to)}.`);
  }
  return shape;
}

/** The shape of a batched matrix product, after the last two axes of either side are swapped. */
export function productShape(left: Shape, right: Shape, flipLeft: boolean, flipRight: boolean): number[] {
  if (lengthOf(left, flipLeft ? -2 : -1) !== lengthOf(right, flipRight ? -1 : -2)) {
    throw new RangeError(`${describeShape(left)} cannot be multiplied by ${describeShape(right)}.`);
  }
  const batch = broadcastShapes(left.slice(0, -2), right.slice(0, -2));
  return [...batch, lengthOf(left, flipLeft ? -1 : -2), lengthOf(right, flipRight ? -2 : -1)];
}
