import { counted } from '../../shared/words';
import { asFileError, codeOf, FileError } from '../files';
import { MOST_RECORD_BYTES, MOST_RECORDS } from './format';

const REASONS = {
  missing: 'there is no such file.',
  notAProject: 'this is not a Panelwright project.',
  newer: 'this project was saved by a newer Panelwright. Update to open it.',
  damaged: 'this project is damaged, and has been left as it is.',
  tooLarge: `this project is over the limit of ${counted(MOST_RECORDS, 'record')}, or ${MOST_RECORD_BYTES / 2 ** 20} MB of them.`,
  readOnly: 'this project is read-only.',
  moved: 'this project has been moved, renamed, replaced or deleted.',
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
  // Our own statements fail in this way only on a file that has been tampered with.
  ['SQLITE_ERROR', 'damaged'],
  ['SQLITE_READONLY_DBMOVED', 'moved'],
  ['SQLITE_READONLY', 'readOnly'],
  ['SQLITE_FULL', 'diskFull'],
  ['SQLITE_BUSY', 'busy'],
];

export function explain(path: string, error: unknown): FileError {
  const [, problem] = SQLITE_PROBLEMS.find(([code]) => codeOf(error).startsWith(code)) ?? [];
  return problem ? new ProjectError(path, problem, { cause: error }) : asFileError(path, error);
}
