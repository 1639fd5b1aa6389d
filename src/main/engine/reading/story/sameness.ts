/** A story may call somebody "her brother" and then "Theo", or "Mrs Banda" and then "the librarian", and never say that they are one. */
import { band, likeliest, type Cues, type Judge } from '../judge/judge';
import { GIVEN_NAMES } from '../words/names';
import { kindOf } from '../words/species';
import { COUNTS, determinerCue, GAPS, SHARES, sortOf } from './cues';
import { senseOf, type Entity } from './entity';
import { clashes } from './matching';
import { ageOf } from './traits';

const ENOUGH = 0.5;

const nounOf = ({ labels: [first] }: Entity): string | undefined =>
  first?.type === 'noun' ? senseOf(first.head) : undefined;
const wordsOf = ({ labels, nouns }: Entity): string[] => [...nouns, ...labels.flatMap(({ words }) => words)];
const isGiven = ({ names }: Entity): boolean => GIVEN_NAMES.has(names[0]?.parts[0] ?? '');

function couldBeOne(newcomer: Entity, earlier: Entity): boolean {
  if (earlier === newcomer || earlier.narrator || earlier.known?.edited) return false;
  if (earlier.hasOwnName && newcomer.hasOwnName) return false;
  if (earlier.crowd !== newcomer.crowd) return false;
  if (newcomer.labels.some((label) => clashes(label, earlier))) return false;
  return !newcomer.hasMet(earlier) && !(earlier.sex && newcomer.sex && earlier.sex !== newcomer.sex);
}

function speciesCue({ species: a }: Entity, { species: b }: Entity): string {
  if (a && b) return kindOf(a) === kindOf(b) ? 'same' : 'different';
  return `${Boolean(a)},${Boolean(b)}`;
}

/** How many frames have both, for each that has the rarer. */
function overlapOf(a: Entity, b: Entity): number {
  const [few, many] = [a.trail.namedIn, b.trail.namedIn].sort((one, other) => one.size - other.size);
  return [...(few ?? [])].filter((frame) => many?.has(frame)).length / (few?.size || 1);
}

function cuesOf(newcomer: Entity, earlier: Entity, absence: number, rank: number): Cues {
  const [first, earlierFirst] = [newcomer.labels[0], earlier.labels[0]];
  const sexes = Math.tanh(newcomer.leaning / 2) * Math.tanh(earlier.leaning / 2);
  const ownWords = wordsOf(newcomer);
  return {
    sorts: `${sortOf(newcomer)},${sortOf(earlier)}`,
    sort: sortOf(newcomer),
    earlierSort: sortOf(earlier),
    noun: nounOf(newcomer),
    earlierNoun: nounOf(earlier),
    determiner: first && determinerCue(first),
    earlierDeterminer: earlierFirst && determinerCue(earlierFirst),
    role: first?.role,
    earlierRole: earlierFirst?.role,
    quoted: first?.quote !== undefined,
    described: newcomer.modifiers.size > 0,
    given: isGiven(newcomer) || isGiven(earlier),
    absence: band(absence, GAPS),
    rank: band(rank, COUNTS),
    sexes: band(sexes, [-0.6, -0.2, -0.03, 0.03, 0.2, 0.6]),
    ages: `${ageOf(newcomer)},${ageOf(earlier)}`,
    species: speciesCue(newcomer, earlier),
    sharesWord: wordsOf(earlier).some((word) => ownWords.includes(word)),
    overlap: band(overlapOf(newcomer, earlier), [0.01, 0.3, 0.6]),
    follows: absence <= 1 && sortOf(newcomer),
    goesOn: earlier.seenAt > newcomer.trail.firstAt,
    mentions: band(newcomer.mentions, COUNTS),
    earlierMentions: band(earlier.mentions, COUNTS),
    prominence: band(earlier.prominence ?? 0, SHARES),
    speakers: `${newcomer.speaks},${earlier.speaks}`,
    hasNouns: `${newcomer.nouns.size > 0},${earlier.nouns.size > 0}`,
    owned: `${newcomer.owner !== undefined},${earlier.owner !== undefined}`,
  };
}

/** Joins each newcomer who seems to be somebody met earlier, and tells whom each has joined. */
export function joinStrangers(entities: Entity[], judge: Judge): Map<Entity, Entity> {
  const joined = new Map<Entity, Entity>();
  for (const newcomer of entities) {
    if (newcomer.self !== newcomer || newcomer.narrator || newcomer.known?.edited) continue;
    const options = newcomer.arrivedAfter
      .map(({ entity, absence }) => ({ entity: entity.self, absence }))
      .filter(({ entity }) => couldBeOne(newcomer, entity))
      .map(({ entity, absence }, rank) => ({ entity, cues: [cuesOf(newcomer, entity, absence, rank)] }));
    const best = likeliest(judge.weigh({ kind: 'sameness', newcomer }, options));
    if (!best || best.chance <= ENOUGH) continue;
    joined.set(newcomer, best.entity);
    best.entity.absorb(newcomer);
  }
  return joined;
}
