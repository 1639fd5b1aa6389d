/** The edits that painting makes to a project. */
import type { Image } from '../document/basics';
import { isWaiting } from '../document/drawing';
import { put, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import type { PaintedTake, Painting, PaintSettings } from '../document/painting';
import { framesInOrder, settingsOf, type Project } from '../document/project';
import type { Box } from '../geometry';
import {
  captionOf,
  paintingOf,
  readablePainting,
  worldKey,
  type PaintedFrame,
  type PaintTarget,
} from './briefs';
import { rolesOf, worldOf } from './casting';
import { STARTER_EDITION } from './starter';

/** A painted frame whose picture the project holds. */
export type StoredFrame = Omit<PaintedFrame, 'png' | 'width' | 'height'> & { image: Image };

/** Each take keeps a picture in the project's file. */
const MOST_TAKES = 8;

const hasOwnPicture = (frame: Frame): boolean => frame.picture !== null && !paintingOf(frame);

/** The frames that are drawn as cut-outs and not yet painted so. */
export function unpaintedTargets(project: Project): PaintTarget[] {
  if (!settingsOf(project).painting.on) return [];
  const [roles, world] = [rolesOf(project), worldOf(project)];
  const isCurrent = (frame: Frame, { world: key, stale, caption }: Painting): boolean =>
    frame.locked || (key === worldKey(world) && !stale && caption === captionOf(frame, roles, world));
  return framesInOrder(project)
    .filter(
      (frame) =>
        !isWaiting(frame) && !hasOwnPicture(frame) && !(frame.painting && isCurrent(frame, frame.painting)),
    )
    .map(({ id, painting }) => ({ id, take: painting?.take ?? 0 }));
}

/** With the one that is shown, from the first to the latest. */
export function paintedTakes({ others, ...shown }: Painting): PaintedTake[] {
  return [...others, shown].sort((a, b) => a.take - b.take);
}

export function nextTake(painting: Painting): number {
  return Math.max(...paintedTakes(painting).map(({ take }) => take)) + 1;
}

/** Takes of another caption or world would only be painted over if they were chosen, so they go. */
function besideOthers(shown: PaintedTake, before: Painting | null): Painting {
  const others = (before ? paintedTakes(before) : []).filter(
    ({ take, caption, world }) => take !== shown.take && caption === shown.caption && world === shown.world,
  );
  return { ...shown, others: others.slice(1 - MOST_TAKES) };
}

export function showingTake(frame: Frame, take: PaintedTake): Frame {
  return { ...frame, painting: besideOthers(take, frame.painting), picture: take.image };
}

/** A pinned region keeps the box that the author gave it. */
export function paintedEdit(project: Project, painted: readonly StoredFrame[]): Edit {
  if (!settingsOf(project).painting.on) return [];
  const world = worldOf(project);
  return painted.flatMap(({ id, regions, ...rest }) => {
    const frame = project.frames[id];
    if (!frame || hasOwnPicture(frame)) return [];
    const pinned = frame.painting?.regions.filter((region) => region.pinned) ?? [];
    const free = regions.filter(({ character }) => !pinned.some((region) => region.character === character));
    const take: PaintedTake = {
      ...rest,
      world: worldKey(world),
      edition: STARTER_EDITION,
      regions: [...pinned, ...free.map((region) => ({ ...region, pinned: false }))],
      removed: frame.painting?.removed ?? [],
      pinnedCells: readablePainting(frame, world)?.pinnedCells ?? [],
      stale: false,
    };
    return [put(project, 'frames', showingTake(frame, take))];
  });
}

/** Switching off shows the cut-outs again, and keeps the paintings for switching back. */
export function paintSettingsEdit(project: Project, change: Partial<PaintSettings>): Edit {
  const settings = settingsOf(project);
  const painting = { ...settings.painting, ...change };
  const frames = Object.values(project.frames).flatMap((frame) => {
    const image = paintingOf(frame)?.image;
    const picture = painting.on ? image : null;
    return image && picture?.hash !== frame.picture?.hash
      ? [put(project, 'frames', { ...frame, picture: picture ?? null })]
      : [];
  });
  return [put(project, 'settings', { ...settings, painting }), ...frames];
}

/** Adds, moves or resizes a character's region; with a null box, takes the character out. Its pinned cells go. */
export function regionEdit(project: Project, frameId: string, character: string, box: Box | null): Edit {
  const frame = project.frames[frameId];
  if (!frame?.painting) return [];
  const { regions, removed, pinnedCells, owners } = frame.painting;
  const owner = (rolesOf(project).get(character) ?? -2) + 1;
  const others = regions.filter((region) => region.character !== character);
  const painting: Painting = {
    ...frame.painting,
    regions: box ? [...others, { character, box, pinned: true }] : others,
    removed: [...removed.filter((id) => id !== character), ...(box ? [] : [character])],
    pinnedCells: pinnedCells.filter((cell) => owners[cell] !== owner),
    stale: true,
  };
  return [put(project, 'frames', { ...frame, painting })];
}
