import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Locator } from '@playwright/test';
import { ROOT } from '../../scripts/launcher/folders.js';
import { settingsOf } from '../../src/shared/document/project';
import { expect, test } from './support';
import { BoardPage } from './support/board';

const SAMPLE = join(ROOT, '..', 'shared', 'data', 'formats', 'fountain', 'brick-and-steel.fountain');
const SCRIPT = 'Title: Ferry\n\nEXT. BEACH - NIGHT\n\nNora runs.\n\nNORA\nWait for me!\n\nIt rains.\n';

async function drop(target: Locator, name: string, text: string): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

test('a script is previewed, imported, revised by a drop, and undone', async ({ launch, folder }) => {
  const board = new BoardPage(await launch());
  const { app, page } = board;
  const dialog = page.getByRole('dialog');
  await writeFile(join(folder, 'ferry.fountain'), SCRIPT);
  await app.chooseFile(join(folder, 'ferry.fountain'));
  await board.button('Import a story or script…').click();
  await expect(dialog.getByRole('listitem')).toHaveText([/BEACH.*Nora runs/, /NORA: Wait/, /It rains/]);
  await board.button('Import', dialog).click();
  await expect.poll(async () => (await board.frames()).filter(({ staging }) => staging).length).toBe(3);
  const before = await board.frames();
  expect(before[0]?.staging).toMatchObject({ place: 'beach', time: 'night' });
  expect(settingsOf(await board.project()).pages.layout).toBe('storyboard');

  await drop(board.stage, 'ferry 2.fountain', SCRIPT.replace('It rains.', 'A dog barks.\n\nNora sits.'));
  await expect(dialog.getByRole('status')).toHaveText('2 unchanged, 2 new, 1 removed');
  await board.button('Update', dialog).click();
  await expect
    .poll(() => board.texts())
    .toEqual(['Nora runs.', 'NORA: Wait for me!', 'A dog barks.', 'Nora sits.']);
  expect((await board.frames()).slice(0, 2)).toEqual(before.slice(0, 2));
  await app.menu('undo');
  await expect.poll(() => board.frames()).toEqual(before);

  await drop(page.getByRole('banner'), 'empty.txt', ' ');
  await expect(page.getByText('empty.txt: the story is empty.')).toBeVisible();

  await drop(page.getByRole('banner'), 'more.txt', 'Ivo walked down the long road to the sea. '.repeat(8));
  await expect(dialog.getByRole('status')).toHaveText('2 frames');
  await dialog.getByLabel('One frame a paragraph').check();
  await expect(dialog.getByRole('status')).toHaveText('1 frame');
  await board.button('Import', dialog).click();
  await expect.poll(() => board.frames()).toHaveLength(4);
});

/** Each speaker and their words, found in the sample with none of the product's code. */
function speechesIn(script: string): [string, string][] {
  return [...script.matchAll(/\n\n\s*([A-Z ]+?)(?: \^)?\n((?:.+\n?)+?)(?=\n\n|\n?$)/g)].flatMap(
    ([, name = '', body = '']) =>
      body
        .split(/^\s*\(.*\)$/m)
        .map((words) => words.replace(/[*_]/g, '').replace(/\s+/g, ' ').trim())
        .filter(Boolean)
        .map((words): [string, string] => [name, words]),
  );
}

test('the Fountain sample has every line under its speaker, on the board and in a PDF', async ({
  cli,
  folder,
}) => {
  test.skip(!existsSync(SAMPLE), `${SAMPLE} is absent.`);
  const speeches = speechesIn(await readFile(SAMPLE, 'utf8'));
  expect(speeches).toHaveLength(22);

  const drawn = await cli(['draw', SAMPLE, '-o', 'a.pdf', '--layout', 'storyboard', '--json']);
  expect(drawn.code, drawn.stderr).toBe(0);
  const { cast, frames } = JSON.parse(drawn.stdout) as {
    cast: { name: string }[];
    frames: { balloons: { speaker: string; text: string }[] }[];
  };
  const balloons = frames.flatMap((frame) => frame.balloons);
  expect(balloons.map(({ speaker, text }) => [speaker.toUpperCase(), text])).toEqual(
    speeches.map(([name, words]) => [expect.stringContaining(name), words]),
  );
  expect(cast.map(({ name }) => name).join()).not.toMatch(/door|porsche|inches|the end/i);

  const { stdout } = await promisify(execFile)('pdftotext', ['-raw', join(folder, 'a.pdf'), '-']);
  const printed = stdout.replace(/\([^()]*\)|[\s:]/g, '');
  for (const speech of speeches) expect(printed).toContain(speech.join('').replace(/[\s:]/g, ''));
});
