/** The application with its windows, from start to quit. */
import { resolve } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { showFailure } from './dialogs';
import { handlersFor } from './handlers';
import { tidyHistories } from './history';
import { showMenu } from './menu';
import { serveWindows } from './protocol';
import { untitledPaths } from './untitled';
import { Workspace } from './workspace';

const handoverSchema = z.object({ paths: z.array(z.string()) }).catch({ paths: [] });

export async function runDesktop(files: string[]): Promise<void> {
  const paths = files.map((file) => resolve(file));
  // A second start hands its files to the first, so that no project is ever open twice.
  if (!app.requestSingleInstanceLock({ paths })) return app.quit();

  const workspace: Workspace = new Workspace(handlersFor, () => showMenu(workspace));

  async function openAll(wanted: string[]): Promise<void> {
    await app.whenReady();
    const failures: unknown[] = [];
    for (const path of wanted) await workspace.open(path).catch((error: unknown) => failures.push(error));
    try {
      if (failures.length === wanted.length || workspace.isEmpty) workspace.showAny();
    } catch (error) {
      // Even a blank project needs room on the disk.
      failures.push(error);
    }
    for (const failure of failures) await showFailure(undefined, failure);
    if (workspace.isEmpty && process.platform !== 'darwin') app.quit();
  }

  app.on('second-instance', (_event, _argv, _folder, data) => void openAll(handoverSchema.parse(data).paths));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (app.isReady()) void openAll([path]);
    else paths.push(path);
  });
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });

  await app.whenReady();
  serveWindows((hash) => workspace.findImage(hash));
  showMenu(workspace);
  app.on('activate', (_event, hasWindows) => {
    if (!hasWindows) workspace.showAny();
  });
  await openAll([...untitledPaths(), ...paths]);
  tidyHistories();
}
