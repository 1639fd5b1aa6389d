/** Whether a name or noun means anybody at all. */
import { findProp, isScenery } from '../../../../shared/art/props/catalogue';
import { isBeing } from '../parse/lexicon';
import { isCollective, type Phrase } from '../parse/phrases';
import { LIFELESS } from '../words/species';
import { showsMind, type Survey } from './survey';

/** "in class" is a place, and "his staff" a stick. */
function isCrowd({ head, plural, determiner, owner, role }: Phrase): boolean {
  return (
    plural || determiner !== undefined || role === 'subject' || (owner !== undefined && head !== 'staff')
  );
}

/** `describes` is true for a phrase that says more of somebody just mentioned. */
export function isSomeone(phrase: Phrase, survey: Survey, describes: boolean): boolean {
  const { head, key, words, modifiers, determiner, role } = phrase;
  if (phrase.type === 'name')
    return survey.names.has(key) || (describes && !determiner && role !== 'predicate');
  if (isCollective(phrase) ? !isCrowd(phrase) : !isBeing(head)) return survey.nouns.has(head) && !describes;
  if (phrase.namedBy || phrase.proper) return true;
  if (LIFELESS.has(words.at(-2) ?? modifiers.at(-1) ?? '') && !showsMind(phrase)) return false;
  return !phrase.figurative && determiner !== 'negative' && determiner !== 'generic';
}

/** Of a phrase that means somebody: whether that is a teapot or a tree that talks. */
export function isTalkingThing(phrase: Phrase): boolean {
  const { type, head, key } = phrase;
  if (type !== 'noun' || isBeing(head) || isCollective(phrase)) return false;
  return findProp(key) !== null || isScenery(head);
}

/** "You are a pig", "Ava will be the dragon" and "they were friends" say nothing of what one person is. */
export function isDescriptive({ role, type, plural, quote, sameAs }: Phrase): boolean {
  if (role !== 'predicate' || type !== 'noun' || !sameAs) return true;
  return !plural && !sameAs.verbs.includes('will') && (quote === undefined || sameAs.head === 'i');
}
