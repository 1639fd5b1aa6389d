import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Frame } from '../../../src/shared/document/frame';
import { LAYOUTS, ORIENTATIONS, PAPERS } from '../../../src/shared/document/page-setup';
import { grown, overlapArea, union, type Box } from '../../../src/shared/geometry';
import { letterFrame } from '../../../src/shared/lettering';
import { pagesOf } from '../../../src/shared/pages';
import { editionOf, type Edition } from '../../../src/shared/pages/edition';
import type { Mark, Page } from '../../../src/shared/pages/page';
import { marksOf } from '../../../src/shared/pages/panel';
import { measureText } from '../../../src/shared/lettering/measure';
import { arrange } from '../../../src/shared/picture/arrange';
import { sceneOf } from '../../../src/shared/picture/scene';
import { anyStaging } from '../picture/stagings';
import { CAST, projectOf, told } from './stories';

const PAGES = 1000;
const STAGINGS = fc.sample(anyStaging, 40).map((staging) => arrange(staging, CAST));
const PHOTO = { hash: '0'.repeat(64), width: 300, height: 400 };

const word = fc.oneof(
  { arbitrary: fc.stringMatching(/^[a-z]{1,9}$/), weight: 30 },
  fc.constantFrom('w'.repeat(60), 'שלום', 'مرحبا', '今日は海で遊びましょう', 'नमस्ते', 'brûlée', '<b>&', '🎉'),
);
const sentence = (maxLength: number): fc.Arbitrary<string> =>
  fc.array(word, { minLength: 1, maxLength, size: 'max' }).map((words) => `Q${words.join(' ')}.`);
const part = fc.oneof(
  { arbitrary: sentence(12), weight: 8 },
  { arbitrary: sentence(10).map((words) => `“${words}”`), weight: 8 },
  sentence(110),
);
const anyFrame = fc
  .record({
    parts: fc.oneof(
      { arbitrary: fc.array(part, { maxLength: 2 }), weight: 15 },
      fc.array(part, { maxLength: 10 }),
    ),
    staging: fc.constantFrom(...STAGINGS),
    picture: fc.oneof({ arbitrary: fc.constant(null), weight: 9 }, fc.constant(PHOTO)),
    manner: fc.constantFrom('speech', 'speech', 'shout', 'thought', 'whisper'),
  })
  .map(({ parts, staging, picture, manner }) => {
    const voices = staging.figures.map(({ id }) => ({ speaker: id, manner }));
    return told(parts.join(' '), { staging, picture }, [...voices, { speaker: null }]);
  });
const anySetup = fc.record({
  layout: fc.constantFrom(...LAYOUTS),
  paper: fc.constantFrom(...PAPERS),
  orientation: fc.constantFrom(null, ...ORIENTATIONS),
  margin: fc.integer({ min: 0, max: 30 }),
  gutter: fc.integer({ min: 0, max: 15 }),
  textSize: fc.option(fc.integer({ min: 6, max: 48 }), { freq: 2 }),
  columns: fc.option(fc.integer({ min: 1, max: 6 }), { freq: 2 }),
  rightToLeft: fc.boolean(),
  titlePage: fc.boolean(),
  booklet: fc.boolean(),
});

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{M}\p{Extended_Pictographic}]/gu, '');

interface Seen {
  text: string[];
  covers: Box[];
  faces: Box[];
}

function seenIn(mark: Mark, { wardrobe }: Edition): Seen {
  if (mark.kind === 'plate') return { text: [], covers: [], faces: [] };
  if (mark.kind === 'words') return { text: mark.lines, covers: [mark.box], faces: [] };
  const { frame, box } = mark;
  const aspectRatio = box.width / box.height;
  const onPage = ({ x, y, width, height }: Box): Box => ({
    x: box.x + x * box.width,
    y: box.y + y * box.height,
    width: width * box.width,
    height: height * box.height,
  });
  const { balloons } = letterFrame(frame, wardrobe, { ...mark.lettering, aspectRatio });
  const pieces = frame.staging && !frame.picture ? sceneOf(frame.staging, wardrobe, aspectRatio).pieces : [];
  return {
    text: balloons.flatMap(({ lines }) => lines),
    covers: balloons.map((balloon) => onPage(balloon.box)),
    faces: pieces.flatMap(({ faces }) => faces.map(onPage)).filter((face) => overlapArea(face, box) > 0),
  };
}

function isInside(box: Box, outer: Box): boolean {
  const both = union([box, outer]);
  return both.width <= outer.width + 0.01 && both.height <= outer.height + 0.01;
}

/** Checks one page, and gives its text. */
function check(page: Page, edition: Edition): string[] {
  return marksOf(page, edition).flatMap((mark, _, marks) => {
    const { text, covers, faces } = seenIn(mark, edition);
    const captions = marks.flatMap((other) => (other.kind === 'words' ? other.box : []));
    expect(mark.box.width, 'a width').toBeGreaterThan(0);
    expect(isInside(mark.box, { x: 0, y: 0, ...page }), 'on the page').toBe(true);
    for (const face of faces) {
      expect(isInside(face, mark.box), 'a whole face').toBe(true);
      const hidden = [...covers, ...captions].filter((cover) => overlapArea(grown(cover, -0.01), face) > 0);
      expect(hidden, 'over a face').toEqual([]);
    }
    if (mark.kind === 'words' && !mark.isTitle) {
      for (const line of mark.lines) expect(measureText(line, mark.size)).toBeLessThan(mark.box.width + 0.01);
    }
    return text;
  });
}

/** Whether the letters of a frame all come, in order, among those shown, where names and labels may come between. */
function isTold(frames: Frame[], shown: string): boolean {
  let at = 0;
  return [...lettersOf(frames.map(({ text }) => text).join(''))].every(
    (letter) => (at = shown.indexOf(letter, at) + 1) > 0,
  );
}

test(`${PAGES} random pages lose no word, and neither cover nor cut a face`, () => {
  const stories = fc.record({ frames: fc.array(anyFrame, { minLength: 1, maxLength: 6 }), setup: anySetup });
  let count = 0;
  for (const { frames, setup } of fc.sample(stories, PAGES)) {
    if (count >= PAGES) break;
    const edition = editionOf(projectOf(frames, setup, { title: 'A Day Out', author: 'Class 3' }));
    const pages = pagesOf(edition);
    count += pages.length;
    const shown = lettersOf(pages.flatMap((page) => check(page, edition)).join(''));
    expect(isTold(frames, shown), JSON.stringify({ setup, texts: frames.map(({ text }) => text) })).toBe(
      true,
    );
  }
  expect(count).toBeGreaterThanOrEqual(PAGES);
}, 180_000);
