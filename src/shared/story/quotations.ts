/** Finds what is quoted in a text: between marks, after a dialogue dash, or after a script's `NAME:`. */
import type { Span } from '../document/reading';

/** The span is the quoted words alone. */
export interface Quotation extends Span {
  /** The words with their marks, dash or cue. */
  outer: Span;
  /** In a script line, the speaker's name and whatever stands in brackets after it. */
  cue?: Span & { parenthetical: string };
}

const CLOSING_MARKS: Record<string, string> = {
  '"': '"”',
  '“': '”"',
  '„': '“”',
  "'": "'’",
  '‘': "’'",
  '«': '»',
  '‹': '›',
  '「': '」',
};
const SINGLE_MARKS = "'‘’";
const ELISION = /^(?:tis|twas|em|til|till|cause|cos|bout|round|n|\d0s)\b/;
const CUE_LINE =
  /^[ \t]*((?:\d+[A-Z]{2} )?\p{Lu}[\p{L}\d.'’#/-]*(?: [\p{Lu}\d#&][\p{L}\d.'’#/-]*){0,3})((?: ?\([^()\n]*\))*):[ \t]+(?=\S)/u;
/** Words before a colon that label a shot or a note, and name no speaker. */
const LABEL =
  /\b(?:to|in|out|on|up|int|ext|cut|insert|super|title|caption|card|text|sfx|fx|sound|music|shot|scene|pov|montage|flashback|note|logo|tagline|packshot|chapter|part|step|page|panel|frame|moral|warning|ps|later|today|morning|evening|night|day|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/i;
/** Such as MAN IN BLACK, or VOICE ON RADIO. */
const DESCRIBED_PERSON = /\b(?:(?:WO)?M[AE]N|BOY|GIRL|LADY|GUY|KID|CHILD|PERSON|VOICE) (?:IN|ON) /;
const DASH_LINE = /^[ \t]*[—–―][ \t]*(?=\S)/;
/** Where the narrator takes over in a dashed line: at a second dash, or at ", said" and the like. */
const DASH_TAG =
  /\s[—–―]\s?|(?<=[,!?])\s(?=(?:\p{L}+ ){0,2}(?:said|says|ask(?:ed|s)|repl(?:ied|ies)|cried|cries|shout(?:ed|s)|whisper(?:ed|s)|answer(?:ed|s))\b)/u;

const isWordCharacter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

function trimmed(text: string, start: number, end: number): Span {
  const words = text.slice(start, end);
  return { start: end - words.trimStart().length, end: start + words.trimEnd().length };
}

function opensAt(text: string, index: number): boolean {
  const mark = text.charAt(index);
  if (!(mark in CLOSING_MARKS)) return false;
  if (mark === '"') return !isWordCharacter(text[index - 1]);
  if (!SINGLE_MARKS.includes(mark)) return true;
  const after = text.slice(index + 1, index + 8);
  return /^[\s([—–:,]?$/.test(text.charAt(index - 1)) && /^\S/.test(after) && !ELISION.test(after);
}

/** Where the quotation that opens at `open` ends, and whether a mark closes it there. */
function closeOf(text: string, open: number): { at: number; closed: boolean } {
  const mark = text.charAt(open);
  const isSingle = SINGLE_MARKS.includes(mark);
  // A single mark straight after a word may be an apostrophe ("the boys' den"), so it is the last resort.
  let afterWord: number | undefined;
  let at = open + 1;
  for (; at < text.length && !text.startsWith('\n\n', at); at++) {
    const character = text.charAt(at);
    const reopens = character === mark && /\s/.test(text.charAt(at - 1)) && isWordCharacter(text[at + 1]);
    if (reopens && opensAt(text, at)) break;
    if (!CLOSING_MARKS[mark]?.includes(character)) continue;
    if (!isSingle) return { at, closed: true };
    if (isWordCharacter(text[at + 1]) || /\s/.test(text.charAt(at - 1))) continue;
    if (!isWordCharacter(text[at - 1])) return { at, closed: true };
    afterWord ??= at;
  }
  return afterWord === undefined ? { at, closed: false } : { at: afterWord, closed: true };
}

function markedQuotation(text: string, open: number): Quotation | undefined {
  const { at, closed } = closeOf(text, open);
  if (!closed && SINGLE_MARKS.includes(text.charAt(open)) && !/\p{Lu}/u.test(text.charAt(open + 1))) return;
  return { ...trimmed(text, open + 1, at), outer: { start: open, end: closed ? at + 1 : at } };
}

function scriptQuotation(line: string): Quotation[] {
  const [head, name = '', parenthetical = ''] = CUE_LINE.exec(line) ?? [];
  if (!head || (LABEL.test(name) && !DESCRIBED_PERSON.test(name))) return [];
  const isCapitals = name === name.toUpperCase();
  if (!isCapitals && !/^["“]?\p{Lu}/u.test(line.slice(head.length))) return [];
  const words = trimmed(line, head.length, line.length);
  const marks = /^["“][^"“”]+["”]$/.test(line.slice(words.start, words.end)) ? 1 : 0;
  const start = head.indexOf(name);
  const cue = { start, end: start + name.length, parenthetical: parenthetical.trim() };
  return [{ start: words.start + marks, end: words.end - marks, outer: { start, end: words.end }, cue }];
}

function dashedQuotations(line: string): Quotation[] {
  const from = DASH_LINE.exec(line)?.[0].length;
  if (from === undefined) return [];
  const tag = DASH_TAG.exec(line.slice(from));
  const end = tag ? from + tag.index : line.length;
  const first = { ...trimmed(line, from, end), outer: { start: 0, end } };
  const tagStart = end + (tag?.[0].length ?? 0);
  const resumes = line.slice(tagStart).search(/[—–―][\s.,]*\p{L}/u);
  if (resumes < 0) return [first];
  const dash = tagStart + resumes;
  const words = dash + line.slice(dash).search(/\p{L}/u);
  return [first, { ...trimmed(line, words, line.length), outer: { start: dash, end: line.length } }];
}

function lineQuotations(text: string, lineStart: number): Quotation[] {
  const lineEnd = text.indexOf('\n', lineStart);
  const line = text.slice(lineStart, lineEnd < 0 ? undefined : lineEnd);
  const moved = <T extends Span>(span: T): T => ({
    ...span,
    start: span.start + lineStart,
    end: span.end + lineStart,
  });
  return [...scriptQuotation(line), ...dashedQuotations(line)].map((found) => ({
    ...moved(found),
    outer: moved(found.outer),
    cue: found.cue && moved(found.cue),
  }));
}

/** The outermost quotations, in order. One that is never closed runs to the next or to its paragraph's end. */
export function findQuotations(text: string): Quotation[] {
  const quotations: Quotation[] = [];
  for (let index = 0; index < text.length; index++) {
    const found = index === 0 || text[index - 1] === '\n' ? lineQuotations(text, index) : [];
    const marked = found.length === 0 && opensAt(text, index) && markedQuotation(text, index);
    if (marked) found.push(marked);
    quotations.push(...found.filter(({ start, end }) => end > start));
    index = Math.max(index, (found.at(-1)?.outer.end ?? 0) - 1);
  }
  return quotations;
}
