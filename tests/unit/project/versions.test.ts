import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ProjectFile } from '../../../src/main/project/project-file';
import { forgetAbandoned, Versions } from '../../../src/main/project/versions';
import { applyEdit } from '../../../src/shared/document/edit';
import { restoreEdit } from '../../../src/shared/edits/restore';
import { keepTakes } from '../../../src/shared/edits/takes';
import { projectOf, told } from '../pages/stories';
import { temporaryFolder } from '../support/folder';
import { SAMPLE, samplePath } from './support';

const HOUR = 60 * 60 * 1000;

test('the newest versions are all kept, and before them the last of each day', () => {
  const versions = new Versions(temporaryFolder(), 'kite.panels');
  const start = new Date(2030, 0, 1).getTime();
  for (let hour = 0; hour < 72; hour++) versions.keep(SAMPLE, start + hour * HOUR);
  const hours = versions.list().map(({ time }) => (time - start) / HOUR);
  expect(hours).toEqual([...Array.from({ length: 24 }, (_, index) => 71 - index), 47, 23]);
});

test('two versions of one moment are both kept, and come back as they were', () => {
  const file = new ProjectFile(samplePath());
  const versions = new Versions(temporaryFolder(), file.path);
  const other = projectOf([told('They went home.')]);
  for (const project of [SAMPLE, other]) versions.keep(project, 5);
  expect(versions.list().map((version) => versions.bringBack(version, file))).toEqual([other, SAMPLE]);
  file.close();
});

test('only a history that has been left for a year is forgotten', () => {
  const root = temporaryFolder();
  const [old, recent] = [new Versions(root, 'old.panels'), new Versions(root, 'recent.panels')];
  old.keep(SAMPLE);
  for (const name of readdirSync(root)) utimesSync(join(root, name), 0, 0);
  recent.keep(SAMPLE);
  forgetAbandoned(root);
  expect([old.list().length, recent.list().length]).toEqual([0, 1]);
});

test('restoring changes only what differs, and keeps later takes', () => {
  const then = projectOf([told('One.'), told('Two.')]);
  const changed = projectOf([told('One.'), told('Too.'), told('Three.')], {}, { title: 'New' });
  const now = applyEdit(changed, keepTakes(changed, 'frame-0'));
  const edit = restoreEdit(now, then);
  expect(edit.map(({ id }) => id).sort()).toEqual(['frame-1', 'frame-2', 'project']);
  expect(applyEdit(now, edit)).toEqual({ ...then, takes: now.takes });
});
