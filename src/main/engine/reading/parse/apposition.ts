/** Phrases that stand side by side for one person. */
import { RELATIONS } from '../words/people';
import { GIVING_VERBS, NAMING_VERBS } from '../words/verbs';
import { isBeing } from './lexicon';
import { wordsBetween, type Phrase } from './phrases';
import { EDGE, isCapitals, type Token } from './tokens';

const NAMING =
  /^(?:, )?(?:(?:who|that|which) )?(?:(?:is|was|'s|am|'m) )?(?:always )?(?:called|named|known as)$|^whose name (?:is|was)$/;
/** A comma, bracket or dash, perhaps around a script's note of age: "MARCUS, 40, a baker". */
const SET_OFF = /^(?:[,(—–]|, \d+s? ,|\( [^)]+ \) ,)$/;

export const isNamelike = ({ type, proper, owner }: Phrase): boolean => (type === 'name' || proper) && !owner;

const isDescription = ({ type, head, plural, determiner, owner }: Phrase): boolean =>
  type === 'noun' && isBeing(head) && !plural && Boolean(determiner ?? owner);

/** "a girl called Ama" and "they named him Rex", but not "Mum called Ama". */
function isNaming(between: string, previous: Phrase): boolean {
  if (between === '') return previous.role === 'object' && NAMING_VERBS.has(previous.verbs[0] ?? '');
  const isCaller =
    previous.type !== 'noun' || (previous.role === 'subject' && previous.determiner !== 'indefinite');
  const mayBeSummons = /^(?:, )?(?:who )?called$/.test(between) && isCaller;
  return NAMING.test(between) && !mayBeSummons;
}

/** "her brother Theo" and "Anansi the spider", but not "gave Mia the puppy". */
function isCloseApposition(previous: Phrase, phrase: Phrase): boolean {
  if (isDescription(previous) && isNamelike(phrase)) return true;
  // "their father the chief"
  const isKin = previous.owner !== undefined && RELATIONS.has(previous.head);
  const isGift = previous.role === 'object' && GIVING_VERBS.has(previous.verbs[0] ?? '');
  return (
    (isNamelike(previous) || isKin) && isDescription(phrase) && phrase.determiner === 'definite' && !isGift
  );
}

/** "Theo, her brother, came" and "their mother, a farmer, came", but not "Mia, her mother, and Theo came". */
function isLooseApposition(tokens: Token[], previous: Phrase, phrase: Phrase): boolean {
  const [after = EDGE, second = EDGE, third = EDGE] = tokens.slice(phrase.last + 1, phrase.last + 4);
  const isSubject = previous.role === 'loose';
  const isListed = isSubject && second.tag === 'and' && /^(?:name|possessive|determiner)$/.test(third.tag);
  if (isListed || previous.role === 'vocative') return false;
  // A script brings someone on in capitals, and needs no article: "ROSA VANE, retired pilot and poet, sits".
  const isEntrance = isNamelike(previous) && isCapitals(tokens[previous.last] ?? EDGE);
  if (isEntrance && phrase.type === 'noun' && isBeing(phrase.head) && !phrase.plural)
    return after.tag === 'and'
      ? /^(?:noun|adjective)$/.test(second.tag)
      : /^(?:mark|preposition)$/.test(after.tag);
  if (isNamelike(previous) && isDescription(phrase))
    return after.tag === 'mark' || after.tag === 'preposition';
  const isTrade =
    isSubject &&
    isDescription(phrase) &&
    phrase.determiner === 'indefinite' &&
    previous.determiner !== 'indefinite';
  return isDescription(previous) && (isNamelike(phrase) || isTrade) && after.tag === 'mark';
}

/** "Ivo, her friend and neighbour, came." */
function isSecondDescription(tokens: Token[], previous: Phrase, phrase: Phrase): boolean {
  const isBare = phrase.type === 'noun' && !phrase.plural && !isDescription(phrase) && !phrase.proper;
  return Boolean(previous.sameAs) && isBare && isBeing(phrase.head) && tokens[phrase.last + 1]?.word === ',';
}

/** Whether `phrase` says again who `previous` is. */
export function renames(tokens: Token[], previous: Phrase, phrase: Phrase): boolean {
  const between = wordsBetween(tokens, previous, phrase);
  if (isNamelike(phrase) && isNaming(between, previous)) return true;
  if (between === '') return isCloseApposition(previous, phrase);
  if (between === 'and') return isSecondDescription(tokens, previous, phrase);
  return SET_OFF.test(between) && isLooseApposition(tokens, previous, phrase);
}

/** In "the twins, Zach and Zoe", the names say it all. */
export function spellsOut(tokens: Token[], previous: Phrase, phrase: Phrase): boolean {
  if (!previous.plural || phrase.type !== 'name' || !/^[,:]?$/.test(wordsBetween(tokens, previous, phrase)))
    return false;
  const rest = tokens.slice(phrase.last + 1, phrase.last + 4);
  return rest[0]?.tag !== 'verb' && rest.some(({ tag }) => tag === 'and');
}

/** "in her language, Lubukusu." */
export function namesThing(tokens: Token[], previous: Phrase, phrase: Phrase): boolean {
  if (previous.type !== 'noun' || isBeing(previous.head) || phrase.type !== 'name') return false;
  const endsSentence =
    phrase.quote === undefined && tokens[phrase.last + 1]?.word === '.' && phrase.role !== 'subject';
  return endsSentence && wordsBetween(tokens, previous, phrase) === ',';
}
