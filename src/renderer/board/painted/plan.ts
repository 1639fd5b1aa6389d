/** Changes to a painted frame's plan. Boxes are fractions of the picture. */
import { applyEdit } from '../../../shared/document/edit';
import type { Frame } from '../../../shared/document/frame';
import type { Painting } from '../../../shared/document/painting';
import type { Project } from '../../../shared/document/project';
import { clamp, overlapArea, type Box, type Point } from '../../../shared/geometry';
import { regionEdit } from '../../../shared/teaching/edits';

/** Below this, a region has too few cells to hold anyone. */
const SMALLEST = 0.125;
/** A figure of the usual size, on the ground. */
const NEWCOMER = { y: 0.2, width: 0.3, height: 0.8 };
const NEWCOMER_XS = [0.35, 0.0375, 0.6625, 0.225, 0.475, 0, 0.7];

export function moved(box: Box, by: Point): Box {
  return { ...box, x: clamp(box.x + by.x, 0, 1 - box.width), y: clamp(box.y + by.y, 0, 1 - box.height) };
}

function stretched(start: number, length: number, side: number, by: number): [start: number, length: number] {
  const end = start + length;
  if (side > 0) return [start, Math.min(1 - start, Math.max(SMALLEST, length + by))];
  const newStart = Math.max(0, Math.min(end - SMALLEST, start + by));
  return [newStart, end - newStart];
}

/** A corner's x and y are each 0 or 1. The opposite corner stays. */
export function resized(box: Box, corner: Point, by: Point): Box {
  const [x, width] = stretched(box.x, box.width, corner.x, by.x);
  const [y, height] = stretched(box.y, box.height, corner.y, by.y);
  return { x, y, width, height };
}

/** Where one more character overlaps the others least. */
export function freeBox({ regions }: Painting): Box {
  const crowding = (box: Box): number => regions.reduce((sum, other) => sum + overlapArea(box, other.box), 0);
  return NEWCOMER_XS.map((x) => ({ ...NEWCOMER, x })).reduce((best, box) =>
    crowding(box) < crowding(best) ? box : best,
  );
}

/** The picture goes with its painting, in case a new one arrives during a drag. A null box takes the character out. */
export function withRegion(
  project: Project,
  frameId: string,
  character: string,
  box: Box | null,
): Partial<Frame> {
  const frame = applyEdit(project, regionEdit(project, frameId, character, box)).frames[frameId];
  return frame ? { painting: frame.painting, picture: frame.picture } : {};
}

export function withCells(cells: readonly number[], others: readonly number[], isAdded: boolean): number[] {
  return isAdded ? [...new Set([...cells, ...others])] : cells.filter((cell) => !others.includes(cell));
}

export function hasPins({ regions, removed, pinnedCells }: Painting): boolean {
  return regions.some(({ pinned }) => pinned) || removed.length > 0 || pinnedCells.length > 0;
}

export function unpinned(painting: Painting): Painting {
  const regions = painting.regions.map((region) => ({ ...region, pinned: false }));
  return { ...painting, regions, removed: [], pinnedCells: [] };
}
