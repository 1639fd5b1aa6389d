/** Whom "he", "she", "it" and "they" mean. */
import type { Phrase } from '../parse/phrases';
import { isAnimateVerb } from '../words/verbs';
import type { Attention } from './attention';
import type { Entity, Sex } from './entity';

const ECHO_FIT = 3;
const OWN_THING_FIT = 3;
const PASSING_ANIMAL_FIT = 0.35;
const UNSEEN_FIT = 0.3;
const QUOTED_VOTE = 0.4;
/** One more is counted among "they" if nearly as salient as the second. */
const COMPANION_SHARE = 0.9;

/** What a pronoun's place in its clause and quotation says. */
export interface Surroundings {
  /** The clause's subject. */
  subject: Entity[];
  /** Those whom it cannot mean: the speaker and listener, or whoever is named as its object. */
  present: Entity[];
  /** Those whom its quotation has already mentioned. */
  quoted: Entity[];
}

const isReflexive = ({ head }: Phrase): boolean => /sel(?:f|ves)$/.test(head);

/** "Mia sees her" is somebody else; "Mia takes her hat" and "Mia pulls it behind her" are most likely Mia. */
function syntaxFit(phrase: Phrase, entity: Entity, { subject, present, quoted }: Surroundings): number {
  if (present.includes(entity)) return 0;
  // "Her mother kept her breakfast": the second "her" is the first.
  const isEcho =
    phrase.subject?.owner?.type === 'pronoun' && subject.some(({ owner }) => owner?.self === entity);
  if (isEcho && !isReflexive(phrase)) return ECHO_FIT;
  const bonus = quoted.includes(entity) ? 20 : 1;
  if (!subject.includes(entity)) return bonus;
  if (isReflexive(phrase)) return 100;
  if (phrase.role === 'owner') return OWN_THING_FIT * bonus;
  if (phrase.role === 'subject' || phrase.role === 'loose') return bonus;
  return /^(?:with|behind|around|round|above|below|beneath|before|beside|of|towards?)$/.test(
    phrase.preposition ?? '',
  )
    ? 0.05
    : 0;
}

/** Also counts the pronoun towards the sex of whoever it means, by how sure that is. */
export function resolveSingular(
  phrase: Phrase,
  sex: Sex,
  around: Surroundings,
  attention: Attention,
): Entity | undefined {
  let total = 0;
  const fit = (entity: Entity): number => {
    if (entity.crowd || entity.narrator) return 0;
    const presence =
      (1 + entity.prominence) *
      (entity.cast ? 1 : PASSING_ANIMAL_FIT) *
      (phrase.quote === undefined && attention.absence(entity) === Infinity ? UNSEEN_FIT : 1);
    return entity.agreement(sex) * presence * syntaxFit(phrase, entity, around);
  };
  const recent = attention.recent();
  for (const entity of recent) total += fit(entity) * attention.score(entity);
  const meant = attention.best(recent, fit);
  if (meant)
    meant.votes[sex] +=
      ((fit(meant) * attention.score(meant)) / total) ** 2 * (phrase.quote === undefined ? 1 : QUOTED_VOTE);
  return meant;
}

/** `thingAbsence` is the number of sentences since a single thing, which "it" more often means. */
export function resolveIt(
  phrase: Phrase,
  around: Surroundings,
  attention: Attention,
  thingAbsence: number,
): Entity | undefined {
  const isActing = phrase.role === 'owner' || (phrase.role === 'subject' && phrase.verbs.some(isAnimateVerb));
  const isEmpty =
    phrase.role === 'subject' &&
    !isActing &&
    phrase.verbs.some((verb) => /^(?:be|rain|snow|seem)$/.test(verb));
  return attention.best(attention.recent(), (entity) => {
    const isIt =
      entity.known?.pronoun === 'it' ||
      (entity.species !== undefined && (!entity.likelySex || (isActing && !entity.isNamed)));
    const absence = attention.absence(entity);
    if (!isIt || entity.crowd || entity.narrator || absence > (isActing ? 4 : 2)) return 0;
    if (isEmpty && (absence > 1 || entity.isNamed)) return 0;
    return isActing || absence < thingAbsence ? syntaxFit(phrase, entity, around) : 0;
  });
}

/** The last time that several were spoken of as one. */
export interface Company {
  members: Entity[];
  at: number;
}

/** The two or more characters most in mind, in the order in which they came. */
export function companions(attention: Attention, except: Entity[], least = 2): Entity[] {
  const all = attention.recent().filter((entity) => entity.cast && !except.includes(entity));
  const seen = all.filter((entity) => !entity.crowd && Number.isFinite(attention.absence(entity)));
  const scores = seen.map((entity) => attention.score(entity)).sort((a, b) => b - a);
  const enough = COMPANION_SHARE * (scores[least - 1] ?? Infinity);
  return seen.filter((entity) => attention.score(entity) >= enough).reverse();
}

export function resolvePlural(
  phrase: Phrase,
  around: Surroundings,
  attention: Attention,
  company: Company | undefined,
  thingsAbsence: number,
): Entity[] {
  const { subject, present } = around;
  const isSeveral = subject.length > 1 || subject[0]?.crowd === true;
  if (isSeveral && (phrase.role === 'owner' || isReflexive(phrase))) return subject;
  const isObject = phrase.role === 'object' || phrase.role === 'oblique';
  const except = [...present, ...(isObject ? subject : [])];
  const members = company?.members.map(({ self }) => self).filter((entity) => !except.includes(entity)) ?? [];
  const isWhole = members.length > 1 || members[0]?.crowd === true;
  const absence = company && isWhole ? attention.now - company.at : Infinity;
  const isActing =
    phrase.role === 'subject' &&
    phrase.verbs.some((verb) => !/^(?:be|fall|grow|roll|float|taste|smell|look)$/.test(verb));
  if (!isActing && phrase.head !== 'both' && thingsAbsence < absence && thingsAbsence <= (isObject ? 3 : 1))
    return [];
  const others = companions(attention, [...except, ...attention.recent().filter(({ narrator }) => narrator)]);
  if (members[0]?.crowd)
    return absence <= 1 || others.length === 0 || others.some((entity) => attention.absence(entity) > absence)
      ? members
      : others;
  const isCurrent =
    absence <= 1 ||
    others
      .filter((entity) => attention.absence(entity) < absence)
      .every((entity) => members.includes(entity));
  if (isWhole && isCurrent) return members;
  const nonbinary = attention.recent().find(({ known }) => known?.edited && known.pronoun === 'they');
  return others.length === 0 && nonbinary ? [nonbinary] : others;
}
