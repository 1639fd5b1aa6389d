import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CUTOUT_CONFIG } from '../../../src/main/engine/vpcsv/cutout/course';
import { parseHeldOut } from '../../../src/main/engine/vpcsv/cutout/evaluation/held-out';
import { hashOf, loadOutside } from '../../../src/main/engine/vpcsv/cutout/evaluation/outside';
import { loadSets } from '../../../src/main/engine/vpcsv/cutout/evaluation/sets';
import { PLACES, POSES } from '../../../src/shared/vocabulary';

const DATA = '../shared/data';
const PAGE = 'Ana sat\ndown. "Tea?"';

function loadPage(text: string): ReturnType<typeof loadOutside> {
  const folder = mkdtempSync(join(tmpdir(), 'labels-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const row = `1 ${hashOf(PAGE)} | Ana sit/kneel happy, Bo? | tea/cup? | Ana`;
  writeFileSync(join(folder, 'labels.txt'), `source: book.csv\ncast: Ana she; Bo he\n${row}\n`);
  writeFileSync(join(folder, 'book.csv'), `file_name,text\n1.jpg,"${text.replaceAll('"', '""')}"\n`);
  return loadOutside(join(folder, 'labels.txt'), folder);
}

test('labels are joined to the text that they refer to', async () => {
  expect(await loadPage(PAGE)).toMatchObject({
    frames: [
      {
        text: 'Ana sat down. "Tea?"',
        figures: [
          { keys: ['Ana'], optional: false, poses: ['sit', 'kneel'], expressions: ['happy'] },
          { keys: ['Bo'], optional: true },
        ],
        things: [{ nouns: ['tea', 'cup'], optional: true }],
        quotations: [{ start: 14, end: 20, speaker: 'Ana' }],
      },
    ],
  });
});

test('a text that has changed is refused', async () => {
  await expect(loadPage('Bo ran.')).rejects.toThrow('book.csv: row 1 is not the text that was labelled.');
});

test('a held-out frame is scored on its marked words, its named props and its notes', () => {
  const source = `# Tea
cast: Ana she; Bo he; Cy he
Ana sits.
= | Ana sit! happy, chair
"Cups?" "Here."
= | Ana says, Bo says, cup
// speakers: Bo, Ana
// may: Cy`;
  expect(parseHeldOut(source, 'tea.txt')[0]?.frames).toMatchObject([
    { figures: [{ poses: ['sit'], expressions: [] }], things: [{ optional: true }], quotations: [] },
    {
      figures: [{ optional: false }, { optional: false }, { keys: ['Cy'], optional: true }],
      things: [{ optional: false }],
      quotations: [{ speaker: 'Bo' }, { speaker: 'Ana' }],
    },
  ]);
});

test('without outside data our own stories still load, and only what the card withholds is kept', async () => {
  const withheld = { pose: [POSES.indexOf('dig')], place: [PLACES.indexOf('cave')] };
  const { passages, skipped } = await loadSets('resources', 'nowhere', { config: CUTOUT_CONFIG, withheld });
  expect(skipped).toHaveLength(4);
  expect(passages.withheld).toHaveLength(24);
  const frames = [...passages.ownPages, ...passages.ownRegisters].flatMap((story) => story.frames);
  expect(frames).toHaveLength(300);
  expect(frames.flatMap(({ quotations }) => quotations).filter(({ speaker }) => !speaker)).toEqual([]);
});

test('every outside label fits its text', async ({ skip }) => {
  skip(!existsSync(DATA), `${DATA} is absent`);
  const { passages } = await loadSets('resources', DATA, { config: CUTOUT_CONFIG, withheld: {} });
  expect(passages.outsideSentences).toHaveLength(300);
  expect(passages.outsidePages.flatMap(({ frames }) => frames)).toHaveLength(44);
});
