import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import {
  dialog,
  type BaseWindow,
  type FileFilter,
  type MessageBoxOptions,
  type MessageBoxReturnValue,
} from 'electron';
import { STORY_EXTENSIONS } from '../../shared/story/manuscript';
import { describe, FileError } from '../files';
import { WRITERS } from '../formats/writers';
import { PROJECT_EXTENSION } from '../project/project-file';

function filter(name: string, extensions: string[]): FileFilter {
  return { name, extensions: extensions.map((extension) => extension.slice(1)) };
}

async function chooseFile(
  window: BaseWindow | undefined,
  filters: FileFilter[],
): Promise<string | undefined> {
  const options = { filters, properties: ['openFile' as const] };
  const { filePaths } = await (window
    ? dialog.showOpenDialog(window, options)
    : dialog.showOpenDialog(options));
  return filePaths[0];
}

export function chooseProject(window: BaseWindow | undefined): Promise<string | undefined> {
  return chooseFile(window, [filter('Projects and stories', [PROJECT_EXTENSION, ...STORY_EXTENSIONS])]);
}

/** To take a cast or a world from. */
export function chooseOtherProject(window: BaseWindow): Promise<string | undefined> {
  return chooseFile(window, [filter('Projects', [PROJECT_EXTENSION])]);
}

export function chooseStory(window: BaseWindow): Promise<string | undefined> {
  return chooseFile(window, [filter('Stories', STORY_EXTENSIONS)]);
}

export async function chooseFramesFolder(window: BaseWindow): Promise<string | undefined> {
  return (await dialog.showOpenDialog(window, { properties: ['openDirectory'] })).filePaths[0];
}

/** `formats` maps extensions to their names. A name typed without one of them gets the preferred one. */
async function chooseTarget(
  window: BaseWindow,
  suggested: string,
  preferred: string,
  formats: Record<string, { label: string }>,
): Promise<string | undefined> {
  const filters = Object.entries(formats)
    .sort(([a], [b]) => Number(b === preferred) - Number(a === preferred))
    .map(([extension, { label }]) => filter(label, [extension]));
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: suggested + preferred,
    filters,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  if (extname(filePath).toLowerCase() in formats) return filePath;
  const completed = filePath + preferred;
  // The dialog has not asked about replacing this one.
  if (existsSync(completed))
    throw new FileError(completed, 'this file exists. Pick it by name to replace it.');
  return completed;
}

export function chooseProjectPath(window: BaseWindow, suggested: string): Promise<string | undefined> {
  const formats = { [PROJECT_EXTENSION]: { label: 'Panelwright project' } };
  return chooseTarget(window, suggested, PROJECT_EXTENSION, formats);
}

export function chooseExportPath(
  window: BaseWindow,
  suggested: string,
  preferred = '.pdf',
): Promise<string | undefined> {
  return chooseTarget(window, suggested, preferred, WRITERS);
}

export async function askAboutUnsaved(
  window: BaseWindow,
  name: string,
): Promise<'save' | 'discard' | undefined> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message: `Save “${name}” before closing?`,
    detail: 'What has not been saved will be lost.',
    buttons: ['Save As…', 'Don’t Save', 'Cancel'],
    defaultId: 0,
    cancelId: 2,
  });
  return (['save', 'discard'] as const)[response];
}

function showMessage(
  window: BaseWindow | undefined,
  options: MessageBoxOptions,
): Promise<MessageBoxReturnValue> {
  return window ? dialog.showMessageBox(window, options) : dialog.showMessageBox(options);
}

export async function askToRecover(
  window: BaseWindow | undefined,
  name: string,
  remains: string,
): Promise<boolean> {
  const { response } = await showMessage(window, {
    type: 'warning',
    message: `“${name}” is damaged. Open a copy of what can be read?`,
    detail: `The copy will have ${remains}. The damaged file is left as it is.`,
    buttons: ['Recover', 'Cancel'],
    defaultId: 0,
    cancelId: 1,
  });
  return response === 0;
}

export async function showFailure(window: BaseWindow | undefined, error: unknown): Promise<void> {
  await showMessage(window, { type: 'error', message: describe(error) });
}
