import { execFile } from 'node:child_process';
import { chmod, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { put } from '../../src/shared/document/edit';
import { settingsOf } from '../../src/shared/document/project';
import { call, expect, test } from './support';
import { commandFor, ELECTRON } from './support/app';

async function setTitle(page: Page, title: string): Promise<void> {
  const { project } = await call(page, 'project');
  await call(page, 'commit', [put(project, 'settings', { ...settingsOf(project), title })]);
}

async function titleIn(page: Page): Promise<string> {
  return settingsOf((await call(page, 'project')).project).title;
}

test('an untitled project comes back after a crash and after quitting', async ({ launch }) => {
  const first = await launch();
  await setTitle(first.page, 'Before the crash');
  await first.crash();

  const second = await launch();
  expect(await titleIn(second.page)).toBe('Before the crash');
  await setTitle(second.page, 'Before quitting');
  await second.quit();

  const third = await launch();
  expect(await titleIn(third.page)).toBe('Before quitting');
  expect(await third.titles()).toEqual(['Untitled – Panelwright']);
});

test('a saved project is one file, is recent, and has one window', async ({ launch, folder }) => {
  const path = join(folder, 'Kite.panels');
  const first = await launch();
  await first.saveAs(join(folder, 'Kite'));
  await setTitle(first.page, 'Saved');
  await first.quit();
  expect((await readdir(folder)).sort()).toEqual(['.data', 'Kite.panels']);

  const app = await launch();
  expect(await call(app.page, 'recentProjects')).toEqual([{ name: 'Kite', path }]);
  await app.chooseFile(path);
  await Promise.all([app.page.waitForEvent('load'), app.menu('openProject')]);
  expect(await titleIn(app.page)).toBe('Saved');

  await call(app.page, 'openRecent', path);
  // A second start hands over its files and ends.
  const story = join(folder, 'story.txt');
  await writeFile(story, 'Ben ran.');
  const { args, env } = commandFor(join(folder, '.data'), { files: [path, story] });
  await promisify(execFile)(ELECTRON, args, { env });
  await expect.poll(() => app.titles()).toEqual(['Kite – Panelwright', 'Untitled – Panelwright']);
});

test('edits to a read-only project are refused, kept, and saved elsewhere', async ({ launch, folder }) => {
  const path = join(folder, 'Locked.panels');
  const first = await launch();
  await first.saveAs(path);
  await first.quit();
  await chmod(path, 0o444);
  const before = await readFile(path);

  const app = await launch({ files: [path] });
  await expect(setTitle(app.page, 'Kept')).rejects.toThrow(`${path}: this project is read-only.`);
  await expect(app.page.getByRole('status', { name: 'Saving' })).toHaveText('Not saved');
  await app.saveAs(join(folder, 'Copy.panels'));
  expect(await titleIn(app.page)).toBe('Kept');
  expect(await app.titles()).toEqual(['Copy – Panelwright']);
  expect((await readFile(path)).equals(before)).toBe(true);
});

test('a file that is no project gets one line, and closing untitled work asks first', async ({
  launch,
  folder,
}) => {
  const path = join(folder, 'notes.panels');
  await writeFile(path, 'Buy milk.');
  const app = await launch();
  await app.chooseFile(path);
  await app.menu('openProject');
  await expect.poll(() => app.messages()).toEqual([`${path}: this is not a Panelwright project.`]);

  await setTitle(app.page, 'Draft');
  await app.windowFrom(() => app.menu('newProject'));
  const window = await app.electron.browserWindow(app.page);
  for (const [answer, windowsLeft] of [
    ['Cancel', 2],
    ['Don’t Save', 1],
  ] as const) {
    await app.answerMessages(answer);
    await window.evaluate((own) => own.close());
    await expect.poll(() => app.messages()).toEqual(['Save “Untitled” before closing?']);
    await expect.poll(() => app.titles()).toHaveLength(windowsLeft);
  }
  await app.quit();
  expect(await readdir(join(folder, '.data', 'untitled'))).toEqual([]);
});

test('an example opens in the blank window', async ({ launch }) => {
  const app = await launch();
  const examples = await call(app.page, 'examples');
  expect(examples.length).toBeGreaterThanOrEqual(3);
  await expect(call(app.page, 'openExample', 'nowhere.txt')).rejects.toThrow('There is no example');

  const loaded = app.page.waitForEvent('load');
  // The page that asked is gone before it hears the answer.
  call(app.page, 'openExample', 'the-hat-thief.txt').catch(() => undefined);
  await loaded;
  expect(await titleIn(app.page)).toMatch(/^The hat thief$/i);
  expect(await app.titles()).toHaveLength(1);
});
