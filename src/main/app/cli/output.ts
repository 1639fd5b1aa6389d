/** The steps that every command which writes a project shares. */
import { existsSync, realpathSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { drawnEdit, drawRequest, waitingTargets } from '../../../shared/document/drawing';
import { applyEdit } from '../../../shared/document/edit';
import { describeFiles } from '../../../shared/pages/export-options';
import { counted } from '../../../shared/words';
import { FileError } from '../../files';
import { writeProject, writerFor } from '../../formats/writers';
import { PROJECT_EXTENSION, type Contents } from '../../project/project-file';
import { drawProject } from '../drawing';
import { UsageError, type Invocation } from './command';
import { pageChoicesOf, withPageChoices } from './page-options';
import { painted } from './worlds';

function refuseToReplace(path: string): never {
  throw new FileError(path, 'this file exists. Add --force to replace it.');
}

export function requireProjectName(output: string): void {
  if (extname(output).toLowerCase() !== PROJECT_EXTENSION)
    throw new FileError(output, `the name must end in ${PROJECT_EXTENSION}.`);
}

/** OUT and the options for it, checked before any slow work. */
export function outputOf({ inputs, options }: Invocation): string {
  const { output, force } = options;
  if (!output) throw new UsageError('-o OUT is missing.');
  writerFor(output);
  pageChoicesOf(options);
  if (!existsSync(dirname(output))) throw new FileError(output, 'its folder does not exist.');
  if (!existsSync(output)) return output;
  if (inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(output))) {
    throw new FileError(output, 'this is the file being read, so it cannot be replaced.');
  }
  return force ? output : refuseToReplace(output);
}

/** Draws the frames that are not drawn yet, writes OUT, and gives what to print. */
export async function drawAndWrite(
  contents: Contents,
  output: string,
  { engine, watcher, options }: Invocation,
): Promise<string> {
  const choices = pageChoicesOf(options);
  let project = withPageChoices(contents.project, choices);
  const targets = waitingTargets(project);
  if (targets.length > 0) {
    const result = await drawProject(contents, drawRequest(project, targets), engine, watcher);
    project = applyEdit(project, drawnEdit(project, result));
  }
  const drawn = await painted({ project, image: (hash) => contents.image(hash) }, { engine, watcher });
  const mayReplace = ([first = output]: string[]): void =>
    options.force ? undefined : refuseToReplace(first);
  const written = await writeProject(drawn, output, choices.exporting, { ...watcher, mayReplace });

  if (options.json) return (await import('./report')).jsonReport(drawn.project);
  return `Wrote ${counted(Object.keys(project.frames).length, 'frame')} to ${describeFiles(written)}`;
}
