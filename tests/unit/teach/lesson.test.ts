import { expect, test } from 'vitest';
import { duration } from '../../../src/renderer/teach/labels';
import { emptyProject } from '../../../src/shared/document/project';
import { newLog, projectCast, withNews, type LessonLog } from '../../../src/shared/teaching/lesson';
import { projectOf } from '../board/support';

function logAfter(seconds: number[]): LessonLog {
  return seconds.reduce(
    (log, at) => withNews(log, { secondsLeft: 60 - at, step: { phase: 'tokenizer', seconds: at, loss: 1 } }),
    newLog({ name: 'Test', minutes: 1 }),
  );
}

test('a curve goes back to the checkpoint that a run resumes from', () => {
  const log = withNews(logAfter([1, 2, 3, 4]), { secondsLeft: 60 });
  expect(log.secondsLeft).toBe(56);
  expect(logAfter([1, 2, 3, 4, 2.5]).steps.map(({ seconds }) => seconds)).toEqual([1, 2, 2.5]);
});

test('a long curve keeps its ends and a bounded number of points', () => {
  const { steps } = logAfter([...Array(3000).keys()]);
  expect(steps.length).toBeLessThanOrEqual(600);
  expect([steps[0]?.seconds, steps.at(-1)?.seconds]).toEqual([0, 2999]);
});

test('a project’s cast is taught in the places that its story shows', () => {
  expect(projectCast(emptyProject())).toBeNull();
  expect(projectCast(projectOf('Mia runs.'))).toMatchObject({
    characters: [{ name: 'Mia' }, { name: 'Ada' }],
    places: ['park'],
  });
});

test('times are written in their two largest units', () => {
  expect([0, 45, 150, 1200, 3905].map(duration)).toEqual([
    '0 s',
    '45 s',
    '2 min 30 s',
    '20 min',
    '1 h 5 min',
  ]);
});
