/** The story as a Fountain screenplay. */
import type { Frame } from '../../../shared/document/frame';
import { editionOf, type Edition } from '../../../shared/pages/edition';
import { scriptOf, type ScriptLine } from '../../../shared/pages/shots';
import { findQuotations } from '../../../shared/story/quotations';
import { save, type ExportJob } from './job';

const NATURAL_HEADING = /^(?:INT|EXT|EST|INT\.?\/EXT|I\/E)[. ]/i;

/** Action that would be read as something else: markup, a heading, a transition or a title page's key. */
const MISTAKABLE = /^[!@#~=>.]|^[\w ]+:|^\P{Ll}*$/u;

/** On one line, with nothing that Fountain takes for emphasis, a note or the boneyard. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\*_]|(?<=\[)\[|(?<=\])\]/g, '\\$&');
}

/** `before` is the line above in the same frame of a script. It comes with the line ends that part the two. */
function paragraphOf({ kind, speaker, parenthetical, text }: ScriptLine, before?: ScriptLine): string {
  if (kind === 'action') {
    const action = plain(text);
    return `\n\n${MISTAKABLE.test(action) || NATURAL_HEADING.test(action) ? '!' : ''}${action}`;
  }
  const name = plain(speaker).toUpperCase();
  const isNatural = /^[A-Z][A-Z\d '.-]*$/.test(name) && !NATURAL_HEADING.test(name);
  const brackets = plain(parenthetical).match(/\([^()]*\)/g) ?? [];
  const isExtension = (bracket: string): boolean => bracket === bracket.toUpperCase();
  const cue = [isNatural ? name : `@${name}`, ...brackets.filter(isExtension)].join(' ');
  const speech = [...brackets.filter((bracket) => !isExtension(bracket)), plain(text)];
  if (before?.speaker === speaker && speech.length > 1) return ['', ...speech].join('\n');
  const isDual = before?.kind === 'dialogue' && before.speaker !== speaker;
  return ['\n', isDual ? `${cue} ^` : cue, ...speech].join('\n');
}

function paragraphsOf(frame: Frame, { wardrobe }: Edition): string[] {
  const [heading, transition] = [plain(frame.heading), plain(frame.transition)];
  const lines = scriptOf(frame, wardrobe);
  // In a script, speeches share a frame only when they are spoken together; in prose they take turns.
  const isScripted = findQuotations(frame.text).every(({ cue }) => cue);
  const body = lines.map((line, index) => paragraphOf(line, isScripted ? lines[index - 1] : undefined));
  return [
    heading && (NATURAL_HEADING.test(heading) ? heading : `.${heading.replace(/^\.+/, '')}`),
    body.join('').trim(),
    ...frame.notes.split('\n').map((note) => note.trim() && `[[${plain(note)}]]`),
    transition && (/^[A-Z ]+ TO:$/.test(transition) ? transition : `> ${transition}`),
  ];
}

export function screenplay(edition: Edition): string {
  const { title, author, frames } = edition;
  const titlePage = [title && `Title: ${plain(title)}`, author && `Author: ${plain(author)}`];
  const paragraphs = [
    titlePage.filter(Boolean).join('\n'),
    ...frames.flatMap((frame) => paragraphsOf(frame, edition)),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

export function writeFountain(job: ExportJob): Promise<void> {
  return save(job, screenplay(editionOf(job.contents.project)));
}
