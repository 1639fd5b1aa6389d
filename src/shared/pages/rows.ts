/** Places rows of panels, with the gutters where the author has dragged them. */
import { bottomOf, clamp, rightOf, type Box } from '../geometry';
import type { Beat } from './beats';
import type { Edition } from './edition';
import { sum, type Gutter, type Page } from './page';

export interface Row {
  /** Widths are in proportion only. */
  cells: { beat: Beat; width: number }[];
  height: number;
}

/** The share of a panel that the gutter on one side may take from it. */
const MOST_TAKEN = 0.35;

export function mirrored(box: Box, { area, setup }: Edition): Box {
  return setup.rightToLeft ? { ...box, x: area.x + rightOf(area) - rightOf(box) } : box;
}

/** Divides a box along an axis, in proportion to the parts' weights. */
function divided(
  box: Box,
  axis: Gutter['axis'],
  parts: { id: string; weight: number }[],
  gap: number,
  { setup }: Edition,
): { boxes: Box[]; gutters: Gutter[] } {
  const side = axis === 'x' ? 'width' : 'height';
  const scale = (box[side] - gap * (parts.length - 1)) / sum(parts.map(({ weight }) => weight));
  const most = (weight: number): number => (weight * scale * MOST_TAKEN) / box[side];
  const gutters: Gutter[] = [];
  let edge = box[axis];
  for (const [index, part] of parts.entries()) {
    const next = parts[index + 1];
    if (!next) break;
    edge += part.weight * scale;
    const id = [setup.layout, axis, part.id, next.id].join(' ');
    const range = { least: -most(part.weight), most: most(next.weight) };
    const shift = clamp(setup.draggedGutters[id] ?? 0, range.least, range.most);
    const space = { ...box, [axis]: edge + shift * box[side], [side]: gap };
    gutters.push({ id, axis, box: space, shift, ...range, reach: box[side] });
    edge += gap;
  }
  const boxes = parts.map((_, index): Box => {
    const [before, after] = [gutters[index - 1]?.box[axis], gutters[index]?.box[axis]];
    const start = before === undefined ? box[axis] : before + gap;
    return { ...box, [axis]: start, [side]: (after ?? (axis === 'x' ? rightOf : bottomOf)(box)) - start };
  });
  return { boxes, gutters };
}

/** The rows stretch or shrink to fill the box. */
export function placeRows(
  rows: Row[],
  box: Box,
  edition: Edition,
  rowGap: number,
): Pick<Page, 'items' | 'gutters'> {
  const idOf = (row: Row): string => row.cells[0]?.beat.id ?? '';
  const parts = rows.map((row) => ({ id: idOf(row), weight: row.height }));
  const down = divided(box, 'y', parts, Math.min(rowGap, box.height / rows.length / 4), edition);
  const placed = rows.map(({ cells }, row) => {
    const own = cells.map(({ beat, width }) => ({ id: beat.id, weight: width }));
    const gap = Math.min(edition.gutter, box.width / cells.length / 4);
    const { boxes, gutters } = divided(down.boxes[row] ?? box, 'x', own, gap, edition);
    return {
      items: cells.map(({ beat }, index) => ({
        kind: 'panel' as const,
        beat,
        box: mirrored(boxes[index] ?? box, edition),
      })),
      gutters: gutters.map((gutter) => ({
        ...gutter,
        box: mirrored(gutter.box, edition),
        reach: edition.setup.rightToLeft ? -gutter.reach : gutter.reach,
      })),
    };
  });
  return {
    items: placed.flatMap(({ items }) => items),
    gutters: [...down.gutters, ...placed.flatMap(({ gutters }) => gutters)],
  };
}

/** The fewest rows of up to so many, as equal as they can be, with the longer first. */
export function evenRows<T>(things: readonly T[], most: number): T[][] {
  const count = Math.ceil(things.length / most);
  const start = (row: number): number =>
    row * Math.floor(things.length / count) + Math.min(row, things.length % count);
  return Array.from({ length: count }, (_, row) => things.slice(start(row), start(row + 1)));
}

export function heightOf(rows: readonly { height: number }[], gap: number): number {
  return sum(rows.map(({ height }) => height + gap)) - gap;
}
