/** Who has a part in the story, and who is only a passing animal or a manner of speaking. */
import { findProp } from '../../../../shared/art/props/catalogue';
import { band, type Cues, type Judge } from '../judge/judge';
import { isNamelike } from '../parse/apposition';
import { isBeing, isInDictionary } from '../parse/lexicon';
import { GIVEN_NAMES } from '../words/names';
import { ALWAYS_CAST, isShown, kindOf } from '../words/species';
import { COUNTS, determinerCue, SHARES, sortOf, verbCue } from './cues';
import { senseOf, type Entity } from './entity';
import { speciesOf } from './traits';

/** It is worse to lose a person than to list one too many. An animal that is not cast is still drawn, as a prop. */
const ENOUGH = { person: 0.22, animal: 0.45 };
/** In a story about animals, people have at most this share of the mentions. */
const MOST_HUMAN_SHARE = 0.2;
/** Below this many mentions in all, a story is too short to tell who does not matter. */
const LEAST_MENTIONS = 12;

const mentionsOf = (entities: Entity[]): number => entities.reduce((sum, { mentions }) => sum + mentions, 0);

function cuesOf(entity: Entity): Cues {
  const { species, trail, labels } = entity;
  const [first] = labels;
  return {
    sort: sortOf(entity),
    noun: first?.type === 'noun' && senseOf(first.head),
    wasCast: entity.cast,
    unseen: entity.seenAt === -Infinity,
    mentions: band(entity.mentions, COUNTS),
    actions: band(entity.actions, COUNTS),
    deeds: band(trail.deeds, COUNTS),
    frames: band(trail.frames, COUNTS),
    pronouns: band(trail.pronouns, COUNTS),
    labels: band(labels.length, COUNTS),
    votes: band(Math.abs(entity.votes), [0.3, 1, 2, 4]),
    owned: entity.owner !== undefined,
    pictured: species !== undefined && findProp(species) !== null,
    shown: species !== undefined && isShown(species),
    fantastic: ALWAYS_CAST.has(kindOf(species ?? '') ?? ''),
    given: GIVEN_NAMES.has(entity.names[0]?.parts[0] ?? ''),
    ordinary: first?.type === 'name' && isInDictionary(first.head),
    doubtful: first?.doubtful,
    determiner: first && determinerCue(first),
    role: first?.role,
    preposition: first?.preposition,
    verb: verbCue(first?.verbs.at(-1)),
    subordinate: first?.subordinate,
    unreal: first?.unreal,
    quoted: first?.quote !== undefined,
    described: entity.modifiers.size > 0,
    other: entity.modifiers.has('other'),
    joined: first?.joinedTo !== undefined,
  };
}

/** "A fox in a top hat" is somebody. */
const isDressed = ({ actions, belongings }: Entity): boolean =>
  actions > 0 && [...belongings.values()].some(({ preposition }) => preposition === 'in');

/** Somebody who is often named and never seen may yet be drawn by the author. */
const isTalkedAbout = ({ seenAt, mentions, labels }: Entity): boolean =>
  seenAt === -Infinity && mentions > 2 && labels.some(isNamelike);

/** "Mia sees two pirates" must not lose them, however little they go on to do. */
function isPlainlyThere({ species, labels: [first] }: Entity): boolean {
  if (species || first?.type !== 'noun' || first.unreal || first.quote !== undefined) return false;
  return /^(?:subject|object)$/.test(first.role) && determinerCue(first) !== 'bare';
}

/** Of "Mum's car", the story has only the car. */
const isMereOwner = ({ mentions, last }: Entity): boolean =>
  mentions === 1 && last?.role === 'owner' && !isBeing(last.owns ?? '');

/** With little to go on, every person has a part, and so has an animal that acts where no person does. */
function leadsShortStory(entity: Entity, isAnimalStory: boolean): boolean {
  const { species = '', crowd, actions, mentions, cast, trail } = entity;
  if (cast) return entity.seenAt > -Infinity || mentions > 1;
  if (crowd) return isAnimalStory && actions > 0 && mentions > 1;
  // A crab or butterfly that is seen once looks more like itself as a prop.
  if (mentions === 1 && !isShown(species) && findProp(species)) return false;
  const isFavoured = isAnimalStory || ALWAYS_CAST.has(kindOf(species) ?? 'monster');
  return isFavoured ? actions > 0 || mentions > 1 : trail.pronouns > 0 && actions > 1;
}

export function settleParts(all: Entity[], judge: Judge): void {
  const entities = all.filter((entity) => entity.self === entity);
  const total = mentionsOf(entities);
  const humanShare = mentionsOf(entities.filter((entity) => entity.cast && !speciesOf(entity))) / total;
  const story = { humanShare: band(humanShare, SHARES), length: band(total, [20, 40, 80]) };
  for (const entity of entities) {
    if (entity.mentions === 0 || entity.narrator) continue;
    if (
      entity.known ||
      entity.speaks ||
      isTalkedAbout(entity) ||
      isPlainlyThere(entity) ||
      (entity.species && isDressed(entity))
    )
      entity.cast = true;
    else if (total < LEAST_MENTIONS) entity.cast = leadsShortStory(entity, humanShare <= MOST_HUMAN_SHARE);
    else if (isMereOwner(entity)) entity.cast = false;
    else {
      const chance = judge.chanceOf({ kind: 'part' }, { entity, cues: [cuesOf(entity)] }, story);
      entity.cast = chance >= (entity.species && !entity.isNamed ? ENOUGH.animal : ENOUGH.person);
    }
  }
}
