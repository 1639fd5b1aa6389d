import { settingsOf } from '../../src/shared/document/project';
import { expect } from './support';
import { test } from './support/board';

test('the model learns a correction, keeps it in the project, and forgets it on undo', async ({ board }) => {
  test.setTimeout(180_000);
  const learned = async () => settingsOf(await board.project()).learned;
  const write = async (text: string) => {
    await board.page.getByRole('textbox', { name: 'Next frame' }).pressSequentially(text);
    await board.project();
  };

  await write('Mia glorps.');
  await board.box('Mia').click();
  for (const name of ['All poses', 'Kneel', 'Setting']) await board.button(name).click();
  await board.button('Learn from my boards').click();
  await expect(board.button('Forget')).toBeVisible({ timeout: 150_000 });
  expect(await learned()).not.toBeNull();

  await board.app.menu('undo');
  expect(await learned()).toBeNull();
  await board.app.menu('redo');

  await write('Theo walks to the beach.\nAt night Mia glorps.');
  expect((await board.figure('Mia', 6))?.pose).toBe('kneel');
});
