import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { applyEdit, put } from '../../shared/document/edit';
import { emptyProject, type Project } from '../../shared/document/project';
import type { Example } from '../../shared/ipc/calls';
import { paintSettingsEdit } from '../../shared/teaching/edits';
import { STARTER_CAST } from '../../shared/teaching/starter';
import { readStoryFile } from '../formats/readers';
import { RESOURCES_FOLDER } from './folders';

const FOLDER = join(RESOURCES_FOLDER, 'examples');
const PAINTED_EXAMPLE = 'the-painted-picnic.txt';

export async function listExamples(): Promise<Example[]> {
  const names = await readdir(FOLDER);
  return Promise.all(
    names.sort().map(async (id) => {
      const { title, frames } = await readStoryFile(join(FOLDER, id));
      return { id, title, opening: frames[0]?.text ?? '' };
    }),
  );
}

/** The project that an example's story goes into. The painted one has the starter world and its cast. */
export function exampleStart(id: string): Project {
  const empty = emptyProject();
  if (id !== PAINTED_EXAMPLE) return empty;
  const cast = STARTER_CAST.map((character) => put(empty, 'characters', { ...character, edited: true }));
  return applyEdit(empty, [...cast, ...paintSettingsEdit(empty, { on: true })]);
}

export async function examplePath(id: string): Promise<string> {
  if (!(await readdir(FOLDER)).includes(id)) throw new Error(`There is no example called "${id}".`);
  return join(FOLDER, id);
}
