import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdit, invert } from '../../../src/shared/document/edit';
import type { Frame } from '../../../src/shared/document/frame';
import { emptyProject, framesInOrder, type Project } from '../../../src/shared/document/project';
import { stagingSchema } from '../../../src/shared/document/staging';
import { storyEdit, type Story, type StoryFrame } from '../../../src/shared/document/story';
import { revisionEdit } from '../../../src/shared/story/revise';

function storyOf(lines: (string | StoryFrame)[]): Story {
  return {
    title: 'Ferry',
    frames: lines.map((line) => (typeof line === 'string' ? { heading: '', text: line } : line)),
  };
}

/** Its frames' ids count from 0. */
const boardOf = (...lines: (string | StoryFrame)[]): Project =>
  applyEdit(emptyProject(), storyEdit(emptyProject(), storyOf(lines), String));

const revised = (project: Project, ...lines: (string | StoryFrame)[]): Frame[] =>
  framesInOrder(applyEdit(project, revisionEdit(project, storyOf(lines))));

const idsOf = (frames: Frame[]): string[] => frames.map(({ id }) => (id.length > 2 ? 'new' : id));

test('a frame is held for as long as its words take to read, and a new draft keeps that', () => {
  const long = 'Nora runs on. '.repeat(8).trim();
  const frames = revised(
    boardOf('No.', { heading: '', text: long, seconds: 1 }),
    'No.',
    long,
    `Ivo: ${long}`,
  );
  expect(frames.map(({ seconds }) => seconds)).toEqual([3, 1, 9]);
});

const WORKED = {
  heading: '',
  staging: stagingSchema.parse({ place: 'park', pins: ['place'] }),
  strokes: [{ tool: 'pen', colour: '#000000', width: 0.01, points: [[0, 0, 1]] }],
  notes: 'Mine.',
} satisfies Partial<Frame>;

test('an unchanged line keeps its frame untouched, whatever its quotation marks', () => {
  const board = boardOf('It rains.', { ...WORKED, text: 'NORA: It\'s "late".' });
  const frames = revised(board, 'A dog barks.', 'NORA: It’s  “late”.');
  expect(idsOf(frames)).toEqual(['new', '1']);
  expect(frames[1]).toBe(board.frames['1']);
});

test('a reworded line keeps its pins and drawing', () => {
  const board = boardOf('It rains.', { ...WORKED, text: 'Nora runs to the ferry.' });
  const [, , frame] = revised(board, 'It rains.', 'A dog barks.', 'Nora walks to the ferry.');
  expect(frame).toMatchObject({ ...WORKED, id: '1', text: 'Nora walks to the ferry.' });
});

test('repeated and moved lines find their own frames', () => {
  expect(idsOf(revised(boardOf('A', 'Yes.', 'B', 'Yes.', 'C'), 'B', 'Yes.', 'C'))).toEqual(['2', '3', '4']);
  expect(idsOf(revised(boardOf('A', 'B', 'C'), 'C', 'A', 'B'))).toEqual(['2', '0', '1']);
});

test('a frame with no words stays', () => {
  expect(idsOf(revised(boardOf('A', { ...WORKED, text: '' }, 'B'), 'A', 'C', 'B'))).toEqual([
    '0',
    '1',
    'new',
    '2',
  ]);
});

test('a new heading has the frame drawn again, and notes are added to the author’s', () => {
  const reading = { text: 'A', mentions: [], quotes: [], things: [], clauses: [] };
  const board = boardOf({ ...WORKED, heading: 'DAY', text: 'A', reading });
  expect(revised(board, 'A')).toMatchObject([{ heading: 'DAY', reading }]);
  expect(revised(board, { heading: 'NIGHT', text: 'A', notes: 'Theirs.' })).toMatchObject([
    { heading: 'NIGHT', reading: null, staging: WORKED.staging, notes: 'Mine.\nTheirs.' },
  ]);
});

test('any revision gives the draft, keeps all that it can, and is undone whole', () => {
  const line = fc.constantFrom('Yes.', 'No.', 'Nora runs home.', 'Nora runs off.', 'It rains.', 'Ivo waits.');
  fc.assert(
    fc.property(fc.array(fc.oneof(line, fc.constant(''))), fc.array(line), (before, after) => {
      const board = boardOf(...before);
      const edit = revisionEdit(board, storyOf(after));
      const result = applyEdit(board, edit);
      const frames = framesInOrder(result);
      expect(frames.map(({ text }) => text).filter(Boolean)).toEqual(after);
      expect(new Set(frames.map(({ order }) => order)).size).toBe(frames.length);
      for (const text of after) {
        const kept = frames.filter((frame) => frame.text === text && board.frames[frame.id]?.text === text);
        const counts = [before, after].map((lines) => lines.filter((other) => other === text).length);
        expect(kept).toHaveLength(Math.min(...counts));
      }
      expect(applyEdit(result, invert(edit))).toEqual(board);
      expect(revisionEdit(result, storyOf(after)).filter(({ table }) => table === 'frames')).toEqual([]);
    }),
    { numRuns: 300 },
  );
});
