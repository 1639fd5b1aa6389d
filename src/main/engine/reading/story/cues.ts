/** What the judge is told of somebody, whatever the question. */
import { band, type Cues } from '../judge/judge';
import type { Phrase } from '../parse/phrases';
import { HONORIFICS, PLAIN_PEOPLE, RELATIONS } from '../words/people';
import { ACTION_VERBS, MIND_VERBS, REPORTING_VERBS, SPEECH_VERBS } from '../words/verbs';
import type { Attention } from './attention';
import type { Entity } from './entity';

export const COUNTS = [1, 2, 3, 4, 6, 10, 20];
export const GAPS = [1, 2, 3, 5, 8, 14, Infinity];
export const SHARES = [0.05, 0.1, 0.2, 0.35, 0.6, 0.95];

export function verbCue(verb: string | undefined): string | undefined {
  if (!verb || REPORTING_VERBS.has(verb) || verb === 'be' || verb === 'have') return verb;
  if (SPEECH_VERBS.has(verb)) return 'speech';
  if (MIND_VERBS.has(verb)) return 'mind';
  return ACTION_VERBS.has(verb) ? 'action' : 'other';
}

export function determinerCue({ type, proper, owner, determiner, count }: Phrase): string {
  if (type !== 'noun') return type;
  if (proper) return 'proper';
  return owner ? 'owned' : (determiner ?? (count ? 'counted' : 'bare'));
}

/** The sort of words that somebody goes by. */
export function sortOf({ narrator, crowd, species, names, labels }: Entity): string {
  const [label] = labels;
  if (narrator || !label) return narrator ? 'narrator' : 'pronoun';
  if (crowd) return species ? 'herd' : 'crowd';
  if (names[0]) {
    const { title } = names[0];
    return title ? (HONORIFICS.has(title) ? 'honorific' : 'titled') : 'name';
  }
  const isProper = labels.some(({ proper }) => proper);
  if (species) return isProper ? 'Animal' : 'animal';
  if (RELATIONS.has(label.head)) return isProper ? 'Kin' : 'kin';
  return PLAIN_PEOPLE.has(label.head) ? 'person' : 'role';
}

/** Where somebody stands in the reader's mind. */
export function standingOf(entity: Entity, attention: Attention): Cues {
  const { last, trail } = entity;
  return {
    sort: sortOf(entity),
    cast: entity.cast,
    speaks: entity.speaks,
    rank: band(attention.recent.indexOf(entity), COUNTS),
    absence: band(attention.absence(entity), GAPS),
    framesAway: band(attention.frame - trail.frame, GAPS),
    sinceLed: band(attention.now - trail.ledAt, GAPS),
    leadRank: attention.leaders.indexOf(entity),
    sinceNamed: band(attention.now - trail.namedAt, GAPS),
    sinceSpoke: band(attention.now - trail.spokeAt, GAPS),
    salience: band(entity.salience, [0.003, 0.02, 0.06, 0.12, 0.2, 0.3, 0.5, 0.8, 1.05]),
    presence: band(attention.presence(entity), [0.1, 0.25, 0.5, 0.9, 1.4, 2, 3, 5]),
    mentions: band(entity.mentions, COUNTS),
    actions: band(entity.actions, COUNTS),
    soFar: band(entity.mentions / attention.mostMentions, SHARES),
    prominence: entity.prominence === undefined ? 'unknown' : band(entity.prominence, SHARES),
    opensFrame: attention.opener === entity,
    lastRole: last && (last.subordinate ? 'subordinate' : last.role),
    lastForm: last && determinerCue(last),
    lastQuoted: last?.quote !== undefined,
    lastVerb: verbCue(last?.verbs.at(-1)),
    lastRelative: last && last.role !== 'subject' && last.verbs.length > 1,
    lastUnreal: last?.unreal,
    lastPreposition: last?.preposition,
    lastJoined: last?.joinedTo !== undefined,
    lastAmongOthers: trail.isAmongOthers,
  };
}
