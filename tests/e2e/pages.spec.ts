import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Locator } from '@playwright/test';
import { put } from '../../src/shared/document/edit';
import { emptyProject, framesInOrder, settingsOf } from '../../src/shared/document/project';
import { projectOf, told } from '../unit/pages/stories';
import { call, expect, test, type App } from './support';
import { addHarbour } from './support/harbour';
import { pdfText, read } from './support/readers';

const button = ({ page }: App, name: string): Locator => page.getByRole('button', { name, exact: true });

async function showPages(app: App): Promise<Locator> {
  await app.reload();
  await app.page.getByRole('banner').getByText('Pages').click();
  return app.page.getByRole('group', { name: 'Page 1' });
}

test('an author drags a gutter, changes the layout and exports what the tab shows', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const { page } = app;
  await addHarbour(app);
  const first = await showPages(app);
  await expect(first).toContainText('The boats came in.');

  const gutter = first.getByRole('slider', { name: 'Gutter between rows' }).first();
  const topOfGutter = async (): Promise<number> => Math.round((await gutter.boundingBox())?.y ?? NaN);
  await gutter.hover({ trial: true });
  const before = await topOfGutter();
  const { x = 0, y = 0 } = (await gutter.boundingBox()) ?? {};
  await page.mouse.move(x + 40, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 35, { steps: 3 });
  await page.mouse.up();
  await expect
    .poll(async () => Object.keys(settingsOf((await call(page, 'project')).project).pages.draggedGutters))
    .toHaveLength(1);
  await expect.poll(topOfGutter).toBe(before + 30);
  await app.menu('undo');
  await expect.poll(topOfGutter).toBe(before);

  await button(app, 'Picture book').click();
  await page.getByLabel('Folded booklet').check();
  await page.getByLabel('Paper').selectOption('letter');
  await expect(page.getByText('4 sides')).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('main').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  const pdf = join(folder, 'a.pdf');
  await app.chooseFile(pdf);
  await app.menu('export');
  await button(app, 'Export…').click();
  await expect(page.getByText(`Exported to ${pdf}`)).toBeVisible();
  expect(read('pdfinfo', pdf)).toMatch(/Pages: +4[^]*792 x 612/);
  expect(pdfText(pdf)).toContain('"Look!" said Mia.');
});

test('a long export shows its progress, and cancelling leaves the earlier file', async ({
  launch,
  folder,
}) => {
  const app = await launch();
  const long = projectOf(Array.from({ length: 300 }, () => told('The tide came in.')));
  await call(
    app.page,
    'commit',
    framesInOrder(long).map((frame) => put(emptyProject(), 'frames', frame)),
  );
  await app.reload();
  const path = join(folder, 'old.gif');
  await writeFile(path, 'precious');
  await app.chooseFile(path);
  await app.menu('export');
  await app.page.getByText('GIF', { exact: true }).click();
  await button(app, 'Export…').click();
  await expect(app.page.getByRole('progressbar', { name: 'Filming' })).toBeVisible();
  await button(app, 'Cancel').click();
  await expect(button(app, 'Export…')).toBeEnabled();
  expect(await readFile(path, 'utf8')).toBe('precious');
  expect((await readdir(folder)).sort()).toEqual(['.data', 'old.gif']);
});

test('Copy frame fills the clipboard, and Print hands the pages to the system', async ({ launch }) => {
  const app = await launch();
  await addHarbour(app);
  await app.reload();
  await call(app.page, 'copyFrame', 'frame-1');
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readImage().getSize())).toEqual({
    width: 1920,
    height: 1080,
  });

  const printed = app.electron.evaluate(
    ({ app: electron }) =>
      new Promise((resolve) =>
        electron.once('web-contents-created', (_event, contents) => {
          contents.print = (options, done) =>
            void contents.executeJavaScript('document.body.textContent').then((text: string) => {
              resolve({ ...options, text });
              done?.(true, '');
            });
        }),
      ),
  );
  await app.menu('print');
  expect(await printed).toMatchObject({
    pageSize: { width: 210_000, height: 297_000 },
    text: expect.stringContaining('Look!'),
  });
});

test('the window letters in the bundled typefaces', async ({ launch }) => {
  const { page } = await launch();
  for (const font of ['400 12px Bangers', '700 12px "Comic Neue"']) {
    expect(
      await page.evaluate(async (name) => (await document.fonts.load(name)).length, font),
    ).toBeGreaterThan(0);
  }
});
