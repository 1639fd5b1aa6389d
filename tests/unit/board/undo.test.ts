import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { drawnEdit } from '../../../src/shared/document/drawing';
import { applyEdit, editSchema, put, type Edit } from '../../../src/shared/document/edit';
import type { Frame } from '../../../src/shared/document/frame';
import { framesInOrder, type Project } from '../../../src/shared/document/project';
import { addBalloon, removeBalloon, rewordBalloon } from '../../../src/shared/edits/balloons';
import { mergeCharacters } from '../../../src/shared/edits/characters';
import { clipFrames, pasteClipping } from '../../../src/shared/edits/clipping';
import {
  changeFrames,
  deleteFrames,
  duplicateFrames,
  insertFrames,
  moveFrames,
} from '../../../src/shared/edits/frames';
import { supplyProp } from '../../../src/shared/edits/missing-art';
import { changePiece, newFigure, newProp, putPiece, removePiece } from '../../../src/shared/edits/pieces';
import { mergeFrames, spliceFrames, splitFrame } from '../../../src/shared/edits/prose';
import { changeSetting, restage, SHARED, stagingIn } from '../../../src/shared/edits/setting';
import { chooseTake, keepTakes, takesOf } from '../../../src/shared/edits/takes';
import { CAST, characterNamed, frameIn, projectOf, readingOf, STAGING, storeOf } from './support';

afterEach(() => vi.useRealTimers());

interface Choice {
  frame: Frame;
  ids: string[];
  number: number;
}

const BUILDERS: ((project: Project, choice: Choice) => Edit)[] = [
  (project, { ids, number }) => changeFrames(project, ids, { text: `Mia counts to ${number}.` }),
  (project, { ids, number }) => changeFrames(project, ids, { heading: `Scene ${number}`, reading: null }),
  (project, { number }) => insertFrames(project, Math.min(number, framesInOrder(project).length), [{}, {}]),
  (project, { ids }) => duplicateFrames(project, ids),
  (project, { ids }) => deleteFrames(project, ids),
  (project, { ids, number }) => moveFrames(project, ids, number),
  (project, { ids }) => mergeFrames(project, ids)?.edit ?? [],
  (project, { frame, number }) => splitFrame(project, frame, { start: number, end: number }).edit,
  (project, { frame, number }) =>
    spliceFrames(project, frame, { start: 0, end: number }, ['a', 'b', 'c']).edit,
  (project, { ids }) => pasteClipping(project, 0, clipFrames(project, ids)),
  (project, { ids, number }) =>
    restage(project, ids, (staging) => changePiece(staging, 'Mia', { x: number })),
  (project, { ids }) => restage(project, ids, (staging) => removePiece(staging, 'Mia')),
  (project, { ids }) => restage(project, ids, (staging) => putPiece(staging, newFigure(staging, 'Ada'))),
  (project, { ids }) => restage(project, ids, (staging) => putPiece(staging, newProp(staging, 'ball'))),
  (project, { ids }) => restage(project, ids, (staging) => changeSetting(staging, { time: 'night' })),
  ...Object.values(SHARED).map(
    (share) =>
      (project: Project, { frame, ids }: Choice) =>
        restage(project, ids, (to) => share(stagingIn(frame), to)),
  ),
  (project, { ids }) => changeFrames(project, ids, (frame) => addBalloon(frame, 'sound', null)),
  (project, { ids }) => changeFrames(project, ids, (frame) => rewordBalloon(frame, 0, 'Pop')),
  (project, { ids }) => changeFrames(project, ids, (frame) => removeBalloon(frame, 0)),
  (project, { frame }) => supplyProp(project, frame.id, 'gadget', 'ball'),
  (project, { frame }) => keepTakes(project, frame.id, STAGING),
  (project, { frame }) =>
    takesOf(project.takes, frame.id)
      .slice(0, 1)
      .flatMap((take) => chooseTake(project, take)),
];

const withoutTakes = (project: Project): Project => ({ ...project, takes: {} });

test('any edits, redraws, undos and redos, all undone, restore the project and its file exactly', () => {
  const action = fc.record({
    kind: fc.constantFrom('edit', 'edit', 'edit', 'typed', 'redraw', 'undo', 'redo'),
    build: fc.constantFrom(...BUILDERS),
    picks: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
    number: fc.nat(8),
  });
  fc.assert(
    fc.property(fc.array(action, { maxLength: 25, size: 'max' }), (actions) => {
      const start = projectOf('Mia runs and she falls.', 'Ada laughs.', 'Mia sits.');
      let file = start;
      const commits: Edit[] = [];
      const store = storeOf(start, async (edit) => commits.push(edit));

      for (const { kind, build, picks, number } of actions) {
        const { project, frames } = store;
        const ids = [...new Set(picks.flatMap((pick) => frames[pick % frames.length]?.id ?? []))];
        if (kind === 'undo' || kind === 'redo') store[kind]();
        else if (kind === 'redraw') {
          const drawn = frames
            .filter(({ text, reading }) => text !== reading?.text)
            .map(({ id, text }) => ({ id, reading: readingOf(text), staging: STAGING }));
          const characters = [...CAST, characterNamed(`Guest ${number % 2}`)];
          if (drawn.length > 0) store.follow(drawnEdit(project, { characters, frames: drawn }));
        } else if (ids[0]) {
          store.apply(
            build(project, { frame: frameIn(project, ids[0]), ids, number }),
            kind === 'typed' ? kind : undefined,
          );
        }
        expect(new Set(store.frames.map(({ order }) => order)).size).toBe(store.frames.length);
      }

      const end = store.project;
      let steps = 0;
      for (; store.canUndo; steps++) store.undo();
      expect(withoutTakes(store.project)).toEqual(start);
      expect(store.takes).toEqual(end.takes);
      while (steps-- > 0) store.redo();
      expect(store.project).toEqual(end);
      for (const edit of commits) file = applyEdit(file, editSchema.parse(edit));
      expect(file).toEqual(end);
    }),
    { numRuns: 150 },
  );
});

test('typing is one step until it pauses', () => {
  vi.useFakeTimers();
  const store = storeOf(projectOf(''));
  const type = (text: string): void => store.apply(changeFrames(store.project, ['0'], { text }), 'text');
  ['M', 'Mi', 'Mia'].forEach(type);
  vi.advanceTimersByTime(2000);
  ['Mia r', 'Mia ran'].forEach(type);
  store.undo();
  expect(store.frames[0]?.text).toBe('Mia');
  store.undo();
  expect(store.frames[0]?.text).toBe('');
});

test('a late redraw is undone with the typing that caused it, not with a later step', () => {
  const start = projectOf('Mia sits.', 'Ada sits.');
  const store = storeOf(start);
  store.apply(changeFrames(store.project, ['0'], { text: 'Mia runs.' }));
  store.apply(changeFrames(store.project, ['1'], { notes: 'Slowly' }));
  store.follow(changeFrames(store.project, ['0'], { reading: readingOf('Mia runs.') }));
  store.undo();
  expect(store.frames[0]?.reading?.text).toBe('Mia runs.');
  store.undo();
  expect(store.project).toEqual(start);
});

test('frames drawn together, while a character is dropped, are each undone with their own typing', () => {
  const store = storeOf(projectOf('a', 'b'));
  store.apply([put(store.project, 'characters', characterNamed('Mi'))]);
  for (const id of store.frameIds) store.apply(changeFrames(store.project, [id], { text: 'Mia runs.' }));
  const frames = store.frameIds.map((id) => ({ id, reading: readingOf('Mia runs.'), staging: STAGING }));
  store.follow(drawnEdit(store.project, { characters: CAST, frames }));
  expect(
    store
      .undo()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['1', 'Mi']);
});

test('a commit that fails is shown until a later one succeeds', async () => {
  const commit = vi.fn().mockRejectedValueOnce(new Error('The disk is full.')).mockResolvedValue(undefined);
  const store = storeOf(projectOf('Mia sits.'), commit);
  store.apply([put(store.project, 'characters', characterNamed('Zed'))]);
  expect(store.isSaving).toBe(true);
  await vi.waitFor(() => expect(store.saveFailure).toBe('The disk is full.'));
  expect(store.characters.Zed).toBeDefined();
  store.changeSettings({ title: 'Again' });
  await vi.waitFor(() => expect([store.saveFailure, store.isSaving]).toEqual([null, false]));
});

test('undoing a merge gives earlier takes their character back', () => {
  const taken = projectOf('Mia and Ada sit.');
  const project = applyEdit(taken, keepTakes(taken, framesInOrder(taken)[0].id));
  const [mia, ada] = CAST;
  const store = storeOf(project);
  store.apply(mergeCharacters(project, mia, ada));
  expect(store.takes).not.toEqual(project.takes);
  store.undo();
  expect(store.project).toEqual(project);
});
