/** What the commands share about painted worlds. */
import { applyEdit } from '../../../shared/document/edit';
import { emptyProject, type Project } from '../../../shared/document/project';
import type { StoredImage } from '../../../shared/ipc/images';
import { paintedEdit, paintSettingsEdit, unpaintedTargets } from '../../../shared/teaching/edits';
import { STARTER_WORLD } from '../../../shared/teaching/starter';
import { MINUTES } from '../../../shared/teaching/teaching';
import { hashOf, withoutPictures, type Contents } from '../../project/project-file';
import { asStored, readWorldFile, type StoredWorld } from '../../project/worlds';
import { paintProject } from '../painting';
import { UsageError, type Invocation, type Options } from './command';

/** Null for the cut-out world. */
export function worldOption({ world = 'cutout' }: Options): StoredWorld | null {
  if (world === 'cutout') return null;
  return world === 'painted' ? { world: STARTER_WORLD, weights: null } : readWorldFile(world);
}

export function minutesOf({ minutes }: Options, usual: number): number {
  const number = minutes === undefined ? usual : Number(minutes);
  if (number >= MINUTES.least && number <= MINUTES.most) return number;
  throw new UsageError(
    `--minutes must be a number from ${MINUTES.least} to ${MINUTES.most}, not "${minutes}".`,
  );
}

const NOTHING = withoutPictures(emptyProject());

/** The contents, switched to a painted world. */
export function inWorld({ world, weights }: StoredWorld, contents = NOTHING): Contents {
  const project: Project = applyEdit(
    contents.project,
    paintSettingsEdit(contents.project, { on: true, world: weights && world }),
  );
  return {
    project,
    image: (hash) => (weights && hash === world.weights?.hash ? asStored(weights) : contents.image(hash)),
  };
}

/** Paints whatever a painted project still lacks. */
export async function painted(
  contents: Contents,
  { engine, watcher }: Pick<Invocation, 'engine' | 'watcher'>,
): Promise<Contents> {
  const { project } = contents;
  const targets = unpaintedTargets(project);
  if (targets.length === 0) return contents;
  const added = new Map<string, StoredImage>();
  const image = (hash: string): StoredImage | undefined => added.get(hash) ?? contents.image(hash);
  const addImage = (picture: StoredImage): string => {
    const hash = hashOf(picture.bytes);
    added.set(hash, picture);
    return hash;
  };
  const frames = await paintProject({ project, image, addImage }, targets, engine, watcher);
  return { project: applyEdit(project, paintedEdit(project, frames)), image };
}
