/** Finds what stands in front of a held backdrop. A silhouette is the indices of its pixels. */
import { RGB } from '../../../../images';
import { boundsOf, partsOf, spread } from '../../../../images/mask';
import { range } from '../batches';
import { frameSize, type Grid } from '../presets';
import { VISIBLE, type Backdrop } from './backdrops';

export type Silhouette = readonly number[];

/** The difference in a level that compression leaves. */
export const NOISE = 8;
/** Pixels around what is surely a figure, for its soft edge and for limbs that match the backdrop. */
const MARGIN = 2;
/** The share of a silhouette that must be where the backdrop is plain. Elsewhere, it may be part of what stands still. */
const IN_THE_OPEN = 0.8;
/** Of the frame's height. */
const SMALLEST = 1 / 5;
/** Two figures that touch are joined by less than this share of their height. */
const WAIST = 1 / 3;

function differencesOf(frame: Uint8Array, backdrop: Uint8Array): Uint8Array {
  const differences = new Uint8Array(frame.length / RGB);
  for (let at = 0; at < frame.length; at++) {
    const pixel = Math.floor(at / RGB);
    const difference = Math.abs((frame[at] as number) - (backdrop[at] as number));
    if (difference > (differences[pixel] as number)) differences[pixel] = difference;
  }
  return differences;
}

function isInTheOpen(silhouette: Silhouette, { isPlain }: Backdrop, { columns, patch }: Grid): boolean {
  const cellOf = (pixel: number): number =>
    Math.floor(pixel / (columns * patch ** 2)) * columns + (Math.floor(pixel / patch) % columns);
  return silhouette.filter((pixel) => isPlain[cellOf(pixel)]).length >= IN_THE_OPEN * silhouette.length;
}

/** Its two sides, if it is thin somewhere near its middle. */
function sidesOf(silhouette: Silhouette, line: number): Silhouette[] {
  const { left = 0, width = 0, height = 0 } = boundsOf(silhouette, line) ?? {};
  const columns = Map.groupBy(silhouette, (pixel) => pixel % line);
  const thickness = (column: number): number => columns.get(column)?.length ?? 0;
  const [thinnest = left] = range(width >> 1)
    .map((column) => left + (width >> 2) + column)
    .sort((a, b) => thickness(a) - thickness(b));
  if (thickness(thinnest) >= WAIST * height) return [];
  return [...Map.groupBy(silhouette, (pixel) => pixel % line < thinnest).values()];
}

/** The largest are cut in two while there are fewer than `expected`. */
export function silhouettesIn(
  frame: Uint8Array,
  backdrop: Backdrop,
  expected: number,
  grid: Grid,
): Silhouette[] {
  const { width, height } = frameSize(grid);
  const isTall = (silhouette: Silhouette): boolean =>
    (boundsOf(silhouette, width)?.height ?? 0) >= SMALLEST * height;
  const differences = differencesOf(frame, backdrop.pixels);
  const sure = differences.map((difference) => Number(difference > VISIBLE));
  const found: Silhouette[] = partsOf(spread(sure, width, MARGIN), width)
    .map((part) => part.filter((pixel) => (differences[pixel] as number) > NOISE))
    .filter(isTall);
  while (found.length < expected) {
    const [largest = []] = found.sort((a, b) => b.length - a.length);
    const sides = sidesOf(largest, width).filter(isTall);
    if (sides.length < 2) break;
    found.splice(0, 1, ...sides);
  }
  return found.filter((silhouette) => isInTheOpen(silhouette, backdrop, grid));
}
