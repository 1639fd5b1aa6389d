/** A screenplay that was typed in a word processor or printed to plain text, read as Fountain. */
import type { Manuscript } from '../../../shared/story/manuscript';
import { parseFountain } from './fountain';
import { creditsAndBody, tidyLines, type Line } from './prose';
import { isCue, isHeading, isParenthetical, isTransition } from './screenplay';

const PAGE_NUMBER = /^\d{1,3}\.?$/;

/** Fountain wants no empty line within a speech, where a word processor has a paragraph for each part. */
function closedUp(lines: string[]): string[] {
  const result: string[] = [];
  let awaitsDialogue = false;
  for (const [index, line] of lines.entries()) {
    const isLabel = isHeading(line) || isTransition(line);
    const opensSpeech: boolean = !awaitsDialogue && !lines[index - 1] && isCue(line) && !/[.:]$/.test(line);
    if (line && awaitsDialogue && isLabel) result.push('');
    if (isParenthetical(line) && !awaitsDialogue && result.at(-1) === '' && isInSpeech(result)) result.pop();
    if (line || !awaitsDialogue) result.push(line);
    if (line) awaitsDialogue = !isLabel && (opensSpeech || (isParenthetical(line) && isInSpeech(result)));
  }
  return result;
}

/** Whether the last block of lines begins with a cue. */
function isInSpeech(lines: string[]): boolean {
  const opener = lines[lines.lastIndexOf('', -2) + 1] ?? '';
  return isCue(opener) && !isHeading(opener) && !isTransition(opener);
}

export function screenplayOf(lines: Line[]): Manuscript {
  const tidy = tidyLines(lines).filter(({ text }) => !PAGE_NUMBER.test(text));
  const { text: first = '' } = tidy.find(({ text }) => text) ?? {};
  const startsAtOnce = isHeading(first) || isTransition(first) || /^title:/i.test(first);
  const { body, title, author } = startsAtOnce ? { body: tidy, title: '', author: '' } : creditsAndBody(tidy);
  const single = body.filter(({ text }, index) => text || body[index - 1]?.text).map(({ text }) => text);
  const script = parseFountain(closedUp(single).join('\n'));
  return { ...script, title: script.title || title, author: script.author || author };
}
