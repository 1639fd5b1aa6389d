/** Whom a singular pronoun can mean, and whom "it" does. */
import type { Phrase } from '../parse/phrases';
import { NEAR_SELF, PERSONS } from '../words/grammar';
import { isAnimateVerb } from '../words/verbs';
import type { Attention } from './attention';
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
    const isNearest = absence < thingAbsence && !around.subject.includes(entity);
    return (isActing || isNearest) && isPossible(phrase, entity, around);
  });
}
