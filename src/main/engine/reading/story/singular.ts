/** Whom "he", "she" and "it" mean. */
import type { Cues } from '../judge/judge';
import type { Phrase } from '../parse/phrases';
import { NEAR_SELF, PERSONS } from '../words/grammar';
import { BODY_PARTS } from '../words/intangibles';
import { RELATIONS } from '../words/people';
import { isAnimateVerb } from '../words/verbs';
import type { Attention } from './attention';
import { verbCue } from './cues';
import type { Entity } from './entity';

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

/** In "Mia sees her" it is somebody else, but in "Mia pulls it behind her" it need not be. */
export function isPossible(phrase: Phrase, entity: Entity, { subject, excluded }: Surroundings): boolean {
  if (entity.crowd || entity.narrator || excluded.includes(entity)) return false;
  if (isReflexive(phrase)) return subject.length !== 1 || subject.includes(entity);
  if (!subject.includes(entity) || phrase.role === 'subject' || phrase.role === 'loose') return true;
  // "She takes his hand" has two people in it.
  const isOtherSex =
    phrase.subject?.type === 'pronoun' && PERSONS.get(phrase.subject.head) !== PERSONS.get(phrase.head);
  if (isOtherSex && subject.length === 1) return false;
  return phrase.role === 'owner' || phrase.unreal || NEAR_SELF.has(phrase.preposition ?? '');
}

/** What a pronoun's own place says, whoever it may mean. */
export function placeOf(phrase: Phrase, { subject }: Surroundings, attention: Attention): Cues {
  const isMidSentence = !attention.isOpening && attention.subject?.sentence === phrase.sentence;
  return {
    role: isReflexive(phrase) ? 'reflexive' : phrase.role,
    subordinate: phrase.subordinate,
    unreal: phrase.unreal,
    quoted: phrase.quote !== undefined,
    opening: attention.isOpening,
    verb: verbCue(phrase.verbs.at(-1)),
    nearSelf: NEAR_SELF.has(phrase.preposition ?? ''),
    owns:
      phrase.owns && (BODY_PARTS.has(phrase.owns) ? 'body' : RELATIONS.has(phrase.owns) ? 'kin' : 'thing'),
    hasSubject: subject.length > 0,
    after: isMidSentence && (verbCue(attention.subject?.verbs.at(-1)) ?? 'nothing'),
  };
}

/** What speaks for a pronoun's meaning one entity. */
export function fitOf(phrase: Phrase, entity: Entity, around: Surroundings, attention: Attention): Cues {
  const isSubject = around.subject.includes(entity);
  const role = isReflexive(phrase) ? 'reflexive' : phrase.role;
  return {
    subjectOf: isSubject && role,
    ownsSubject: phrase.subject?.owner !== undefined && around.subject[0]?.owner?.self === entity && role,
    justQuoted: around.quoted.includes(entity),
    roles: attention.absence(entity) <= 1 && `${entity.last?.role},${role},${attention.absence(entity)}`,
    hasOwned: phrase.owns !== undefined && entity.trail.words.has(phrase.owns),
    hasDone: phrase.role === 'subject' && phrase.verbs.some((verb) => entity.trail.words.has(verb)),
    sameVerb: phrase.verbs.some((verb) => verb !== 'be' && entity.last?.verbs.includes(verb)),
  };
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
    const isAnimal = entity.species !== undefined && (!entity.likelySex || (isActing && !entity.hasOwnName));
    const isIt = entity.known?.edited ? entity.known.pronoun === 'it' : isAnimal;
    const absence = attention.absence(entity);
    if (!isIt || entity.crowd || entity.narrator || absence > (isActing ? 4 : 2)) return 0;
    if (mayBeEmpty && (absence > 1 || entity.hasOwnName)) return 0;
    return isActing || absence < thingAbsence
      ? Number(isPossible(phrase, entity, around) && (isActing || !around.subject.includes(entity)))
      : 0;
  });
}
