/** What the whole story says of somebody's species. */
import { ANIMAL_SURNAMES, kindOf, YOUNG_ANIMALS } from '../words/species';
import type { Entity } from './entity';

const isCalledAnimal = ({ labels }: Entity): boolean =>
  labels.some(({ type, head, role }) => type === 'noun' && role !== 'predicate' && kindOf(head));

/** Among people, Mr Finch is a man, and a narrator who "is the cow" only plays one. */
function isHumanAfterAll(entity: Entity): boolean {
  const { species = '', narrator, isNamed } = entity;
  if (isCalledAnimal(entity) || entity.known?.edited) return false;
  return narrator || (isNamed && ANIMAL_SURNAMES.has(species));
}

/** A calf may be an elephant's, and a pup a seal's. */
function parentOf(young: Entity, grown: Entity[]): Entity | undefined {
  const species = YOUNG_ANIMALS.get(young.species ?? '');
  return grown.find(
    (entity) => species?.has(entity.species ?? '') && (!young.owner || young.owner.self === entity),
  );
}

export function settleSpecies(cast: Entity[]): void {
  const isAmongPeople = cast.some((entity) => !entity.species && entity.isNamed && entity.likelySex);
  const grown = [...new Map(cast.map((entity) => [entity.species, entity])).values()];
  for (const entity of cast) {
    if (isAmongPeople && isHumanAfterAll(entity)) entity.species = undefined;
    entity.species = parentOf(entity, grown)?.species ?? entity.species;
  }
}
