/** Who owns which cells of a frame's token grid. An owner is an index into the cast plus one; 0 is nobody. */
import type { Box } from '../geometry';

export const NOBODY = 0;

/** The threshold γ on Grad-CAM's heat, where each character's hottest cell has 1. */
export const DEFAULT_GAMMA = 0.25;

export function cellsOwnedBy(owners: readonly number[], character: number): number[] {
  return [...owners.keys()].filter((cell) => owners[cell] === character + 1);
}

/** Groups of cells that touch by a side, largest first. */
export function blobsOf(cells: readonly number[], columns: number): number[][] {
  const left = new Set(cells);
  const blobs: number[][] = [];
  for (const first of left) {
    const blob = [first];
    left.delete(first);
    for (const cell of blob) {
      const column = cell % columns;
      const beside = [...(column > 0 ? [cell - 1] : []), ...(column < columns - 1 ? [cell + 1] : [])];
      blob.push(...[...beside, cell - columns, cell + columns].filter((other) => left.delete(other)));
    }
    blobs.push(blob);
  }
  return blobs.sort((a, b) => b.length - a.length);
}

/** Nobody is in two places: each character keeps only its largest blob. */
export function oneBlobEach(owners: readonly number[], columns: number): number[] {
  const present = [...new Set(owners)].filter((owner) => owner > NOBODY);
  const kept = new Set(
    present.flatMap((owner) => blobsOf(cellsOwnedBy(owners, owner - 1), columns)[0] ?? []),
  );
  return owners.map((owner, cell) => (kept.has(cell) ? owner : NOBODY));
}

export interface Heat {
  character: number;
  /** For each cell, from 0 to 1. */
  heat: ArrayLike<number>;
}

/** The heat maps' pointwise maximum, cut off at γ. A cell belongs to the character whose map is the hottest there. */
export function ownersFrom(heats: readonly Heat[], cells: number, gamma: number): number[] {
  return Array.from({ length: cells }, (_, cell) => {
    const warmths = heats.map(({ heat }) => heat[cell] ?? 0);
    const hottest = Math.max(...warmths);
    return hottest >= gamma ? (heats[warmths.indexOf(hottest)]?.character ?? 0) + 1 : NOBODY;
  });
}

/** The smallest box round some cells, in cells. */
export function boxOfCells(cells: readonly number[], columns: number): Box {
  const [xs, ys] = [cells.map((cell) => cell % columns), cells.map((cell) => Math.floor(cell / columns))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}

/** Whether a cell's middle lies in a box that is measured in cells. */
export function holdsCell({ x, y, width, height }: Box, cell: number, columns: number): boolean {
  const [column, row] = [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5];
  return column >= x && column < x + width && row >= y && row < y + height;
}
