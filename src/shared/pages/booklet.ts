import { moved, type Page } from './page';

/**
 * Two pages to a side. Printed on both sides, turning on the short edge, the sheets stack and fold into a book.
 * Blank pages at the end make up a multiple of four.
 */
export function imposed(pages: readonly Page[], rightToLeft: boolean): Page[] {
  const [first] = pages;
  if (!first) return [];
  const { width, height } = first;
  const count = Math.ceil(pages.length / 4) * 4;
  return Array.from({ length: count / 2 }, (_, side) => {
    const pair = [pages[count - 1 - side], pages[side]];
    const [left, right] = (side % 2 === 0) === rightToLeft ? pair.toReversed() : pair;
    return {
      width: width * 2,
      height,
      items: [...(left?.items ?? []), ...(right?.items ?? []).map((item) => moved(item, width, 0))],
      gutters: [...(left?.gutters ?? []), ...(right?.gutters ?? []).map((gutter) => moved(gutter, width, 0))],
    };
  });
}
