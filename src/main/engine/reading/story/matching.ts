/** Whether a name or noun could mean somebody whom the story has already met. */
import { isSeveral, type Phrase } from '../parse/phrases';
import { COLOURS, CONTRAST_AXES, CONTRASTS } from '../words/looks';
import * as people from '../words/people';
import { ANY_ANIMAL, kindOf, YOUNG_ANIMALS } from '../words/species';
import { senseOf, type Entity, type Name } from './entity';
import { ageOf, isYoung, nounAge } from './traits';

const { HONORIFICS, PLAIN_PEOPLE, RELATIONS, SEXES } = people;

/** Whether a word such as "aunt" or "Mr" could be said of an entity. */
export function suitsSex(word: string | undefined, { likelySex }: Entity): boolean {
  const sex = SEXES.get(word ?? '');
  return !sex || !likelySex || sex === likelySex;
}

/** "Captain" goes with "Mrs", and "Miss" with "Ms"; "Mr" does not go with "Mrs", nor "Mother" with "Aunt". */
function titlesAgree(a: string, b: string): boolean {
  const isRank = (title: string): boolean => !RELATIONS.has(title) && !SEXES.has(title);
  return a === b || isRank(a) || isRank(b) || (HONORIFICS.has(a) && SEXES.get(a) === SEXES.get(b));
}

function isSameName(name: Name, own: Name, entity: Entity): boolean {
  const [short, long] = name.parts.length <= own.parts.length ? [name, own] : [own, name];
  if (!short.parts.every((part) => long.parts.includes(part))) return false;
  if (name.title && own.title) return titlesAgree(name.title, own.title);
  // "Mr Lee" may be "Tom Lee", unless Tom is a child.
  const isParentsName = name.title !== undefined && name.parts.length < own.parts.length && isYoung(entity);
  return suitsSex(name.title, entity) && !isParentsName;
}

export function answersToName(name: Name, entity: Entity): boolean {
  if (entity.crowd) return false;
  // "Sensei" is "Sensei Mori".
  if (name.parts.length === 1 && entity.names.some(({ title }) => title === name.parts[0])) return true;
  const alike = entity.names.filter(({ parts }) => parts.some((part) => name.parts.includes(part)));
  if (entity.isNamed) return alike.length > 0 && alike.every((own) => isSameName(name, own, entity));
  // A script's cue "NERVOUS CLERK" is "a nervous clerk".
  const isDescribedAs = (part: string): boolean =>
    entity.modifiers.has(part) || entity.labels.some(({ words }) => words.includes(part));
  if (!name.title && name.parts.length > 1 && name.parts.every(isDescribedAs)) return true;
  // "Mr Fox" is "the fox" and "Uncle Dev" is "his uncle", but "Mother Bear" is not "Bear".
  if (!name.title) return false;
  return HONORIFICS.has(name.title) ? suitsSex(name.title, entity) : entity.nouns.has(name.title);
}

/** Whether "Mrs Lee" is the mother or wife of somebody called Lee. */
export function isHouseholder({ title = '', parts }: Name, relation: string, relative?: Entity): boolean {
  if (!HONORIFICS.has(title) || !people.HOUSEHOLDERS.has(relation)) return false;
  const sharesSurname = relative?.names.some((name) => name.parts.at(-1) === parts.at(-1)) ?? false;
  return sharesSurname && SEXES.get(relation) === SEXES.get(title);
}

/** Whether words such as "big" and "little" show that a phrase means somebody else. */
export function clashes({ modifiers }: Phrase, entity: Entity): boolean {
  return modifiers.some((word) => {
    const contrast = CONTRASTS.get(word);
    if (entity.modifiers.has(word) || !(contrast ?? COLOURS.has(word))) return false;
    if (!contrast) return [...entity.modifiers].some((own) => COLOURS.has(own));
    const own = [...entity.modifiers].flatMap((other) => CONTRASTS.get(other) ?? []);
    const isOpposed = (axis: ReadonlySet<string>): boolean =>
      axis.has(contrast) && own.some((other) => axis.has(other));
    return !own.includes(contrast) && CONTRAST_AXES.some(isOpposed);
  });
}

/** How well a noun fits somebody who has been called by it before. */
export function fitOfNoun(phrase: Phrase, owner: Entity | undefined, entity: Entity): number {
  const sense = senseOf(phrase.head);
  if (entity.crowd !== isSeveral(phrase) || !entity.nouns.has(sense) || clashes(phrase, entity)) return 0;
  const earlier = entity.labels.filter(({ type, head }) => type === 'noun' && senseOf(head) === sense);
  const isOwnedByName = (label: Phrase): boolean =>
    label.owner !== undefined && label.owner.type !== 'pronoun';
  const isSameOwner = owner !== undefined && entity.owner?.self === owner;
  // Mia's mother is not Theo's, nor the yam seller the cloth seller, nor "Bear" Mother Bear.
  if (owner && !isSameOwner && isOwnedByName(phrase) && earlier.some(isOwnedByName)) return 0;
  const isOtherCompound = ({ key, words }: Phrase): boolean => words.length > 1 && key !== phrase.key;
  if (phrase.words.length > 1 && earlier.length > 0 && earlier.every(isOtherCompound)) return 0;
  const isKinTitle = ({ title = '' }: Name): boolean => RELATIONS.has(title) && title !== sense;
  if (phrase.proper && earlier.length === 0 && entity.names.some(isKinTitle)) return 0;
  const isSameWord = phrase.proper && entity.isLabelled(phrase);
  const shared = phrase.modifiers.filter((word) => entity.modifiers.has(word)).length;
  // Each likeness outweighs any difference in salience.
  return 1000 ** (shared + Number(isSameWord) + Number(isSameOwner));
}

function isOfSpecies(noun: string, entity: Entity): boolean {
  const { species } = entity;
  const kind = kindOf(noun);
  if (YOUNG_ANIMALS.get(noun)?.has(species ?? ''))
    return isYoung(entity) === true || entity.modifiers.has('little');
  if (!species || ANY_ANIMAL.has(noun)) return species !== undefined;
  return kind === kindOf(species) && (noun === kind || species === kind);
}

/** "An old man", who may turn out to be Grandfather. */
function isNamelessElder(entity: Entity): boolean {
  const isPlain = [...entity.nouns].every((noun) => PLAIN_PEOPLE.has(noun) || noun === 'adult');
  return isPlain && !entity.isNamed && ageOf(entity) === 'old';
}

/** Whether "the girl" or "the old bird" could be said of somebody who has not been called that yet. */
export function answersToNoun({ head, modifiers, proper }: Phrase, entity: Entity): boolean {
  if (entity.narrator || !suitsSex(senseOf(head), entity)) return false;
  if (proper) return nounAge(senseOf(head)) === 'old' && isNamelessElder(entity);
  if (kindOf(head)) return isOfSpecies(head, entity);
  if (!PLAIN_PEOPLE.has(head) || entity.species) return false;
  if (!modifiers.every((word) => people.EPITHETS.has(word) || entity.modifiers.has(word))) return false;
  const nouns = [...entity.nouns];
  if (people.STRANGERS.has(head))
    return !entity.isNamed && !entity.owner && nouns.some((noun) => PLAIN_PEOPLE.has(noun));
  if (nounAge(head) === 'toddler') return ageOf(entity) === 'toddler';
  if (nounAge(head) === 'child') return isYoung(entity) !== false;
  if (modifiers.includes('old') && ageOf(entity) === 'old') return true;
  return isYoung(entity) === false && !nouns.some((noun) => RELATIONS.has(noun));
}

/** How well "her brother" or "his friend" fits somebody who has not been called that yet. */
export function fitOfRelation(phrase: Phrase, owner: Entity, entity: Entity, absence: number): number {
  const relation = senseOf(phrase.head);
  if (!suitsSex(relation, entity)) return 0;
  const isCounterpart = [...owner.nouns].some((noun) => people.COUNTERPARTS.get(noun)?.includes(relation));
  const isOwnersOwn = owner.owner ? owner.owner.self === entity : entity.isNamed && isYoung(entity) !== false;
  if ((isCounterpart && isOwnersOwn) || entity.names.some((name) => isHouseholder(name, relation, owner)))
    return 10;
  // A tale opens with "a man and his wife", and later has their daughter's "father".
  const isSpouse = entity.nouns.has('adult') || entity.nouns.has('wife') || entity.nouns.has('husband');
  const isOffspring = owner.nouns.has('son') || owner.nouns.has('daughter');
  if (isSpouse && isOffspring && /^(?:mother|father)$/.test(relation) && entity.likelySex) return 1;
  if (entity.narrator || !entity.cast || absence > 6) return 0;
  const isOnlyAName = entity.isNamed && entity.nouns.size === 0;
  if (relation === 'friend') return Number(isOnlyAName || (!entity.isNamed && entity.species !== undefined));
  const isCompanion = phrase.owner?.type === 'pronoun' && owner.hasMet(entity);
  return Number(people.PEERS.has(relation) && isOnlyAName && isCompanion && entity.likelySex !== undefined);
}
