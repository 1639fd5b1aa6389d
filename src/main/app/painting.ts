/** Has the engine paint a project's frames, for both the window and the command line. */
import type { StoredImage } from '../../shared/ipc/images';
import type { Watcher } from '../../shared/ipc/jobs';
import { paintRequest, type PaintTarget } from '../../shared/teaching/briefs';
import type { StoredFrame } from '../../shared/teaching/edits';
import type { Contents } from '../project/project-file';
import { storedWorld } from '../project/worlds';
import type { Engine } from './engine';

/** `addImage` stores a picture and gives its hash. */
export async function paintProject(
  contents: Contents & { addImage(image: StoredImage): string },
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
