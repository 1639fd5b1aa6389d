/** Marks the words that may be names. */
import { findProp } from '../../../../shared/art/props/catalogue';
import type { Span } from '../../../../shared/document/reading';
import { INTERJECTIONS, MODALS } from '../words/grammar';
import { ELEMENTS, TIMES } from '../words/intangibles';
import { CONTRASTS } from '../words/looks';
import { GIVEN_NAMES, NAME_PARTICLES } from '../words/names';
import { HONORIFICS } from '../words/people';
import { isVerb } from '../words/verbs';
import { isBeing, isInDictionary, isStoryVerb, singularOf, verbOf } from './lexicon';
import { EDGE, isCapitalised, isCapitals, opensObject, tokenAndNeighbours, type Token } from './tokens';

type Verdict = 'name' | 'doubtful' | undefined;

const isOpenClass = ({ tag }: Token): boolean => /^(?:noun|verb|adjective|adverb|other)$/.test(tag);

/** Whether the words from `index` on read as what a subject is doing. */
function isPredicate(tokens: Token[], index: number): boolean {
  while (tokens[index]?.tag === 'adverb') index++;
  const { word, tag } = tokens[index] ?? EDGE;
  if (tag === 'auxiliary' || tag === 'owns') return true;
  const verb = verbOf(word);
  return verb !== undefined && verb !== word && !word.endsWith('ing') && (tag === 'verb' || isVerb(verb));
}

/** "Pepper the dog barks" and "Kit, who was late". */
function isDescribed(tokens: Token[], index: number): boolean {
  const [token = EDGE, next = EDGE, second = EDGE, third = EDGE] = tokens.slice(index, index + 4);
  if (token.tag === 'adverb' || TIMES.has(token.word) || INTERJECTIONS.has(token.word)) return false;
  if (next.word === ',') return second.word === 'who';
  const noun = [isBeing(second.word), second.tag === 'adjective' && isBeing(third.word)].indexOf(true);
  if (next.word !== 'the' || noun < 0 || token.word.endsWith('ing')) return false;
  // "Feed the dog" is an order.
  return !isStoryVerb(token.word) || isPredicate(tokens, index + 3 + noun);
}

/** For a word of the dictionary: "Biscuit barks" may have a name, but "Rain falls" and "Birds sing" have none. */
function judgeOrdinaryWord(tokens: Token[], index: number): Verdict {
  const [before, token, after] = tokenAndNeighbours(tokens, index);
  const { word, tag } = token;
  if (!token.initial && before.tag !== 'verb' && before.tag !== 'mark') return undefined;
  const isCommon = singularOf(word) !== word || word.endsWith('ing') || tag === 'adverb';
  if (isCommon || ELEMENTS.has(word) || TIMES.has(word)) return undefined;
  const isJoined = after.word === 'and' && isCapitalised(tokens[index + 2] ?? EDGE);
  const isCalled = tag === 'noun' && token.quote !== undefined && after.tag === 'mark';
  return isJoined || isCalled || isPredicate(tokens, index + 1) ? 'doubtful' : undefined;
}

/** Whether a capital means a name where any word would have one: at a sentence's start, or among capitals. */
function judgeCapital(tokens: Token[], index: number): Verdict {
  const [before, token, after] = tokenAndNeighbours(tokens, index);
  const { word } = token;
  const nameIf = (condition: boolean): Verdict => (condition ? 'name' : undefined);
  const acts = isPredicate(tokens, index + 1) || after.tag === 'and';
  const leadsName = isCapitalised(after) && after.word !== 'i';
  if (MODALS.has(word)) return nameIf(GIVEN_NAMES.has(word) && acts);
  if (!isOpenClass(token) || word === 'let' || word === 'aka') return undefined;
  if (HONORIFICS.has(word) || /^\p{Lu}\.$/u.test(token.text)) return nameIf(leadsName || acts);
  const isSurname = before.tag === 'name' && !before.doubtful && isCapitals(before) && !isStoryVerb(word);
  if (isSurname || isDescribed(tokens, index)) return 'name';
  // "Baby elephant wants water" has one noun phrase.
  if (isBeing(word)) return nameIf(leadsName || (!isBeing(after.word) && (acts || token.tag !== 'verb')));
  if (CONTRASTS.has(word) && leadsName && isBeing(after.word)) return 'name';
  if (INTERJECTIONS.has(word) && !isPredicate(tokens, index + 1)) return undefined;
  if (GIVEN_NAMES.has(word))
    return nameIf(before.tag !== 'determiner' && !(token.tag === 'verb' && opensObject(after) && !leadsName));
  if (isInDictionary(word) || isInDictionary(singularOf(word))) return judgeOrdinaryWord(tokens, index);
  // "Half-eaten" is a compound, and "Hye-jin" a name.
  const isCompound = /-\p{Ll}/u.test(token.text) && !isPredicate(tokens, index + 1);
  return isCompound || verbOf(word) || findProp(singularOf(word)) ? undefined : 'doubtful';
}

/** Whether a capital in mid-sentence means a name. After a comma it may only open a line of verse. */
function isMarkedByCapital(token: Token, before: Token, after: Token): boolean {
  const { word, tag } = token;
  if (GIVEN_NAMES.has(word) || isBeing(word)) return true;
  if (tag === 'number' || MODALS.has(word)) return before.tag !== 'mark';
  return (
    isOpenClass(token) &&
    (before.tag !== 'mark' || tag === 'noun' || isCapitalised(after) || !isInDictionary(word))
  );
}

/** "COP #2", "Ana de Souza", "Nguyen Van An". */
function continuesName(token: Token, after: Token): boolean {
  return (
    /^(?:#\d+|An|Do|To|So|He)$/.test(token.text) || (NAME_PARTICLES.has(token.word) && isCapitalised(after))
  );
}

export function markNames(tokens: Token[], known: Span[]): void {
  for (const [index, token] of tokens.entries()) {
    const [before = EDGE, after = EDGE] = [tokens[index - 1], tokens[index + 1]];
    const isKnown = known.some(({ start, end }) => start <= token.start && token.end <= end);
    if (isKnown || (before.tag === 'name' && continuesName(token, after))) token.tag = 'name';
    else if (!isCapitalised(token)) continue;
    else if (token.initial || isCapitals(token)) {
      const verdict = judgeCapital(tokens, index);
      if (verdict) Object.assign(token, { tag: 'name', doubtful: verdict === 'doubtful' });
    } else if (isMarkedByCapital(token, before, after)) token.tag = 'name';
  }
}
