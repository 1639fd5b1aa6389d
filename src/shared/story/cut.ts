/** Cuts prose into the texts of frames. */
import type { Span } from '../document/reading';
import { findQuotations } from './quotations';

const FRAME_WORDS = 45;
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
const ABBREVIATION = /(?:^|[^\p{L}])(?:Mrs?|Ms|Mx|Dr|Prof|St|Mt|Capt|Sgt|Lt|Rev|INT|EXT|[A-HJ-Z])\.\s*$/u;
/** "Mia shouted." or "The old man asked.": a sentence that only says who spoke the words before it. */
const SPEECH_TAG =
  /^\s*(?:\p{Ll}|(?:[\p{L}.'’-]+ ){1,4}(?:said|says|cried|cries|replie[sd]|thought|thinks|told|tells|(?:ask|shout|whisper|call|yell|answer|scream|roar|laugh|mutter|gasp|sigh|exclaim|demand|wonder)(?:s|ed))\b(?![^.!?]*["“‘«]))/u;

const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/** Joins the lines of text that was wrapped to a width. A line that opens speech stays a line. */
function unwrapped(block: string): string {
  const isWrapped = /\n\p{Ll}|,\n/u.test(block);
  return isWrapped ? block.replace(/(?<![.!?…:"”’»])\n|\n(?=\p{Ll})/gu, ' ') : block;
}

/** Blank lines part paragraphs; in a text with none, every line is one. */
export function paragraphsOf(prose: string): string[] {
  const lines = prose.split(/\r\n?|\n/).map((line) => line.trim());
  const blocks = lines
    .join('\n')
    .trim()
    .split(/\n{2,}/)
    .map(unwrapped);
  return blocks.length > 1 ? blocks : blocks.flatMap(linesOf);
}

function linesOf(block: string): string[] {
  const breaks = [...block.matchAll(/\n/g)].map(({ index }) => index + 1);
  return piecesAt(
    block,
    outside(
      breaks,
      findQuotations(block).map(({ outer }) => outer),
    ),
  );
}

/** The offsets that fall within none of the spans. Both are in order. */
function outside(offsets: number[], spans: Span[]): number[] {
  let next = 0;
  return offsets.filter((offset) => {
    while ((spans[next]?.end ?? Infinity) <= offset) next++;
    return offset <= (spans[next]?.start ?? Infinity);
  });
}

function piecesAt(text: string, offsets: number[]): string[] {
  return [0, ...offsets].map((start, index) => text.slice(start, offsets[index]));
}

/** Sentences, but with each quotation whole and joined to the words that say whose it is. */
function passagesOf(paragraph: string): string[] {
  const quotations = findQuotations(paragraph).map(({ outer }) => outer);
  const starts = [...SENTENCES.segment(paragraph)]
    .filter(({ segment }) => /\s$/.test(segment) && !ABBREVIATION.test(segment))
    .map(({ index, segment }) => index + segment.length);
  const passages: string[] = [];
  let before = '';
  for (const sentence of piecesAt(paragraph, outside(starts, quotations))) {
    const isTag = /["”’'»]\s*$/.test(before) && SPEECH_TAG.test(sentence);
    // A quotation with no tag of its own belongs to whoever the sentence before it is about.
    const isUntagged = /^["“‘'«].*["”’'»]\s*$/s.test(sentence) && !/(?:\n|["”’'»]\s*)$/.test(before);
    const isIntroduced = /[:,]\s*$/.test(before);
    passages.push((isTag || isUntagged || isIntroduced ? (passages.pop() ?? '') : '') + sentence);
    before = sentence;
  }
  return passages;
}

/** Fills each frame to about `target` words. */
function packed(passages: string[], target: number): string[] {
  const frames: string[] = [];
  let filled = 0;
  for (const passage of passages) {
    const words = countWords(passage);
    const fits = filled + words <= FRAME_WORDS && filled + words / 2 <= target;
    frames.push((fits ? (frames.pop() ?? '') : '') + passage);
    filled = fits ? filled + words : words;
  }
  return frames;
}

/** As few frames as hold a paragraph, of about equal length. */
export function framesOf(paragraph: string): string[] {
  const words = countWords(paragraph);
  if (words <= FRAME_WORDS) return [paragraph];
  const passages = passagesOf(paragraph);
  return packed(passages, words / packed(passages, FRAME_WORDS).length);
}

export function cutIntoFrames(prose: string): string[] {
  return paragraphsOf(prose)
    .flatMap(framesOf)
    .map((frame) => frame.trim())
    .filter(Boolean);
}
