import { expect } from './support';
import { STORY, test } from './support/board';

const [ONE = '', TWO = '', THREE = ''] = STORY;

test('Enter splits a frame, Backspace joins it, and the caret crosses frames', async ({ board }) => {
  await board.text(2).focus();
  await board.press('Mod+End', ...Array<string>('She throws it to Theo.'.length).fill('ArrowLeft'), 'Enter');
  await board.page.keyboard.type('Now ');
  expect(await board.texts()).toEqual([ONE, '"Catch!" shouts Mia.', 'Now She throws it to Theo.', THREE]);
  await board.press(...Array<string>(5).fill('Backspace'));
  expect(await board.texts()).toEqual(STORY);
  await board.press('Enter', 'Mod+z');
  await expect(board.text(2)).toBeFocused();
  await board.press('Mod+End', 'ArrowDown');
  await expect(board.text(3)).toBeFocused();
  await board.press('ArrowUp');
  await expect(board.text(2)).toBeFocused();
});

test('editing a sentence redraws only its frame, keeps its pins and is undone in one step', async ({
  board,
}) => {
  await board.button('Jump', board.inspector).click();
  const before = await board.frames();
  await board.text(1).fill('Mia and Theo sit in the kitchen.');
  const [first, ...others] = await board.frames();
  expect(others).toEqual(before.slice(1));
  expect(first?.staging?.place).toBe('kitchen');
  expect(await board.figure('Mia')).toMatchObject({ pose: 'jump' });
  await board.press('Mod+z');
  expect(await board.frames()).toEqual(before);
  await board.press('Mod+Shift+z');
  expect(await board.frame()).toEqual(first);
});

test('pasted prose is cut into frames, and markup in it stays text', async ({ board }) => {
  const prose = ['Mia sleeps.', '"<img src=x> & <b>so</b>," says Theo.'];
  await board.app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), prose.join('\n\n'));
  await board.page.getByRole('textbox', { name: 'Next frame' }).focus();
  await board.press('Mod+v');
  await board.thumbnail(5).click();
  expect(await board.texts()).toEqual([...STORY, ...prose]);
  await expect(board.stage).toContainText('<b>so</b>');
  await expect(board.page.locator('img[src=x]')).toHaveCount(0);
});

test('frames are inserted, duplicated, merged, moved and deleted, several at once', async ({ board }) => {
  await board.thumbnail(1).click();
  await board.thumbnail(2).click({ modifiers: ['Shift'] });
  await board.press('Mod+d');
  expect(await board.texts()).toEqual([ONE, TWO, ONE, TWO, THREE]);
  await board.press('Alt+Shift+ArrowDown');
  expect(await board.texts()).toEqual([ONE, TWO, THREE, ONE, TWO]);
  await board.app.menu('mergeFrames');
  await expect.poll(() => board.texts()).toEqual([...STORY, `${ONE} ${TWO}`]);
  await board.thumbnail(4).click();
  await board.thumbnail(2).click({ modifiers: ['ControlOrMeta'] });
  await board.press('Delete', 'Home', 'Mod+Enter');
  await board.page.keyboard.type('Mia waves.');
  expect(await board.texts()).toEqual([ONE, 'Mia waves.', THREE]);
});

test('frames are dragged in the filmstrip and in the story', async ({ board }) => {
  await board.thumbnail(2).click();
  await board.thumbnail(3).click({ modifiers: ['Shift'] });
  await board.thumbnail(3).dragTo(board.thumbnail(1), { targetPosition: { x: 10, y: 40 } });
  expect(await board.texts()).toEqual([TWO, THREE, ONE]);
  await board.button('Select frame 3').dragTo(board.text(1), { targetPosition: { x: 40, y: 4 } });
  expect(await board.texts()).toEqual(STORY);
});

test('frames are cut, copied and pasted, and a frame is copied as a picture', async ({ board }) => {
  const first = await board.frame();
  await board.thumbnail(1).click();
  await board.press('Mod+x', 'End', 'Mod+v');
  await expect.poll(() => board.texts()).toEqual([TWO, THREE, ONE]);
  expect((await board.frame(3)).staging).toEqual(first.staging);

  await board.press('Mod+Shift+c');
  await expect(board.page.getByText('Copied the frame')).toBeVisible();
  await board.press('Home', 'Mod+v');
  await expect.poll(async () => (await board.frame()).picture).toMatchObject({ width: 1920, height: 1080 });
});

test('a heading starts a scene, and a place, props and positions are applied up to it', async ({ board }) => {
  await board.thumbnail(3).click();
  await board.button('Start a Scene Here').click();
  await board.page.keyboard.type('EXT. FOREST - NIGHT');
  const third = await board.frame(3);
  expect(third.heading).toBe('EXT. FOREST - NIGHT');

  await board.thumbnail(1).click();
  await board.button('Setting').click();
  await board.button('Snow').click();
  const scene = board.page.getByRole('group', { name: 'Apply to the scene' });
  for (const what of ['Place', 'Props', 'Positions']) await board.button(what, scene).click();
  const second = await board.staging(2);
  expect(second).toMatchObject({ place: 'park', weather: 'snow' });
  expect(second.props.find(({ name }) => name === 'ball')?.x).toBe((await board.staging()).props[0]?.x);
  expect((await board.figure('Mia', 2))?.x).toBe((await board.figure('Mia'))?.x);
  expect(await board.frame(3)).toEqual(third);
});

test('a click on a mention, or a shortcut, corrects who is meant', async ({ board }) => {
  const she = board.page.locator('mark', { hasText: 'She' });
  const menu = board.page.getByRole('group', { name: 'Who is meant' });
  await expect(she).toHaveAttribute('data-who', 'Mia');
  await board.drag(she, { x: 0, y: 0 });
  await board.button('Theo', menu).click();
  await expect(she).toHaveAttribute('data-who', 'Theo');

  await board.text(2).focus();
  await board.press('Mod+k', 'Tab', 'Space', 'Escape');
  await expect(she).toHaveAttribute('data-who', /Mia,Theo|Theo,Mia/);
  await expect(menu).toBeHidden();
  await expect(board.text(2)).toBeFocused();
});
