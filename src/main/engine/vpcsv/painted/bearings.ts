/** What a cell is told of the figure that it is on or near. All lengths are in cells. */
import { boxAround, centreOf, clamp, distance, type Box, type Point } from '../../../../shared/geometry';
import { boxOfCells, cellsOwnedBy, holdsCell, NOBODY } from '../../../../shared/teaching/regions';
import type { Token } from '../codebook';
import { FARTHEST, HEIGHTS, STATIONS, STRIPS, TOKEN_FLAGS } from './codebook';
import type { Grid } from './presets';
import { subjectOf } from './words';

/** How far beyond its region a character may still have a limb. Regions most often miss the legs. */
const REACH = { across: 1, down: 3 };

export interface Figure {
  character: number;
  box: Box;
  middle: Point;
}

type Bearings = Pick<Token, 'flags' | 'subject'>;

/** The middle of some cells' area. */
export function middleOf(cells: readonly number[], columns: number): Point {
  const mean = (of: (cell: number) => number): number =>
    cells.reduce((sum, cell) => sum + of(cell) + 0.5, 0) / cells.length;
  return { x: mean((cell) => cell % columns), y: mean((cell) => Math.floor(cell / columns)) };
}

/** Those of the named who own any cells. */
export function figuresOwning(
  named: readonly number[],
  owners: readonly number[],
  columns: number,
): Figure[] {
  return named.flatMap((character) => {
    const cells = cellsOwnedBy(owners, character);
    return cells.length > 0
      ? [{ character, box: boxOfCells(cells, columns), middle: middleOf(cells, columns) }]
      : [];
  });
}

export function figuresIn(boxes: ReadonlyMap<number, Box>): Figure[] {
  return [...boxes].map(([character, box]) => ({ character, box, middle: centreOf(box) }));
}

/** The figure's box, moved to have its middle at the centre. */
export const centredBox = ({ middle, box }: Figure): Box => boxAround(middle, box.width, box.height);

export const reachOf = (box: Box): Box =>
  boxAround(centreOf(box), box.width + 2 * REACH.across, box.height + 2 * REACH.down);

const halves = (length: number): number => FARTHEST + clamp(Math.round(2 * length), -FARTHEST, FARTHEST);

function nearest(figures: readonly Figure[], { x, y }: Point): Figure | undefined {
  const away = ({ box, middle }: Figure): number =>
    distance({ x: 0, y: 0 }, { x: (x - middle.x) / box.width, y: (y - middle.y) / box.height });
  return figures.toSorted((a, b) => away(a) - away(b))[0];
}

/** Its station, which so often decides the way that it faces, and its height. */
function standing({ box, middle }: Figure, { columns, rows }: Grid): number[] {
  return [
    TOKEN_FLAGS.station + Math.round((STATIONS * middle.x) / columns),
    TOKEN_FLAGS.height + Math.round((HEIGHTS * box.height) / rows),
  ];
}

/** Before anyone owns a cell, it knows only who is nearest, and how far away. */
export function unownedBearings(cell: number, figures: readonly Figure[], grid: Grid): Bearings {
  const { x, y } = middleOf([cell], grid.columns);
  const figure = nearest(figures, { x, y });
  if (!figure) return { flags: [] };
  const { character, middle } = figure;
  return {
    flags: [
      TOKEN_FLAGS.beside + character,
      TOKEN_FLAGS.across + halves(Math.floor(x) - Math.round(middle.x)),
      TOKEN_FLAGS.below + halves(y - middle.y),
      ...standing(figure, grid),
    ],
    subject: subjectOf(character),
  };
}

/** Where on its character a cell is. A cell just outside is told too. */
export function bearings(cell: number, owner: number, figures: readonly Figure[], grid: Grid): Bearings {
  const { x, y } = middleOf([cell], grid.columns);
  const isNear = ({ box }: Figure): boolean => holdsCell(reachOf(box), cell, grid.columns);
  const figure =
    figures.find(({ character }) => character + 1 === owner) ?? nearest(figures.filter(isNear), { x, y });
  if (!figure) return { flags: [] };

  const { character, box, middle } = figure;
  const strip = (share: number): number => clamp(Math.floor(share * STRIPS), 0, STRIPS - 1);
  const flags = [
    (owner === NOBODY ? TOKEN_FLAGS.beside : TOKEN_FLAGS.owner) + character,
    TOKEN_FLAGS.across + halves(x - middle.x),
    TOKEN_FLAGS.down + halves(y - middle.y),
    TOKEN_FLAGS.stripAcross + strip((x - box.x) / box.width),
    TOKEN_FLAGS.stripDown + strip((y - box.y) / box.height),
    ...standing(figure, grid),
  ];
  return { flags, subject: subjectOf(character) };
}
