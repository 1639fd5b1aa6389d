/** Plural nouns: characters already known one by one, or a crowd. */
import { isIntroduced, type Phrase } from '../parse/phrases';
import { CROWD_SYNONYMS, KNOWN_GROUPS, PLAIN_PEOPLE, RELATIONS } from '../words/people';
import { kindOf } from '../words/species';
import type { Attention } from './attention';
import { senseOf, type Entity } from './entity';
import { suitsSex } from './matching';
import type { Register } from './register';
import { isYoung, nounAge } from './traits';

const MEMBERS = new Map(
  Object.entries({
    parent: ['mother', 'father'],
    grandparent: ['grandmother', 'grandfather'],
    couple: ['wife', 'husband', 'man', 'woman'],
  }),
);

/** "The children" are not those whom the story barely mentions. */
const LEAST_PROMINENCE = 0.12;

/** In a school, "the children" are more than the two who have names. */
const isOfSchool = ({ nouns }: Entity): boolean => nouns.has('teacher') || nouns.has('class');

function belongs(entity: Entity, noun: string, owner: Entity | undefined): boolean {
  if (entity.crowd || !entity.cast || entity === owner) return false;
  if (entity.mentions > 0 && entity.trail.namedIn.size === 0 && !entity.speaks && !entity.narrator)
    return false;
  if (entity.prominence !== undefined && entity.prominence < LEAST_PROMINENCE) return false;
  if (entity.nouns.has(noun) || MEMBERS.get(noun)?.some((member) => entity.nouns.has(member))) return true;
  if (!KNOWN_GROUPS.has(noun) || MEMBERS.has(noun)) return false;
  if (noun === 'animal') return entity.species !== undefined;
  if (noun === 'family')
    return entity.isNamed || entity.narrator || [...entity.nouns].some((own) => RELATIONS.has(own));
  if (/^(?:brother|sister)$/.test(noun) && entity.nouns.has(noun === 'brother' ? 'son' : 'daughter'))
    return true;
  if (!suitsSex(noun, entity)) return false;
  if (noun === 'man' || noun === 'woman') return !entity.species && isYoung(entity) === false;
  if (noun === 'friend') return !owner && (entity.species !== undefined || isYoung(entity) !== false);
  return (
    !entity.species &&
    isYoung(entity) !== false &&
    (!owner || isYoung(owner) === false || noun.endsWith('child'))
  );
}

/** Names give no age, but "the men" straight after Juma and Baraka are those two. */
function justNamed(noun: string, attention: Attention): Entity[] | undefined {
  if (noun !== 'man' && noun !== 'woman') return undefined;
  const named = attention.recent.filter(
    (entity) =>
      entity.isNamed &&
      !entity.species &&
      !isYoung(entity) &&
      suitsSex(noun, entity) &&
      attention.absence(entity) <= 1,
  );
  return named.length > 1 && named.some(({ likelySex }) => likelySex) ? named : undefined;
}

/** Those whom "the children" or "her parents" means, if the story has had two or more of them. */
export function knownMembers(phrase: Phrase, owner: Entity | undefined, attention: Attention): Entity[] {
  const isSpecific = phrase.determiner === 'definite' || phrase.owner !== undefined;
  if (!isSpecific || isIntroduced(phrase) || phrase.modifiers.includes('other')) return [];
  const noun = senseOf(phrase.head);
  const members =
    justNamed(noun, attention) ??
    attention.recent.filter((entity) => belongs(entity, noun, noun === 'family' ? undefined : owner));
  if (noun === 'child' && !phrase.count && !owner && attention.recent.some(isOfSchool)) return [];
  const least = phrase.count ?? (noun === 'animal' ? 3 : 2);
  return members.length >= Math.max(2, least) ? members.slice(0, phrase.count).reverse() : [];
}

/** The same, where the story names them only after it has spoken of them together. */
export function laterMembers(crowd: Entity, later: Entity[]): Entity[] {
  const [label] = crowd.labels;
  const noun = senseOf(label?.head ?? '');
  const isSpecific = label?.determiner === 'definite' || label?.count !== undefined || MEMBERS.has(noun);
  if (!label || !isSpecific || !KNOWN_GROUPS.has(noun) || label.modifiers.includes('other')) return [];

  const members = later.filter((entity) => entity.self === entity && belongs(entity, noun, undefined));
  const fits = label.count
    ? members.length >= label.count
    : members.length >= 2 && members.length <= 3 && !later.some(isOfSchool);
  return fits && noun !== 'animal' && noun !== 'family' ? members.slice(0, label.count) : [];
}

/** "The men" may be the hunters, and "the children" the boys; but the men are only some of the villagers. */
function restates({ head, determiner, modifiers }: Phrase, crowd: Entity): boolean {
  if (!PLAIN_PEOPLE.has(head) || determiner !== 'definite' || modifiers.includes('other')) return false;
  const isMixed = [...crowd.nouns].some((noun) =>
    /^(?:public|pupils|audience)$/.test(CROWD_SYNONYMS.get(noun) ?? ''),
  );
  const isSameAge = (nounAge(head) === 'child') === isYoung(crowd);
  return !isMixed && !crowd.species && isSameAge && suitsSex(head, crowd);
}

/** A crowd that was met under another word: "the people" for "the villagers". */
export function synonymousCrowd(
  phrase: Phrase,
  register: Register,
  attention: Attention,
): Entity | undefined {
  const family = CROWD_SYNONYMS.get(senseOf(phrase.head));
  const isAlike = (entity: Entity): boolean =>
    [...entity.nouns].some((noun) => CROWD_SYNONYMS.get(noun) === family);
  const isVague = phrase.head === 'crowd' || phrase.head === 'person';
  if (kindOf(phrase.head)) return undefined;
  const isSame = (entity: Entity): boolean =>
    (family !== undefined && isAlike(entity)) ||
    ((isVague || restates(phrase, entity)) && attention.absence(entity) <= 4);
  return attention.best(
    (entity) => entity.crowd && entity.cast && isSame(entity),
    [...attention.recent, ...register.called('person')],
  );
}
