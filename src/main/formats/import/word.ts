/** Word's .docx: a zip archive, of which only the text and the names of its styles are unpacked. */
import { buffer } from 'node:stream/consumers';
import type { XmlElement } from '@rgrove/parse-xml';
import { fromBufferPromise } from 'yauzl';
import type { Manuscript } from '../../../shared/story/manuscript';
import { BREAK, proseOf, type Line } from './prose';
import { isScreenplay } from './screenplay';
import { textOf, tidied, withinLimits } from './text';
import { screenplayOf } from './typed-screenplay';
import { elementAt, elementsIn, rootOf } from './xml';

const MOST_UNZIPPED_MEGABYTES = 20;
const MOST_ENTRIES = 10_000;
const PART = /^word\/(document|styles)\d?\.xml$/;
/** How both an old .doc and an encrypted .docx begin. */
const COMPOUND_FILE = Buffer.from([0xd0, 0xcf, 0x11, 0xe0]);

/** Tracked deletions, a drawing's second copy, and properties, among which a tab stop looks like a tab. */
const UNSEEN = new Set(['w:del', 'w:moveFrom', 'mc:Fallback', 'w:pPr']);
const CHARACTERS = new Map([
  ['w:tab', ' '],
  ['w:br', '\n'],
  ['w:cr', '\n'],
  ['w:noBreakHyphen', '-'],
]);

function damaged(cause: unknown): never {
  throw new Error('this is not a Word document, or it is damaged.', { cause });
}

/** The library stops a part that unpacks to more than its entry declares. */
async function partsOf(file: Buffer): Promise<Map<string, XmlElement>> {
  const zip = await fromBufferPromise(file).catch(damaged);
  if (zip.entryCount > MOST_ENTRIES) throw new Error('it holds over 10,000 files.');
  const parts = new Map<string, XmlElement>();
  for (const entry of await Array.fromAsync(zip.eachEntry()).catch(damaged)) {
    const name = PART.exec(entry.fileName)?.[1];
    if (!name || parts.has(name)) continue;
    if (entry.uncompressedSize > MOST_UNZIPPED_MEGABYTES * 2 ** 20)
      throw new Error(`its text unzips to over ${MOST_UNZIPPED_MEGABYTES} MB.`);
    const bytes = await zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
    parts.set(name, rootOf(textOf(bytes)));
  }
  return parts;
}

function isSeen(element: XmlElement): boolean {
  const hidden = elementAt(element, 'w:rPr', 'w:vanish');
  return !UNSEEN.has(element.name) && (!hidden || /^(?:0|false)$/.test(hidden.attributes['w:val'] ?? ''));
}

const seenIn = (element: XmlElement): XmlElement[] => elementsIn(element).filter(isSeen);

/** Those in tables and text boxes too. */
function paragraphsIn(element: XmlElement): XmlElement[] {
  return seenIn(element).flatMap((child) => [
    ...(child.name === 'w:p' ? [child] : []),
    ...paragraphsIn(child),
  ]);
}

function wordsIn(element: XmlElement): string {
  if (element.name === 'w:t') return element.text;
  const runs = seenIn(element).filter(({ name }) => name !== 'w:p');
  return CHARACTERS.get(element.name) ?? runs.map(wordsIn).join('');
}

/** A style's id is in the author's language, and its name in English. */
function styleNames(styles: XmlElement | undefined): Map<string | undefined, string | undefined> {
  return new Map(
    elementsIn(styles, 'w:style').map((style) => [
      style.attributes['w:styleId'],
      elementAt(style, 'w:name')?.attributes['w:val'],
    ]),
  );
}

function roleOf(paragraph: XmlElement, style: string, isFirst: boolean): Line['role'] {
  if (style === 'title' || (isFirst && /^heading ?1$/.test(style))) return 'title';
  if (/^heading ?\d$/.test(style)) return 'heading';
  return elementAt(paragraph, 'w:pPr', 'w:numPr') ? 'item' : undefined;
}

function linesOf(document: XmlElement, styles: XmlElement | undefined): Line[] {
  const names = styleNames(styles);
  const written = paragraphsIn(document).filter((paragraph) => wordsIn(paragraph).trim());
  return written.flatMap((paragraph, index) => {
    const id = elementAt(paragraph, 'w:pPr', 'w:pStyle')?.attributes['w:val'];
    const style = (names.get(id) ?? id ?? '').toLowerCase();
    if (style.startsWith('toc')) return [];
    const role = roleOf(paragraph, style, index === 0);
    const words = tidied(wordsIn(paragraph));
    // A screenplay template shows these in capitals however they were typed.
    const shown = /^(?:character|scene heading|slug ?line|transition)/.test(style)
      ? words.toUpperCase()
      : words;
    return [...(role ? [shown] : shown.split('\n')).map((text) => ({ text, role })), BREAK];
  });
}

export async function readWord(bytes: Uint8Array): Promise<Manuscript> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE))
    throw new Error('this document has a password, or is an old .doc. Save it as a .docx with no password.');
  const parts = await partsOf(file);
  const lines = linesOf(parts.get('document') ?? damaged('There is no main part.'), parts.get('styles'));
  const texts = lines.map(({ text }) => text);
  withinLimits(texts.join('\n'));
  return isScreenplay(texts) ? screenplayOf(lines) : proseOf(lines);
}
