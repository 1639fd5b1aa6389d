/** A picture book: a picture on each page, with its text under it word for word. */
import type { Frame } from '../../document/frame';
import { bottomOf, type Box } from '../../geometry';
import type { Edition } from '../edition';
import { moved, type Item, type Page } from '../page';
import { pictureIn } from '../picture';
import { setText, withLines } from '../text';
import { liveArea, masthead } from '../titles';

/** Of the page's height, however long the text. */
const LEAST_PICTURE = 0.5;

/** In ems. A longer line is hard for a child to follow. */
const LONGEST_LINE = 32;

function pagesFor(frame: Frame, first: Box, area: Box, edition: Edition): Item[][] {
  const { palette } = edition;
  const size = Math.min(edition.textSize, area.width / 6);
  const width = Math.min(area.width, size * LONGEST_LINE);
  const column = { x: area.x + (area.width - width) / 2, y: 0, width };
  const text = [frame.heading, frame.text].filter(Boolean).join('\n');
  const set = setText(text, column, { size, colour: palette.pen, leading: 1.36 });
  const words = { ...set, align: set.lines.length > 3 ? set.align : 'middle' };
  const linesIn = (height: number): number => Math.max(0, Math.floor(height / (size * words.leading)));

  const space = size * 0.9;
  const here = withLines(words, words.lines.slice(0, linesIn(first.height * (1 - LEAST_PICTURE) - space)));
  // Pictures keep one size from page to page until the text needs more than its usual share.
  const textRoom = Math.max(here.box.height + space, Math.min(first.height * 0.2, size * 4));
  const height = Math.min(first.height - textRoom, first.width * 1.2);
  const added = frame.balloons.filter(({ quoted }) => !quoted);
  const picture = pictureIn({ ...first, height }, { ...frame, balloons: added }, edition);
  const top = bottomOf(picture.box) + space;
  const lift = Math.min(size, Math.max(0, bottomOf(first) - top - here.box.height) / 2);
  const pages: Item[][] = [
    [picture, { kind: 'plate', box: picture.box, border: 1.2 }, moved(here, 0, top + lift)],
  ];

  const perPage = Math.max(1, linesIn(area.height));
  for (let line = here.lines.length; line < words.lines.length; line += perPage) {
    pages.push([moved(withLines(words, words.lines.slice(line, line + perPage)), 0, area.y)]);
  }
  return pages;
}

export function bookPages(edition: Edition): Page[] {
  const area = liveArea(edition);
  const head = masthead(area, edition);
  return edition.frames
    .flatMap((frame, index) => pagesFor(frame, index === 0 ? head.rest : area, area, edition))
    .map((items, index) => ({
      ...edition.page,
      items: index === 0 ? [...head.items, ...items] : items,
      gutters: [],
    }));
}
