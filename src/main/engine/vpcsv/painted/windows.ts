/** Turns up to five frames into the window of tokens that one task sees. */
import { WINDOW } from '../../../../shared/document/drawing';
import { boxAround, centreOf, clamp, type Box, type Point } from '../../../../shared/geometry';
import { boxOfCells, cellsOwnedBy, holdsCell, NOBODY } from '../../../../shared/teaching/regions';
import { EMPTY, HIDDEN, type Token, type TokenFrame, type Window } from '../codebook';
import { range } from './batches';
import type { PaintedCard } from './card';
import { FARTHEST, STATIONS, STRIPS, TASKS, TOKEN_FLAGS, WORD_FLAGS, type Task } from './codebook';
import { subjectOf, type Caption } from './words';

/** A frame in tokens. Whatever is still to be painted is [HIDDEN]. */
export interface Canvas {
  caption: Caption;
  /** The characters who should be in it. */
  named: readonly number[];
  /** Where each is to be, in cells. A taught frame's owners tell this. */
  middles?: ReadonlyMap<number, Point>;
  owners: number[];
  codes: number[];
}

export type WindowCard = Pick<PaintedCard, 'preset' | 'cast'>;

/** How many cells beyond its region a character may still have a limb. Regions most often miss the legs. */
const REACH = { across: 1, down: 3 };

interface Figure {
  character: number;
  box: Box;
  middle: Point;
}

/** The middle of some cells' area, in cells. */
export function middleOf(cells: readonly number[], columns: number): Point {
  const mean = (of: (cell: number) => number): number =>
    cells.reduce((sum, cell) => sum + of(cell) + 0.5, 0) / cells.length;
  return { x: mean((cell) => cell % columns), y: mean((cell) => Math.floor(cell / columns)) };
}

function figuresOf({ named, owners }: Canvas, columns: number): Figure[] {
  return named.flatMap((character) => {
    const cells = cellsOwnedBy(owners, character);
    return cells.length > 0
      ? [{ character, box: boxOfCells(cells, columns), middle: middleOf(cells, columns) }]
      : [];
  });
}

const halves = (distance: number): number => FARTHEST + clamp(Math.round(2 * distance), -FARTHEST, FARTHEST);

const station = ({ x }: Point, columns: number): number =>
  TOKEN_FLAGS.station + Math.round((STATIONS * x) / columns);

/** Before anyone owns a cell, it knows only whose column is nearest, and how far that is. */
function nearestColumn(
  cell: number,
  middles: (readonly [number, Point])[],
  columns: number,
): Pick<Token, 'flags' | 'subject'> {
  const away = ([, { x }]: readonly [number, Point]): number => (cell % columns) - Math.round(x);
  const [nearest] = middles.toSorted((a, b) => Math.abs(away(a)) - Math.abs(away(b)));
  if (!nearest) return { flags: [] };
  return {
    flags: [
      TOKEN_FLAGS.beside + nearest[0],
      TOKEN_FLAGS.across + halves(away(nearest)),
      station(nearest[1], columns),
    ],
    subject: subjectOf(nearest[0]),
  };
}

/** Where on its character a cell is. A cell just outside is told too. */
function bearings(
  cell: number,
  owner: number,
  figures: Figure[],
  columns: number,
): Pick<Token, 'flags' | 'subject'> {
  const { x, y } = middleOf([cell], columns);
  const isNear = ({ box }: Figure): boolean =>
    holdsCell(
      boxAround(centreOf(box), box.width + 2 * REACH.across, box.height + 2 * REACH.down),
      cell,
      columns,
    );
  const figure =
    figures.find(({ character }) => character + 1 === owner) ??
    figures.filter(isNear).sort((a, b) => Math.abs(a.middle.x - x) - Math.abs(b.middle.x - x))[0];
  if (!figure) return { flags: [] };

  const { character, box, middle } = figure;
  const strip = (share: number): number => clamp(Math.floor(share * STRIPS), 0, STRIPS - 1);
  const flags = [
    (owner === NOBODY ? TOKEN_FLAGS.beside : TOKEN_FLAGS.owner) + character,
    TOKEN_FLAGS.across + halves(x - middle.x),
    TOKEN_FLAGS.down + halves(y - middle.y),
    TOKEN_FLAGS.stripAcross + strip((x - box.x) / box.width),
    TOKEN_FLAGS.stripDown + strip((y - box.y) / box.height),
    station(middle, columns),
  ];
  return { flags, subject: subjectOf(character) };
}

/** Character guidance's embeddings: one for each character who is present, another for each who is absent. */
function presenceFlags(cast: number, present: readonly number[]): number[] {
  return range(cast).map(
    (character) => (present.includes(character) ? TOKEN_FLAGS.present : TOKEN_FLAGS.absent) + character,
  );
}

function tokensFor({ preset, cast }: WindowCard, task: Task, canvas: Canvas, before?: Canvas): Token[] {
  const { columns, ownerMap, planning, leftToRight, guidance } = preset;
  const figures = ownerMap ? figuresOf(canvas, columns) : [];
  const middles = [
    ...(canvas.middles ?? figures.map(({ character, middle }) => [character, middle] as const)),
  ];
  const taskFlag = TOKEN_FLAGS.task + TASKS.indexOf(task);
  const presence = guidance && task === 'owners' ? presenceFlags(cast.length, canvas.named) : [];

  return canvas.owners.flatMap((owner, seat): Token[] => {
    if (task === 'plan' && ownerMap && owner === NOBODY) return [];
    const { flags, subject } =
      task === 'owners' ? nearestColumn(seat, middles, columns) : bearings(seat, owner, figures, columns);
    const token = { seat, track: String(seat), subject, flags: [taskFlag, ...presence, ...flags] };
    if (task === 'owners') return [{ ...token, stage: 'plan', values: { owner }, previous: {} }];

    const code = canvas.codes[seat] ?? HIDDEN;
    const previous: Token['previous'] = before ? { code: before.codes[seat] ?? HIDDEN } : {};
    if (task === 'plan')
      return [{ ...token, stage: 'plan', values: { code: owner === NOBODY ? EMPTY : code }, previous }];
    const isPlanned = planning && !leftToRight && owner > NOBODY;
    return [{ ...token, stage: isPlanned ? 'plan' : 'completion', values: { code }, previous }];
  });
}

/**
 * The last `together` canvases become frames of tokens. Each also reads the other captions as summaries, and
 * where frames are painted one at a time, it is shown the codes of the one before.
 */
export function windowFor(
  card: WindowCard,
  tasks: readonly Task[],
  canvases: readonly Canvas[],
  showsPrevious = true,
): Window {
  const { together } = card.preset;
  const expected = canvases.flatMap(({ named }) =>
    named.flatMap((character) => card.cast[character]?.topTokens ?? []),
  );
  return canvases.flatMap((canvas, index): TokenFrame[] => {
    if (index < canvases.length - together) return [];
    const summaries = canvases.flatMap(({ caption }, other) =>
      other === index
        ? []
        : [{ ...caption.summary, flags: [WORD_FLAGS.summary + WINDOW - 1 + other - index] }],
    );
    const before = together === 1 && showsPrevious ? canvases[index - 1] : undefined;
    const tokens = tasks.flatMap((task) => tokensFor(card, task, canvas, before));
    return [{ words: [...canvas.caption.words, ...summaries], tokens, expected }];
  });
}

/** The windows that a frame goes through, in order. Left to right, plan and completion are one sequence. */
export function roundsOf({ planning, ownerMap, leftToRight }: WindowCard['preset']): Task[][] {
  const tasks: Task[] = planning ? ['plan', 'completion'] : ['completion'];
  return leftToRight ? [tasks] : [...(ownerMap ? (['owners'] as const) : []), ...tasks].map((task) => [task]);
}
