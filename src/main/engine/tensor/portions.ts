/** How a batch is shared between threads. */
import { misfed, type Feeds } from './executable';
import { sizeOf } from './shape';
import type { Value } from './value';

/** A run of the examples in a batch. */
export interface Portion {
  first: number;
  count: number;
  batch: number;
}

/** As few as leave the largest no larger than it must be. */
export function portionsOf(batch: number, threads: number): Portion[] {
  const most = Math.ceil(batch / threads);
  return Array.from({ length: Math.ceil(batch / most) }, (_, index) => ({
    first: index * most,
    count: Math.min(most, batch - index * most),
    batch,
  }));
}

/** Its share of what an input is fed. Whatever is fed beyond the input's size belongs to the other examples. */
export function shareOf(
  feeds: Feeds,
  name: string,
  { shape }: Value,
  { first, count, batch }: Portion,
): Feeds[string] {
  const [fed, length] = [feeds[name], sizeOf(shape)];
  const perExample = fed && fed.length !== length ? (fed.length - length) / (batch - count) : 0;
  if (!fed || !Number.isInteger(perExample) || perExample < 0) throw misfed(name, shape, fed);
  return fed.subarray(first * perExample, first * perExample + length);
}

/** Single numbers are added up, and other outputs laid end to end. */
export function joined(parts: readonly { value: Value; data: Float32Array }[]): Float32Array {
  const all = Float32Array.from(parts.flatMap(({ data }) => [...data]));
  return parts[0]?.value.shape.length === 0 ? Float32Array.of(all.reduce((sum, part) => sum + part)) : all;
}
