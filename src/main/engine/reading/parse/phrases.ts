/** Groups a sentence's words into noun phrases. */
import { findProp, isScenery } from '../../../../shared/art/props/catalogue';
import type { Span } from '../../../../shared/document/reading';
import { DETERMINERS, MEASURES, NUMBERS, PERSONS, type Determiner } from '../words/grammar';
import { TIMES } from '../words/intangibles';
import { CONTRASTS } from '../words/looks';
import { GIVEN_NAMES, NOT_NAMES, PLACE_WORDS } from '../words/names';
import { COLLECTIVES, GATHERINGS, HONORIFICS, isPersonNoun, RELATIONS } from '../words/people';
import { isAnimateVerb } from '../words/verbs';
import { isBeing, isInDictionary, singularOf } from './lexicon';
import { EDGE, isCapitals, isNominal, type Token } from './tokens';

export type Role = 'subject' | 'object' | 'oblique' | 'owner' | 'predicate' | 'vocative' | 'loose';

/** The span is the name, the pronoun, or the head noun with the nouns before it. */
export interface Phrase extends Span {
  type: 'name' | 'noun' | 'pronoun';
  text: string;
  /** The span's words in lower case; a noun's last is singular. */
  words: string[];
  key: string;
  head: string;
  /** The indices in its sentence of the first and last token, with determiner and adjectives. */
  first: number;
  last: number;
  sentence: number;
  quote?: number;
  determiner?: Determiner;
  modifiers: string[];
  /** Adjectives that its clause gives it, as in "he was tall". */
  attributes: string[];
  plural: boolean;
  count?: number;
  /** The age that follows a name: "DANNY, 30," or "Margaret (60s)". */
  years?: number;
  /** A noun that is used as a name: "Mum", "Hare". */
  proper: boolean;
  doubtful: boolean;
  owner?: Phrase;
  /** For an owner, the head of what it owns. */
  owns?: string;
  /** The noun for it and others: "two ghosts, Wail and Boo". */
  oneOf?: string;
  role: Role;
  preposition?: string;
  /** What a subject does; for any other phrase, the verb that it follows. */
  verbs: string[];
  /** The subject of its clause. */
  subject?: Phrase;
  /** Phrases that cannot mean the same person: a subject's personal objects, or those whom a speaker answers or names. */
  others: Phrase[];
  /** The phrase that "and" joins this one to. */
  joinedTo?: Phrase;
  /** "And" joins it to a person's name or noun, on either side. */
  hasPartner: boolean;
  /** An earlier phrase for the same person, as in "her brother, Theo" and "Ama is a farmer". */
  sameAs?: Phrase;
  /** The name that follows a noun, as in "her brother Theo". */
  namedBy?: Phrase;
  /** The subject of a clause that hangs on another: "the hat that Grandma knitted". */
  subordinate: boolean;
  /** After "like", "as" or "not", where nobody real is meant. */
  figurative: boolean;
  /** In a clause that is only supposed, denied, reported or long past. */
  unreal: boolean;
}

/** The longest name or compound noun. */
export const MOST_WORDS = 6;

const AGE_NOTE = /^[,(] (?:(?:aged?|early|mid|late) |mid-)?(\d\d?)(s?) [,).]/;

function yearsAfter(tokens: Token[], last: number): number | undefined {
  const note = tokens.slice(last + 1, last + 5).map(({ word }) => word);
  const [, years, isDecade] = AGE_NOTE.exec(note.join(' ')) ?? [];
  return Number(years) + (isDecade ? 5 : 0) || undefined;
}

function phraseOf(tokens: Token[], from: number, last: number, text: string): Phrase {
  const span = tokens.slice(from, last + 1);
  const [opening = EDGE, closing = EDGE] = [span[0], span.at(-1)];
  const words = span.map(({ word }) => word);
  const singular = singularOf(closing.word);
  // "Mum" and "Little Bear" are nouns used as names, and mean the same as "his mother" and "the little bear".
  const isDescribed = closing.tag === 'name' && words.slice(0, -1).every((word) => CONTRASTS.has(word));
  const isNoun = isDescribed && isBeing(singular) && !GIVEN_NAMES.has(closing.word);
  const modifiers = isNoun ? words.splice(0, words.length - 1) : [];
  const isName = closing.tag === 'name' && !isNoun;
  const type = isName ? 'name' : isNominal(closing) ? 'noun' : 'pronoun';
  const head = type === 'noun' ? singular : closing.word;
  words[words.length - 1] = head;
  // Every field is set here, so that all phrases have one shape and are quick to read.
  // prettier-ignore
  return {
    type, start: opening.start, end: closing.end, text: text.slice(opening.start, closing.end),
    words, key: words.join(' '), head, first: from, last, sentence: opening.sentence, quote: opening.quote,
    determiner: undefined, modifiers, attributes: [], plural: head !== closing.word, count: undefined,
    years: isName ? yearsAfter(tokens, last) : undefined,
    proper: type === 'noun' && closing.tag === 'name', doubtful: span.every(({ doubtful }) => doubtful),
    owner: undefined, owns: undefined, oneOf: undefined, role: 'loose', preposition: undefined, verbs: [], subject: undefined, others: [],
    hasPartner: false, joinedTo: undefined, sameAs: undefined, namedBy: undefined, subordinate: false, figurative: false, unreal: false,
  };
}

/** Whether two nouns or names side by side are one phrase. */
function continues(left: Token, right: Token): boolean {
  if (left.tag !== right.tag) return false;
  // "On Monday Zuri flew" has two names.
  if (left.tag === 'name')
    return !NOT_NAMES.has(left.word) || HONORIFICS.has(left.word) || PLACE_WORDS.has(right.word);
  const noun = singularOf(right.word);
  const isRoomOf =
    isPersonNoun(left.word) && !RELATIONS.has(left.word) && isScenery(right.word) && noun !== 'home';
  if (findProp(`${left.word} ${noun}`) || isRoomOf) return true;
  if (singularOf(left.word) !== left.word || (TIMES.has(left.word) && RELATIONS.has(noun))) return false;
  // "gave the boy sweets" has two objects.
  return isBeing(noun) || !(isPersonNoun(left.word) || (isBeing(left.word) && !isInDictionary(right.word)));
}

/** Takes in the adjectives, number and determiner before a phrase, back to the token `floor`. */
function extendLeft(phrase: Phrase, tokens: Token[], floor: number): void {
  for (let index = phrase.first - 1; index >= floor; index--) {
    const { tag, word } = tokens[index] ?? EDGE;
    const before = tokens[index - 1] ?? EDGE;
    const isAmongAdjectives = phrase.modifiers.length > 0 && phrase.count === undefined;
    if (word === 'old' && /^years?$/.test(before.word)) phrase.first = index--;
    else if (tag === 'adjective') phrase.modifiers.unshift(word);
    else if (tag === 'number') phrase.count ??= NUMBERS.get(word) ?? (parseInt(word) || undefined);
    else if (tag === 'determiner') phrase.determiner = DETERMINERS.get(word) ?? 'definite';
    else if (isAmongAdjectives && (word === ',' || word === 'and') && before.tag === 'adjective') continue;
    else if (isAmongAdjectives && tag === 'adverb') continue;
    else break;
    phrase.first = index;
    if (tag === 'determiner') break;
  }
  if (phrase.count === 1) phrase.determiner ??= 'indefinite';
  if (phrase.type === 'noun' && (phrase.count ?? 1) > 1 && isBeing(phrase.head)) phrase.plural = true;
  if (phrase.determiner && phrase.proper && isCapitals(tokens[phrase.last] ?? EDGE)) phrase.proper = false;
}

/** Lets a phrase take the place of the one before it, where that only measured or described it. */
function absorbs(phrase: Phrase, previous: Phrase, tokens: Token[]): boolean {
  const link = tokens[previous.last + 1] ?? EDGE;
  const isMeasure = MEASURES.has(previous.head) && link.word === 'of' && phrase.first === previous.last + 2;
  const isAdjacent = phrase.first === previous.last + 1 && phrase.type === 'noun' && !phrase.determiner;
  const isBrand = isAdjacent && previous.type === 'name' && previous.determiner !== undefined;
  const isMaterial =
    isAdjacent &&
    previous.type === 'noun' &&
    phrase.modifiers.length > 0 &&
    !isBeing(previous.head) &&
    !previous.plural;
  if (phrase.type !== 'noun' || !(isMeasure || isBrand || isMaterial)) return false;
  if (isMeasure && (phrase.plural || isBeing(phrase.head))) {
    phrase.count ??= MEASURES.get(previous.head);
    phrase.plural = true;
  }
  phrase.modifiers.unshift(...previous.modifiers);
  phrase.first = previous.first;
  phrase.determiner ??= previous.determiner;
  phrase.owner ??= previous.owner;
  return true;
}

/** "the three of them", "neither of us", "they both". */
function headcount(tokens: Token[], index: number): number | undefined {
  const [measure = '', link, own = '', next] = [-2, -1, 0, 1].map((offset) => tokens[index + offset]?.word);
  if (!/^(?:they|them|we|us|both)$/.test(own)) return undefined;
  if (own === 'both' || next === 'both' || (link === 'of' && /^(?:both|n?either|pair)$/.test(measure)))
    return 2;
  const isWhole = link === 'of' && /^(?:the|all)$/.test(tokens[index - 3]?.word ?? '');
  return isWhole ? NUMBERS.get(measure) : undefined;
}

export function findPhrases(tokens: Token[], text: string): Phrase[] {
  const phrases: Phrase[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] ?? EDGE;
    if ((token.tag === 'pronoun' || token.tag === 'possessive') && PERSONS.has(token.word)) {
      const pronoun = phraseOf(tokens, index, index, text);
      if (token.tag === 'possessive') pronoun.role = 'owner';
      else pronoun.count = headcount(tokens, index);
      phrases.push(pronoun);
    }
    if (!isNominal(token)) continue;
    const from = index;
    while (index - from < MOST_WORDS - 1 && continues(tokens[index] ?? EDGE, tokens[index + 1] ?? EDGE))
      index++;
    const phrase = phraseOf(tokens, from, index, text);
    const previous = phrases.at(-1);
    extendLeft(phrase, tokens, (previous?.last ?? -1) + 1);
    if (tokens[index + 1]?.tag === 'owns') phrase.role = 'owner';
    const gap = previous?.type === 'pronoun' ? 1 : 2;
    if (previous?.role === 'owner' && phrase.first === previous.last + gap) {
      Object.assign(phrase, { owner: previous, first: previous.first });
      previous.owns = phrase.head;
    } else if (previous && absorbs(phrase, previous, tokens)) phrases.pop();
    if (
      previous &&
      HONORIFICS.has(previous.key) &&
      phrase.type === 'name' &&
      tokens[previous.last + 1]?.tag === 'and'
    ) {
      // "Mr and Mrs Seal" share a surname.
      const words = [previous.key, phrase.head];
      Object.assign(previous, {
        words,
        key: words.join(' '),
        head: phrase.head,
        text: `${previous.text} ${tokens[index]?.text}`,
      });
    }
    phrases.push(phrase);
  }
  return phrases;
}

export function wordsBetween(tokens: Token[], left: Phrase, right: Phrase): string {
  return tokens
    .slice(left.last + 1, right.first)
    .map(({ word }) => word)
    .join(' ');
}

/** "the crowd", "the whole village". */
export const isCollective = ({ head, modifiers, role, verbs }: Phrase): boolean =>
  COLLECTIVES.has(head) ||
  (GATHERINGS.has(head) &&
    modifiers.includes('whole') &&
    role === 'subject' &&
    verbs.some((verb) => verb === 'come' || isAnimateVerb(verb)));
export const isSeveral = (phrase: Phrase): boolean => phrase.plural || isCollective(phrase);
export const isIntroduced = ({ determiner }: Phrase): boolean =>
  determiner === 'indefinite' || determiner === 'another';
