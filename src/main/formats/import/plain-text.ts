/** Plain text: prose, a list of lines, or a screenplay. */
import type { Manuscript } from '../../../shared/story/manuscript';
import { proseOf } from './prose';
import { isScreenplay, opensWithCue } from './screenplay';
import { textOf, withinLimits } from './text';
import { screenplayOf } from './typed-screenplay';

/** Editors and mail programs wrap text to a width between these. */
const [NARROWEST, WIDEST] = [30, 132];
/** Lines that were wrapped by hand are ragged. */
const FULL = 0.88;
const INDENT = /^(?:\t| {2})/;
const OPENS_ITEM = /^\s*(?:\d{1,3}[.):] |[-*+•—–] )/;

/** The width that a text was wrapped to, judged by the lines that break off in mid-sentence. */
function widthOf(lines: string[]): number {
  const broken = lines.filter((_, index) => /^\s*\p{Ll}/u.test(lines[index + 1] ?? ''));
  return broken.reduce((widest, { length }) => Math.max(widest, length), 0);
}

function opensParagraph(line: string, above: string): boolean {
  const isIndented = INDENT.test(line) && !INDENT.test(above) && /[.!?"”’]$/.test(above);
  return isIndented || OPENS_ITEM.test(line) || opensWithCue(line);
}

/** A line goes on from the one above if its first word would not have fitted there. */
function unwrapped(lines: string[]): string[] {
  const width = widthOf(lines);
  if (width < NARROWEST || width > WIDEST) return lines;
  const joined: string[] = [];
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1] ?? '';
    const [word = ''] = line.trim().split(' ');
    const isFull = above !== '' && above.length + word.length >= width * FULL && above.length <= width / FULL;
    joined.push(word && isFull && !opensParagraph(line, above) ? `${joined.pop()} ${line}` : line);
  }
  return joined;
}

export function readPlainText(bytes: Uint8Array): Manuscript {
  const lines = withinLimits(textOf(bytes))
    .split('\n')
    .map((line) => line.trimEnd());
  if (isScreenplay(lines)) return screenplayOf(lines.map((text) => ({ text })));
  return proseOf(unwrapped(lines).map((text) => ({ text })));
}
