import type { Entity } from './entity';
import type { Hindsight } from './identify';

/** Whether an animal that has no name and never speaks has a leading part all the same. */
function leads(animal: Entity, isAnimalStory: boolean, topMentions: number): boolean {
  if (isAnimalStory) return animal.crowd ? animal.actions > 0 && animal.mentions === topMentions : animal.actions > 0 || animal.mentions > 1;
  if (animal.crowd) return false;
  return animal.votes.she + animal.votes.he >= 1 || (animal.actions >= 2 && animal.mentions >= 4);
}

export function hindsightOf(entities: Entity[]): Hindsight {
  const isAnimalStory = entities.every(({ cast }) => !cast);
  const topMentions = entities.reduce((most, { mentions }) => Math.max(most, mentions), 0);
  return new Map(
    entities.map(({ key, self }) => [key, { sex: self.likelySex, cast: self.cast || leads(self, isAnimalStory, topMentions) }]),
  );
}
