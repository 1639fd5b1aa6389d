/** A project that has no file of the author's yet is kept in the application's data folder. */
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { emptyProject } from '../../shared/document/project';
import { PROJECT_EXTENSION, ProjectFile, saveProjectFile, withoutPictures } from '../project/project-file';

function folder(): string {
  const path = join(app.getPath('userData'), 'untitled');
  mkdirSync(path, { recursive: true });
  return path;
}

export function createUntitled(contents = withoutPictures(emptyProject())): ProjectFile {
  const path = join(folder(), randomUUID() + PROJECT_EXTENSION);
  saveProjectFile(path, contents);
  return new ProjectFile(path);
}

export function isUntitled(path: string): boolean {
  return dirname(path) === join(app.getPath('userData'), 'untitled');
}

/** Keeps a damaged one, under a name that no later start opens. */
export function setAside(path: string): void {
  renameSync(path, `${path}.damaged`);
}

/** Those that the last run left behind, by quitting or by crashing. Any that it had only half made are deleted. */
export function untitledPaths(): string[] {
  for (const name of readdirSync(folder())) if (name.startsWith('.')) rmSync(join(folder(), name));
  return readdirSync(folder())
    .filter((name) => name.endsWith(PROJECT_EXTENSION))
    .map((name) => join(folder(), name));
}
