import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { shotList } from '../../../src/main/formats/export/csv';
import { subsetsFor } from '../../../src/main/formats/export/fonts';
import { screenplay } from '../../../src/main/formats/export/fountain';
import { writeProject, type WriteContext } from '../../../src/main/formats/writers';
import { editionOf } from '../../../src/shared/pages/edition';
import { familyFor } from '../../../src/shared/typefaces';
import { temporaryFolder } from '../support/folder';
import { projectOf, told } from './stories';

test('a shot list keeps formulas as text, and counts scenes and time', () => {
  const frames = [
    told('=SUM(A1)', { notes: '@home\nlater', seconds: 1.5 }),
    told('"Run," said Mia.', { heading: '+1 day' }),
  ];
  expect(parse(shotList(editionOf(projectOf(frames))), { columns: true, bom: true })).toMatchObject([
    { Scene: '1', Action: "'=SUM(A1)", Notes: "'@home\nlater", Characters: 'Mia, Theo', Start: '0' },
    { Scene: '2', Heading: "'+1 day", Dialogue: 'MIA: Run.', Start: '1.5' },
  ]);
});

test('a screenplay forces or escapes whatever Fountain would misread', () => {
  const frames = [
    told('Waves. "Run," whispered Mia.', { heading: 'The beach', transition: 'Fade out' }, [
      { speaker: 'Mia', manner: 'whisper' },
    ]),
    told('=SUM(A1) *is* [[text]]', { heading: 'INT. HUT - DAY', notes: 'Slow' }),
    told('THEO (V.O.): Later.', { transition: 'CUT TO:' }, [{ speaker: 'Theo' }]),
  ];
  expect(screenplay(editionOf(projectOf(frames, {}, { title: 'Tides' }))).split('\n\n')).toEqual([
    'Title: Tides',
    '.The beach',
    'Waves.',
    'MIA\n(whispering)\nRun.',
    '> Fade out',
    'INT. HUT - DAY',
    String.raw`!=SUM(A1) \*is\* [\[text]\]`,
    '[[Slow]]',
    'THEO (V.O.)\nLater.',
    'CUT TO:\n',
  ]);
});

test.each([
  ['Crème brûlée!', /^comic-neue-latin$/],
  ['שלום', /^noto-sans-hebrew-hebrew$/],
  ['海', /^noto-sans-sc-\d+$/],
  ['海へ', /^(noto-sans-jp-\d+ ?){1,2}$/],
])('“%s” needs only its own fonts', (text, names) => {
  const subsets = subsetsFor([`<g font-family="${familyFor(text)}"><text>${text}</text></g>`]);
  expect(subsets.map(({ path }) => basename(path, '-700-normal.woff2')).join(' ')).toMatch(names);
});

describe('a series of files', () => {
  const contents = {
    project: projectOf(['One.', 'Two.', 'Three.'].map((text) => told(text))),
    image: () => undefined,
  };

  async function writeOver(context: (controller: AbortController) => Partial<WriteContext>): Promise<object> {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'a-01.svg'), 'precious');
    const controller = new AbortController();
    const usual = { signal: controller.signal, progress: () => undefined, mayReplace: () => undefined };
    const writing = writeProject(
      contents,
      join(folder, 'a.svg'),
      { unit: 'frames' },
      { ...usual, ...context(controller) },
    );
    const isWritten = await writing.then(
      () => true,
      () => false,
    );
    const isKept = readFileSync(join(folder, 'a-01.svg'), 'utf8') === 'precious';
    return { isWritten, isKept, files: readdirSync(folder) };
  }
  const UNTOUCHED = { isWritten: false, isKept: true, files: ['a-01.svg'] };

  test('is numbered', async () => {
    const files = ['a-01.svg', 'a-02.svg', 'a-03.svg'];
    expect(await writeOver(() => ({}))).toEqual({ isWritten: true, isKept: false, files });
  });

  test('replaces nothing without consent', async () => {
    expect(await writeOver(() => ({ mayReplace: () => Promise.reject(new Error('no')) }))).toEqual(UNTOUCHED);
  });

  test('replaces nothing if it is cancelled part of the way', async () => {
    expect(
      await writeOver((controller) => ({ progress: ({ done }) => done === 2 && controller.abort() })),
    ).toEqual(UNTOUCHED);
  });
});
