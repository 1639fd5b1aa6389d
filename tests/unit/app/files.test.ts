import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RecentPaths } from '../../../src/main/app/recent';
import { FileError, writeWhole } from '../../../src/main/files';
import { temporaryFolder } from '../support/folder';

test('a write that fails leaves the old file, nothing else, and a line that names it', () => {
  const folder = temporaryFolder();
  const path = join(folder, 'board.pdf');
  writeFileSync(path, 'old');

  const failing = (): void =>
    writeWhole(path, (temporary) => {
      writeFileSync(temporary, 'half');
      throw new FileError(temporary, 'the disk is full.');
    });
  expect(failing).toThrow(`${path}: the disk is full.`);
  expect(readdirSync(folder)).toEqual(['board.pdf']);
  expect(readFileSync(path, 'utf8')).toBe('old');

  writeWhole(path, (temporary) => writeFileSync(temporary, 'new'));
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('recent projects are newest first, each once, only those that exist, and outlive a spoilt list', async () => {
  const folder = temporaryFolder();
  const list = join(folder, 'recent.json');
  for (const name of ['recent.json', 'a.panels', 'b.panels']) writeFileSync(join(folder, name), '{');

  const recent = new RecentPaths(list, () => undefined);
  for (const name of ['a', 'b', 'gone', 'a']) await recent.add(join(folder, `${name}.panels`));
  expect(new RecentPaths(list, () => undefined).list().map(({ name }) => name)).toEqual(['a', 'b']);
});
