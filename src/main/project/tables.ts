/** Every statement that reads or writes a project's contents. */
import type { Database } from 'better-sqlite3';
import type { Change } from '../../shared/document/edit';
import { emptyProject, TABLES, type Project, type Table } from '../../shared/document/project';
import { storedImageSchema, storedWeightsSchema, type StoredImage } from '../../shared/ipc/images';
import { MOST_RECORD_BYTES, MOST_RECORDS } from './format';

const QUICKLY_REWRITTEN_BYTES = 32 * 2 ** 20;

export interface StoredRecord {
  tbl: string;
  id: string;
  json: string;
}

export function isOverLimits(database: Database): boolean {
  const query = 'SELECT count(*) > ? OR total(octet_length(json)) > ? FROM records';
  return database.prepare(query).pluck().get(MOST_RECORDS, MOST_RECORD_BYTES) === 1;
}

/** Adds to a project that is still being read. Throws if the record does not fit its table's schema. */
export function addRecord(project: Project, { tbl, id, json }: StoredRecord): void {
  if (!Object.hasOwn(TABLES, tbl)) throw new Error(`There is no table "${tbl}".`);
  const row = TABLES[tbl as Table].parse(JSON.parse(json));
  if (row.id !== id) throw new Error(`The record "${id}" calls itself "${row.id}".`);
  Reflect.set(project[tbl as Table], id, row);
}

export function readRecords(database: Database): Project {
  const project = emptyProject();
  for (const record of database.prepare<[], StoredRecord>('SELECT * FROM records').iterate())
    addRecord(project, record);
  return project;
}

export function writeRecords(database: Database, changes: readonly Omit<Change, 'before'>[]): void {
  const put = database.prepare('INSERT OR REPLACE INTO records VALUES (?, ?, ?)');
  const remove = database.prepare('DELETE FROM records WHERE tbl = ? AND id = ?');
  for (const { table, id, after } of changes) {
    if (after) put.run(table, id, JSON.stringify(after));
    else remove.run(table, id);
  }
}

export function asImage(row: unknown): StoredImage | undefined {
  return storedImageSchema.or(storedWeightsSchema).safeParse(row).data;
}

export function readImage(database: Database, hash: string): StoredImage | undefined {
  return asImage(
    database.prepare('SELECT media_type AS mediaType, bytes FROM images WHERE hash = ?').get(hash),
  );
}

export function writeImage(database: Database, hash: string, { mediaType, bytes }: StoredImage): void {
  database.prepare('INSERT OR IGNORE INTO images VALUES (?, ?, ?)').run(hash, mediaType, bytes);
}

export function storedImageHashes(database: Database): string[] {
  return database.prepare<[], string>('SELECT hash FROM images').pluck().all();
}

/** The pictures that any record refers to. */
export function usedImageHashes(database: Database): string[] {
  const query = `SELECT DISTINCT node.value FROM records, json_tree(records.json) AS node
                 WHERE instr(records.json, '"hash"') AND node.key = 'hash'`;
  return database.prepare<[], string>(query).pluck().all();
}

export function unusedImageHashes(database: Database): string[] {
  const used = new Set(usedImageHashes(database));
  return storedImageHashes(database).filter((hash) => !used.has(hash));
}

/**
 * Drops the pictures that no record uses, and rewrites the file, since scraps of old rows stay in the slack of its
 * pages. A large file is rewritten only if it has lost a picture.
 */
export function eraseDeleted(database: Database): void {
  const unused = unusedImageHashes(database);
  const query =
    'SELECT total_changes() > 0 AND page_count * page_size <= ? FROM pragma_page_count, pragma_page_size';
  if (unused.length === 0 && database.prepare(query).pluck().get(QUICKLY_REWRITTEN_BYTES) === 0) return;
  database
    .prepare('DELETE FROM images WHERE hash IN (SELECT value FROM json_each(?))')
    .run(JSON.stringify(unused));
  database.exec('VACUUM');
}
