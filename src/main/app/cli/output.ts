/** The steps that every command which writes a project shares. */
import { existsSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { drawnEdit, drawRequest, waitingTargets } from '../../../shared/document/drawing';
import { applyEdit } from '../../../shared/document/edit';
import { FileError } from '../../files';
import { writeProject, writerFor } from '../../formats/writers';
import type { Contents } from '../../project/project-file';
import { RESOURCES_FOLDER } from '../folders';
import { UsageError, type Invocation } from './command';
import { painted } from './worlds';

/** OUT, checked before any slow work. */
export function outputOf({ inputs, options: { output, force } }: Invocation): string {
  if (!output) throw new UsageError('-o OUT is missing.');
  writerFor(output);
  if (!existsSync(dirname(output))) throw new FileError(output, 'its folder does not exist.');
  if (!existsSync(output)) return output;
  if (inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(output))) {
    throw new FileError(output, 'this is the file being read, so it cannot be replaced.');
  }
  if (!force) throw new FileError(output, 'this file exists. Add --force to replace it.');
  return output;
}

/** Draws the frames that are not drawn yet, writes OUT, and gives what to print. */
export async function drawAndWrite(
  contents: Contents,
  output: string,
  { engine, watcher, options }: Invocation,
): Promise<string> {
  let { project } = contents;
  const targets = waitingTargets(project);
  if (targets.length > 0) {
    const result = await engine.run('draw', drawRequest(project, targets), watcher);
    project = applyEdit(project, drawnEdit(project, result));
  }
  const drawn = await painted({ project, image: (hash) => contents.image(hash) }, { engine, watcher });
  await writeProject(drawn, output, { ...watcher, resourcesFolder: RESOURCES_FOLDER });

  if (options.json) return (await import('./report')).jsonReport(drawn.project);
  const count = Object.keys(project.frames).length;
  return `Wrote ${count} ${count === 1 ? 'frame' : 'frames'} to ${output}`;
}
