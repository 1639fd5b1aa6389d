/** What a first pass over the story teaches the second. */
import { findProp } from '../../../../shared/art/props/catalogue';
import { GIVEN_NAMES } from '../words/names';
import { HONORIFICS, RELATIONS } from '../words/people';
import { ALWAYS_CAST, isShown, kindOf } from '../words/species';
import type { Entity, Lesson } from './entity';
import { laterMembers } from './groups';
import { isYoung, speciesOf } from './traits';

/** In a story about animals, people have at most this share of the mentions. */
const MOST_HUMAN_SHARE = 0.2;
/** Among people, an animal leads if it has about one sure "he" or "she", or this much to do. */
const LEAD = { votes: 0.6, actions: 2, mentions: 4 };
/** How many of those who appear after "the children" may be among them. */
const LOOK_AHEAD = 8;

/** By the key of each entity. */
export type Hindsight = Map<string, Lesson>;

/** Whether an animal that has no name and never speaks has a leading part all the same. */
function leads(
  { species, crowd, actions, mentions, votes, belongings }: Entity,
  isAnimalStory: boolean,
): boolean {
  if (!species) return false;
  if (crowd) return isAnimalStory && actions > 0 && mentions > 1;
  // "A fox in a top hat"
  if (actions > 0 && [...belongings.values()].some(({ preposition }) => preposition === 'in')) return true;
  // A crab or butterfly that is seen once looks more like itself as a prop.
  if (mentions === 1 && !isShown(species) && findProp(species)) return false;
  if (isAnimalStory || ALWAYS_CAST.has(kindOf(species) ?? 'monster')) return actions > 0 || mentions > 1;
  return votes.she + votes.he >= LEAD.votes || (actions >= LEAD.actions && mentions >= LEAD.mentions);
}

function couldNameAnimal(named: Entity, animal: Entity): boolean {
  const isHumanName = named.nouns.size > 0 || GIVEN_NAMES.has(named.names[0]?.parts[0] ?? '');
  return (
    !isHumanName && (animal.cast || (!named.speaks && (animal.owner !== undefined || animal.actions > 0)))
  );
}

/** Whether a name that says nothing more could belong to somebody known only by a noun. */
function couldName(named: Entity, unnamed: Entity, nameCameFirst: boolean): boolean {
  const isBareName =
    !named.species && [...named.nouns].every((noun) => HONORIFICS.has(noun) || noun === 'doctor');
  if (!isBareName || named.leaning * unnamed.leaning < 0 || unnamed.labels.some(({ proper }) => proper))
    return false;
  if (unnamed.species) return couldNameAnimal(named, unnamed);
  const isTitled = named.nouns.size > 0;
  if (isYoung(unnamed) !== false) {
    const wasIntroduced = unnamed.owner !== undefined || unnamed.labels[0]?.determiner === 'indefinite';
    return wasIntroduced && !isTitled && !nameCameFirst;
  }
  if (unnamed.nouns.has('wife') || unnamed.nouns.has('husband')) return isTitled || !nameCameFirst;
  return isTitled && ![...unnamed.nouns].some((noun) => RELATIONS.has(noun));
}

/**
 * A story may call somebody "her brother" and then "Theo", or "Mrs Banda" and then "the librarian", without saying
 * that they are one. They are if the second turns up as though known just after the first, and the two never meet.
 */
function joinStrangers(entities: Entity[]): Map<Entity, Entity> {
  const joined = new Map<Entity, Entity>();
  const taken = new Set<Entity>();
  const isFree = (entity: Entity): boolean =>
    entity.self === entity &&
    !taken.has(entity) &&
    !entity.crowd &&
    !entity.narrator &&
    !entity.known?.edited;
  for (const entity of entities) {
    if (!isFree(entity)) continue;
    const earlier = entity.arrivedAfter
      .map(({ self }) => self)
      .find((other) => {
        if (!isFree(other) || other.isNamed === entity.isNamed || entity.hasMet(other)) return false;
        return entity.isNamed ? couldName(entity, other, false) : couldName(other, entity, true);
      });
    if (!earlier) continue;
    joined.set(entity, earlier);
    taken.add(earlier);
    earlier.absorb(entity);
    earlier.cast = true;
  }
  return joined;
}

/** Settles the first pass's entities, by joining and casting them, and sums up what each has taught. */
export function hindsightOf(entities: Entity[]): Hindsight {
  const mentionsOf = (some: Entity[]): number => some.reduce((sum, { mentions }) => sum + mentions, 0);
  const people = entities.filter((entity) => entity.cast && !speciesOf(entity));
  const isAnimalStory = mentionsOf(people) <= MOST_HUMAN_SHARE * mentionsOf(entities);
  const topMentions = entities.reduce((most, { mentions }) => Math.max(most, mentions), 1);
  const joined = joinStrangers(entities);
  const lessonOf = (entity: Entity, index: number): Lesson => {
    const { self } = entity;
    const prominence = Math.min(1, self.mentions / topMentions);
    self.cast ||= leads(self, isAnimalStory);
    const members = entity.crowd
      ? laterMembers(entity, entities.slice(index + 1, index + 1 + LOOK_AHEAD))
      : [];
    return {
      cast: self.cast,
      leaning: self.leaning,
      prominence,
      sameAs: joined.get(entity)?.key,
      members: members.map(({ key }) => key),
    };
  };
  return new Map(entities.map((entity, index) => [entity.key, lessonOf(entity, index)]));
}
