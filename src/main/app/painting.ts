/** Has the engine paint a project's frames, for both the window and the command line. */
import type { Watcher } from '../../shared/ipc/jobs';
import { paintRequest, type PaintTarget } from '../../shared/teaching/briefs';
import type { StoredFrame } from '../../shared/teaching/edits';
import type { OpenContents } from '../project/project-file';
import { storedWorld } from '../project/worlds';
import type { Engine } from './engine';

export async function paintProject(
  contents: OpenContents,
  targets: readonly PaintTarget[],
  engine: Engine,
  watcher: Watcher,
): Promise<StoredFrame[]> {
  const request = paintRequest(contents.project, targets, storedWorld(contents).weights);
  return (await engine.run('paint', request, watcher)).map(({ png, width, height, ...frame }) => ({
    ...frame,
    image: { hash: contents.addImage({ mediaType: 'image/png', bytes: png }), width, height },
  }));
}
