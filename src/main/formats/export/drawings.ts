/** Pages as the picture formats need them. */
import { framePage, pagesOf, sheetOf } from '../../../shared/pages';
import type { Edition } from '../../../shared/pages/edition';
import type { ExportOptions, PictureUnit } from '../../../shared/pages/export-options';
import type { Page, Size } from '../../../shared/pages/page';
import { embeddedFonts } from './fonts';

/** A larger sheet could be neither read nor opened. */
const MOST_FRAMES_ON_A_SHEET = 400;

export function unitOf({ unit }: ExportOptions, { setup }: Edition): PictureUnit {
  return unit ?? (setup.layout === 'webtoon' ? 'pages' : 'sheet');
}

export function pagesAs(unit: PictureUnit, edition: Edition): Page[] {
  if (unit === 'pages') return pagesOf(edition);
  if (unit === 'frames') return edition.frames.map((frame) => framePage(frame, edition, 'balloons'));
  if (edition.frames.length > MOST_FRAMES_ON_A_SHEET) {
    throw new Error(`one sheet holds up to ${MOST_FRAMES_ON_A_SHEET} frames. Export pages or single frames.`);
  }
  return [sheetOf(edition)];
}

/** A page's drawing with its fonts inside it, at a size in pixels. */
export function standalone(svg: string, size: Size): string {
  const attributes = `width="${size.width}" height="${size.height}" preserveAspectRatio="none"`;
  return svg.replace('>', () => ` ${attributes}><style>${embeddedFonts([svg])}</style>`);
}

/** Whole pixels, in the page's proportions. */
export function atWidth(page: Size, width: number): Size {
  return { width: Math.round(width), height: Math.max(1, Math.round((width * page.height) / page.width)) };
}
