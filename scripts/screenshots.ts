/** Follows docs/tutorial.md in the real application, and retakes the manual's pictures. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sharp } from '../src/main/images/sharp';
import { App } from '../tests/e2e/support/app';
import { BoardPage } from '../tests/e2e/support/board';
import { outputOfCli } from '../tests/e2e/support/cli';
import { ROOT } from './launcher/folders.js';

const IMAGES = join(ROOT, 'docs', 'images');
const EXAMPLE = join(ROOT, 'resources', 'examples', 'the-hat-thief.txt');

async function save(name: string, picture: Buffer): Promise<void> {
  await sharp(picture)
    .png({ palette: true, dither: 0, effort: 4 })
    .toFile(join(IMAGES, `${name}.png`));
}

async function shoot(board: BoardPage, name: string): Promise<void> {
  await board.project();
  await board.saveState.getByText('Saved', { exact: true }).waitFor();
  await board.page.mouse.move(0, 0);
  await board.page.evaluate(() => document.fonts.ready);
  await save(name, await board.page.screenshot({ animations: 'disabled' }));
}

async function inWindow(
  folder: string,
  files: string[],
  steps: (board: BoardPage) => Promise<void>,
): Promise<void> {
  const app = await App.launch(folder, { files });
  try {
    await app.resize(1440, 860);
    await steps(new BoardPage(app));
  } finally {
    await app.quit();
  }
}

async function followTutorial(board: BoardPage): Promise<void> {
  const { page, app } = board;
  const openTab = (name: string): Promise<void> => page.getByRole('banner').getByText(name).click();
  const story =
    /```text\n([^`]+)\n```/.exec(readFileSync(join(ROOT, 'docs', 'tutorial.md'), 'utf8'))?.[1] ?? '';

  await page.getByRole('textbox', { name: 'Next frame' }).pressSequentially(story);
  await board.title.fill('The kite');
  await board.thumbnail(1).click();
  await shoot(board, 'tutorial-write');

  await board.thumbnail(2).click();
  await board.drag(board.box('Nora'), { x: -40, y: 0 });
  await board.inspector.getByRole('button', { name: 'Surprised' }).click();
  await board.button('Regenerate').click();
  await shoot(board, 'tutorial-stage');

  await openTab('Cast');
  await page.getByText('Nora', { exact: true }).click();
  await shoot(board, 'tutorial-cast');

  await openTab('Pages');
  await page.getByRole('group', { name: 'Page 1' }).waitFor();
  await shoot(board, 'tutorial-pages');

  await app.menu('export');
  await shoot(board, 'tutorial-export');
}

async function showExample(board: BoardPage): Promise<void> {
  await board.thumbnail(2).click();
  await board.box('Mia').click();
  await shoot(board, 'board');
}

async function exportStrip(folder: string): Promise<void> {
  const frames = readFileSync(EXAMPLE, 'utf8').split('\n\n');
  writeFileSync(join(folder, 'the-hat-thief.txt'), [0, 1, 2, 6].map((index) => frames[index]).join('\n\n'));
  await outputOfCli(folder, 'draw the-hat-thief.txt -o strip.png --layout strip --width 1600'.split(' '));
  await save(
    'strip',
    await sharp(join(folder, 'strip.png'))
      .trim()
      .extend({ top: 16, bottom: 16, left: 16, right: 16, background: 'white' })
      .toBuffer(),
  );
}

const scratch = mkdtempSync(join(tmpdir(), 'panelwright-'));
try {
  await inWindow(join(scratch, 'tutorial'), [], followTutorial);
  await inWindow(join(scratch, 'example'), [EXAMPLE], showExample);
  await exportStrip(scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
