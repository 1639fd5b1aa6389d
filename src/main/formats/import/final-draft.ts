/** Final Draft's .fdx: a list of typed paragraphs, each of styled runs of text. */
import type { XmlElement } from '@rgrove/parse-xml';
import type { Manuscript } from '../../../shared/story/manuscript';
import { framesOfScript, type ScriptElement } from './screenplay';
import { oneLine, textOf, tidied, withinLimits } from './text';
import { elementAt, elementsIn, rootOf } from './xml';

/** Any other type, such as General or Shot, is action. */
const KINDS = new Map<string, ScriptElement['kind']>([
  ['scene heading', 'heading'],
  ['character', 'cue'],
  ['parenthetical', 'parenthetical'],
  ['dialogue', 'dialogue'],
  ['lyrics', 'dialogue'],
  ['transition', 'transition'],
  ['end of act', 'note'],
  ['new act', 'synopsis'],
  ['cast list', 'synopsis'],
  ['summary', 'synopsis'],
  ['note', 'note'],
]);

function wordsOf(paragraph: XmlElement): string {
  const runs = elementsIn(paragraph, 'Text').map(({ text }) => text);
  return oneLine(withinLimits(tidied(runs.join(''))));
}

function scriptElement(paragraph: XmlElement): ScriptElement {
  const type = paragraph.attributes.Type?.toLowerCase() ?? '';
  const kind = KINDS.get(type) ?? (type.startsWith('outline') ? 'synopsis' : 'action');
  // Final Draft shows these in capitals however they were typed.
  const isShownInCapitals = kind === 'heading' || kind === 'cue' || kind === 'transition';
  return { kind, text: isShownInCapitals ? wordsOf(paragraph).toUpperCase() : wordsOf(paragraph) };
}

function elementsOf(paragraph: XmlElement): ScriptElement[] {
  const together = elementsIn(elementAt(paragraph, 'DualDialogue'), 'Paragraph').map(scriptElement);
  const firstCue = together.findIndex(({ kind }) => kind === 'cue');
  return [
    scriptElement(paragraph),
    ...together.map((element, index) => ({ ...element, dual: element.kind === 'cue' && index > firstCue })),
    ...elementsIn(paragraph, 'ScriptNote').map((note): ScriptElement => ({
      kind: 'note',
      text: elementsIn(note, 'Paragraph').map(wordsOf).join(' '),
    })),
  ];
}

/** A title page is free text: the title comes first, and the author after "by". */
function creditsOf(root: XmlElement): Pick<Manuscript, 'title' | 'author'> {
  const page = elementsIn(elementAt(root, 'TitlePage', 'Content'), 'Paragraph');
  const [title = '', ...rest] = page.map(wordsOf).filter(Boolean);
  const [, author = ''] = /^(?:\w+ )?by:?\s(.+)$/im.exec(rest.join('\n')) ?? [];
  return { title, author };
}

export function readFinalDraft(bytes: Uint8Array): Manuscript {
  const root = rootOf(textOf(bytes));
  if (root.name !== 'FinalDraft') throw new Error('this is not a Final Draft script.');
  const paragraphs = elementsIn(elementAt(root, 'Content'), 'Paragraph');
  return { kind: 'script', ...creditsOf(root), paragraphs: framesOfScript(paragraphs.flatMap(elementsOf)) };
}
