/** What a painted world is told of a project's frames. */
import { z } from 'zod';
import { bytesSchema, idSchema } from '../document/basics';
import { WINDOW } from '../document/drawing';
import type { Frame } from '../document/frame';
import {
  cellsSchema,
  regionBoxSchema,
  type Cells,
  type Painting,
  type Region,
  type World,
} from '../document/painting';
import { framesInOrder, settingsOf, type Project } from '../document/project';
import type { Box } from '../geometry';
import { stagedCaption } from './captions';
import { nearestPlace, nearestPose, rolesOf, worldOf } from './casting';
import { STARTER_EDITION } from './starter';

/** Marks a cell that is to be painted. */
export const UNPAINTED = -1;
/** Rendered frames never hold more, so the world has not learnt to. */
const MOST_STAGED_FIGURES = 3;

export const paintTargetSchema = z.object({
  id: idSchema,
  /** Take 0 is the likeliest; each later number is another roll of the dice. */
  take: z.int().min(0),
  /** Brushed cells: only these are painted again. */
  redo: z.array(z.int().min(0)).optional(),
});
export type PaintTarget = z.infer<typeof paintTargetSchema>;

export const paintRequestSchema = z.object({
  /** Null for the starter. */
  weights: bytesSchema.nullable(),
  seed: z.int(),
  /** In story order. A frame without a `take` is only context. */
  frames: z.array(
    z.object({
      id: idSchema,
      caption: z.string(),
      /** From left to right. */
      figures: z.array(
        z.object({ character: idSchema, role: z.int().min(0), box: regionBoxSchema.nullable() }),
      ),
      kept: cellsSchema.nullable(),
      take: z.int().min(0).nullable(),
    }),
  ),
});
export type PaintRequest = z.infer<typeof paintRequestSchema>;
type FrameBrief = PaintRequest['frames'][number];

export interface PaintedFrame extends Cells {
  id: string;
  caption: string;
  take: number;
  regions: { character: string; box: Box }[];
  png: Uint8Array;
  width: number;
  height: number;
}

export const worldKey = (world: World): string => world.weights?.hash ?? '';

/** The frame's painting, if the world can read its tokens. */
export function readablePainting({ painting }: Frame, world: World): Painting | null {
  return painting?.world === worldKey(world) && (world.weights || painting.edition === STARTER_EDITION)
    ? painting
    : null;
}

/** The frame's painting, unless the author has put another picture in its place. */
export function paintingOf({ painting, picture }: Frame): Painting | null {
  return painting && (!picture || picture.hash === painting.image.hash) ? painting : null;
}

/** Those whom the cut-out world staged and those whom the author added, less those taken out. */
function castIn(frame: Frame, roles: Map<string, number>, world: World): string[] {
  const { regions = [], removed = [] } = frame.painting ?? {};
  const figures = frame.staging?.figures ?? [];
  const pinned = regions.filter((region) => region.pinned).map(({ character }) => character);
  const speakersFirst = figures
    .toSorted((a, b) => Number(b.speaking) - Number(a.speaking))
    .map(({ id }) => id);
  const xOf = (id: string): number => figures.find((figure) => figure.id === id)?.x ?? 0;
  return [...new Set([...pinned, ...speakersFirst])]
    .filter((id) => roles.has(id) && !removed.includes(id))
    .slice(0, world.staged ? Math.max(MOST_STAGED_FIGURES, pinned.length) : undefined)
    .sort((a, b) => xOf(a) - xOf(b));
}

/** The frame's own words, with each character called by the name that the world knows. */
function renamed({ text, reading }: Frame, nameOf: (id: string) => string | undefined): string {
  const mentions = reading?.text === text ? reading.mentions : [];
  return mentions
    .toSorted((a, b) => b.start - a.start)
    .reduce((caption, { start, end, characters, form }) => {
      const names = characters.flatMap((id) => nameOf(id) ?? []);
      return names.length > 0 && form !== 'owner'
        ? caption.slice(0, start) + names.join(' and ') + caption.slice(end)
        : caption;
    }, text);
}

export function captionOf(frame: Frame, roles: Map<string, number>, world: World): string {
  const nameOf = (id: string): string | undefined => world.cast[roles.get(id) ?? -1]?.name;
  const cast = castIn(frame, roles, world);
  const { staged } = world;
  if (!staged) return renamed(frame, nameOf);
  const figures = cast.map((id) => {
    const { pose = 'stand' } = frame.staging?.figures.find((figure) => figure.id === id) ?? {};
    return { name: nameOf(id) ?? '', pose: nearestPose(pose, staged.poses[roles.get(id) ?? 0] ?? []) };
  });
  return stagedCaption(figures, nearestPlace(frame.staging?.place ?? 'neutral', staged.places));
}

function briefOf(frame: Frame, roles: Map<string, number>, world: World, target?: PaintTarget): FrameBrief {
  const painting = readablePainting(frame, world);
  const redo = target?.redo && new Set(target.redo);
  const isKept = (cell: number): boolean =>
    !target || (redo ? !redo.has(cell) : false) || !!painting?.pinnedCells.includes(cell);
  const kept = (values: number[]): number[] =>
    values.map((value, cell) => (isKept(cell) ? value : UNPAINTED));
  const cast = castIn(frame, roles, world);
  const { regions = [], take, stale } = frame.painting ?? {};
  // Only a new take moves people about, or a newcomer in the text who needs room.
  const keepsPlan =
    !!redo ||
    (take === target?.take &&
      (stale || cast.every((id) => regions.some(({ character }) => character === id))));
  const staysPut = ({ character, pinned }: Region): boolean =>
    pinned ||
    keepsPlan ||
    !!painting?.owners.some((owner, cell) => owner - 1 === roles.get(character) && isKept(cell));
  const boxOf = (id: string): Box | null =>
    regions.find((region) => region.character === id && staysPut(region))?.box ?? null;
  return {
    id: frame.id,
    caption: captionOf(frame, roles, world),
    figures: cast.map((id) => ({
      character: id,
      role: roles.get(id) ?? 0,
      box: boxOf(id),
    })),
    kept: painting && { owners: kept(painting.owners), codes: kept(painting.codes) },
    take: target?.take ?? null,
  };
}

/** The targets, each after the painted frames that its window sees. */
export function paintRequest(
  project: Project,
  targets: readonly PaintTarget[],
  weights: PaintRequest['weights'],
): PaintRequest {
  const [frames, roles, world] = [framesInOrder(project), rolesOf(project), worldOf(project)];
  const wanted = new Map(targets.map((target) => [target.id, target]));
  const isSeen = (index: number): boolean =>
    frames.slice(index, index + WINDOW).some(({ id }) => wanted.has(id));
  const briefs = frames.flatMap((frame, index) =>
    isSeen(index) ? [briefOf(frame, roles, world, wanted.get(frame.id))] : [],
  );
  return {
    weights,
    seed: settingsOf(project).seed,
    frames: briefs.filter(({ take, kept }) => take !== null || kept),
  };
}
