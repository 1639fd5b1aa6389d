/** Fountain, the plain-text screenplay: https://fountain.io/syntax */
import type { Manuscript } from '../../../shared/story/manuscript';
import {
  framesOfScript,
  isCapitals,
  isCue,
  isHeading,
  isParenthetical,
  isTransition,
  opensWithCue,
  type ScriptElement,
} from './screenplay';
import { oneLine, replaceMarked, textOf, withinLimits } from './text';

/** Control characters, which tidied text never holds, stand for a note and for boneyard that has been taken out. */
const [NOTE, GAP] = ['\u0001', '\u0002'];
/** An escaped mark hides among the control characters too, until the markup has been read. */
const ESCAPED: Record<string, string> = {
  '\\': '\u0003',
  '*': '\u0004',
  _: '\u0005',
  '[': '\u0006',
  ']': '\u0007',
};

const TITLE_KEY = /^(?:title|credit|authors?|source|draft date|date|contact|copyright|notes|revision):/i;
const ANY_KEY = /^[\p{L} ]+:/u;
const EMPHASIS = [/(\*{1,3})(?=[^\s*])([^*]*[^\s*])\1/g, /(?<![\p{L}\d])(_)(?=[^\s_])([^_]*[^\s_])_/gu];
/** A section or a page break. */
const UNPRINTED = /^#|^={3,}$/;

function plain(line: string): string {
  // Twice, for emphasis within emphasis.
  const bare = [...EMPHASIS, ...EMPHASIS].reduce((text, emphasis) => text.replace(emphasis, '$2'), line);
  return Object.entries(ESCAPED).reduce((text, [mark, hidden]) => text.replaceAll(hidden, mark), bare);
}

const element = (kind: ScriptElement['kind'], line: string): ScriptElement => ({ kind, text: plain(line) });

interface Block {
  lines: string[];
  notes: string[];
}

/** The runs of lines between empty ones, each with the notes that were written in it. */
function blocksOf(source: string): Block[] {
  const escaped = source.replace(/\\([\\*_[\]])/g, (_, mark: string) => ESCAPED[mark] ?? mark);
  const notes: string[] = [];
  const live = replaceMarked(escaped, ['/*', '*/'], () => GAP);
  const lines = replaceMarked(live, ['[[', ']]'], (note) => {
    notes.push(note.replaceAll(GAP, ''));
    return NOTE;
  }).split('\n');
  const blocks: Block[] = [{ lines: [], notes: [] }];
  let read = 0;
  for (const [index, line] of lines.entries()) {
    const block = blocks.at(-1);
    const pieces = line.replaceAll(GAP, '').split(NOTE);
    const words = oneLine(pieces.join(''));
    if (words) block?.lines.push(words);
    if (pieces.length > 1) block?.notes.push(notes.slice(read, (read += pieces.length - 1)).join('; '));
    const isEmpty = line.trim() === '' && !continuesSpeech(line, lines[index + 1]);
    if (isEmpty && block && block.lines.length + block.notes.length > 0)
      blocks.push({ lines: [], notes: [] });
  }
  return blocks;
}

/** Two spaces make an empty line within a speech. Before a cue or heading they are only a slip. */
function continuesSpeech(line: string, next = ''): boolean {
  return line === '  ' && !isCue(next.trim());
}

function creditsOf(lines: string[]): Pick<Manuscript, 'title' | 'author'> {
  const values = new Map<string, string>();
  let key = '';
  for (const line of lines) {
    // The line under a bare key is its value, even with a colon in it.
    const anyKey = values.get(key) === ' ' ? null : ANY_KEY.exec(line);
    const [label = ''] = TITLE_KEY.exec(line) ?? anyKey ?? [];
    if (label) key = label.toLowerCase();
    values.set(key, `${values.get(key) ?? ''} ${plain(line.slice(label.length))}`);
  }
  const author = values.get('author:') ?? values.get('authors:') ?? '';
  return { title: oneLine(values.get('title:') ?? ''), author: oneLine(author) };
}

/** The element that a line is by itself, whatever follows it. */
function loneElement(line: string, isAlone: boolean): ScriptElement | undefined {
  if (line.startsWith('=')) return element('synopsis', line.slice(1));
  if (/^\.[\p{L}\d]/u.test(line)) return element('heading', line.slice(1));
  if (line.startsWith('>')) return line.endsWith('<') ? undefined : element('transition', line.slice(1));
  if (line.startsWith('!') || line.startsWith('@')) return undefined;
  const bare = plain(line);
  if (isHeading(bare) && (isAlone || isCapitals(bare.split('#')[0] ?? ''))) return element('heading', line);
  return isTransition(bare) ? element('transition', line) : undefined;
}

function speechOf(cue: string, lines: string[]): ScriptElement[] {
  const speech = [{ ...element('cue', cue.replace(/^@|\^$/g, '')), dual: cue.endsWith('^') }];
  // A printed script wraps a long parenthetical.
  const unwrapped = lines.join('\n').replace(/^\([^()]*\)$/gm, oneLine);
  const spoken = unwrapped.split('\n').map((line) => plain(line.replace(/^~/, '')));
  return [
    ...speech,
    ...spoken.map((text): ScriptElement => ({
      kind: isParenthetical(text) ? 'parenthetical' : 'dialogue',
      text,
    })),
  ];
}

/** One beat, except that each `NAME: words` is a speech of its own. */
function actionOf(lines: string[]): ScriptElement[] {
  const beats: string[][] = [];
  for (const line of lines) {
    const words = plain(line.replace(/^[!~]/, '').replace(/^>(.*)<$/, '$1'));
    if (beats.length === 0 || opensWithCue(words)) beats.push([]);
    beats.at(-1)?.push(words);
  }
  return beats.map((beat) => ({ kind: 'action', text: beat.join(' ') }));
}

function elementsOf({ lines: all, notes }: Block): ScriptElement[] {
  const start = all.findIndex((line) => !UNPRINTED.test(line));
  const lines = start < 0 ? [] : all.slice(start);
  const elements: ScriptElement[] = [];
  for (const line of lines) {
    const lone = loneElement(line, elements.length === lines.length - 1);
    if (!lone) break;
    elements.push(lone);
  }
  const [first = '', ...rest] = lines.slice(elements.length);
  const speaks = first.startsWith('@') || (rest.length > 0 && !first.startsWith('>') && isCue(plain(first)));
  const body = speaks ? speechOf(first, rest) : actionOf([first, ...rest]);
  return [...elements, ...body, ...notes.map((note) => element('note', note))];
}

export function parseFountain(source: string): Manuscript {
  const blocks = blocksOf(source);
  const hasTitlePage = blocks[0]?.lines.some(
    (line, index, [first = '']) => TITLE_KEY.test(line) && (index === 0 || ANY_KEY.test(first)),
  );
  const credits = creditsOf((hasTitlePage && blocks.shift()?.lines) || []);
  return { kind: 'script', ...credits, paragraphs: framesOfScript(blocks.flatMap(elementsOf)) };
}

export function readFountain(bytes: Uint8Array): Manuscript {
  return parseFountain(withinLimits(textOf(bytes)));
}
