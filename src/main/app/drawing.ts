/** Has the engine draw a project's frames with the weights that it has learned, for the window and the command line. */
import type { DrawRequest, DrawResult } from '../../shared/document/drawing';
import { settingsOf } from '../../shared/document/project';
import type { Watcher } from '../../shared/ipc/jobs';
import type { Contents } from '../project/project-file';
import type { Engine } from './engine';

export function drawProject(
  contents: Contents,
  request: DrawRequest,
  engine: Engine,
  watcher: Watcher,
): Promise<DrawResult> {
  const { learned } = settingsOf(contents.project);
  const bytes = learned && contents.image(learned.hash)?.bytes;
  return engine.run('draw', { ...request, ...(bytes && { learned: { ...learned, bytes } }) }, watcher);
}
