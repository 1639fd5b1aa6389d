/** The tagger learned from news, and reads "Mia ducks under a swing" as nouns alone. Word order knows better. */
import { findProp } from '../../../../shared/art/props/catalogue';
import { COMPLEMENTS, MODALS, PERSONS, SUBJECT_PRONOUNS } from '../words/grammar';
import { COLOURS, CONTRASTS } from '../words/looks';
import { COLLECTIVES } from '../words/people';
import { IRREGULAR_PASTS, isAnimateVerb, NAMING_VERBS, SPEECH_VERBS } from '../words/verbs';
import { isBeing, isStoryVerb, singularOf, verbOf } from './lexicon';
import { EDGE, isNominal, isVerbal, opensObject, opensPhrase, type Tag, type Token } from './tokens';

interface Context {
  token: Token;
  /** The word before, not counting adverbs. */
  before: Token;
  after: Token;
  rest: Token[];
  /** The clause's verb, if it has come. */
  verb?: Token;
  /** The clause began with a subject of several, as in "Mia and Theo". */
  joined: boolean;
}

const isPlural = ({ word }: Token): boolean => singularOf(word) !== word;
const isPictured = (word: string): boolean =>
  isBeing(singularOf(word)) || findProp(singularOf(word)) !== null;
const isInflected = ({ word }: Token): boolean => verbOf(word) !== word && !word.endsWith('ing');

/** "her" is an object in "gave her a hat", "saw her run" and "carried her high into the sky". */
function isObjectHer({ token, before, after, rest }: Context): boolean {
  if (!/^(?:noun|name|adjective|number|verb|adverb)$/.test(after.tag)) return true;
  if (token.word !== 'her') return false;
  if (after.tag === 'name' && NAMING_VERBS.has(verbOf(before.word) ?? '') && !isBeing(after.word))
    return true;
  const endsPhrase =
    /^(?:preposition|determiner|opener)$/.test(rest[1]?.tag ?? '') || /^[.!?]/.test(rest[1]?.word ?? '.');
  if (endsPhrase && COMPLEMENTS.has(after.word)) return true;
  if (after.tag === 'adverb') return !/^(?:very|back)$/.test(after.word) || before.tag === 'verb';
  const isCausative = /^(?:let|make|help|see|hear|watch)$/.test(verbOf(before.word) ?? '');
  return after.tag === 'verb' && isCausative && !isPictured(after.word);
}

/** A "verb" inside a noun phrase: "a swing", "the cooking pot", "feeds ducks". */
function verbInPhrase({ token, before, after, verb }: Context): Tag | undefined {
  const isPronounLike = /^(?:this|that|these|those|one|each|some|many|both|another)$/.test(before.word);
  const inPhrase = (opensPhrase(before) && !isPronounLike) || before.tag === 'adjective';
  if (inPhrase && /(?:ing|ed|en)$/.test(token.word) && /^(?:noun|adjective)$/.test(after.tag))
    return 'adjective';
  const isPast = isInflected(token) && !token.word.endsWith('s');
  if (inPhrase && (isPictured(token.word) || (before.tag !== 'adjective' && !isPast))) return 'noun';
  if (!isPictured(token.word) || opensObject(after)) return undefined;
  if (before.tag === 'noun' && verb && isPlural(token) && !isBeing(before.word) && findProp(before.word))
    return 'noun';
  if (before.tag === 'preposition' && before.word !== 'to') return 'noun';
  if (before.tag === 'verb' && isPlural(token)) return 'noun';
  const isCompound =
    before.tag === 'noun' && !isPlural(before) && !isBeing(before.word) && !isInflected(token);
  return isCompound && (verb || !isStoryVerb(token.word)) ? 'noun' : undefined;
}

/** Whether a word comes after a subject that it agrees with, as the verb that the clause lacks. */
function followsSubject({ token, before, after, rest, verb, joined }: Context): boolean {
  if (SUBJECT_PRONOUNS.has(before.word) || MODALS.has(before.word)) return true;
  if (before.tag === 'pronoun') return !verb && PERSONS.has(before.word);
  if (!isNominal(before) || findProp(`${before.word} ${singularOf(token.word)}`)) return false;
  if (isBeing(token.word) && !isStoryVerb(token.word)) return false;
  const isSeveral = joined || (before.tag === 'noun' && (isPlural(before) || COLLECTIVES.has(before.word)));
  const isSomeone = before.tag === 'name' || isBeing(singularOf(before.word));
  if (!isInflected(token) && !isSeveral && !(isSomeone && opensObject(after) && isStoryVerb(token.word)))
    return false;
  if (isVerbal(after) && !after.word.endsWith('ing')) return false;
  if (IRREGULAR_PASTS.has(token.word) && isSomeone) return true;
  if (verb) return isSomeone && isStoryVerb(token.word) && (opensObject(after) || !isPictured(token.word));
  const next = rest.find((later) => isVerbal(later) || /^(?:mark|and|opener)$/.test(later.tag)) ?? EDGE;
  return isSomeone || isStoryVerb(token.word) || !isVerbal(next);
}

function isNounAVerb(context: Context): boolean {
  const { token, before, after, verb } = context;
  const base = verbOf(token.word);
  if (!base) return false;
  if (followsSubject(context)) return true;
  if (before.word === 'to')
    return base === token.word && (opensObject(after) || (isAnimateVerb(base) && !isPictured(base)));
  if (before.word === "n't" || before.word === 'not') return isStoryVerb(token.word);
  if (before === EDGE) {
    const isTag = SPEECH_VERBS.has(base) && isInflected(token) && token.text === token.word;
    return isTag || (opensObject(after) && isStoryVerb(token.word));
  }
  const isInPhrase = opensPhrase(before) || /^(?:adjective|preposition)$/.test(before.tag);
  if (IRREGULAR_PASTS.has(token.word) && !isInPhrase) return true;
  if (before.tag === 'auxiliary') return token.word.endsWith('ing') && isStoryVerb(token.word);
  // "ducks and waves": a second verb has the form of the first.
  if (!verb || !(before.tag === 'and' || before.word === ',' || before.word === 'then')) return false;
  const agrees = token.word.endsWith('s') === verb.word.endsWith('s');
  return (
    agrees &&
    (opensObject(after) ||
      (isStoryVerb(token.word) && (!isPictured(token.word) || after.tag === 'preposition')))
  );
}

/** "the giant", "an orange": an adjective that ends its phrase is its noun. */
function isAdjectiveANoun({ token, before, after }: Context): boolean {
  if (!isPictured(token.word) || !(opensPhrase(before) || before.tag === 'adjective')) return false;
  if (after.tag === 'noun')
    return isBeing(token.word) && isStoryVerb(after.word) && isInflected(after) && !isPictured(after.word);
  const goesOn = after.tag === 'adjective' || (COLOURS.has(token.word) && /^(?:and|,)$/.test(after.word));
  return !goesOn;
}

/** For a word that the tagger takes for an adverb, an auxiliary or nothing much: "the back row", "a well". */
function oddWordInPhrase({ token, before, after }: Context): Tag | undefined {
  const isOpened = opensPhrase(before) && before.tag !== 'number';
  if (isOpened && after.tag === 'noun' && token.tag !== 'auxiliary') return 'adjective';
  const endsCompound =
    before !== EDGE && !isVerbal(after) && findProp(`${before.word} ${token.word}`) !== null;
  const endsPhrase = (opensPhrase(before) || before.tag === 'adjective') && !isNominal(after);
  return endsCompound || (endsPhrase && isPictured(token.word)) ? 'noun' : undefined;
}

/** The tag that a word should have instead, if any. */
function settled(context: Context): Tag | undefined {
  const { token, before, after } = context;
  const precedesNoun = token.tag !== 'name' && /^(?:noun|adjective)$/.test(after.tag);
  if (precedesNoun && CONTRASTS.has(token.word) && opensPhrase(before)) return 'adjective';
  switch (token.tag) {
    case 'possessive':
      return isObjectHer(context) ? 'pronoun' : undefined;
    case 'verb':
      return verbInPhrase(context);
    case 'noun':
      if (precedesNoun && COLOURS.has(token.word)) return 'adjective';
      return isNounAVerb(context) ? 'verb' : undefined;
    case 'adjective':
      if (isAdjectiveANoun(context)) return 'noun';
      return isStoryVerb(token.word) && !context.verb && followsSubject(context) ? 'verb' : undefined;
    case 'auxiliary':
    case 'adverb':
    case 'other':
      return oddWordInPhrase(context);
    default:
      return undefined;
  }
}

const LOOK_AHEAD = 12;

export function settleNounsAndVerbs(tokens: Token[]): void {
  let before = EDGE;
  let verb: Token | undefined;
  let joined = false;
  for (const [index, token] of tokens.entries()) {
    const rest = tokens.slice(index + 1, index + LOOK_AHEAD);
    token.tag = settled({ token, before, after: rest[0] ?? EDGE, rest, verb, joined }) ?? token.tag;
    const isAfterJoint = before.tag === 'opener' || /^(?:and|,|;|as)$/.test(before.word);
    if (isVerbal(token)) verb = before.word === 'to' ? verb : token;
    else if (token.tag === 'and' && !verb) joined = true;
    else if (verb && isAfterJoint && opensObject(token)) [verb, joined] = [undefined, false];
    if (token.tag !== 'adverb' || /^n.t$/.test(token.word)) before = token;
  }
}
