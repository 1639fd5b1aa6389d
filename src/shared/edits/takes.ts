import { newId } from '../document/basics';
import { put, remove, type Edit } from '../document/edit';
import type { Take } from '../document/frame';
import type { Project } from '../document/project';
import { stagingSchema, type Staging } from '../document/staging';
import { replacePiece } from './recast';

export function takesOf(takes: Project['takes'], frameId: string): Take[] {
  return Object.values(takes)
    .filter((take) => take.frame === frameId)
    .sort((a, b) => a.number - b.number);
}

/** Parsing puts the fields in one order. */
export function isSameStaging(a: Staging, b: Staging): boolean {
  return a === b || JSON.stringify(stagingSchema.parse(a)) === JSON.stringify(stagingSchema.parse(b));
}

/** Keeps what a frame shows now, with the author's changes, and then `next`: each unless a take has it. */
export function keepTakes(project: Project, frameId: string, next?: Staging): Edit {
  const takes = takesOf(project.takes, frameId);
  const known = takes.length;
  for (const staging of [project.frames[frameId]?.staging, next]) {
    if (!staging || takes.some((take) => isSameStaging(take.staging, staging))) continue;
    takes.push({ id: newId(), frame: frameId, number: (takes.at(-1)?.number ?? 0) + 1, staging });
  }
  return takes.slice(known).map((take) => put(project, 'takes', take));
}

/** A character that has been deleted since stays out. */
export function chooseTake(project: Project, take: Take): Edit {
  const frame = project.frames[take.frame];
  if (!frame) return [];
  const staging = take.staging.figures
    .filter(({ id }) => !(id in project.characters))
    .reduce((now, { id }) => replacePiece(now, id), take.staging);
  return [...keepTakes(project, frame.id), put(project, 'frames', { ...frame, staging })];
}

/** A deleted frame's takes wait for an undo, which cannot come once the project has been closed. */
export function dropOrphanTakes(project: Project): Edit {
  return Object.values(project.takes)
    .filter((take) => !(take.frame in project.frames))
    .map((take) => remove(project, 'takes', take.id));
}
