import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Locator } from '@playwright/test';
import { ROOT } from '../../scripts/launcher/folders.js';
import { findNamed } from '../../src/shared/cast/names';
import type { Character } from '../../src/shared/document/character';
import { paperPhoto, SNOWMAN } from '../unit/cast/paper-photo';
import { expect } from './support';
import { seriousFaults } from './support/axe';
import { STORY, test, type BoardPage } from './support/board';

const CUTOUTS = join(ROOT, '..', 'shared', 'data', 'cutouts');

const drawingOf = (colour: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="20"><rect x="9" width="9" height="20" fill="${colour}"/></svg>`;

async function writeFolder(root: string, files: Record<string, string | Uint8Array>): Promise<string> {
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), contents);
  }
  return root;
}

async function openTab(board: BoardPage, name: string): Promise<void> {
  await board.button(name, board.page.getByRole('navigation')).click();
}

function entry(board: BoardPage, name: string): Locator {
  return board.button(new RegExp(`^${name} `), board.page.getByRole('region', { name: 'Roster' }));
}

async function character(board: BoardPage, name: string): Promise<Character | undefined> {
  return findNamed((await board.project()).characters, name);
}

async function choose(board: BoardPage, button: string, path: string): Promise<void> {
  const chooser = board.page.waitForEvent('filechooser');
  await board.button(button).click();
  await (await chooser).setFiles(path);
}

/** Through Chromium's own drag and drop, so that a folder arrives as a folder. */
async function drop(board: BoardPage, onto: Locator, ...files: string[]): Promise<void> {
  const { x = 0, y = 0 } = (await onto.boundingBox()) ?? {};
  const session = await board.page.context().newCDPSession(board.page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: x + 20,
      y: y + 20,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

test('a puppet is designed by keyboard, shows in its frames at once, and is undone in one step', async ({
  board,
}) => {
  await openTab(board, 'Cast');
  await entry(board, 'Mia').focus();
  await board.press('ArrowDown');
  await board.button(/^Hair:/).press('Enter');
  await board.button('Crown').press('Enter');
  await board.inspector.getByLabel('Glasses').press('Space');
  await board.inspector.getByRole('group', { name: 'Top' }).getByLabel('Any colour').fill('#123456');
  expect(await character(board, 'Theo')).toMatchObject({
    edited: true,
    puppet: { hair: 'crown', topColour: '#123456' },
  });
  const painted = board.page.locator('[fill="#123456"]').first();
  await expect(board.page.getByRole('img', { name: /^Theo/ }).locator(painted)).toBeAttached();
  await expect(board.button('Go to frame 1').locator(painted)).toBeAttached();
  await board.app.menu('undo');
  await expect(painted).not.toBeAttached();
  expect((await character(board, 'Theo'))?.puppet.hair).toBe('crown');
  await board.button(/^Kind:/).click();
  await board.button('Fox').click();
  expect((await character(board, 'Theo'))?.puppet.kind).toBe('fox');
});

test('a new name goes into the story and keeps the pictures; aliases and pronouns are kept', async ({
  board,
}) => {
  const stagings = (await board.frames()).map(({ staging }) => staging);
  await openTab(board, 'Cast');
  const name = board.inspector.getByLabel('Name', { exact: true });
  for (const typed of ['theo', 'Zoë']) {
    await name.fill(typed);
    await name.press('Enter');
  }
  await expect(board.page.getByText('The name “Theo” is taken.')).toBeVisible();
  expect(await board.texts()).toEqual(STORY.map((text) => text.replaceAll('Mia', 'Zoë')));
  expect((await board.frames()).map(({ staging }) => staging)).toEqual(stagings);
  await board.inspector.getByLabel('Also called').fill('captain, Zo, zo');
  await board.button('They').click();
  expect(await character(board, 'Zoë')).toMatchObject({ aliases: ['captain', 'Zo'], pronoun: 'they' });
});

test('characters are added, merged and deleted, and an empty list says what to do', async ({ board }) => {
  await openTab(board, 'Cast');
  await board.button('New character…').click();
  await board.page.keyboard.type('Owl\n');
  expect((await character(board, 'Owl'))?.puppet.kind).toBe('owl');
  await board.button('Delete Owl').click();
  await board.button('Merge into…').click();
  await board.button('Theo').click();
  expect((await character(board, 'Theo'))?.aliases).toContain('Mia');
  expect((await board.frame(2)).balloons[0]?.speaker).toBe(await board.idOf('Theo'));
  await board.button('Delete Theo').click();
  await expect(board.page.getByRole('heading', { name: 'Who is in your story?' })).toBeVisible();
  expect((await board.staging()).figures).toEqual([]);
  expect(await seriousFaults(board.page)).toEqual([]);
});

test('a character becomes a prop, and a prop a character', async ({ board }) => {
  await openTab(board, 'Cast');
  await entry(board, 'Theo').click();
  await board.button('Make it a prop').click();
  await expect(board.page.getByLabel('Metres')).toBeVisible();
  expect(await board.idOf('Theo')).toBeUndefined();
  expect((await board.staging()).props.map(({ name }) => name)).toContain('Theo');
  await entry(board, 'ball').click();
  await board.button('Make it a character').click();
  await expect(entry(board, 'Ball')).toBeVisible();
  expect(await board.figure('Ball')).toBeDefined();
  expect((await board.staging()).props.map(({ name }) => name)).not.toContain('ball');
});

test('a dropped folder of drawings is cut out and posed, and a pose is corrected', async ({
  board,
  folder,
}) => {
  await writeFolder(folder, {
    'scans/Sitting Down.JPG': await paperPhoto(),
    'scans/attackKick.svg': drawingOf('red'),
    'scans/run1.png': 'not a picture',
    'scans/.DS_Store': '',
  });
  await openTab(board, 'Cast');
  await drop(board, board.inspector, join(folder, 'scans'));
  await expect(board.page.getByText('Added 2 pictures.')).toBeVisible();
  await expect(board.page.getByRole('alert')).toHaveText(/scans\/run1\.png: this is not a/);
  const [kick, sit] = (await character(board, 'Mia'))?.drawings ?? [];
  expect([kick?.pose, sit?.pose]).toEqual(['kick', 'sit']);
  expect((sit?.image.width ?? 0) / (sit?.image.height ?? 0)).toBeCloseTo(SNOWMAN.width / SNOWMAN.height, 1);
  await board.inspector.getByLabel('Pose of drawing 2').selectOption('stand');
  expect((await character(board, 'Mia'))?.drawings[0]).toMatchObject({
    pose: 'stand',
    image: { hash: kick?.image.hash },
  });
  await expect(board.button('Go to frame 1').locator(`[href$="${kick?.image.hash}"]`)).toBeAttached();
  expect(await seriousFaults(board.page)).toEqual([]);
});

test('places that the story names differ, and a photo becomes one', async ({ board, folder }) => {
  await board.text(2).fill('Mia goes to Turtle’s house.');
  await board.text(3).fill('Theo goes to Owl’s house.');
  await board.project();
  await openTab(board, 'Cast');
  await board.button('Places').click();
  await board.button('Add all').click();
  const places = Object.values((await board.project()).locations);
  expect(places).toMatchObject([
    { name: 'Turtle’s house', variant: 1 },
    { name: 'Owl’s house', variant: 2 },
  ]);
  expect([(await board.staging(2)).location, (await board.staging(3)).location]).toEqual(
    places.map(({ id }) => id),
  );
  await board.app.menu('switchTheme');
  expect(await seriousFaults(board.page)).toEqual([]);
  await board.app.menu('switchTheme');
  await writeFolder(folder, { 'photo.jpg': await paperPhoto() });
  await choose(board, 'Choose a picture…', join(folder, 'photo.jpg'));
  await expect(board.button('Go to frame 2').locator('image')).toBeAttached();
});

test('`draw --cast` uses a folder of art, which another project can then bring over', async ({
  board,
  folder,
  cli,
}) => {
  await writeFolder(folder, {
    'story.txt': 'Ada carries a gizmo through the moon garden. She runs.',
    'art/ADA/idle.svg': drawingOf('red'),
    'art/ADA/run1.png': '',
    'art/gus/idle.svg': drawingOf('green'),
    'art/Places/moon garden.jpg': await paperPhoto(),
    'art/props/gizmo.svg': drawingOf('blue'),
  });
  const { code, stderr } = await cli(['draw', 'story.txt', '--cast', 'art', '-o', 'other.panels']);
  expect(stderr).toMatch(/run1\.png: the file is empty\. It is skipped\.[^]*never names Gus/);
  expect(code).toBe(0);

  await openTab(board, 'Cast');
  await board.app.chooseFile(join(folder, 'other.panels'));
  await board.button('From another project…').click();
  await board.button('Gus').click();
  expect(await seriousFaults(board.page)).toEqual([]);
  await board.button('Bring 3 over').click();
  const { locations, props } = await board.project();
  const ada = await character(board, 'Ada');
  expect([ada?.pronoun, await board.idOf('Gus')]).toEqual(['she', undefined]);
  expect([...Object.values(locations), ...Object.values(props)]).toMatchObject([
    { name: 'moon garden', place: 'garden' },
    { name: 'gizmo' },
  ]);
  const isServed = await board.page.evaluate(
    async (hash) => (await fetch(`/images/${hash}`)).ok,
    ada?.drawings[0]?.image.hash,
  );
  expect(isServed).toBe(true);
});

test('a chosen folder of sprites gives each character its poses', async ({ board }) => {
  test.skip(!existsSync(CUTOUTS), `${CUTOUTS} is absent.`);
  await openTab(board, 'Cast');
  await choose(board, 'From a folder of art…', join(CUTOUTS, 'ada'));
  await expect(entry(board, 'Ada')).toBeVisible();
  const poses = (await character(board, 'Ada'))?.drawings.map(({ pose }) => pose);
  expect(poses?.join(' ')).toBe('kick cheer crouch fall hold stand jump run point talk think walk');
});
