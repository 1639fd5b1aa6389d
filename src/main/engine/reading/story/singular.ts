/** Whom "he", "she" and "it" mean. */
import type { Phrase } from '../parse/phrases';
import { NEAR_SELF } from '../words/grammar';
import { isAnimateVerb, SPEECH_VERBS } from '../words/verbs';
import type { Attention } from './attention';
import type { Entity, Sex } from './entity';

/** How much more or less likely each of these is to be meant. */
const FIT = {
  actor: 3,
  actorSpeaking: 6,
  reflexive: 100,
  justQuoted: 20,
  owner: 3,
  passingAnimal: 0.35,
  unseen: 0.3,
  nearSelf: 0.05,
};
/** A pronoun in a quotation is more often misread, so it counts for less towards anyone's sex. */
const QUOTED_VOTE = 0.4;

/** What a pronoun's place in its clause and quotation says. */
export interface Surroundings {
  /** The clause's subject. */
  subject: Entity[];
  /** Those whom it cannot mean, such as the speaker. */
  excluded: Entity[];
  /** Those whom its quotation has already mentioned. */
  quoted: Entity[];
}

export const isReflexive = ({ head }: Phrase): boolean => head.endsWith('self') || head.endsWith('selves');

/** In "Mia sees her" it is somebody else; in "Mia takes her hat" it is most likely Mia. */
function syntaxFit(phrase: Phrase, entity: Entity, { subject, excluded, quoted }: Surroundings): number {
  if (excluded.includes(entity)) return 0;
  if (isReflexive(phrase) && subject.includes(entity)) return FIT.reflexive;
  // "Her mother kept her breakfast": the second "her" is the first.
  if (phrase.subject?.owner?.type === 'pronoun' && subject[0]?.owner?.self === entity) return FIT.owner;
  const fit = quoted.includes(entity) ? FIT.justQuoted : 1;
  if (!subject.includes(entity) || phrase.role === 'subject' || phrase.role === 'loose') return fit;
  // In "A crab steals her hat", a passing animal is seldom the "her".
  if (phrase.role === 'owner') return (entity.cast ? FIT.owner : FIT.passingAnimal) * fit;
  return NEAR_SELF.has(phrase.preposition ?? '') ? FIT.nearSelf : 0;
}

/** In 'Ba comes in. "How heavy," he says', the one who has just acted goes on, however small their part. */
function actorFit({ role, quote, verbs }: Phrase): number {
  if (role !== 'subject' || quote !== undefined) return 1;
  return verbs.some((verb) => SPEECH_VERBS.has(verb)) ? FIT.actorSpeaking : FIT.actor;
}

/** Also counts the pronoun towards the sex of whoever it means, by how sure that is. */
export function resolveSexed(
  phrase: Phrase,
  sex: Sex,
  around: Surroundings,
  attention: Attention,
): Entity | undefined {
  const isNarrated = phrase.quote === undefined;
  let total = 0;
  const fit = (entity: Entity): number => {
    if (entity.crowd || entity.narrator) return 0;
    const isUnseen = isNarrated && attention.absence(entity) === Infinity;
    const presence =
      (1 + entity.prominence) * (entity.cast ? 1 : FIT.passingAnimal) * (isUnseen ? FIT.unseen : 1);
    const continuity = entity === attention.actor ? actorFit(phrase) : 1;
    return entity.agreement(sex) * presence * continuity * syntaxFit(phrase, entity, around);
  };
  const meant = attention.best((entity) => {
    const own = fit(entity);
    total += own * attention.score(entity);
    return own;
  });
  if (!meant) return undefined;
  const certainty = (fit(meant) * attention.score(meant)) / total;
  meant.votes[sex] += certainty * certainty * (isNarrated ? 1 : QUOTED_VOTE);
  return meant;
}

/** `thingAbsence` is the number of sentences since a single thing, which "it" more often means. */
export function resolveIt(
  phrase: Phrase,
  around: Surroundings,
  attention: Attention,
  thingAbsence: number,
): Entity | undefined {
  const isSubject = phrase.role === 'subject';
  const isActing = phrase.role === 'owner' || (isSubject && phrase.verbs.some(isAnimateVerb));
  const mayBeEmpty =
    isSubject && !isActing && phrase.verbs.some((verb) => /^(?:be|rain|snow|seem)$/.test(verb));
  return attention.best((entity) => {
    const isAnimal = entity.species !== undefined && (!entity.likelySex || (isActing && !entity.isNamed));
    const isIt = entity.known?.edited ? entity.known.pronoun === 'it' : isAnimal;
    const absence = attention.absence(entity);
    if (!isIt || entity.crowd || entity.narrator || absence > (isActing ? 4 : 2)) return 0;
    if (mayBeEmpty && (absence > 1 || entity.isNamed)) return 0;
    return isActing || absence < thingAbsence ? syntaxFit(phrase, entity, around) : 0;
  });
}
