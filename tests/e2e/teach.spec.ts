import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { toPng } from '../../src/main/images';
import { settingsOf } from '../../src/shared/document/project';
import { call, expect as usually, test } from './support';
import { seriousFaults } from './support/axe';

/** Teaching begins with loading its models. */
const expect = usually.configure({ timeout: 120_000 });

const CAPTIONS = ['Ruby stands.', 'Sky stands.', 'Ruby meets Sky.'];
const GREY = [200, 200, 200];

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });
const openTab = (page: Page): Promise<void> => page.getByRole('navigation').getByText('Teach').click();

/** Ruby is a red block on the left, and Sky a blue one on the right. One caption is misspelt, and one picture missing. */
async function writeFrames(folder: string): Promise<string> {
  await mkdir(folder);
  const captions = Array.from({ length: 12 }, (_, index) => CAPTIONS[index % 3] ?? '');
  for (const [index, caption] of captions.entries()) {
    const row = [
      caption.includes('Ruby') ? [220, 30, 30] : GREY,
      GREY,
      caption.includes('Sky') ? [30, 90, 230] : GREY,
    ];
    const data = Uint8Array.from([...row, ...row].flat());
    await writeFile(join(folder, `${index}.png`), await toPng({ width: 3, height: 2, data }));
  }
  const rows = captions.with(0, 'Rbuy stands.').map((caption, index) => `${index}.png,${caption}`);
  await writeFile(
    join(folder, 'metadata.csv'),
    ['file_name,text', ...rows, 'gone.png,Sky waves.'].join('\n'),
  );
  return folder;
}

async function drop(page: Page, path: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
}

test('a folder is checked, taught across a quit, scored, and used by another project', async ({
  launch,
  folder,
}) => {
  test.slow();
  const frames = await writeFrames(join(folder, 'frames'));
  const story = join(folder, 'story.txt');
  await writeFile(story, 'Ruby waved at Sky.');
  let app = await launch({ files: [story] });
  let { page } = app;
  await openTab(page);

  await test.step('only a folder that the author has chosen is read', async () => {
    const source = { folder: frames, captions: {}, cast: [] };
    await expect(call(page, 'surveyFolder', source)).rejects.toThrow('choose this folder');
    await expect(call(page, 'runJob', { name: 'surveyFolder' as never, request: source })).rejects.toThrow(
      /^Refused/,
    );
    await expect(button(page, 'Teach this cast')).toBeEnabled();
    expect(await seriousFaults(page)).toEqual([]);
    await mkdir(join(folder, 'empty'));
    await app.chooseFile(join(folder, 'empty'));
    await button(page, 'Choose a folder…').press('Enter');
    await expect(page.getByRole('alert')).toContainText('Add a metadata.csv');
    await expect(button(page, /^Teach for/)).toBeDisabled();
    await drop(page, frames);
  });

  await test.step('the cast is proposed, and a caption is fixed', async () => {
    const cast = page.getByRole('group', { name: 'Cast', exact: true }).getByRole('listitem');
    await expect(cast).toHaveText([/Sky\s*8 frames/, /Ruby\s*7 frames/]);
    await expect(page.getByText('1 picture will be skipped')).toBeVisible();
    await expect(page.getByText(/^12 frames are too few/)).toBeVisible();
    await page.getByLabel('Caption of 0.png').fill('Ruby stands.');
    await page.keyboard.press('Enter');
    await expect(cast).toHaveText([/8 frames/, /8 frames/]);
    await expect(page.getByRole('img', { name: '0.png', exact: true })).toBeVisible();
    expect(await seriousFaults(page)).toEqual([]);
  });

  await test.step('regions shrink as γ rises', async () => {
    await button(page, 'Regions').click();
    const dimmed = page.getByRole('list', { name: 'Regions' }).locator('.dimmed');
    await dimmed.first().waitFor({ state: 'attached' });
    // Over all pictures, since the edges of any one may be too sharp for γ to move.
    const dimmedAfter = async (key: string): Promise<number> => {
      await page.getByRole('slider').press(key);
      return dimmed.evaluateAll((paths) => paths.map((path) => path.getAttribute('d')).join('').length);
    };
    expect(await dimmedAfter('End')).toBeGreaterThan(await dimmedAfter('Home'));
    await page.getByRole('slider').fill('0.25');
  });

  await test.step('teaching is paused, and offered again after a quit', async () => {
    await page.getByLabel('Minutes').fill('0.1');
    await page.keyboard.press('Enter');
    await button(page, 'Teach for 6 s').press('Enter');
    await expect(page.getByRole('figure', { name: 'Loss of the tokenizer' })).toContainText(/\d/);
    await button(page, 'Pause').click();
    await expect(button(page, 'Resume')).toBeFocused();
    expect(await seriousFaults(page)).toEqual([]);
    await app.quit();
    ({ page } = app = await launch());
    await openTab(page);
    await expect(page.getByRole('figure', { name: 'Loss of the tokenizer' })).toContainText(/\d/);
    await button(page, 'Resume').click();
  });

  await test.step('it is scored, and paints the project', async () => {
    await expect(page.getByRole('group', { name: 'Character F1' })).toContainText(/\d\.\d\d/);
    await expect(page.getByText('Going on from where teaching stopped.')).toBeVisible();
    await expect(page.getByRole('img', { name: 'Ruby’s top tokens' })).toBeVisible();
    expect(await seriousFaults(page)).toEqual([]);
    await button(page, 'Paint with it').click();
    await expect(page.getByRole('group', { name: 'Text, plan and completion' })).toContainText(
      'Ruby waved at Sky.',
    );
  });

  await test.step('another project uses its world', async () => {
    await app.chooseFile(join(folder, 'taught.panels'));
    await call(page, 'runCommand', 'saveAs');
    const other = await app.windowFrom(() => app.menu('newProject'));
    await openTab(other);
    await button(other, 'Use another project’s world…').click();
    await expect(other.getByRole('group', { name: 'Cast of “frames”' })).toContainText('Ruby');
    const worldOf = async (own: Page): Promise<unknown> =>
      settingsOf((await call(own, 'project')).project).painting.world;
    expect(await worldOf(other)).toEqual(await worldOf(page));
  });

  await test.step('“Teach this cast” starts at once, and the Board goes on drawing', async () => {
    await openTab(page);
    await button(page, 'Done').click();
    await button(page, 'Teach this cast').click();
    await button(page, 'Board').click();
    await page.getByRole('textbox', { name: 'Next frame' }).pressSequentially('Sky ran.');
    await expect(page.getByRole('group', { name: 'Text, plan and completion' })).toContainText('Sky ran.');
    await openTab(page);
    await expect(page.getByRole('group', { name: 'Before teaching' })).toBeVisible();
    await button(page, 'Pause').click();
    await button(page, 'Discard…').click();
    await button(page, 'Discard').click();
    await expect(button(page, 'Teach for 2 min 30 s')).toBeVisible();
    expect(await call(page, 'pausedLesson')).toBeNull();
  });
});
