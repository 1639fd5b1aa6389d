import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Example } from '../../shared/ipc/calls';
import { readStoryFile } from '../formats/readers';
import { RESOURCES_FOLDER } from './folders';

const FOLDER = join(RESOURCES_FOLDER, 'examples');

export async function listExamples(): Promise<Example[]> {
  const names = await readdir(FOLDER);
  return Promise.all(
    names.sort().map(async (id) => {
      const { title, frames } = await readStoryFile(join(FOLDER, id));
      return { id, title, opening: frames[0]?.text ?? '' };
    }),
  );
}

export async function examplePath(id: string): Promise<string> {
  if (!(await readdir(FOLDER)).includes(id)) throw new Error(`There is no example called "${id}".`);
  return join(FOLDER, id);
}
