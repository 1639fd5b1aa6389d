/** Parts a frame's text into narration and balloons, so that each word is told once. */
import { balloonText, UNPLACED, type Balloon } from '../document/balloon';
import type { Frame } from '../document/frame';
import type { Wardrobe } from '../document/project';
import { findQuotations, type Quotation } from '../story/quotations';
import { isBareTag } from './speech-tags';

export interface Line {
  balloon: Balloon;
  /** As a script's line gives them: the speaker's name, and what follows it in brackets. */
  cue?: { name: string; parenthetical: string };
  /** Narration, as against a caption that the author has added. */
  narrates?: boolean;
}

const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });
const LONGEST_JOINED = 80;
const SAYS_SOMETHING = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

export function narration(text: string): Line {
  return { balloon: { kind: 'caption', speaker: null, text, quoted: false, ...UNPLACED }, narrates: true };
}

export function withText(line: Line, text: string): Line {
  return { ...line, balloon: { ...line.balloon, text } };
}

export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  for (const { segment } of SENTENCES.segment(text)) {
    const followsTitle = /\b(?:Mr|Mrs|Ms|Dr|St)\. $/.test(sentences.at(-1) ?? '');
    sentences.push((followsTitle ? (sentences.pop() ?? '') : '') + segment);
  }
  return sentences;
}

export function speakerOf({ balloon, cue }: Line, wardrobe: Wardrobe): string | undefined {
  return wardrobe.characters[balloon.speaker ?? '']?.name ?? cue?.name;
}

interface Spoken extends Line {
  quotation: Quotation;
}

/** A quotation whose balloon the author has taken away is not among these, so it stays in the narration. */
function spokenIn({ text, reading, balloons }: Frame): Spoken[] {
  if (reading?.text !== text) return [];
  const quotations = findQuotations(text);
  const unused = balloons.filter(({ quoted }) => quoted);
  const isOneForOne = unused.length === reading.quotes.length;
  return reading.quotes.flatMap(({ start, end }) => {
    const words = balloonText(text, { start, end });
    const index = isOneForOne ? 0 : unused.findIndex((balloon) => balloon.text === words);
    const [balloon] = index < 0 ? [] : unused.splice(index, 1);
    if (!balloon) return [];
    const quotation = quotations.find((one) => one.start === start) ?? { start, end, outer: { start, end } };
    const { cue } = quotation;
    return { balloon, quotation, cue: cue && { ...cue, name: text.slice(cue.start, cue.end) } };
  });
}

/** `isEvident` says whether a balloon shows its speaker without the help of a tag. */
export function wordingOf(
  frame: Frame,
  wardrobe: Wardrobe,
  isEvident: (balloon: Balloon) => boolean,
): Line[] {
  const { text } = frame;
  const spoken = spokenIn(frame);
  const tags = (sentence: string | undefined, line: Spoken | undefined): boolean => {
    const speaker = wardrobe.characters[line?.balloon.speaker ?? ''];
    return Boolean(
      sentence && line && speaker && isEvident(line.balloon) && isBareTag(sentence, line.balloon, speaker),
    );
  };

  const lines: Line[] = [];
  for (const [index, after] of [...spoken, undefined].entries()) {
    const before = spoken[index - 1];
    const between = text.slice(before?.quotation.outer.end ?? 0, after?.quotation.outer.start);
    const sentences = sentencesOf(between.replace(/\s+/g, ' ').trim());
    if (tags(sentences[0], before)) sentences.shift();
    if (tags(sentences.at(-1), after)) sentences.pop();
    const told = sentences.join('').trim();
    const isTold = spoken.length === 0 ? told !== '' : SAYS_SOMETHING.test(told);
    if (isTold) lines.push(narration(before ? told.replace(/^[\s.,;:—–]+/, '') : told));
    if (!after) break;
    const whole = !isTold && before && rejoined(lines.at(-1), after, text[before.quotation.end - 1]);
    if (whole) lines.pop();
    lines.push(whole || { balloon: after.balloon, cue: after.cue });
  }
  const added = frame.balloons.filter(({ quoted }) => !quoted).map((balloon) => ({ balloon }));
  return [...lines, ...added].filter(({ balloon }) => balloon.text.trim() !== '');
}

/** `"Wait," said Mia, "for me."` is one balloon, and so are two short remarks in a row. */
function rejoined(first: Line | undefined, { balloon, cue }: Line, lastMark = ''): Line | undefined {
  if (!first || cue || balloon.centre || balloon.speaker === null) return undefined;
  const { speaker, kind, text } = first.balloon;
  if (speaker !== balloon.speaker || kind !== balloon.kind) return undefined;
  const runsOn = lastMark === ',' && /^\p{Ll}/u.test(balloon.text);
  if (!runsOn && text.length + balloon.text.length > LONGEST_JOINED) return undefined;
  return withText(first, `${runsOn ? text.replace(/\.$/, ',') : text} ${balloon.text}`);
}
