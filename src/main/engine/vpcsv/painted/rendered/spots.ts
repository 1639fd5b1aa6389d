/**
 * Where a rendered figure can be: at one of a few sizes, and a whole number of cells across and up. A part of a
 * figure then falls on its cell in the same way in every frame, which is why minutes of training give sharp figures.
 */
import { bottomOf, centreOf, clamp, type Box } from '../../../../../shared/geometry';
import type { Random } from '../../../../../shared/random';
import { range } from '../batches';
import type { Grid } from '../presets';

/** A figure's scale. The first is the usual one. */
export const SIZES = [1, 0.75, 0.55];

/** As shares of the frame: the box of a figure of the usual size, and the least distance of its middle from a side. */
const BOX = { width: 5 / 16, height: 0.8 };
const MARGIN = 0.125;
/** The least distance between figures, as a share of the frame. */
const APART = { usual: 0.3, huddled: 0.18 };
/** This many figures need the frame's whole width. */
const CROWD = 3;
/** In training: how often figures huddle or leave the ground, and their sizes, each entry as likely as any other. */
const VARIETY = { huddles: 0.15, lifts: 0.45, sizes: [0, 0, 0, 0, 0, 1, 1, 1, 2, 2] };

export interface Spot {
  /** An index into `SIZES`. */
  size: number;
  /** The line between two columns that its middle is on. */
  column: number;
  /** In rows above the ground. */
  lift: number;
}

/** In cells. */
export function boxOfSpot({ size, column, lift }: Spot, { columns, rows }: Grid): Box {
  const scale = SIZES[size] ?? 1;
  const [width, height] = [scale * BOX.width * columns, scale * BOX.height * rows];
  return { x: column - width / 2, y: rows - lift - height, width, height };
}

const marginOf = ({ columns }: Grid): number => Math.ceil(MARGIN * columns);

const highestLift = (size: number, grid: Grid): number =>
  Math.floor(boxOfSpot({ size, column: 0, lift: 0 }, grid).y + 1e-6);

/** The size goes by area, so that a box made only narrower, or only shorter, shrinks its figure too. */
export function nearestSpot(box: Box, grid: Grid): Spot {
  const scale = Math.sqrt((box.width * box.height) / (BOX.width * grid.columns * BOX.height * grid.rows));
  const misfits = SIZES.map((each) => Math.abs(each - scale));
  const size = misfits.indexOf(Math.min(...misfits));
  return {
    size,
    column: clamp(Math.round(centreOf(box).x), marginOf(grid), grid.columns - marginOf(grid)),
    lift: clamp(Math.round(grid.rows - bottomOf(box)), 0, highestLift(size, grid)),
  };
}

/** From left to right. */
function anyColumns(
  count: number,
  grid: Grid,
  { apart, margin }: { apart: number; margin: number },
  random: Random,
): number[] {
  const room = grid.columns - 2 * margin;
  const gap = Math.min(Math.ceil(apart * grid.columns), Math.floor(room / Math.max(1, count - 1)));
  return range(count)
    .map(() => random.int(room - (count - 1) * gap + 1))
    .sort((a, b) => a - b)
    .map((offset, index) => margin + offset + index * gap);
}

/** At the usual size, on the ground, and where there is room, clear of the sides. */
export function usualSpots(count: number, grid: Grid, random: Random): Spot[] {
  const spacing = { apart: APART.usual, margin: marginOf(grid) + Number(count < CROWD) };
  return anyColumns(count, grid, spacing, random).map((column) => ({ size: 0, column, lift: 0 }));
}

/** Wherever an author might put them. */
export function variedSpots(count: number, grid: Grid, random: Random): Spot[] {
  const apart = random.next() < VARIETY.huddles ? APART.huddled : APART.usual;
  return anyColumns(count, grid, { apart, margin: marginOf(grid) }, random).map((column) => {
    const size = random.pick(VARIETY.sizes);
    const lift = random.next() < VARIETY.lifts ? 1 + random.int(highestLift(size, grid)) : 0;
    return { size, column, lift };
  });
}
