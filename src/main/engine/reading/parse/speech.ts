/** Tells quotations that are spoken from those that are written on something or only set a word apart. */
import { findQuotations, type Quotation } from '../../../../shared/story/quotations';
import { SPEECH_VERBS, WRITING } from '../words/verbs';
import { singularOf, verbOf } from './lexicon';

const LOOK_BACK = 80;

function useOf(text: string, quotation: Quotation): 'spoken' | 'written' | 'cited' {
  if (quotation.cue) return 'spoken';
  const { outer } = quotation;
  const before = text.slice(Math.max(0, outer.start - LOOK_BACK), outer.start);
  const lead = /[^.!?"“”\n]*$/.exec(before)?.[0].toLowerCase() ?? '';
  const words = lead.match(/\p{L}+/gu) ?? [];
  const [noun = '', verb = ''] = words.filter((word) => !/^(?:that|which|it)$/.test(word)).slice(-2);
  const lastVerb = verbOf(verb) ?? '';
  const after = /^ (?:said|says|reads?) (?:the|a) (\p{L}+)/u.exec(text.slice(outer.end, outer.end + 30));
  const isOnSomething =
    (/^(?:say|read)$/.test(lastVerb) &&
      (WRITING.has(singularOf(noun)) || (/ it \w+\W*$/.test(` ${lead}`) && lastVerb === 'read'))) ||
    (/\b(?:a|the) (?:\w+ )?(?:sign|label|note|notice|poster|banner)\b/.test(lead) &&
      !/\b(?:and|s?he)\b/.test(lead)) ||
    WRITING.has(after?.[1] ?? '');
  if (isOnSomething || WRITING.has(lastVerb) || WRITING.has(singularOf(verb))) return 'written';
  const isMidSentence = /\p{L} $/u.test(lead);
  const isExclaimed = /[!?,]$/.test(text.slice(quotation.start, quotation.end));
  const isNamed = /^(?:called|named)$/.test(verb);
  const isSaid = words.slice(-4).some((word) => SPEECH_VERBS.has(verbOf(word) ?? ''));
  const isSentence = /^\p{Lu}.* .*\.$/su.test(text.slice(quotation.start, quotation.end));
  return isMidSentence && !isExclaimed && !isSentence && (isNamed || !isSaid) ? 'cited' : 'spoken';
}

export function sortQuotations(text: string): { spoken: Quotation[]; written: Quotation[] } {
  const quotations = findQuotations(text).map((quotation) => ({ quotation, use: useOf(text, quotation) }));
  const used = (wanted: string): Quotation[] =>
    quotations.filter(({ use }) => use === wanted).map(({ quotation }) => quotation);
  return { spoken: used('spoken'), written: used('written') };
}
