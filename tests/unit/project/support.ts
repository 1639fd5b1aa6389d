import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { createProjectFile } from '../../../src/main/project/project-file';
import { applyEdit } from '../../../src/shared/document/edit';
import { emptyProject } from '../../../src/shared/document/project';
import { storyEdit } from '../../../src/shared/document/story';
import { temporaryFolder } from '../support/folder';

const STORY = {
  title: 'Kite',
  frames: ['Ben ran.', 'The kite rose.'].map((text) => ({ heading: '', text })),
};

export const SAMPLE = applyEdit(
  emptyProject(),
  storyEdit(emptyProject(), STORY, (index) => `f${index}`),
);

/** A new file that holds `SAMPLE`, alone in its folder. */
export function samplePath(): string {
  const path = join(temporaryFolder(), 'kite.panels');
  createProjectFile(path, { project: SAMPLE, image: () => undefined });
  return path;
}

/** Works on a file as another program would. */
export function withSqlite<Result>(path: string, use: (database: Database) => Result): Result {
  const database = new Sqlite(path);
  try {
    return use(database);
  } finally {
    database.close();
  }
}
