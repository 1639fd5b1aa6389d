/** The one function that draws a page, for the screen and for every export. */
import { element, group } from '../art/svg';
import { frameToSvg } from '../picture/frame-svg';
import { escapeXml, viewBoxOf, type ImageUrl } from '../picture/markup';
import { familyFor, TITLE_TYPEFACE } from '../typefaces';
import type { Edition } from './edition';
import type { Mark, Page, Words } from './page';
import { marksOf } from './panel';

/** How far the baseline is below the middle of a line, in ems. */
const BASELINE = 0.33;

function wordsToSvg({ box, lines, size, colour, align, leading, isTitle, rightToLeft }: Words): string {
  if (lines.length === 0) return '';
  const along = { start: 0, middle: 0.5, end: 1 }[align];
  const x = box.x + box.width * (rightToLeft ? 1 - along : along);
  const family = familyFor(lines.join(''));
  return group(
    {
      'font-family': isTitle ? `'${TITLE_TYPEFACE}', ${family}` : family,
      'font-weight': isTitle ? 400 : 700,
      'font-size': size,
      'text-anchor': align,
      direction: rightToLeft ? 'rtl' : 'ltr',
      fill: colour,
    },
    ...lines.map((line, index) =>
      element('text', { x, y: box.y + ((index + 0.5) * leading + BASELINE) * size }, escapeXml(line)),
    ),
  );
}

function markToSvg(mark: Mark, { wardrobe, look, palette }: Edition, imageUrl: ImageUrl): string {
  const { box } = mark;
  switch (mark.kind) {
    case 'words':
      return wordsToSvg(mark);
    case 'picture': {
      const options = { ...mark.lettering, aspectRatio: box.width / box.height, look, imageUrl, box };
      return frameToSvg(mark.frame, wardrobe, options);
    }
    case 'plate': {
      const border = mark.border && { stroke: palette.pen, 'stroke-width': mark.border };
      return element('rect', { ...box, fill: mark.fill ?? 'none', ...(border || {}) });
    }
  }
}

/** An `<svg>` that fills its parent. Its typefaces are its host's to load. */
export function pageToSvg(page: Page, edition: Edition, imageUrl: ImageUrl): string {
  const whole = { x: 0, y: 0, width: page.width, height: page.height };
  const marks = marksOf(page, edition).map((mark) => markToSvg(mark, edition, imageUrl));
  return element(
    'svg',
    // Hinting would widen small type beyond what was measured.
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: viewBoxOf(whole),
      'text-rendering': 'geometricPrecision',
    },
    element('rect', { ...whole, fill: edition.palette.paper }) + marks.join(''),
  );
}
