import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import type { Problem } from '../../../src/main/project/errors';
import {
  FORMAT_VERSION,
  migrate,
  MIGRATIONS,
  MOST_RECORDS,
  versionOf,
} from '../../../src/main/project/format';
import { ProjectFile } from '../../../src/main/project/project-file';
import { SAMPLE, samplePath, withSqlite } from './support';

function sql(statement: string): (path: string) => void {
  return (path) => void withSqlite(path, (database) => database.exec(statement));
}

function expectProblem(path: string, problem: Problem): void {
  expect(() => new ProjectFile(path)).toThrow(expect.objectContaining({ path, problem }));
}

test.each<[string, Problem, (path: string) => void]>([
  ['an empty file', 'notAProject', (path) => writeFileSync(path, '')],
  ['a text file', 'notAProject', (path) => writeFileSync(path, 'Once upon a time. '.repeat(99))],
  ['another program’s database', 'notAProject', sql('PRAGMA application_id = 7')],
  ['a newer format', 'newer', sql(`PRAGMA user_version = ${FORMAT_VERSION + 1}`)],
  ['a file cut short', 'damaged', (path) => truncateSync(path, 6000)],
  ['a page of zeros', 'damaged', (path) => writeFileSync(path, readFileSync(path).fill(0, 4096, 8192))],
  ['a lost table', 'damaged', sql('DROP TABLE records')],
  ['a record that is no JSON', 'damaged', sql("UPDATE records SET json = '{'")],
  ['a field of the wrong type', 'damaged', sql("UPDATE records SET json = json_set(json, '$.text', 5)")],
  ['a record under another id', 'damaged', sql("UPDATE records SET id = 'other' WHERE id = 'f0'")],
  ['a record of no table', 'damaged', sql("UPDATE records SET tbl = 'constructor'")],
  ['a computed column', 'damaged', sql('ALTER TABLE records ADD vast ANY AS (zeroblob(1e9))')],
  ['an index on an expression', 'damaged', sql('CREATE INDEX i ON records (length(json))')],
  ['a format before the first', 'damaged', sql('PRAGMA user_version = -1')],
  [
    'too many records',
    'tooLarge',
    sql(`WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < ${MOST_RECORDS})
         INSERT INTO records SELECT 'frames', i, '' FROM n`),
  ],
  ['a trigger', 'damaged', sql('CREATE TRIGGER t AFTER INSERT ON records BEGIN DELETE FROM images; END')],
])('%s is refused as %s, untouched', (_name, problem, spoil) => {
  const path = samplePath();
  spoil(path);
  const before = readFileSync(path);
  expectProblem(path, problem);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a missing file is not created, and a folder is no project', () => {
  const path = samplePath();
  rmSync(path);
  expectProblem(path, 'missing');
  expect(existsSync(path)).toBe(false);
  expectProblem(dirname(path), 'notAProject');
});

test('a record from before a field existed gets its default, and opening writes nothing', () => {
  const path = samplePath();
  sql("UPDATE records SET json = json_remove(json, '$.seconds', '$.look')")(path);
  const before = readFileSync(path);
  const file = new ProjectFile(path);
  file.close();
  expect(file.project).toEqual(SAMPLE);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('statistics that another SQLite client has gathered are no damage', () => {
  const path = samplePath();
  sql('ANALYZE')(path);
  const file = new ProjectFile(path);
  file.close();
  expect(file.project).toEqual(SAMPLE);
});

test('migrations are taken all together or not at all', () => {
  withSqlite(samplePath(), (database) => {
    const next = [...MIGRATIONS, 'CREATE TABLE extra (id TEXT)'];
    expect(() => migrate(database, [...next, 'DROP TABLE nowhere'])).toThrow('no such table');
    expect(versionOf(database)).toBe(FORMAT_VERSION);

    // This would fail if the first attempt had left its table behind.
    migrate(database, next);
    expect(versionOf(database)).toBe(FORMAT_VERSION + 1);
  });
});
