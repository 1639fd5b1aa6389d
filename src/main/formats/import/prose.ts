/** Finds the title, headings and paragraphs in lines of prose, from any format. */
import type { StoryFrame } from '../../../shared/document/story';
import { paragraphsOf } from '../../../shared/story/cut';
import type { Manuscript } from '../../../shared/story/manuscript';
import { oneLine } from './text';

/** An empty line parts paragraphs. `role` is what the file's own markup says of a line. */
export interface Line {
  text: string;
  role?: 'title' | 'heading' | 'item';
}

export const BREAK: Line = { text: '' };

const MARKER = /^(?:(?:\d{1,3}[.):]|\(\d{1,3}\)|(?:panel|frame|shot) \d{1,4}[.):]|[-*+]) |[•◦▪‣·●] ?)(?=\S)/i;
const NUMBER =
  '(?:\\d+|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|twenty)';
const CHAPTER = new RegExp(
  `^(?:(?:chapter|part|act|scene) ${NUMBER}(?:\\.|[.:]? ?[-–—:.] .{1,80})?|prologue|epilogue)$`,
  'i',
);
/** A row of stars or dashes, between scenes or under a title. */
const RULE = /^[-=*_~#⁂ ]+$/;
const BYLINE = /^(?:(?:[Ww]ritten |[Ss]tory )?(?:by|By|BY):?|Author:) (\p{Lu}.{0,60})$/u;
const SENTENCE_END = /[.!?…:;,"”'’»—–-]$/;
const SMALL_WORD = /^(?:a|an|and|at|by|for|from|in|into|of|on|or|the|to|with)$/;
const MOST_TITLE_WORDS = 12;

function isTitleCase(text: string): boolean {
  const words = text.split(' ');
  return words.every((word, index) => !/^\p{Ll}/u.test(word) || (index > 0 && SMALL_WORD.test(word)));
}

/** A short first line that is unlike the sentences after it. `next` is the line straight below. */
function isTitle(text: string, next: Line | undefined, rest: Line[]): boolean {
  const words = text.split(' ').length;
  if (words > MOST_TITLE_WORDS || MARKER.test(text) || CHAPTER.test(text)) return false;
  if (/^["“'‘«—–]|[.…,;:"”»]$|^[^\p{Ll}]+: /u.test(text) || /^\p{Ll}/u.test(next?.text ?? '')) return false;
  if (/[!?]$/.test(text)) return words > 2 && isTitleCase(text);
  const hasSentences = rest.some((line) => SENTENCE_END.test(line.text));
  return (words > 1 && isTitleCase(text)) || (hasSentences && (!next?.text || words <= 6));
}

function authorIn(text: string): string {
  const [, name = ''] = BYLINE.exec(text) ?? [];
  return isTitleCase(name) && !/\p{Ll}{3}[.!?]$/u.test(name) ? name : '';
}

/** Takes the title and the author's name off the top. A file that holds nothing else has neither. */
export function creditsAndBody(lines: Line[]): Pick<Manuscript, 'title' | 'author'> & { body: Line[] } {
  const written = lines.filter(({ text }) => text);
  const [first = BREAK, second = BREAK] = written;
  const labelled = /^title: (.+)$/i.exec(first.text)?.[1];
  const looksLikeOne = isTitle(first.text, lines[lines.indexOf(first) + 1], written.slice(1));
  const isMarked = first.role === 'title' && !CHAPTER.test(first.text);
  const hasTitle = written.length > 1 && (labelled || isMarked || (!first.role && looksLikeOne));
  if (!hasTitle) return { title: '', author: '', body: lines };
  const author = written.length > 2 ? authorIn(second.text) : '';
  return {
    title: labelled ?? first.text,
    author,
    body: lines.slice(lines.indexOf(author ? second : first) + 1),
  };
}

/** A list has two lines at least, and one that is wrapped in mid-sentence starts none of them. */
function withoutMarkers(lines: Line[]): Line[] {
  const isList = lines.filter(({ text }) => MARKER.test(text)).length > 1;
  let isInList = false;
  return lines.flatMap((line, index) => {
    const above = lines[index - 1]?.text ?? '';
    const canStart = isInList || !above || SENTENCE_END.test(above);
    const isItem = isList && canStart && line.role !== 'heading' && MARKER.test(line.text);
    isInList = isItem || (isInList && line.text !== '');
    return isItem ? [BREAK, { text: line.text.replace(MARKER, '') }] : [line];
  });
}

function isHeadingLine({ role, text }: Line): boolean {
  return text !== '' && (role === 'title' || role === 'heading' || CHAPTER.test(text));
}

/** Headings that follow one another are joined, and go on the paragraph after them. */
function paragraphsUnderHeadings(lines: Line[]): StoryFrame[] {
  const sections = [{ headings: [] as string[], lines: [] as string[] }];
  for (const line of lines) {
    if (isHeadingLine(line) && sections.at(-1)?.lines.length) sections.push({ headings: [], lines: [] });
    const section = sections.at(-1);
    if (isHeadingLine(line)) section?.headings.push(line.text);
    else if (line.text || section?.lines.length) section?.lines.push(line.text);
  }
  return sections.flatMap(({ headings, lines: own }) => {
    const [first = '', ...others] = paragraphsOf(own.join('\n'))
      .map((text) => text.trim())
      .filter(Boolean);
    const opening = { heading: headings.join(' – '), text: first };
    return [...(first || opening.heading ? [opening] : []), ...others.map((text) => ({ heading: '', text }))];
  });
}

export function tidyLines(lines: Line[]): Line[] {
  return lines.map((line) => (RULE.test(line.text.trim()) ? BREAK : { ...line, text: oneLine(line.text) }));
}

export function proseOf(lines: Line[]): Manuscript {
  const { body, ...credits } = creditsAndBody(tidyLines(lines));
  return { kind: 'prose', ...credits, paragraphs: paragraphsUnderHeadings(withoutMarkers(body)) };
}
