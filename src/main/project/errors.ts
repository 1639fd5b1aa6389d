import { asFileError, codeOf, FileError } from '../files';

const REASONS = {
  missing: 'there is no such file.',
  notAProject: 'this is not a Panelwright project.',
  newer: 'this project was saved by a newer Panelwright. Update to open it.',
  damaged: 'this project is damaged, and has been left as it is.',
  readOnly: 'this project is read-only.',
  moved: 'this project has been moved, renamed or deleted.',
  diskFull: 'the disk is full.',
  busy: 'another program is using this project.',
};
export type Problem = keyof typeof REASONS;

export class ProjectError extends FileError {
  constructor(
    path: string,
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(path, REASONS[problem], options);
  }
}

/** By the start of SQLite's code; the first match counts. */
const SQLITE_PROBLEMS: [string, Problem][] = [
  ['SQLITE_NOTADB', 'notAProject'],
  ['SQLITE_CORRUPT', 'damaged'],
  ['SQLITE_READONLY_DBMOVED', 'moved'],
  ['SQLITE_READONLY', 'readOnly'],
  ['SQLITE_FULL', 'diskFull'],
  ['SQLITE_BUSY', 'busy'],
];

export function explain(path: string, error: unknown): FileError {
  const [, problem] = SQLITE_PROBLEMS.find(([code]) => codeOf(error).startsWith(code)) ?? [];
  return problem ? new ProjectError(path, problem, { cause: error }) : asFileError(path, error);
}
