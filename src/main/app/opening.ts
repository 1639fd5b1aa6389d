/** Turns a path that the author has chosen into an open project. */
import { basename } from 'node:path';
import type { BaseWindow } from 'electron';
import { applyEdit } from '../../shared/document/edit';
import type { Project } from '../../shared/document/project';
import { storyEdit } from '../../shared/document/story';
import { storyExtensionOf } from '../../shared/story/manuscript';
import { readStoryFile } from '../formats/readers';
import { ProjectFile, withoutPictures } from '../project/project-file';
import { describeRemains, mayBeRecoverable, withRemains } from '../project/recover';
import { askToRecover } from './dialogs';
import { createUntitled, isUntitled, setAside } from './untitled';

/** A story is added to `start`. It becomes an untitled project, as do the remains of a damaged one if the author agrees. */
export async function openFile(
  path: string,
  start: Project,
  window: BaseWindow | undefined,
): Promise<ProjectFile | undefined> {
  if (storyExtensionOf(path))
    return createUntitled(withoutPictures(applyEdit(start, storyEdit(start, await readStoryFile(path)))));
  try {
    return new ProjectFile(path);
  } catch (error) {
    if (!mayBeRecoverable(error)) throw error;
    return await withRemains(error, async (remains) => {
      const name = isUntitled(path) ? 'Untitled' : basename(path);
      return (await askToRecover(window, name, describeRemains(remains)))
        ? createUntitled(remains)
        : undefined;
    }).finally(() => isUntitled(path) && setAside(path));
  }
}
