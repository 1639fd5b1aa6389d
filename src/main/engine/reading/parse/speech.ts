/** Tells quotations that are spoken from those that are written on something or only set a word apart. */
import { findQuotations, type Quotation } from '../../../../shared/story/quotations';
import { SPEECH_VERBS, WRITING } from '../words/verbs';
import { singularOf, verbOf } from './lexicon';

const LOOK_BACK = 80;
const SIGN = /\b(?:a|the) (?:\w+ )?(?:sign|label|note|notice|poster|banner)\b/;

/** `the sign said`, `it read`, `she wrote`, `the word`, or afterwards `said the sign`. */
function isWritten(lead: string[], rest: string): boolean {
  const [noun = '', last = ''] = [
    '',
    '',
    ...lead.filter((word) => word !== 'that' && word !== 'which'),
  ].slice(-2);
  const verb = verbOf(last) ?? '';
  const clause = lead.join(' ');
  if (WRITING.has(verb) || WRITING.has(singularOf(last))) return true;
  if ((verb === 'say' || verb === 'read') && WRITING.has(singularOf(noun))) return true;
  if ((verb === 'read' && noun === 'it') || (SIGN.test(clause) && !/\b(?:and|s?he)\b/.test(clause)))
    return true;
  return WRITING.has(/^ (?:said|says|reads?) (?:the|a) (\p{L}+)/u.exec(rest)?.[1] ?? '');
}

function useOf(text: string, { start, end, outer, cue }: Quotation): 'spoken' | 'written' | 'cited' {
  if (cue) return 'spoken';
  const before =
    text
      .slice(Math.max(0, outer.start - LOOK_BACK), outer.start)
      .split(/[.!?"“”\n]/)
      .at(-1) ?? '';
  const lead = before.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (isWritten(lead, text.slice(outer.end, outer.end + LOOK_BACK))) return 'written';
  const words = text.slice(start, end);
  const isUtterance =
    /[!?,]$/.test(words) || (/^\p{Lu}/u.test(words) && words.includes(' ') && words.endsWith('.'));
  const isSaid =
    !/(?:called|named) $/.test(before) && lead.slice(-4).some((word) => SPEECH_VERBS.has(verbOf(word) ?? ''));
  return /\p{L} $/u.test(before) && !isUtterance && !isSaid ? 'cited' : 'spoken';
}

export function sortQuotations(text: string): { spoken: Quotation[]; written: Quotation[] } {
  const sorted: Record<ReturnType<typeof useOf>, Quotation[]> = { spoken: [], written: [], cited: [] };
  for (const quotation of findQuotations(text)) sorted[useOf(text, quotation)].push(quotation);
  return sorted;
}
