import { expect, test } from 'vitest';
import { doing } from '../../../src/renderer/board/labels';
import { Playback } from '../../../src/renderer/board/play/playback.svelte';
import { Selection } from '../../../src/renderer/state/selection.svelte';
import { deleteFrames, moveFrames } from '../../../src/shared/edits/frames';
import { projectOf, storeOf } from './support';

test('frames are selected singly, by range and by toggling', () => {
  const selection = new Selection(storeOf(projectOf('a', 'b', 'c', 'd')));
  selection.select('2');
  selection.select('0', 'range');
  expect(selection.frameIds).toEqual(['0', '1', '2']);
  selection.select('1', 'toggle');
  selection.select('3', 'toggle');
  expect([selection.frameId, selection.frameIds]).toEqual(['3', ['0', '2', '3']]);
});

test('the selection follows a moved frame, passes to the neighbour of a deleted one and returns on undo', () => {
  const store = storeOf(projectOf('a', 'b', 'c'));
  const selection = new Selection(store);
  store.apply(moveFrames(store.project, ['0'], 2));
  expect([selection.frameId, selection.index]).toEqual(['0', 1]);
  selection.selectPart({ piece: 'Mia' });
  store.apply(deleteFrames(store.project, ['0']));
  expect([selection.frameId, selection.piece]).toEqual(['2', undefined]);
  selection.reveal(store.undo());
  expect(selection.frameId).toBe('0');
});

test('an animatic shows each frame for its own time, stops at the end and starts again', () => {
  const playback = new Playback([{ seconds: 1 }, { seconds: 4 }, { seconds: 1 }], 0);
  const indices = [0.9, 0.2, 3.8, 0.2, 5].map((seconds) => (playback.advance(seconds), playback.index));
  expect([indices, playback.isPlaying]).toEqual([[0, 1, 1, 2, 2], false]);
  playback.toggle();
  expect([playback.index, playback.isPlaying]).toEqual([0, true]);
});

test('poses are named as actions', () => {
  const poses = ['run', 'wave', 'lie', 'eat', 'throw', 'shrug', 'stand'] as const;
  expect(poses.map(doing).join(' ')).toBe('running waving lying eating throwing shrugging standing');
});
