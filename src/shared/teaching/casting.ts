/** Maps a project onto a painted world: who plays whom, and the nearest pose and place that the world knows. */
import { PLACE_INFO } from '../art/places/info';
import { AGES, type Character, type Puppet } from '../document/character';
import type { World } from '../document/painting';
import { settingsOf, type Project } from '../document/project';
import type { Place, Pose } from '../vocabulary';
import { STARTER_CAST, STARTER_WORLD } from './starter';

/** What stands in for a pose or a place that a world was not taught. */
const LIKE_POSES: Partial<Record<Pose, Pose[]>> = {
  walk: ['carry', 'push', 'pull', 'ride'],
  run: ['kick', 'swim'],
  jump: ['fly', 'fall', 'climb'],
  sit: ['lie', 'kneel', 'crouch', 'crawl', 'hide', 'eat', 'read', 'dig'],
  cheer: ['dance', 'hug'],
  point: ['give', 'reach', 'throw'],
};
const LIKE_PLACES: Partial<Record<Place, Place[]>> = {
  beach: ['sea', 'underwater', 'river', 'lake', 'desert'],
  forest: ['jungle', 'cave'],
  street: ['road', 'village', 'market', 'station', 'school', 'house', 'castle'],
  arctic: ['mountain'],
};

function nearest(
  wanted: string,
  known: readonly string[],
  likes: Record<string, string[]>,
  otherwise: string,
): string {
  const standIn = Object.keys(likes).find((name) => likes[name]?.includes(wanted));
  return [wanted, standIn, otherwise].find((name) => name && known.includes(name)) ?? known[0] ?? wanted;
}

export const nearestPose = (pose: Pose, known: readonly string[]): string =>
  nearest(pose, known, LIKE_POSES, 'stand');

export const nearestPlace = (place: Place, known: readonly string[]): string =>
  nearest(place, known, LIKE_PLACES, PLACE_INFO[place].indoors ? 'room' : 'meadow');

export function worldOf(project: Project): World {
  return settingsOf(project).painting.world ?? STARTER_WORLD;
}

const isGrown = ({ age }: Puppet): boolean => AGES.indexOf(age) >= AGES.indexOf('adult');
const isAnimal = ({ kind }: Puppet): boolean => kind !== 'human' && kind !== 'robot';

function likeness(character: Character, { name, puppet }: World['cast'][number]): number {
  if ([character.name, ...character.aliases].some((own) => own.toLowerCase() === name.toLowerCase()))
    return 100;
  if (!puppet) return 0;
  const own = character.puppet;
  if (own.kind !== 'human' || puppet.kind !== 'human') {
    return own.kind === puppet.kind
      ? 12
      : isAnimal(own) && isAnimal(puppet)
        ? 8
        : Number(own.kind !== 'human' && puppet.kind !== 'human');
  }
  const pronoun = STARTER_CAST.find((member) => member.name === name)?.pronoun;
  return 4 + 3 * Number(pronoun === character.pronoun) + 2 * Number(isGrown(own) === isGrown(puppet));
}

/** By character id, an index into the world's cast. Nobody plays two parts, so in a large cast some are not painted. */
export function rolesOf(project: Project): Map<string, number> {
  const { cast } = worldOf(project);
  const chosen = settingsOf(project).painting.roles;
  const staged = Object.values(project.frames).flatMap(({ staging }) => staging?.figures ?? []);
  const appearances = Map.groupBy(staged, ({ id }) => id);
  const offers = Object.values(project.characters).flatMap((character) =>
    cast.flatMap((member, role) => {
      const choice = chosen[character.id];
      const score = choice === member.name ? Infinity : likeness(character, member);
      return choice === ''
        ? []
        : [{ id: character.id, role, score, frames: appearances.get(character.id)?.length ?? 0 }];
    }),
  );
  // Those who are never on stage take what is left.
  const rank = ({ score, frames }: (typeof offers)[number]): number =>
    frames > 0 || score >= 100 ? score : score - 100;
  const roles = new Map<string, number>();
  for (const { id, role } of offers.sort(
    (a, b) => rank(b) - rank(a) || b.frames - a.frames || a.id.localeCompare(b.id),
  )) {
    if (!roles.has(id) && ![...roles.values()].includes(role)) roles.set(id, role);
  }
  return roles;
}
