/** Bytes as text, and the tidying that every format's text needs. */
import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';

/** The web's own decoding: a byte-order mark overrules the encoding that is named. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

const NOT_TEXT = /\0|^%PDF-|^\{\\rtf/;
const LINE_END = /\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g;
/** Control characters, soft hyphens, zero-width spaces and stray byte-order marks. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\u00ad\u200b\ufeff]/gu;

/** With `\n` for every line end, plain spaces, accents composed, and nothing invisible. */
export function tidied(text: string): string {
  const visible = stripVTControlCharacters(text).replace(LINE_END, '\n').replace(INVISIBLE, '');
  return visible.replaceAll('\u00a0', ' ').normalize();
}

export function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (NOT_TEXT.test(text)) throw new Error('this is not a text file. Save it as plain text, in UTF-8.');
  return tidied(text);
}

const LONGEST_PARAGRAPH = 20_000;
const MOST_LINES = 50_000;

export function refuseIfLong(paragraph: string): void {
  if (paragraph.length <= LONGEST_PARAGRAPH) return;
  const limit = LONGEST_PARAGRAPH.toLocaleString('en-GB');
  throw new Error(
    `the paragraph “${oneLine(paragraph.slice(0, 30))}…” has over ${limit} characters. Split it.`,
  );
}

/** Checked before any parser sees the text, so that none is given more than it can read quickly. */
export function withinLimits(text: string): string {
  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES)
    throw new Error(`the story has over ${MOST_LINES.toLocaleString('en-GB')} lines. Import it in parts.`);
  lines.forEach(refuseIfLong);
  return text;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Replaces all that stands between two marks, with the marks. One that is never closed stays as text. */
export function replaceMarked(
  text: string,
  [open, close]: [string, string],
  replacement: (inside: string) => string,
): string {
  let result = '';
  let done = 0;
  for (let start = text.indexOf(open); start >= 0; start = text.indexOf(open, done)) {
    const end = text.indexOf(close, start + open.length);
    if (end < 0) break;
    result += text.slice(done, start) + replacement(text.slice(start + open.length, end));
    done = end + close.length;
  }
  return result + text.slice(done);
}
