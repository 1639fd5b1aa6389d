import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { imageUrl } from '../../src/shared/ipc/images';
import { expect, test } from './support';
import { seriousFaults } from './support/axe';
import { BoardPage } from './support/board';
import { savedBoard, TEXTS } from './support/saved';

const SECRET = 'a private photograph';
const PHOTO = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="6"><desc>${SECRET}</desc><circle r="5"/></svg>`;

async function holdsSecret(folder: string): Promise<boolean> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return (await Promise.all(files.map((file) => readFile(file)))).some((bytes) => bytes.includes(SECRET));
}

test('a deleted photo leaves the file, comes back with an earlier version, and goes with the history', async ({
  launch,
  folder,
}) => {
  const first = await launch();
  const [writing, path] = await savedBoard(first, folder);
  const chooser = first.page.waitForEvent('filechooser');
  await writing.button('Setting').click();
  await writing.button('Choose a picture…').click();
  await (await chooser).setFiles({ name: 'us.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(PHOTO) });
  await expect(writing.stage.locator('image')).toBeVisible();
  const before = await writing.frames();
  await first.menu('save');
  expect((await readFile(path)).includes(SECRET)).toBe(true);
  await writing.thumbnail(1).click();
  await writing.press('Delete');
  expect(await writing.texts()).toEqual(TEXTS.slice(1));
  await first.quit();
  expect((await readFile(path)).includes(SECRET)).toBe(false);
  expect((await readdir(folder)).sort()).toEqual(['.data', 'Boats.panels']);

  const app = await launch({ files: [path] });
  const board = new BoardPage(app);
  const dialog = app.page.getByRole('dialog', { name: 'Version history' });
  await app.menu('versionHistory');
  await expect(dialog.getByRole('listitem')).toHaveText([/Differs from now/, /The tide/, /They went/]);
  await expect(dialog.getByRole('status')).toHaveText('Changes 1 frame');
  expect(await seriousFaults(app.page)).toEqual([]);
  await board.button('Restore').click();
  await expect(dialog).toBeHidden();
  expect(await board.frames()).toEqual(before);
  const picture = imageUrl(before[0]?.picture?.hash ?? '');
  expect(await app.page.evaluate(async (url) => (await fetch(url)).text(), picture)).toBe(PHOTO);
  await app.menu('undo');
  expect(await board.texts()).toEqual(TEXTS.slice(1));

  await app.menu('versionHistory');
  await expect(dialog.getByRole('status')).toHaveText('The same as now');
  await board.button('Delete history…').click();
  await board.button('Delete', dialog).click();
  await expect(dialog).toContainText('There is no earlier version yet.');
  await app.quit();
  expect((await readFile(path)).includes(SECRET)).toBe(false);
  expect(await holdsSecret(join(folder, '.data', 'history'))).toBe(false);
});
