import { deleteFrames, insertFrames } from '../../src/shared/edits/frames';
import { call, expect } from './support';
import { seriousFaults } from './support/axe';
import { STORY, test } from './support/board';

test('Play runs the board for each frame’s time, and notes are kept', async ({ board }) => {
  await board.strip.focus();
  await board.press('Shift+ArrowRight');
  await board.button('Words').click();
  await board.inspector.getByLabel('Seconds').fill('0.2');
  await board.inspector.getByRole('textbox', { name: 'Notes' }).fill('Hand-held');
  expect(await board.frames()).toMatchObject([
    { seconds: 0.2 },
    { seconds: 0.2, notes: 'Hand-held' },
    { seconds: 3 },
  ]);

  // Long enough that playing never ends before it is paused.
  await board.thumbnail(3).click();
  await board.inspector.getByLabel('Seconds').fill('60');
  await board.thumbnail(1).click();
  await board.button('Play').click();
  const animatic = board.page.getByRole('dialog', { name: 'Animatic' });
  await expect(animatic).toContainText('Frame 3 of 3');
  await board.press('ArrowLeft', 'Space', 'ArrowLeft', 'ArrowLeft');
  await expect(animatic).toContainText(STORY[0] ?? '');
  await board.press('Escape');
  await expect(animatic).toBeHidden();
});

test('a frame is staged by keyboard alone', async ({ board }) => {
  await board.text(1).focus();
  await board.press('Escape');
  await expect(board.stage).toBeFocused();
  await board.press('Tab', 'ArrowRight', 'ArrowRight', '+', 'f', ']', 'Tab', 'Tab', 'Tab', 'ArrowUp');
  const mia = await board.figure('Mia');
  expect(mia).toMatchObject({ x: 366, scale: 1.1, facing: 'left', layer: 1 });
  expect(mia?.reaches.nearArm).toBeDefined();
  await board.press('h', '+', 'ArrowLeft', 'Escape');
  expect((await board.staging()).pins).toEqual(['camera']);
  await board.press('Mod+]');
  await expect(board.page.getByRole('heading', { name: 'Frame 2' })).toBeVisible();
});

test('at 1280 by 720 all is in view, described, and free of serious faults in both themes', async ({
  board,
}) => {
  for (const part of [
    board.stage,
    board.strip,
    board.button('Export'),
    board.button('Eraser'),
    board.button('Add'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(board.stage.getByRole('img')).toHaveAccessibleName(/park.*Mia.*Theo/i);
  const background = (): Promise<string> =>
    board.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const first = await background();

  await board.box('Mia').focus();
  expect(await seriousFaults(board.page)).toEqual([]);
  await board.button('Setting').click();
  await board.app.menu('switchTheme');
  await expect.poll(background).not.toBe(first);
  expect(await seriousFaults(board.page)).toEqual([]);
  await board.thumbnail(2).click();
  await board.button('Words').click();
  await board.app.menu('switchTheme');
  expect(await seriousFaults(board.page)).toEqual([]);

  await board.press('Mod+/');
  await expect(board.page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Regenerate');
  expect(await seriousFaults(board.page)).toEqual([]);
});

test('of 1,000 frames only those in view are in the page, and the last can be written in', async ({
  board,
}) => {
  const { id, ...frame } = await board.frame();
  const added = insertFrames(await board.project(), 3, Array<typeof frame>(997).fill(frame));
  await call(board.page, 'commit', added);
  await board.reload();
  await board.strip.focus();
  await board.press('End', 'Enter');
  await expect(board.text(1000)).toBeFocused();
  await expect(board.text(1000)).toBeInViewport();
  await expect(board.thumbnail(1000)).toBeInViewport();
  expect(await board.page.locator('[role=option], textarea').count()).toBeLessThan(50);

  await board.page.keyboard.type(' The end.');
  expect((await board.frame(1000)).reading?.text).toBe(`${frame.text} The end.`);

  await call(
    board.page,
    'commit',
    deleteFrames(
      await board.project(),
      added.map((change) => change.id),
    ),
  );
  await board.reload();
});
