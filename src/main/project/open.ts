/** Opens a file that may be anything, and writes nothing to it until it has proved to be a sound project. */
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import type { Project } from '../../shared/document/project';
import { codeOf } from '../files';
import { explain, ProjectError } from './errors';
import { APPLICATION_ID, FORMAT_VERSION, hasOwnSchema, migrate, versionOf } from './format';
import { isOverLimits, readRecords } from './tables';

export const LOCK_WAIT_MILLISECONDS = 2000;

export interface Opened {
  database: Database;
  project: Project;
  readOnly: boolean;
}

/** SQLite keeps its journal beside the file, so the folder counts too. */
function isWritable(path: string): boolean {
  try {
    for (const each of [path, dirname(path)]) accessSync(each, constants.W_OK);
  } catch {
    return false;
  }
  // Root may write to a file that its owner has protected.
  return (statSync(path).mode & 0o222) !== 0;
}

function check(database: Database, path: string): void {
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new ProjectError(path, 'notAProject');
  }
  if (versionOf(database) < 1) throw new ProjectError(path, 'damaged');
  if (versionOf(database) > FORMAT_VERSION) throw new ProjectError(path, 'newer');
  if (!hasOwnSchema(database) || database.pragma('quick_check(1)', { simple: true }) !== 'ok') {
    throw new ProjectError(path, 'damaged');
  }
  if (isOverLimits(database)) throw new ProjectError(path, 'tooLarge');
}

/** A record that cannot be read takes the migration back with it. */
function load(database: Database, path: string): Project {
  try {
    return database.transaction(() => {
      migrate(database);
      return readRecords(database);
    })();
  } catch (cause) {
    const isAboutTheDisk = /^SQLITE_(?!ERROR)/.test(codeOf(cause));
    throw isAboutTheDisk ? cause : new ProjectError(path, 'damaged', { cause });
  }
}

export function openDatabase(path: string, onlyToRead: boolean): Opened {
  if (!existsSync(path)) throw new ProjectError(path, 'missing');
  if (!statSync(path).isFile()) throw new ProjectError(path, 'notAProject');
  let database: Database | undefined;
  try {
    accessSync(path, constants.R_OK);
    const readOnly = onlyToRead || !isWritable(path);
    // Never SQLite's own read-only mode, which cannot roll back a write that a crash cut short.
    database = new Sqlite(path, { fileMustExist: true, timeout: LOCK_WAIT_MILLISECONDS });
    database.exec('PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON');
    check(database, path);
    if (readOnly && versionOf(database) < FORMAT_VERSION) {
      const copy = new Sqlite(database.serialize());
      database.close();
      database = copy;
    }
    return { database, project: load(database, path), readOnly };
  } catch (error) {
    database?.close();
    throw explain(path, error);
  }
}
