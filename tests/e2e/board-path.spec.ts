import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from './support';
import { BoardPage } from './support/board';
import { deadEnd } from './support/server';

test('an author types a story, drags a character, regenerates, reopens the project and exports it', async ({
  launch,
  folder,
}) => {
  const [project, pdf] = [join(folder, 'Kite.panels'), join(folder, 'Kite.pdf')];
  let board = new BoardPage(await launch());
  await expect(board.page.getByRole('textbox', { name: 'Next frame' })).toBeFocused();

  await board.page.keyboard.type('Noor flies a kite on the beach.\n');
  await expect(board.box('Noor')).toBeVisible();
  await board.page.keyboard.type('Grandpa waves to her. "Hold on tight!" he shouts.\nThey walk home.');
  await expect(board.strip.getByRole('option')).toHaveCount(3);
  expect((await board.frame(2)).balloons).toMatchObject([
    { text: 'Hold on tight!', speaker: await board.idOf('Grandpa') },
  ]);
  await expect(board.page.locator('mark[data-who=Noor]')).toHaveText(['Noor', 'her']);
  await expect(board.page.getByRole('banner')).toContainText(/CPU|GPU/);

  await board.thumbnail(1).click();
  const before = await board.figure('Noor');
  await board.drag(board.box('Noor').locator('span'), { x: -60, y: 0 });
  const moved = await board.figure('Noor');
  expect(moved?.x).toBeLessThan(before?.x ?? 0);
  await expect(board.box('Noor')).toHaveAccessibleName(/pinned/);
  await board.button('Regenerate').click();
  expect(await board.figure('Noor')).toMatchObject({ x: moved?.x, y: moved?.y });

  await board.page.getByRole('textbox', { name: 'Title' }).fill('The Kite');
  await board.app.chooseFile(project);
  await board.button('Save As…').click();
  await expect(board.button('Save As…')).toBeHidden();
  await board.text(3).fill('They walk home at sunset.');
  const saved = await board.project();
  await board.app.quit();

  board = new BoardPage(await launch({ files: [project] }));
  await expect(board.text(3)).toHaveValue('They walk home at sunset.');
  await expect(board.box('Noor')).toHaveAccessibleName(/pinned/);
  expect(await board.project()).toEqual(saved);

  await board.app.chooseFile(pdf);
  await board.button('Export').click();
  await board.button('Export…').click();
  await expect(board.page.getByText(`Exported to ${pdf}`)).toBeVisible();
  const words = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' });
  expect(words).toMatch(/The\s+Kite/);
  expect(words).toMatch(/hold\s+on\s+tight/i);
});

test('a first start offers examples, and with no network says so in one line and loses nothing', async ({
  launch,
  folder,
}) => {
  const network = await deadEnd();
  const env = { HF_ENDPOINT: network.url, PANELWRIGHT_MODELS: join(folder, 'models') };
  const board = new BoardPage(await launch({ env }));
  await board.button(/^The hat thief/).click();
  await expect(board.text(1)).toHaveValue(/^Mia and Grandpa/);

  const alert = board.page.getByRole('alert');
  await expect(alert).toContainText(/download/i);
  const tries = network.connections();
  await board.button('Retry', alert).click();
  await expect.poll(network.connections).toBeGreaterThan(tries);
  await expect(alert).toHaveCount(1);
  await board.text(1).fill('Mia waits.');
  await board.reload();
  await expect(board.text(1)).toHaveValue('Mia waits.');
});
