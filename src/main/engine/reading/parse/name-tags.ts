/** Marks the words that may be names. */
import { findProp } from '../../../../shared/art/props/catalogue';
import type { Span } from '../../../../shared/document/reading';
import { INTERJECTIONS, MODALS } from '../words/grammar';
import { ELEMENTS, TIMES } from '../words/intangibles';
import { CONTRASTS } from '../words/looks';
import { GIVEN_NAMES, NAME_PARTICLES } from '../words/names';
import { HONORIFICS } from '../words/people';
import { isVerb } from '../words/verbs';
import { isBeing, isInDictionary, singularOf, verbOf } from './lexicon';
import { EDGE, isCapitalised, isCapitals, type Token } from './tokens';

const isOpenClass = ({ tag }: Token): boolean => /^(?:noun|verb|adjective|adverb|other)$/.test(tag);

/** Whether the words from `index` on read as what a subject is doing. */
function isPredicate(tokens: Token[], index: number): boolean {
  const { word, tag } = tokens[index] ?? EDGE;
  if (tag === 'adverb' && !MODALS.has(word)) return isPredicate(tokens, index + 1);
  if (tag === 'auxiliary' || tag === 'owns') return true;
  const verb = verbOf(word);
  return verb !== undefined && verb !== word && !word.endsWith('ing') && (tag === 'verb' || isVerb(verb));
}

/** How sure a capital is to mean a name, where any word would have one. */
function judgeCapital(tokens: Token[], index: number): 'name' | 'doubtful' | undefined {
  const token = tokens[index] ?? EDGE;
  const { word } = token;
  const [before = EDGE, after = EDGE] = [tokens[index - 1], tokens[index + 1]];
  const acts = isPredicate(tokens, index + 1);
  if (MODALS.has(word)) return GIVEN_NAMES.has(word) && (acts || after.tag === 'and') ? 'name' : undefined;
  if (!isOpenClass(token) || word === 'let') return undefined;
  const leadsName = isCapitalised(after) && after.word !== 'i';
  if (HONORIFICS.has(word) || /^\p{Lu}\.$/u.test(token.text))
    return leadsName || after.tag === 'and' || acts ? 'name' : undefined;
  if (before.tag === 'name' && !before.doubtful && isCapitals(before) && !acts && !isVerb(verbOf(word) ?? ''))
    return 'name';
  if (isBeing(word)) return leadsName || acts || token.tag !== 'verb' ? 'name' : undefined;
  if (CONTRASTS.has(word) && leadsName && isBeing(after.word)) return 'name';
  if (INTERJECTIONS.has(word) && !acts) return undefined;
  if (GIVEN_NAMES.has(word)) {
    const takesObject = token.tag === 'verb' && /^(?:determiner|possessive|pronoun)$/.test(after.tag);
    return takesObject || before.tag === 'determiner' ? undefined : 'name';
  }
  const [, second = EDGE, third = EDGE] = tokens.slice(index + 1, index + 4);
  const isDescribed =
    after.word === 'the'
      ? isBeing(second.word) || (second.tag === 'adjective' && isBeing(third.word))
      : after.word === ',' && second.word === 'who';
  if (isDescribed && !isVerb(verbOf(word) ?? '') && token.tag !== 'adverb' && !TIMES.has(word)) return 'name';
  if (!isInDictionary(word))
    return verbOf(word) || findProp(singularOf(word)) || (word.includes('-') && !/-\p{Lu}/u.test(token.text))
      ? undefined
      : 'doubtful';
  if (!token.initial && before.tag !== 'verb' && before.tag !== 'mark') return undefined;
  const isCommon = singularOf(word) !== word || word.endsWith('ing') || token.tag === 'adverb';
  if (isCommon || ELEMENTS.has(word) || TIMES.has(word)) return undefined;
  const isJoined = after.word === 'and' && isCapitalised(tokens[index + 2] ?? EDGE);
  const isCalled = token.tag === 'noun' && token.quote !== undefined && after.tag === 'mark';
  return acts || isJoined || isCalled ? 'doubtful' : undefined;
}

export function markNames(tokens: Token[], known: Span[]): void {
  for (const [index, token] of tokens.entries()) {
    const [before = EDGE, after = EDGE] = [tokens[index - 1], tokens[index + 1]];
    const continuesName =
      before.tag === 'name' &&
      (/^#\d/.test(token.word) ||
        /^(?:An|Do|To|So|He)$/.test(token.text) ||
        (NAME_PARTICLES.has(token.word) && isCapitalised(after)));
    if (continuesName || known.some(({ start, end }) => start <= token.start && token.end <= end)) {
      token.tag = 'name';
    } else if (isCapitalised(token) && (token.initial || isCapitals(token))) {
      const judged = judgeCapital(tokens, index);
      if (judged) Object.assign(token, { tag: 'name', doubtful: judged === 'doubtful' });
    } else if (
      isCapitalised(token) &&
      (isOpenClass(token) || token.tag === 'number' || GIVEN_NAMES.has(token.word))
    ) {
      // After a comma, a capital may open a line of verse or unmarked speech.
      const isPlain =
        before.tag === 'mark' &&
        token.tag !== 'noun' &&
        !GIVEN_NAMES.has(token.word) &&
        !isCapitalised(after) &&
        !isBeing(token.word) &&
        isInDictionary(token.word);
      if (!isPlain) token.tag = 'name';
    }
  }
}
