import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import type { Frame } from '../../src/shared/document/frame';
import { framesInOrder, settingsOf } from '../../src/shared/document/project';
import { insertFrames } from '../../src/shared/edits/frames';
import { openImage } from '../../src/main/images';
import { DATA_FOLDER } from '../unit/support/data';
import { call, expect, test } from './support';
import { seriousFaults } from './support/axe';
import { drop } from './support/photos';
import { deadEnd } from './support/server';

const PHOTOS = join(DATA_FOLDER, 'photos/captioned');

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });
const part = (page: Page, number: number): Locator =>
  page.getByRole('textbox', { name: `Photo ${number} text` });

async function framesOf(page: Page): Promise<Frame[]> {
  return framesInOrder((await call(page, 'project')).project);
}

function disc(colour: string): Promise<Buffer> {
  return openImage(`<svg width="300" height="200"><circle cx="150" cy="100" r="70" fill="${colour}"/></svg>`)
    .png()
    .toBuffer();
}

test('photos come in by drop, paste and pick, and nothing is downloaded unasked', async ({
  launch,
  folder,
}) => {
  const album = join(folder, 'album');
  await mkdir(join(album, 'more'), { recursive: true });
  const [red, blue] = [await disc('red'), await disc('blue')];
  const files = { '11.png': red, 'more/2.png': blue, 'broken.jpg': 'no picture', '.DS_Store': 'x' };
  for (const [name, contents] of Object.entries(files)) await writeFile(join(album, name), contents);
  const hub = await deadEnd();
  const app = await launch({ env: { PANELWRIGHT_MODELS: join(folder, 'models'), HF_ENDPOINT: hub.url } });
  const { page } = app;
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const expectFiles = (...names: string[]): Promise<void> =>
    expect.poll(async () => (await framesOf(page)).map(({ photo }) => photo?.file)).toEqual(names);

  await test.step('the empty tab says what to do', async () => {
    await button(page, 'Photos').click();
    await expect(page.getByRole('heading', { name: 'Drop photos, get a story' })).toBeVisible();
    expect(await seriousFaults(page)).toEqual([]);
  });

  await test.step('a folder is dropped on another tab', async () => {
    await button(page, 'Board').click();
    await drop(page, [album]);
    await expect(button(page, /^Download \d+ MB$/)).toBeVisible();
    await expectFiles('2.png', '11.png');
    await expect(page.getByRole('alert')).toHaveText(
      /^\s*broken\.jpg: this is not a JPEG.* It is skipped\.\s*$/,
    );
    expect(await seriousFaults(page)).toEqual([]);
  });

  await test.step('the download waits to be agreed to', async () => {
    expect(hub.connections()).toBe(0);
    await button(page, /^Download/).click();
    await expect(page.getByText(/could not be downloaded/)).toBeVisible();
    await button(page, 'Retry').click();
    await button(page, 'Not now').click();
  });

  await test.step('photos are moved and removed, by pointer and by key', async () => {
    await button(page, 'Photo 2: 11.png').dragTo(button(page, 'Photo 1: 2.png'), {
      targetPosition: { x: 40, y: 4 },
    });
    await expectFiles('11.png', '2.png');
    await page.keyboard.press('Alt+Shift+ArrowDown');
    await expectFiles('2.png', '11.png');
    await expect(button(page, 'Photo 2: 11.png')).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Delete');
    await expectFiles('11.png');
    await expect(button(page, 'Photo 1: 11.png')).toBeFocused();
  });

  await test.step('one is pasted, and a repeat is picked', async () => {
    await page.evaluate(
      (bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], 'pasted.png'));
        document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      },
      [...blue],
    );
    await expectFiles('11.png', 'pasted.png');
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Add photos…').click();
    await (await choosing).setFiles(join(album, 'more/2.png'));
    await expectFiles('2.png', '11.png', 'pasted.png');
    await expect(page.getByRole('alert')).toContainText('2.png: this looks like a repeat of pasted.png.');
  });

  await test.step('removing the last photo brings the invitation back', async () => {
    for (let left = 3; left > 0; left--) await button(page, `Remove photo ${left}`).click();
    await expect(button(page, 'Choose photos…')).toBeVisible();
    await app.menu('undo');
    await expectFiles('2.png');
  });

  await test.step('of 200 photos, only those in view are rendered', async () => {
    const { project } = await call(page, 'project');
    const [{ picture, photo } = {}] = framesInOrder(project) as Partial<Frame>[];
    await call(
      page,
      'commit',
      insertFrames(
        project,
        1,
        Array.from({ length: 199 }, () => ({ picture, photo })),
      ),
    );
    await app.reload();
    await button(page, 'Photos').click();
    await button(page, 'Photo 1: 2.png').press('End');
    await expect(button(page, 'Photo 200: 2.png')).toBeFocused();
    await expect(button(page, 'Photo 200: 2.png')).toBeInViewport();
    expect(await page.getByRole('listitem').count()).toBeLessThan(20);
  });
  expect(errors).toEqual([]);
});

test('photos become a story that the author steers, and then drawings', async ({ launch, folder }) => {
  test.skip(!existsSync(PHOTOS), 'The sample photos are absent.');
  // The first run downloads the models.
  test.setTimeout(600_000);
  const names = (await readdir(PHOTOS)).sort().slice(1, 3);
  for (const name of names) await copyFile(join(PHOTOS, name), join(folder, name));
  const app = await launch();
  const { page } = app;
  page.setDefaultTimeout(30_000);
  await app.resize(1440, 860);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const slowly = { timeout: 400_000 };
  const finished = (): Promise<void> => expect(button(page, 'Write again')).toBeVisible(slowly);
  const inspector = page.getByRole('region', { name: 'Inspector' });
  const enter = async (label: string, words: string): Promise<void> => {
    await page.getByRole('textbox', { name: label, exact: true }).fill(words);
    await page.keyboard.press('Enter');
  };

  await test.step('stopping keeps what has streamed in', async () => {
    await button(page, 'Photos').click();
    await enter('Add a name', 'Ana');
    await page.getByLabel('Pronoun').selectOption('she');
    await drop(
      page,
      names.map((name) => join(folder, name)),
    );
    const download = button(page, /^Download/);
    await download.or(page.getByText('Looking at the photos')).waitFor();
    if (await download.isVisible()) await download.click();
    await page.waitForFunction(
      () => {
        if (!document.querySelector<HTMLTextAreaElement>('[aria-label="Photo 1 text"]')?.value) return false;
        [...document.querySelectorAll('button')]
          .find(({ innerText }) => innerText.trim() === 'Stop')
          ?.click();
        return true;
      },
      null,
      { ...slowly, polling: 20 },
    );
    await button(page, 'Write the rest').waitFor();
    const kept = await part(page, 1).inputValue();
    await button(page, 'Write the rest').click();
    await finished();
    await expect(part(page, 1)).toHaveValue(kept);
    await expect(part(page, 2)).toHaveValue(/[.!?”"]$/);
    expect(kept + (await part(page, 2).inputValue())).toContain('Ana');
  });

  await test.step('a word shows where it came from, under the pointer and the caret', async () => {
    const { features = [] } = (await framesOf(page))[1]?.photo ?? {};
    await part(page, 1).fill(`${features[0]?.noun.split(' ').at(-1)} was my own word.`);
    await part(page, 1).hover({ position: { x: 14, y: 16 } });
    await expect(inspector).toContainText('was seen here, in photo 2');
    await expect(inspector.locator('canvas')).toBeVisible();
    await page.mouse.move(0, 0);
    await expect(inspector.locator('canvas')).toBeHidden();
    for (let left = ' was my own word.'.length; left > 0; left--) await page.keyboard.press('ArrowLeft');
    await expect(inspector).toContainText('was seen here, in photo 2');
  });

  await test.step('a fixed caption and features steer a rewrite, which spares the author’s words', async () => {
    const own = await part(page, 1).inputValue();
    await button(page, /^Photo 2:/).click();
    await enter('Caption', 'A goat stands near a tractor.');
    await button(page, 'Strike out tractor').click();
    await enter('Add a feature', 'a kite');
    await button(page, 'Short').click();
    const alpha = page.getByRole('slider', { name: 'α' });
    await expect(alpha).toHaveValue('0.5');
    await alpha.press('End');
    expect(await seriousFaults(page)).toEqual([]);
    await expect(button(page, 'Use them')).toBeVisible();
    await button(page, 'Write again').click();
    await expect(part(page, 2)).toHaveValue(/kite/, slowly);
    await finished();
    await expect(button(page, 'Use them')).toBeHidden();
    await expect(part(page, 1)).toHaveValue(own);
    await button(page, 'List and corpus').click();
    await expect(inspector.getByRole('list', { name: 'objects' })).toContainText('kite');
    await expect(inspector).not.toContainText('tractor');
    await expect(inspector.locator('ins').first()).toBeVisible();
    await app.menu('switchTheme');
    expect(await seriousFaults(page)).toEqual([]);
  });

  await test.step('the story is a picture book, and can be drawn', async () => {
    expect(settingsOf((await call(page, 'project')).project).pages.layout).toBe('book');
    await button(page, 'Draw this story').click();
    await button(page, 'Add drawn frames after the photos').click();
    const drawn = async (): Promise<boolean[]> =>
      (await framesOf(page)).map(({ staging }) => staging !== null);
    await expect.poll(drawn, slowly).toEqual([false, false, true, true]);
  });
  expect(errors).toEqual([]);
});
