import { describe, expect, test } from 'vitest';
import { balloonSchema } from '../../../src/shared/document/balloon';
import type { Frame } from '../../../src/shared/document/frame';
import { LAYOUTS, type PageSetup } from '../../../src/shared/document/page-setup';
import { bottomOf, rightOf, union } from '../../../src/shared/geometry';
import { pagesOf, printedPagesOf, sheetOf } from '../../../src/shared/pages';
import { editionOf, type Edition } from '../../../src/shared/pages/edition';
import type { Page, Panel } from '../../../src/shared/pages/page';
import { pageToSvg } from '../../../src/shared/pages/page-svg';
import { marksOf } from '../../../src/shared/pages/panel';
import { widened } from '../../../src/shared/pages/reframe';
import { sceneOf, toStage } from '../../../src/shared/picture/scene';
import { CAST, projectOf, told } from './stories';

const story = (count: number): Frame[] =>
  Array.from({ length: count }, (_, index) => told(`Wave number ${index + 1} came in.`));
const editionFor = (frames: Frame[], setup: Partial<PageSetup> = {}): Edition =>
  editionOf(projectOf(frames, setup, { title: 'Tides' }));
const panelsOf = (pages: Page[]): Panel[] =>
  pages.flatMap(({ items }) => items.filter((item) => item.kind === 'panel'));
const textOf = (page: Page): string =>
  page.items.flatMap((item) => (item.kind === 'words' ? item.lines : [])).join(' ');

describe('comic pages', () => {
  const edition = editionFor(story(23));
  const pages = pagesOf(edition);

  test('hold every frame in order, in panels of varied size that fill each page', () => {
    const panels = panelsOf(pages);
    expect(panels.map(({ beat }) => beat.frame)).toEqual(edition.frames);
    expect(new Set(panels.map(({ box }) => Math.round(box.width))).size).toBeGreaterThan(1);
    for (const page of pages) {
      const filled = union(panelsOf([page]).map(({ box }) => box));
      expect(bottomOf(filled)).toBeCloseTo(bottomOf(edition.area));
      expect(filled.width).toBeCloseTo(edition.area.width);
    }
  });

  test('are mirrored for a story in Hebrew, unless the author says otherwise', () => {
    const frames = story(6).map(() => told('הגל הגיע אל החוף.'));
    const [mirrored, plain] = [null, false].map((rightToLeft) =>
      panelsOf(pagesOf(editionFor(frames, { rightToLeft }))),
    );
    expect(plain?.some(({ box }) => box.x > edition.area.x + 1)).toBe(true);
    plain?.forEach(({ box }, index) =>
      expect(mirrored?.[index]?.box.x).toBeCloseTo(edition.page.width - rightOf(box)),
    );
  });

  test('a dragged gutter resizes only its two panels, and never squeezes one away', () => {
    const gutter = pages.flatMap(({ gutters }) => gutters).find(({ axis }) => axis === 'x');
    const changes = (shift: number): number[] =>
      panelsOf(pagesOf(editionFor(story(23), { draggedGutters: { [gutter?.id ?? '']: shift } })))
        .map(({ box }, index) => Math.round(box.width - (panelsOf(pages)[index]?.box.width ?? 0)))
        .filter((change) => change !== 0);
    const step = Math.round(edition.area.width * 0.05);
    expect(changes(0.05)).toEqual([step, -step]);
    expect(changes(9)[0]).toBeLessThan(edition.area.width / 4);
  });
});

test('strips have three or four panels, and a sheet has them all', () => {
  const edition = editionFor(story(10), { layout: 'strip' });
  const strips = Map.groupBy(
    pagesOf(edition).flatMap((page, index) => panelsOf([page]).map(({ box }) => `${index} ${box.y}`)),
    String,
  );
  expect([...strips.values()].map(({ length }) => length)).toEqual([4, 3, 3]);
  expect(panelsOf([sheetOf(edition)]).map(({ beat }) => beat.frame)).toEqual(edition.frames);
});

test('a sheet of one strip is that strip, with the same margin all round', () => {
  const sheet = sheetOf(editionFor(story(4), { layout: 'strip' }));
  const boxes = panelsOf([sheet]).map(({ box }) => box);
  expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
  expect(sheet.height - bottomOf(union(boxes))).toBeCloseTo(union(boxes).x);
});

test('a picture book has the text word for word, running on to further pages', () => {
  const text = '"Run," said Mia. '.repeat(150).trim();
  const [cover, ...pages] = pagesOf(editionFor([told(text)], { layout: 'book', pageNumbers: false }));
  expect(cover && textOf(cover)).toBe('Tides');
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.map(textOf).join(' ')).toBe(text);
});

test('a booklet is in folding order, from either side', () => {
  const order = (rightToLeft: boolean): string[] => {
    const edition = editionFor(story(6), { layout: 'book', booklet: true, pageNumbers: false, rightToLeft });
    return printedPagesOf(edition).map((side) =>
      [0, 1]
        .map((half) => side.items.filter(({ box }) => Number(box.x >= side.width / 2) === half))
        .map((items) => /Tides|\d/.exec(textOf({ ...side, items }))?.[0] ?? '-')
        .join(' '),
    );
  };
  expect(order(false)).toEqual(['- Tides', '1 6', '5 2', '3 4']);
  expect(order(true)).toEqual(['Tides -', '6 1', '2 5', '4 3']);
});

test('a storyboard sheet has the number, shot, duration, dialogue and notes', () => {
  const frame = told('The tide turns. "Run!" said Mia.', { seconds: 2.5, notes: 'Low angle' });
  const [sheet] = pagesOf(editionFor([frame], { layout: 'storyboard' }));
  expect(sheet && textOf(sheet)).toContain('1 Medium · 2.5 s The tide turns. MIA: Run! Note: Low angle');
});

test.each([0.6, 3])(
  'a balloon that the author placed stays on the same spot of the stage at %f to 1',
  (aspectRatio) => {
    const centre = { x: 0.1, y: 0.2 };
    const balloon = balloonSchema.parse({
      kind: 'sound',
      speaker: null,
      text: 'Splash',
      quoted: false,
      centre,
    });
    const before = told('', { balloons: [balloon] });
    const after = widened(before, aspectRatio, editionFor([])).frame;
    const spot = ({ staging, balloons }: Frame, aspect: number): number[] =>
      staging
        ? Object.values(toStage(sceneOf(staging, CAST, aspect).view, balloons[0]?.centre ?? centre)).map(
            Math.round,
          )
        : [];
    expect(spot(after, aspectRatio)).toEqual(spot(before, 16 / 9));
  },
);

test.each(LAYOUTS)('in the %s layout, an author’s picture is not cut and markup stays text', (layout) => {
  const picture = { hash: 'a'.repeat(64), width: 300, height: 400 };
  const edition = editionFor([told('<script> ]]> &', { picture, staging: null })], {
    layout,
    titlePage: false,
  });
  const [page] = pagesOf(edition);
  const shown = page && marksOf(page, edition).find(({ kind }) => kind === 'picture');
  expect(shown && shown.box.width / shown.box.height).toBeCloseTo(layout === 'storyboard' ? 16 / 9 : 3 / 4);
  const svg = page && pageToSvg(page, edition, (hash) => `/${hash}`);
  expect(svg).toContain(`href="/${picture.hash}"`);
  expect(svg).not.toMatch(/<script|\]\]>|&(?!#\d+;)/);
});
