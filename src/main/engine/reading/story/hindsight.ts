/** What a first pass over the story teaches the second. */
import { P } from './weights';
import { HONORIFICS, PLAIN_PEOPLE, RELATIONS } from '../words/people';
import type { Entity } from './entity';
import { isYoung } from './traits';

export interface Lesson {
  cast: boolean;
  /** Above 0 for "she" and below for "he". */
  leaning: number;
  /** Its mentions, as a share of the leading character's. */
  prominence: number;
  /** The key of an earlier entity that this one turned out to be. */
  sameAs?: string;
}

/** By the key of each entity. */
export type Hindsight = Map<string, Lesson>;

/** Whether an animal that has no name and never speaks has a leading part all the same. */
function leads(animal: Entity, isAnimalStory: boolean, prominence: number): boolean {
  const { actions, mentions, votes } = animal;
  if (!animal.species) return false;
  if (animal.crowd) return isAnimalStory && actions > 0 && prominence === 1;
  if (isAnimalStory) return actions > 0 || mentions > 1;
  return votes.she + votes.he >= P.animalVotes || (actions >= P.animalActions && mentions >= P.animalMentions);
}

/** Whether a name that says nothing more could belong to somebody known only by a noun. */
function suits(named: Entity, unnamed: Entity, nameCameFirst: boolean): boolean {
  const sexes = [named.likelySex, unnamed.likelySex];
  if (sexes.includes('she') && sexes.includes('he')) return false;
  if ([...unnamed.labels.values()].some(({ proper }) => proper) || named.species) return false;
  if ([...named.nouns].some((noun) => !HONORIFICS.has(noun) && noun !== 'doctor')) return false;
  const nouns = [...unnamed.nouns];
  const isTitled = named.nouns.size > 0;
  if (unnamed.species) return !isTitled && !named.hasGivenName && (unnamed.owner !== undefined || unnamed.cast || unnamed.mentions > 1);
  if (isYoung(unnamed) === false) {
    const isKin = nouns.some((noun) => RELATIONS.has(noun));
    return isTitled ? !isKin : !nameCameFirst && nouns.some((noun) => /^(?:wife|husband)$/.test(noun) || (PLAIN_PEOPLE.has(noun) && P.plainAdult > 0));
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
      if (other === entity || taken.has(other) || !isSingle(other) || other.isNamed === entity.isNamed) return false;
      if (entity.hasMet(other)) return false;
      return entity.isNamed ? suits(entity, other, false) : suits(other, entity, true);
    });
}

export function hindsightOf(entities: Entity[]): Hindsight {
  const isAnimalStory = entities.every(({ cast }) => !cast);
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
      return [entity.key, { cast, leaning, prominence, sameAs: earlier.get(entity) }];
    }),
  );
}
