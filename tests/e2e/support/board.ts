/** Drives the Board tab. Tests that use `board` share one window, and each is undone when it ends. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { put } from '../../../src/shared/document/edit';
import type { Frame } from '../../../src/shared/document/frame';
import { framesInOrder, type Project } from '../../../src/shared/document/project';
import { stagingSchema, type Figure, type Staging } from '../../../src/shared/document/staging';
import type { Point } from '../../../src/shared/geometry';
import { App, call, expect, test as base } from './index';

export const STORY = [
  'Mia and Theo play with a ball in the park.',
  '"Catch!" shouts Mia. She throws it to Theo.',
  'Theo runs to the bench.',
];

export class BoardPage {
  readonly page: Page;
  readonly stage: Locator;
  readonly inspector: Locator;
  readonly strip: Locator;
  readonly title: Locator;
  readonly saveState: Locator;

  constructor(readonly app: App) {
    this.page = app.page;
    this.stage = this.page.getByRole('application', { name: 'Stage' });
    this.inspector = this.page.getByRole('region', { name: 'Inspector' });
    this.strip = this.page.getByRole('listbox', { name: 'Frames' });
    this.title = this.page.getByRole('textbox', { name: 'Title' });
    this.saveState = this.page.getByRole('status', { name: 'Saving' });
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  /** Frames are counted from 1, as the author sees them. */
  text(number: number): Locator {
    return this.page.getByRole('textbox', { name: `Frame ${number} text` });
  }

  thumbnail(number: number): Locator {
    return this.strip.getByRole('option', { name: new RegExp(`(^|\\s)${number} ·`) });
  }

  box(name: string): Locator {
    return this.button(new RegExp(`^${name}( ·|$)`), this.stage);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Waits until every frame is drawn and saved, and gives the project as its file has it. */
  async project(): Promise<Project> {
    await this.page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
    return (await call(this.page, 'project')).project;
  }

  async frames(): Promise<Frame[]> {
    return framesInOrder(await this.project());
  }

  async texts(): Promise<string[]> {
    return (await this.frames()).map(({ text }) => text);
  }

  async frame(number = 1): Promise<Frame> {
    return (await this.frames())[number - 1] ?? Promise.reject(new Error(`There is no frame ${number}.`));
  }

  async staging(number = 1): Promise<Staging> {
    return stagingSchema.parse((await this.frame(number)).staging);
  }

  async idOf(name: string): Promise<string | undefined> {
    return Object.values((await this.project()).characters).find((one) => one.name === name)?.id;
  }

  async figure(name: string, number = 1): Promise<Figure | undefined> {
    const id = await this.idOf(name);
    return (await this.staging(number)).figures.find((figure) => figure.id === id);
  }

  /** Drags by pixels, from a point given as a fraction of the element. */
  async drag(element: Locator, by: Point, from: Point = { x: 0.5, y: 0.5 }): Promise<void> {
    const box = await element.boundingBox();
    if (!box) throw new Error('There is nothing to drag.');
    const [x, y] = [box.x + box.width * from.x, box.y + box.height * from.y];
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + by.x, y + by.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async reload(): Promise<void> {
    await this.app.reload();
    await this.stage.waitFor();
  }
}

/** The story is drawn by the model, and its first frame then staged by hand so that tests know where things are. */
async function writeStory(board: BoardPage): Promise<void> {
  await board.page.getByRole('textbox', { name: 'Next frame' }).pressSequentially(STORY.join('\n'));
  const staging = stagingSchema.parse({
    place: 'park',
    figures: [
      { id: await board.idOf('Mia'), x: 340, y: 640 },
      { id: await board.idOf('Theo'), x: 940, y: 640, facing: 'left' },
    ],
    props: [{ id: 'prop:ball', name: 'ball', x: 640, y: 640 }],
  });
  await call(board.page, 'commit', [
    put(await board.project(), 'frames', { ...(await board.frame()), staging }),
  ]);
}

export const test = base.extend<{ board: BoardPage }, { sharedBoard: BoardPage }>({
  sharedBoard: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'panelwright-board-'));
      const board = new BoardPage(await App.launch(folder));
      await board.app.resize(1280, 720);
      await writeStory(board);
      await use(board);
      await board.app.quit();
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  async board({ sharedBoard: board }, use) {
    const errors: Error[] = [];
    board.page.removeAllListeners('pageerror').on('pageerror', (error) => errors.push(error));
    await board.reload();
    const { takes, ...before } = await board.project();
    await use(board);
    await board.project();
    const undo = board.button('Undo');
    while (await undo.isEnabled()) await board.app.menu('undo');
    const { takes: kept, ...after } = await board.project();
    expect(after).toEqual(before);
    expect(kept).toMatchObject(takes);
    expect(errors).toEqual([]);
  },
});
