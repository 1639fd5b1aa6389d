import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { DrawRequest, DrawResult } from '../../../src/shared/document/drawing';
import { applyEdit } from '../../../src/shared/document/edit';
import type { Project } from '../../../src/shared/document/project';
import { changeFrames, deleteFrames } from '../../../src/shared/edits/frames';
import { newLocation, putLocation } from '../../../src/shared/edits/locations';
import { changePiece } from '../../../src/shared/edits/pieces';
import { restage } from '../../../src/shared/edits/setting';
import { chooseTake, takesOf } from '../../../src/shared/edits/takes';
import { Drawer, type Draw } from '../../../src/renderer/state/drawer.svelte';
import type { ProjectStore } from '../../../src/renderer/state/project-store.svelte';
import { Selection } from '../../../src/renderer/state/selection.svelte';
import { CAST, projectOf, readingOf, STAGING, storeOf } from './support';

const ENGINE_MILLISECONDS = 100;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Keeps what it is given, and puts the take's number in the camera so that takes differ. */
async function answer({ frames, targets }: DrawRequest): Promise<DrawResult> {
  await new Promise((resolve) => setTimeout(resolve, ENGINE_MILLISECONDS));
  const drawn = targets.map(({ id, take }) => {
    const { text = '', staging } = frames.find((frame) => frame.id === id) ?? {};
    return {
      id,
      reading: readingOf(text),
      staging: { ...(staging ?? STAGING), camera: { ...STAGING.camera, x: take } },
    };
  });
  return { characters: CAST, frames: drawn };
}

interface Bench {
  store: ProjectStore;
  selection: Selection;
  drawer: Drawer;
  draw: ReturnType<typeof vi.fn<Draw>>;
  asked: () => string[];
}

function open(project: Project): Bench {
  const store = storeOf(project);
  const selection = new Selection(store);
  const draw = vi.fn<Draw>(answer);
  const asked = (): string[] => draw.mock.calls.flatMap(([{ targets }]) => targets.map(({ id }) => id));
  return { store, selection, drawer: new Drawer(store, selection, draw), draw, asked };
}

function undrawn(count: number): Project {
  const project = projectOf(...Array<string>(count).fill('Mia sits.'));
  return applyEdit(
    project,
    changeFrames(project, Object.keys(project.frames), { reading: null, staging: null }),
  );
}

test('only the edited frame is drawn, once the typing pauses', async () => {
  const { store, asked } = open(projectOf('Mia sits.', 'Ada sits.'));
  for (const text of ['Ada r', 'Ada ru', 'Ada runs.']) {
    store.apply(changeFrames(store.project, ['1'], { text }));
    await vi.advanceTimersByTimeAsync(100);
  }
  await vi.runAllTimersAsync();
  expect(asked()).toEqual(['1']);
  expect(store.frames[1]?.reading?.text).toBe('Ada runs.');
});

test('a finished frame is drawn while the next is being typed', async () => {
  const { store, asked } = open(projectOf('', ''));
  store.apply(changeFrames(store.project, ['0'], { text: 'Mia sits.' }));
  for (const text of ['A', 'Ad', 'Ada']) {
    store.apply(changeFrames(store.project, ['1'], { text }));
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(asked()).toEqual(['0']);
});

test('the frames of a short story appear one by one and in order, and leave nothing to undo', async () => {
  const { store, selection, drawer, draw, asked } = open(undrawn(8));
  selection.select('6');
  void drawer.start();
  await vi.runAllTimersAsync();
  expect(asked().join('')).toBe('01234567');
  expect(draw).toHaveBeenCalledTimes(8);
  expect(store.canUndo).toBe(false);
});

test('in a long story, drawing starts a little before the selection and comes round to the rest', async () => {
  const { selection, drawer, asked } = open(undrawn(200));
  selection.select('150');
  void drawer.start();
  await vi.runAllTimersAsync();
  expect([asked()[0], new Set(asked()).size, asked().length]).toEqual(['120', 200, 200]);
});

test('what the author pins while the engine works is not overwritten', async () => {
  const { store, drawer } = open(projectOf('Mia sits.'));
  drawer.regenerate(['0']);
  store.apply(restage(store.project, ['0'], (staging) => changePiece(staging, 'Mia', { x: 77 })));
  await vi.runAllTimersAsync();
  expect(store.frames[0]?.staging?.figures[0]).toMatchObject({ x: 77, pins: ['position'] });
  expect(drawer.remaining).toBe(0);
});

test('a place that is added while the engine works is not missed', async () => {
  const { store, drawer, draw } = open(undrawn(1));
  void drawer.start();
  store.apply(putLocation(store.project, newLocation(store.project, 'Mia’s house')));
  await vi.runAllTimersAsync();
  expect(draw.mock.lastCall?.[0].locations).toMatchObject([{ name: 'Mia’s house' }]);
});

test('a frame that is deleted while the engine works stays deleted', async () => {
  const { store, drawer } = open(projectOf('Mia sits.', 'Ada sits.'));
  drawer.regenerate(['0']);
  store.apply(deleteFrames(store.project, ['0']));
  await vi.runAllTimersAsync();
  expect(store.frameIds).toEqual(['1']);
  expect(drawer.retakes).toEqual({});
});

test('a failure stops the drawing until it is tried again', async () => {
  const { store, drawer, draw } = open(undrawn(1));
  draw.mockRejectedValueOnce(new Error('There is no network.'));
  await drawer.start();
  store.apply(changeFrames(store.project, ['0'], { text: 'Mia runs.' }));
  await vi.runAllTimersAsync();
  expect([drawer.failure, draw.mock.calls.length]).toEqual(['There is no network.', 1]);
  void drawer.start();
  await vi.runAllTimersAsync();
  expect([drawer.failure, drawer.remaining]).toEqual([null, 0]);
});

test('a download shows its progress', async () => {
  const { drawer, draw } = open(undrawn(1));
  const download = { label: 'Downloading', done: 5, total: 900 };
  draw.mockImplementation((request, { progress }) => (progress(download), answer(request)));
  void drawer.start();
  expect(drawer.progress).toEqual(download);
  await vi.runAllTimersAsync();
  expect(drawer.progress).toBeNull();
});

test('regenerating many frames passes over locked ones and is one step', async () => {
  const { store, drawer, asked } = open(projectOf('a', 'b', 'c'));
  store.apply(changeFrames(store.project, ['1'], { locked: true }));
  const before = store.project.frames;
  expect(drawer.regenerate(store.frameIds)).toBe(2);
  await vi.runAllTimersAsync();
  expect(asked()).toEqual(['0', '2']);
  store.undo();
  expect(store.project.frames).toEqual(before);
});

test('no take is lost to a new take, to choosing another or to undo', async () => {
  const { store, drawer } = open(projectOf('Mia sits.'));
  const move = (x: number): void =>
    store.apply(restage(store.project, ['0'], (staging) => changePiece(staging, 'Mia', { x })));
  move(1);
  drawer.regenerate(['0']);
  await vi.runAllTimersAsync();
  move(2);
  store.apply(
    takesOf(store.takes, '0')
      .slice(0, 1)
      .flatMap((take) => chooseTake(store.project, take)),
  );
  while (store.canUndo) store.undo();
  expect(takesOf(store.takes, '0').map(({ staging }) => staging.figures[0]?.x)).toEqual([1, 1, 2]);
});
