/** What a first pass over the story teaches the second. */
import type { Judge } from '../judge/judge';
import { recount, type Ballot } from './ballots';
import type { Entity, Lesson } from './entity';
import { laterMembers } from './groups';
import { settleParts } from './parts';
import { joinStrangers } from './sameness';

/** How many of those who appear after "the children" may be among them. */
const LOOK_AHEAD = 8;

/** By the key of each entity. */
export type Hindsight = Map<string, Lesson>;

function rank(entities: Entity[]): void {
  const most = entities.reduce((top, { mentions }) => Math.max(top, mentions), 1);
  for (const entity of entities) entity.prominence = entity.self.mentions / most;
}

/** Settles the first pass's entities, by joining and casting them, and sums up what each has taught. */
export function hindsightOf(entities: Entity[], ballots: Ballot[], judge: Judge): Hindsight {
  recount(ballots);
  rank(entities);
  const joined = joinStrangers(entities, judge);
  recount(ballots);
  rank(entities);
  settleParts(entities, judge);
  const lessonOf = (entity: Entity, index: number): Lesson => {
    const { cast, leaning, prominence } = entity.self;
    const members = entity.crowd
      ? laterMembers(entity, entities.slice(index + 1, index + 1 + LOOK_AHEAD))
      : [];
    return {
      cast,
      leaning,
      prominence,
      sameAs: joined.get(entity)?.key,
      members: members.map(({ key }) => key),
    };
  };
  return new Map(entities.map((entity, index) => [entity.key, lessonOf(entity, index)]));
}
