/** Everybody met so far, and how a name or noun finds one of them again. */
import { isSeveral, type Phrase } from '../parse/phrases';
import { COLOURS, CONTRAST_AXES, CONTRASTS } from '../words/looks';
import { COUNTERPARTS, EPITHETS, HONORIFICS, PLAIN_PEOPLE, RELATIONS, SEXES } from '../words/people';
import { ANY_ANIMAL, kindOf } from '../words/species';
import type { Attention } from './attention';
import { Entity, nameOf, senseOf, type Name } from './entity';
import { ageOf, isYoung, nounAge } from './traits';

/** No more than this many of one name or noun are considered, which keeps reading linear. */
const NAMESAKES = 8;

function isSameName(a: Name, b: Name, entity: Entity): boolean {
  const [short, long] = a.parts.length <= b.parts.length ? [a, b] : [b, a];
  if (!short.parts.every((part) => long.parts.includes(part))) return false;
  if (a.title && b.title) {
    const isRank = (title: string): boolean => !RELATIONS.has(title) && !SEXES.has(title);
    return (
      a.title === b.title ||
      isRank(a.title) ||
      isRank(b.title) ||
      (SEXES.get(a.title) === SEXES.get(b.title) && HONORIFICS.has(a.title))
    );
  }
  // "Mrs Lee" is not "Tom Lee".
  const sex = SEXES.get(a.title ?? '');
  const isSurname = a === short && long.parts.length > short.parts.length;
  return !sex || !entity.likelySex || entity.likelySex === sex
    ? !(isSurname && a.title && isYoung(entity) === true)
    : false;
}

/** Whether words such as "big" and "little" show that a phrase means another than `entity`. */
function clashes(phrase: Phrase, entity: Entity): boolean {
  return phrase.modifiers.some((word) => {
    const own = CONTRASTS.get(word);
    const theirs = [...entity.modifiers];
    if (COLOURS.has(word)) return !entity.modifiers.has(word) && theirs.some((other) => COLOURS.has(other));
    const contrasts = theirs.flatMap((other) => CONTRASTS.get(other) ?? []);
    if (!own || contrasts.includes(own)) return false;
    return CONTRAST_AXES.some((axis) => axis.has(own) && contrasts.some((other) => axis.has(other)));
  });
}

/** Whether "the girl" or "the old bird" could be said of somebody who has not been called that yet. */
function answersTo(phrase: Phrase, entity: Entity): boolean {
  const { head } = phrase;
  const sex = SEXES.get(head);
  if (entity.narrator || (sex && entity.likelySex && sex !== entity.likelySex)) return false;
  if (kindOf(head))
    return (
      entity.species !== undefined &&
      (ANY_ANIMAL.has(head) ||
        (kindOf(head) === kindOf(entity.species) &&
          (head === kindOf(head) || entity.species === kindOf(head) || entity.nouns.has(head))))
    );
  if (!PLAIN_PEOPLE.has(head) || entity.species) return false;
  if (!phrase.modifiers.every((word) => EPITHETS.has(word) || entity.modifiers.has(word))) return false;
  if (/^(?:baby|infant|toddler)$/.test(head)) return ageOf(entity) === 'toddler';
  if (/^(?:stranger|visitor|guest|newcomer)$/.test(head))
    return !entity.isNamed && !entity.owner && [...entity.nouns].some((noun) => PLAIN_PEOPLE.has(noun));
  const young = isYoung(entity);
  if (nounAge(head) === 'child') return young !== false;
  const isKin = [...entity.nouns].some((noun) => RELATIONS.has(noun));
  if (phrase.modifiers.includes('old')) return ageOf(entity) === 'old' || (young === false && !isKin);
  return young === false && !isKin;
}

/** Whether "Mrs Lee" is the mother or wife of somebody called Lee. */
function isHouseholder(name: Name | undefined, relation: string, relative: Entity | undefined): boolean {
  const isHead =
    /^(?:mother|father|wife|husband)$/.test(relation) && SEXES.get(relation) === SEXES.get(name?.title ?? '');
  return (
    isHead &&
    HONORIFICS.has(name?.title ?? '') &&
    relative?.names.some(({ parts }) => parts.at(-1) === name?.parts.at(-1)) === true
  );
}

export class Register {
  readonly entities = new Map<string, Entity>();
  private readonly byWord = new Map<string, Entity[]>();

  constructor(private readonly attention: Attention) {}

  /** The entity with this key, made if need be. */
  at(key: string): Entity {
    const entity = this.entities.get(key) ?? new Entity(key);
    this.entities.set(key, entity);
    return entity;
  }

  /** Records what a name or noun says of an entity. */
  describe(entity: Entity, phrase: Phrase): void {
    for (const modifier of phrase.modifiers) entity.modifiers.add(modifier);
    const label = `${phrase.key} ${phrase.proper}`;
    if (phrase.type === 'pronoun' || entity.labels.has(label)) return;
    entity.labels.set(label, phrase);
    if (phrase.type === 'name') entity.addName(phrase);
    else
      for (const noun of phrase.words
        .filter((word) => word === phrase.head || RELATIONS.has(word) || word === 'baby' || word === 'police')
        .reverse())
        entity.addNoun(noun);
    for (const word of [...entity.nouns, ...(entity.names.at(-1)?.parts ?? [])]) this.file(entity, word);
  }

  file(entity: Entity, word: string): void {
    const others = (this.byWord.get(word) ?? []).filter((other) => other !== entity);
    this.byWord.set(word, [...others.slice(1 - NAMESAKES), entity]);
  }

  called(word: string): Entity[] {
    return (this.byWord.get(word) ?? []).map(({ self }) => self);
  }

  byName(phrase: Phrase): Entity | undefined {
    const name = nameOf(phrase);
    const namesakes = name.parts.flatMap((part) => this.called(part));
    const exact = namesakes.find(({ labels }) => labels.has(`${phrase.key} false`));
    const householder = this.attention
      .recent()
      .find(
        ({ isNamed, nouns, owner }) =>
          !isNamed && [...nouns].some((noun) => isHouseholder(name, noun, owner?.self)),
      );
    if (exact ?? householder) return exact ?? householder;
    const isKin = name.title !== undefined && !HONORIFICS.has(name.title);
    return this.attention.best([...namesakes, ...(isKin ? this.called(name.title ?? '') : [])], (entity) => {
      if (entity.crowd) return 0;
      if (entity.isNamed)
        return Number(
          entity.names.every(
            (other) =>
              isSameName(name, other, entity) || other.parts.every((part) => !name.parts.includes(part)),
          ) && entity.names.some((other) => isSameName(name, other, entity)),
        );
      // "Uncle Dev" for "his uncle", and "Mr Fox" for "the fox", but not "Mother Bear" for "Bear".
      const sex = SEXES.get(name.title ?? '');
      return Number(
        isKin
          ? entity.nouns.has(name.title ?? '')
          : name.title !== undefined && (!sex || sex === (entity.likelySex ?? sex)),
      );
    });
  }

  /** Somebody already called by this noun. `others` are those whom the phrase cannot mean. */
  byNoun(phrase: Phrase, owner: Entity | undefined, others: Entity[]): Entity | undefined {
    const sense = senseOf(phrase.head);
    return this.attention.best(this.called(sense), (entity) => {
      if (
        entity.crowd !== isSeveral(phrase) ||
        !entity.nouns.has(sense) ||
        others.includes(entity) ||
        clashes(phrase, entity)
      )
        return 0;
      const twins = [...entity.labels.values()].filter(
        ({ type, head }) => type === 'noun' && senseOf(head) === sense,
      );
      const isOtherOwner =
        owner && entity.owner && entity.owner.self !== owner && phrase.owner?.type !== 'pronoun';
      if (isOtherOwner && twins.some((twin) => twin.owner && twin.owner.type !== 'pronoun')) return 0;
      if (
        phrase.words.length > 1 &&
        twins.length > 0 &&
        twins.every(({ key, words }) => words.length > 1 && key !== phrase.key)
      )
        return 0;
      const isTitled = entity.names.some(({ title }) => RELATIONS.has(title ?? '') && title !== sense);
      if (phrase.proper && isTitled && twins.length === 0) return 0;
      const shared = phrase.modifiers.filter((word) => entity.modifiers.has(word)).length;
      return (
        1000 **
        (shared +
          Number(phrase.proper && entity.labels.has(`${phrase.key} true`)) +
          Number(owner !== undefined && entity.owner?.self === owner))
      );
    });
  }

  /** Somebody known by other words, whom this noun fits. */
  byDescription(phrase: Phrase, owner: Entity | undefined, others: Entity[]): Entity | undefined {
    const sense = senseOf(phrase.head);
    const sex = SEXES.get(sense);
    return this.attention.best(this.attention.recent(), (entity) => {
      if (entity.crowd || others.includes(entity) || clashes(phrase, entity)) return 0;
      if (!owner || !RELATIONS.has(sense)) return phrase.proper ? 0 : Number(answersTo(phrase, entity));
      if (sex && sex !== (entity.likelySex ?? sex)) return 0;
      if (isHouseholder(entity.names[0], sense, owner)) return 10;
      const isCounterpart = [...owner.nouns].some((noun) => COUNTERPARTS[noun]?.includes(sense));
      if (
        isCounterpart &&
        (owner.owner ? owner.owner.self === entity : entity.isNamed && isYoung(entity) !== false)
      )
        return 10;
      const isPeer = /^(?:friend|brother|sister|cousin)$/.test(sense) && !entity.narrator && entity.cast;
      const isFree = entity.isNamed
        ? entity.nouns.size === 0
        : sense === 'friend' && entity.species !== undefined;
      const isClose = sense === 'friend' || (owner.hasMet(entity) && phrase.owner?.type === 'pronoun');
      return Number(isPeer && isFree && isClose && this.attention.absence(entity) <= 6);
    });
  }
}
