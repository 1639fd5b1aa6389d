/** Sets text outside the pictures, with the balloons' own measure and line breaks. */
import type { Box } from '../geometry';
import { readsRightToLeft, wrapText } from '../lettering/lines';
import { measureText } from '../lettering/measure';
import type { TextStyle, Words } from './page';

/** The title's typeface is narrower than the one that is measured. */
const TITLE_NARROWING = 0.92;
const SHRINK = 0.92;

/** Words are as tall as their lines. */
export function withLines(words: Words, lines: string[]): Words {
  return { ...words, lines, box: { ...words.box, height: lines.length * words.size * words.leading } };
}

export function setText(text: string, { x, y, width }: Omit<Box, 'height'>, style: TextStyle): Words {
  const { size, colour, align = 'start', leading = 1.22, isTitle = false } = style;
  const narrowing = isTitle && /^[ -~]*$/.test(text) ? TITLE_NARROWING : 1;
  const measure = (part: string): number => measureText(part, size) * narrowing;
  const box = { x, y, width, height: 0 };
  const rightToLeft = readsRightToLeft(text);
  return withLines(
    { kind: 'words', box, lines: [], size, colour, align, leading, isTitle, rightToLeft },
    wrapText(text, width, measure),
  );
}

/** The same, in type that shrinks until it all fits the box. */
export function fitText(text: string, box: Box, style: TextStyle): Words {
  const words = setText(text, box, style);
  const fits = words.box.height <= box.height && words.size * 1.3 <= box.width;
  return fits ? words : fitText(text, box, { ...style, size: style.size * SHRINK });
}
