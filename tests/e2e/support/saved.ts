/** Projects that are ready on disk. */
import { join } from 'node:path';
import { put } from '../../../src/shared/document/edit';
import { emptyProject, type Project } from '../../../src/shared/document/project';
import { projectOf, told } from '../../unit/pages/stories';
import { call, type App } from './app';
import { BoardPage } from './board';

export const TEXTS = ['The boats came in.', 'The tide went out.', 'They went home.'];

async function addProject(app: App, project: Project): Promise<void> {
  const empty = emptyProject();
  await call(app.page, 'commit', [
    ...Object.values(project.settings).map((settings) => put(empty, 'settings', settings)),
    ...Object.values(project.characters).map((character) => put(empty, 'characters', character)),
    ...Object.values(project.frames).map((frame) => put(empty, 'frames', frame)),
  ]);
}

/** Fills a blank window with frames that are drawn already, and saves it in the folder. */
export async function savedBoard(app: App, folder: string, texts = TEXTS): Promise<[BoardPage, string]> {
  const path = join(folder, 'Boats.panels');
  await addProject(app, projectOf(texts.map((text) => told(text))));
  await app.saveAs(path);
  await app.reload();
  return [new BoardPage(app), path];
}
