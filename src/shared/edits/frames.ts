/** Edits to the list of frames. */
import { generateNKeysBetween } from 'fractional-indexing';
import { newId } from '../document/basics';
import { put, remove, type Edit } from '../document/edit';
import { frameSchema, type Frame } from '../document/frame';
import { framesInOrder, type Project } from '../document/project';

export type NewFrame = Partial<Omit<Frame, 'order'>>;

function ordersAt(frames: readonly Frame[], index: number, count: number): string[] {
  return generateNKeysBetween(frames[index - 1]?.order, frames[index]?.order, count);
}

export function framesAmong(project: Project, ids: readonly string[]): Frame[] {
  const wanted = new Set(ids);
  return framesInOrder(project).filter(({ id }) => wanted.has(id));
}

/** The index that a frame put after this one would have. */
export function indexAfter(project: Project, id: string | undefined): number {
  return framesInOrder(project).findIndex((frame) => frame.id === id) + 1;
}

export function addedFrameIds(edit: Edit): string[] {
  return edit.filter(({ table, before }) => table === 'frames' && !before).map(({ id }) => id);
}

export function changeFrames(
  project: Project,
  ids: readonly string[],
  change: Partial<Frame> | ((frame: Frame) => Partial<Frame>),
): Edit {
  return ids
    .flatMap((id) => project.frames[id] ?? [])
    .map((frame) =>
      put(project, 'frames', { ...frame, ...(typeof change === 'function' ? change(frame) : change) }),
    );
}

export function insertFrames(project: Project, index: number, frames: readonly NewFrame[]): Edit {
  const orders = ordersAt(framesInOrder(project), index, frames.length);
  return frames.map((frame, at) =>
    put(project, 'frames', frameSchema.parse({ id: newId(), ...frame, order: orders[at] })),
  );
}

/** The copies follow the last of the originals, and stay in its scene. */
export function duplicateFrames(project: Project, ids: readonly string[]): Edit {
  const frames = framesAmong(project, ids);
  const copies = frames.map(({ id, ...frame }, at) => (at === 0 ? { ...frame, heading: '' } : frame));
  return insertFrames(project, indexAfter(project, frames.at(-1)?.id), copies);
}

/** A scene that loses its first frame keeps its heading. */
export function deleteFrames(project: Project, ids: readonly string[]): Edit {
  const gone = new Set(ids);
  let heading = '';
  return framesInOrder(project).flatMap((frame) => {
    if (gone.has(frame.id)) {
      heading = frame.heading || heading;
      return remove(project, 'frames', frame.id);
    }
    const heir = heading && !frame.heading ? [put(project, 'frames', { ...frame, heading })] : [];
    heading = '';
    return heir;
  });
}

/** Puts frames together in the gap before the one that has `index` now. */
export function moveFrames(project: Project, ids: readonly string[], index: number): Edit {
  const all = framesInOrder(project);
  const moved = framesAmong(project, ids);
  const moving = new Set(ids);
  const stays = (frame: Frame): boolean => !moving.has(frame.id);
  const gap = all.slice(0, Math.max(0, index)).filter(stays).length;
  if (moved.every((frame, at) => all[gap + at] === frame)) return [];
  const orders = ordersAt(all.filter(stays), gap, moved.length);
  return moved.map((frame, at) => put(project, 'frames', { ...frame, order: orders[at] ?? frame.order }));
}

/** The frames from one heading up to the next. */
export function sceneAround(frames: readonly Frame[], index: number): Frame[] {
  const start = frames.findLastIndex((frame, at) => at <= index && frame.heading);
  const end = frames.findIndex((frame, at) => at > index && frame.heading);
  return frames.slice(Math.max(0, start), end < 0 ? undefined : end);
}
