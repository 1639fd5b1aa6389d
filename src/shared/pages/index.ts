/** Lays a story out on pages, for the Pages tab and for every export. */
import type { Frame } from '../document/frame';
import type { Layout } from '../document/page-setup';
import { wholeBeat } from './beats';
import { imposed } from './booklet';
import { LAYOUT_INFO, type Edition } from './edition';
import { bookPages } from './layouts/book';
import { comicPages } from './layouts/comic';
import { storyboardPages } from './layouts/storyboard';
import { stripPages } from './layouts/strip';
import { webtoonPages } from './layouts/webtoon';
import type { Item, Page } from './page';
import { numbered, titlePage } from './titles';

export { sheetOf } from './layouts/sheet';

const LAYOUT_PAGES: Record<Layout, (edition: Edition) => Page[]> = {
  comic: comicPages,
  strip: stripPages,
  webtoon: webtoonPages,
  book: bookPages,
  storyboard: storyboardPages,
};

/** In reading order. */
export function pagesOf(edition: Edition): Page[] {
  const { layout, pageNumbers } = edition.setup;
  if (edition.frames.length === 0) return [];
  const pages = LAYOUT_PAGES[layout](edition);
  const isNumbered = pageNumbers && pages.length > 1 && LAYOUT_INFO[layout].takes.includes('pageNumbers');
  return [
    ...(edition.setup.titlePage ? [titlePage(edition)] : []),
    ...pages.map((page, index) => (isNumbered ? numbered(page, index + 1, edition) : page)),
  ];
}

/** As they go on paper, which differs only for a booklet. */
export function printedPagesOf(edition: Edition): Page[] {
  const pages = pagesOf(edition);
  return edition.setup.booklet ? imposed(pages, edition.setup.rightToLeft) : pages;
}

const FRAME_AREA = 640 * 360;
const SUBTITLE_SIZE = 16;

/** One frame as a page: as the board shows it, or with its narration too. */
export function framePage(frame: Frame, edition: Edition, words: 'balloons' | 'all'): Page {
  const height = Math.sqrt(FRAME_AREA / edition.aspectRatio);
  const box = { x: 0, y: 0, width: height * edition.aspectRatio, height };
  const item: Item =
    words === 'all'
      ? { kind: 'panel', box, beat: wholeBeat(frame, edition, SUBTITLE_SIZE) }
      : { kind: 'picture', box, frame };
  return { width: box.width, height, items: [item], gutters: [] };
}
