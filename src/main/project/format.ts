/** The layout of a `.panels` file, described in docs/file-format.md. */
import Sqlite, { type Database } from 'better-sqlite3';

/** "PNLS", in the header of every project. */
export const APPLICATION_ID = 0x504e4c53;

/** Step N takes a file from version N to N + 1. A step that has been released never changes. */
export const MIGRATIONS: readonly string[] = [
  `PRAGMA application_id = ${APPLICATION_ID};
   CREATE TABLE records (tbl TEXT NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (tbl, id)) STRICT;
   CREATE TABLE images (hash TEXT PRIMARY KEY, media_type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;`,
];

export const FORMAT_VERSION = MIGRATIONS.length;

/** Far above what a story of the most frames holds. Pictures do not count. */
export const MOST_RECORDS = 200_000;
export const MOST_RECORD_BYTES = 128 * 2 ** 20;

export function versionOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

/** SQLite's own statistics, which another client may have added, do not count. */
function schemaOf(database: Database): string {
  const query =
    "SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_stat[1-4]' OR type != 'table' ORDER BY name";
  return database.prepare(query).pluck().all().join(';');
}

/** A trigger, a view, a constraint or a computed column is code, so a project has exactly its version's tables. */
export function hasOwnSchema(database: Database): boolean {
  const model = new Sqlite(':memory:');
  try {
    migrate(model, MIGRATIONS.slice(0, versionOf(database)));
    return schemaOf(database) === schemaOf(model);
  } finally {
    model.close();
  }
}

/** Takes all the steps that a file lacks, or none. */
export function migrate(database: Database, migrations = MIGRATIONS): void {
  const steps = migrations.slice(versionOf(database));
  if (steps.length === 0) return;
  database.transaction(() => {
    for (const step of steps) database.exec(step);
    database.pragma(`user_version = ${migrations.length}`);
  })();
}
