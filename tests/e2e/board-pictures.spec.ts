import type { Locator } from '@playwright/test';
import { expect } from './support';
import { test } from './support/board';

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="60"><circle cx="40" cy="30" r="25"/></svg>';

async function drop(target: Locator, name: string, type: string, content: string): Promise<void> {
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const data = new DataTransfer();
      data.items.add(new File([file.content], file.name, { type: file.type }));
      return data;
    },
    { name, type, content },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

test('the author’s picture is dropped or picked as a frame, and a bad file gets one line', async ({
  board,
}) => {
  await drop(board.stage, 'broken.png', 'image/png', 'not a picture');
  await expect(board.page.getByRole('alert')).toHaveText('broken.png: this picture is damaged.');
  await expect(board.button('Undo')).toBeDisabled();

  await drop(board.stage, 'dot.svg', 'image/svg+xml', PICTURE);
  await expect(board.stage.locator('image')).toBeVisible();
  await board.button('Go back to the drawn frame').click();
  await expect(board.box('Mia')).toBeVisible();

  await board.button('Setting').click();
  const chooser = board.page.waitForEvent('filechooser');
  await board.button('Choose a picture…').click();
  const file = { name: 'dot.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(PICTURE) };
  await (await chooser).setFiles([file, file]);
  await expect
    .poll(async () => (await board.frames()).map(({ picture }) => picture?.width))
    .toEqual([80, 80, undefined, undefined]);
});

test('a noun or species with no picture is listed, and one is picked, drawn or dropped', async ({
  board,
}) => {
  const missing = board.page.getByRole('group', { name: 'No picture for' });
  await board
    .text(3)
    .fill('Theo holds a periscope, a harmonica and an anvil. "Hello," says Pangolin. "Hi," says Wombat.');

  await board.button('periscope', missing).click();
  await board.page.getByPlaceholder('Search props').fill('telescope');
  await board.press('Enter');
  await expect(board.box('periscope')).toBeVisible();

  await board.button('harmonica', missing).click();
  await board.button('Draw it').click();
  await board.drag(board.page.getByRole('img', { name: 'Drawing pad' }), { x: 90, y: 60 });
  await board.button('Use my drawing').click();
  await expect(board.box('harmonica')).toBeVisible();

  await drop(board.button('anvil', missing), 'dot.svg', 'image/svg+xml', PICTURE);
  await expect(board.box('anvil')).toBeVisible();

  await board.button('pangolin', missing).click();
  await board.button('Puppets').click();
  await board.button('Frog').click();
  await board.button('wombat', missing).click();
  await board.button('Catalogue').click();
  await board.page.getByPlaceholder('Search props').fill('badger');
  await board.press('Enter');
  await expect(missing).toBeHidden();
  const { props, characters } = await board.project();
  expect(
    Object.values(props)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['anvil', 'harmonica', 'periscope']);
  expect(Object.values(characters).find(({ name }) => name === 'Pangolin')?.puppet.kind).toBe('frog');
  expect(characters[(await board.idOf('Wombat')) ?? '']?.drawings).toHaveLength(1);
});

test('the look, the aspect ratio and the guides change what the frame shows', async ({ board }) => {
  const markup = (): Promise<string> => board.stage.locator('svg').first().innerHTML();
  const looks = new Set([await markup()]);
  await board.button('Setting').click();
  for (const look of ['Ink', 'Sketch']) {
    await board.button(look).click();
    looks.add(await markup());
  }
  expect(looks.size).toBe(3);

  for (const [name, ratio] of Object.entries({ '2.39:1': 2.39, '4:3': 4 / 3, '1:1': 1, '9:16': 9 / 16 })) {
    await board.button(name).click();
    const { width = 0, height = 1 } = (await board.stage.boundingBox()) ?? {};
    expect(width / height).toBeCloseTo(ratio, 1);
    await expect(board.stage).toBeInViewport({ ratio: 1 });
  }
  await board.button('Guides').click();
  await expect(board.stage.getByRole('img', { name: 'Guides' })).toBeVisible();
});
