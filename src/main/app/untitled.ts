/** A project that has no file of the author's yet is kept in the application's data folder. */
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { emptyProject, type Project } from '../../shared/document/project';
import { createProjectFile, PROJECT_EXTENSION, ProjectFile } from '../project/project-file';

function folder(): string {
  const path = join(app.getPath('userData'), 'untitled');
  mkdirSync(path, { recursive: true });
  return path;
}

export function createUntitled(project: Project = emptyProject()): ProjectFile {
  const path = join(folder(), randomUUID() + PROJECT_EXTENSION);
  createProjectFile(path, { project, image: () => undefined });
  return new ProjectFile(path);
}

export function isUntitled(path: string): boolean {
  return dirname(path) === join(app.getPath('userData'), 'untitled');
}

/** Those that the last run left behind, by quitting or by crashing. */
export function untitledPaths(): string[] {
  return readdirSync(folder())
    .filter((name) => name.endsWith(PROJECT_EXTENSION))
    .map((name) => join(folder(), name));
}
