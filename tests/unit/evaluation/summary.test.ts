import { expect, test } from 'vitest';
import { markdownReport } from '../../../src/main/app/cli/evaluation-report';
import type { Marks } from '../../../src/main/engine/vpcsv/cutout/evaluation/score';
import { summarise, type Results } from '../../../src/main/engine/vpcsv/cutout/evaluation/summary';
import { rateOf } from '../../../src/shared/evaluation';

const marks = (right: number, wrong: number): boolean[] => [
  ...Array<boolean>(right).fill(true),
  ...Array<boolean>(wrong).fill(false),
];

function results(more: Partial<Marks>, faults: string[][] = []): Results {
  const none = { recall: [], precision: [], pose: [], expression: [], place: [], things: [], speakers: [] };
  return { marked: [{ set: 'ownPages', marks: { ...none, characters: [true], ...more } }], faults };
}

test.each([
  [8, 2, 0.4902, 0.9433],
  [0, 10, 0, 0.2775],
  [10, 0, 0.7225, 1],
])('%i right and %i wrong have Wilson’s interval', (right, wrong, low, high) => {
  expect(rateOf(marks(right, wrong)).interval).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('marks add up to rates, F1, the ratio of errors and faults', () => {
  const model = results(
    { pose: marks(3, 1), recall: marks(1, 1), precision: marks(1, 0), speakers: marks(0, 5) },
    [[], ['covered face: Ana', 'covered face: Bo']],
  );
  const baseline = results({ characters: [false], pose: marks(1, 3) });
  const evaluation = summarise({ model, rulesOff: model, baseline }, ['Skipped a book.']);

  expect(evaluation).toMatchObject({
    characterF1: 2 / 3,
    frameAccuracy: 1,
    pageErrors: [{ model: 1, baseline: 4, ratio: 0.25 }],
    faults: { 'covered face': 2 },
  });
  const report = markdownReport(evaluation);
  expect(report).toMatch(/\| Pose +\| our pages +\| 0.80 +\| 0.75 \(3\/4; 0.30–0.95\) .*\| 0.25 \(1\/4;/);
  expect(report).toMatch(/\| Frames with a fault .*\| 0.50 \(1\/2;/);
  expect(report).not.toContain('Expression');
  expect(report).toContain('Skipped a book.');
});
