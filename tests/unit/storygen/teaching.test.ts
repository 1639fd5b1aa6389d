import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readAsides, readExamples, tellAside, tellExample } from '../../../scripts/writer/examples';
import { arcOf } from '../../../src/main/engine/storygen/format';
import { isFitForChildren } from '../../../src/main/engine/storygen/guard';
import { layOut, LESSON_TOKENS, packLessons, UNTAUGHT } from '../../../src/main/engine/storygen/lessons';
import { drawPlots } from '../../../src/main/engine/storygen/plots';
import { sentencesOf } from '../../../src/main/engine/storygen/sentences';
import { TONES } from '../../../src/shared/document/photo';
import { Random } from '../../../src/shared/random';

describe('the example stories', () => {
  const random = new Random(1);
  const plotted = readExamples('plots');

  it('fill in, and are fit for children', () => {
    const told = [...readExamples('voice'), ...plotted].flatMap((example) => tellExample(example, random));
    const asides = readAsides().flatMap((line) => tellAside(line, random));
    expect([...told, ...asides].filter(({ text }) => /[{}]/.test(text) || !isFitForChildren(text))).toEqual(
      [],
    );
  });

  it('teach every plot for one photo, two, and more', () => {
    for (const plot of TONES.flatMap((tone) => drawPlots(tone, 'they', new Set(), random))) {
      const sizes = plotted
        .filter((each) => plot.startsWith(`${each.plot} `))
        .map(({ lines }) => lines.length);
      expect(sizes, plot).toEqual(expect.arrayContaining([1, 2, 3, 4, 5, 6]));
    }
  });

  it('have a passage of two sentences for each beat', () => {
    for (const example of plotted) {
      const told = tellExample(example, random).slice(0, -1);
      expect(
        told.map(({ beat, text }) => [beat, sentencesOf(text).length]),
        example.title,
      ).toEqual(
        arcOf(example.lines.length)
          .flat()
          .map((beat) => [beat, 2]),
      );
    }
  });
});

describe('a lesson', () => {
  it('teaches only the answers, each as if it came straight after the opening', () => {
    const { tokens, positions, owners, targets } = layOut({
      opening: [1, 2],
      exercises: [
        { prompt: [3, 4], answer: [5, 6] },
        { prompt: [7], answer: [8, 9] },
      ],
    });
    expect([tokens, positions, owners, targets].map((column) => [...column.subarray(0, 8)])).toEqual([
      [1, 2, 3, 4, 5, 7, 8, 0],
      [0, 1, 2, 3, 4, 2, 3, 0],
      [0, 0, 1, 1, 1, 2, 2, 0],
      [UNTAUGHT, UNTAUGHT, UNTAUGHT, 5, 6, 8, 9, UNTAUGHT],
    ]);
  });

  it('is packed with no answer lost or cut short', async () => {
    const tokens = fc.array(fc.nat(), { minLength: 1, maxLength: LESSON_TOKENS / 4, size: 'max' });
    await fc.assert(
      fc.asyncProperty(fc.array(fc.record({ prompt: tokens, answer: tokens })), async (exercises) => {
        const lessons = await packLessons(exercises, () => Promise.resolve([1, 2, 3]));
        const taught = lessons
          .flatMap((lesson) => [...layOut(lesson).targets])
          .filter((token) => token !== UNTAUGHT);
        expect(taught.sort()).toEqual(exercises.flatMap(({ answer }) => answer).sort());
      }),
      { numRuns: 30, seed: 1 },
    );
  });
});
