/** What a first pass over the story teaches the second. */
import { HONORIFICS, RELATIONS } from '../words/people';
import { ALWAYS_CAST, kindOf } from '../words/species';
import { laterMembers } from './groups';
import type { Entity } from './entity';
import { isYoung, speciesOf } from './traits';

const HERD_MENTIONS = 2;
/** About one sure "he" or "she". */
const PET_VOTES = 0.6;
const LEAD_ACTIONS = 2;
const LEAD_MENTIONS = 4;
/** In a story about animals, people have at most this share of the mentions. */
const MOST_HUMAN_SHARE = 0.2;

export interface Lesson {
  cast: boolean;
  /** Above 0 for "she" and below for "he". */
  leaning: number;
  /** Its mentions, as a share of the leading character's. */
  prominence: number;
  /** The key of an earlier entity that this one turned out to be. */
  sameAs?: string;
  /** For "the children" at a story's start, the keys of those whom it goes on to name. */
  members: string[];
}

/** By the key of each entity. */
export type Hindsight = Map<string, Lesson>;

/** Whether an animal that has no name and never speaks has a leading part all the same. */
function leads(animal: Entity, isAnimalStory: boolean, prominence: number): boolean {
  const { actions, mentions, votes } = animal;
  if (!animal.species) return false;
  if (animal.crowd) return isAnimalStory && actions > 0 && (prominence === 1 || mentions >= HERD_MENTIONS);
  if (isAnimalStory || ALWAYS_CAST.has(kindOf(animal.species) ?? 'monster'))
    return actions > 0 || mentions > 1;

  return votes.she + votes.he >= PET_VOTES || (actions >= LEAD_ACTIONS && mentions >= LEAD_MENTIONS);
}

/** Whether a name that says nothing more could belong to somebody known only by a noun. */
function suits(named: Entity, unnamed: Entity, nameCameFirst: boolean): boolean {
  const sexes = [named.likelySex, unnamed.likelySex];
  if (sexes.includes('she') && sexes.includes('he')) return false;
  if ([...unnamed.labels.values()].some(({ proper }) => proper) || named.species) return false;
  if ([...named.nouns].some((noun) => !HONORIFICS.has(noun) && noun !== 'doctor')) return false;
  const nouns = [...unnamed.nouns];
  const isTitled = named.nouns.size > 0;
  if (unnamed.species)
    return (
      !isTitled &&
      !named.hasGivenName &&
      (unnamed.cast || !named.speaks) &&
      (unnamed.owner !== undefined || unnamed.cast || unnamed.actions > 0)
    );
  if (isYoung(unnamed) === false) {
    const isKin = nouns.some((noun) => RELATIONS.has(noun));
    const isSpouse = (noun: string): boolean => noun === 'wife' || noun === 'husband';
    return isTitled ? !isKin || nouns.some(isSpouse) : !nameCameFirst && nouns.some(isSpouse);
  }
  return !isTitled && !nameCameFirst;
}

/**
 * A story may call somebody "her brother" and then "Theo", or "Mrs Banda" and then "the librarian", without saying
 * that they are one. They are if the second turns up as though known just after the first, and the two never meet.
 */
function earlierSelf(entity: Entity, taken: Set<Entity>): Entity | undefined {
  const isSingle = ({ crowd, narrator, known }: Entity): boolean => !crowd && !narrator && !known?.edited;
  if (!isSingle(entity)) return undefined;
  return entity.arrivedAfter
    .map(({ self }) => self)
    .find((other) => {
      if (other === entity || taken.has(other) || !isSingle(other) || other.isNamed === entity.isNamed)
        return false;
      if (entity.hasMet(other)) return false;
      return entity.isNamed ? suits(entity, other, false) : suits(other, entity, true);
    });
}

export function hindsightOf(entities: Entity[]): Hindsight {
  const mentionsOf = (some: Entity[]): number => some.reduce((sum, { mentions }) => sum + mentions, 0);
  const people = entities.filter((entity) => entity.cast && !speciesOf(entity));
  const isAnimalStory = mentionsOf(people) <= MOST_HUMAN_SHARE * mentionsOf(entities);
  const topMentions = entities.reduce((most, { mentions }) => Math.max(most, mentions), 1);
  const paired = new Set<Entity>();
  const earlier = new Map<Entity, string>();
  for (const entity of entities) {
    const other = entity.self === entity ? earlierSelf(entity, paired) : undefined;
    if (!other) continue;
    paired.add(entity).add(other);
    earlier.set(entity, other.key);
    other.absorb(entity);
    other.cast = true;
  }
  return new Map(
    entities.map((entity) => {
      const { self } = entity;
      const prominence = Math.min(1, self.mentions / topMentions);
      const cast = self.cast || leads(self, isAnimalStory, prominence);
      const leaning = self.sex ? (self.sex === 'she' ? Infinity : -Infinity) : self.votes.she - self.votes.he;
      return [
        entity.key,
        {
          cast,
          leaning,
          prominence,
          sameAs: earlier.get(entity),
          members: laterMembers(entity, entities).map(({ key }) => key),
        },
      ];
    }),
  );
}
