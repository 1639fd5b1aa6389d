/** Decides, from the whole story, which names and unlisted nouns mean characters. */
import { findProp, isScenery } from '../../../../shared/art/props/catalogue';
import { isBeing, isInDictionary, singularOf, verbOf } from '../parse/lexicon';
import type { Parse } from '../parse/parse';
import type { Phrase } from '../parse/phrases';
import { INTERJECTIONS, PLACE_PREPOSITIONS } from '../words/grammar';
import { isIntangible, seemsAbstract } from '../words/intangibles';
import { GIVEN_NAMES, NOT_NAMES, PLACE_WORDS } from '../words/names';
import { COLLECTIVES } from '../words/people';
import {
  ACTION_VERBS,
  AIMED_VERBS,
  isAnimateVerb,
  MIND_VERBS,
  NOISES,
  SPEECH_VERBS,
  TRAVEL_VERBS,
} from '../words/verbs';
import { nameOf } from './entity';

/** The weights of a name's uses are summed, and it is a character's if they come to enough. */
const ENOUGH = 0.5;
const CERTAIN = 100;
/** A lone letter, or one that is drawn out: "Mmm". */
const NOISE = /^.$|(.)\1\1/;
const AGENT_NOUN = /..(?:er|or|ist|ian|man|woman|(?<!pr|dr)ess|ant|ent|boy|girl)$/;
/** These carry somebody else's voice. */
const MOUTHPIECE =
  /^(?:voice|radio|phone|telephone|speaker|loudspeaker|intercom|television|tv|echo|whisper|shout|cry|answer|reply)$/;

/** Whether a subject does what only a character can. */
export function showsMind({ role, verbs }: Phrase): boolean {
  const isMindful = (verb: string): boolean =>
    MIND_VERBS.has(verb) || (SPEECH_VERBS.has(verb) && !NOISES.has(verb));
  return role === 'subject' && verbs.some(isMindful);
}

const acts = ({ role, verbs }: Phrase): boolean => role === 'subject' && verbs.some(isAnimateVerb);

function soundsLikePlace({ role, preposition = '', verbs: [verb = ''] }: Phrase): boolean {
  if (role === 'object') return /^(?:visit|reach|leave|climb|cross|explore|tour)$/.test(verb);
  if (preposition === 'at') return !AIMED_VERBS.has(verb) && !SPEECH_VERBS.has(verb);
  if (/^(?:to|from|on|over|up|down|around|near)$/.test(preposition))
    return TRAVEL_VERBS.has(verb) || !isAnimateVerb(verb);
  return PLACE_PREPOSITIONS.has(preposition);
}

/** How much one use of a name says for its being a character's, or against. */
function weighName(phrase: Phrase, commonNouns: Set<string>): number {
  const { key, words, head, role, sameAs } = phrase;
  const { title, parts } = nameOf(phrase);
  const isGiven = GIVEN_NAMES.has(parts[0] ?? '');
  if (sameAs?.type === 'noun' && isBeing(sameAs.head)) return CERTAIN;
  if ((sameAs?.type === 'noun' && role !== 'predicate') || phrase.figurative) return 0;
  if (COLLECTIVES.has(head) || words.some((word) => word === 'later' || word === 'ago')) return 0;
  if (title && (words.length === 2 || !PLACE_WORDS.has(head))) return CERTAIN;
  // "Porridge gives energy", in a story that has porridge in it.
  if (phrase.doubtful && commonNouns.has(head)) return 0;
  if (showsMind(phrase)) return 3;
  if (NOT_NAMES.has(key) || NOT_NAMES.has(singularOf(key)) || INTERJECTIONS.has(key) || NOISE.test(key))
    return isGiven && acts(phrase) ? 2 : -0.5;
  if (isPlaceName(words)) return acts(phrase) && isBeing(head) ? 2 : -0.1;
  // "the Baron", but not "the Toyota".
  if (phrase.determiner && isBeing(head) && role === 'subject') return 2;
  if (phrase.determiner) return acts(phrase) && (isBeing(head) || !findProp(singularOf(head))) ? 2 : -0.1;
  if (isGiven) return phrase.preposition === 'in' ? -0.1 : 2;
  if (phrase.doubtful && isInDictionary(head)) return weighOrdinaryWord(phrase);
  if (acts(phrase)) return 3;
  if (soundsLikePlace(phrase)) return -1;
  const standsAlone = role === 'loose' || (role === 'vocative' && phrase.verbs.length === 0);
  return standsAlone && phrase.doubtful ? 0 : 1;
}

/** For a word of the dictionary at a sentence's start, as in "Lucky ran". */
function weighOrdinaryWord({ head, role, verbs }: Phrase): number {
  if (findProp(head) || (role !== 'subject' && role !== 'owner')) return 0;
  if (verbs.some((verb) => ACTION_VERBS.has(verb) || NOISES.has(verb))) return 1;
  return seemsAbstract(head) ? 0 : ENOUGH / 2;
}

function isPlaceName(words: string[]): boolean {
  const [first = '', last = ''] = [words[0], words.at(-1)];
  return words.length > 1 && (PLACE_WORDS.has(first) || PLACE_WORDS.has(last) || NOT_NAMES.has(last));
}

function isUnlistedPerson(phrase: Phrase): boolean {
  const { head } = phrase;
  if (!AGENT_NOUN.test(head) || findProp(head) || isIntangible(head) || seemsAbstract(head)) return false;
  const isDoer =
    verbOf(head.replace(/r$/, '')) !== undefined ||
    verbOf(head.replace(/(?:(?<=(.))\1)?[eo]r$/, '')) !== undefined;
  return (
    showsMind(phrase) || (acts(phrase) && (isDoer || /(?:ist|ian|man|boy|girl|keeper|maker)$/.test(head)))
  );
}

/** "The foreigner wiped his brow." */
function ownsAsPerson({ head, subject }: Phrase): boolean {
  if (!/^(?:his|her|himself|herself)$/.test(head) || subject?.type !== 'noun') return false;
  const noun = subject.head;
  const isOther = findProp(noun) !== null || isIntangible(noun) || seemsAbstract(noun) || isScenery(noun);
  return !isOther && !subject.plural && !subject.owner && AGENT_NOUN.test(noun) && acts(subject);
}

export interface Survey {
  names: Set<string>;
  /** Nouns for no listed person or animal that behave like one: "the stationmaster", "said the teapot". */
  nouns: Set<string>;
}

export function surveyOf(parses: Parse[]): Survey {
  const commonNouns = new Set<string>();
  const nouns = new Set<string>();
  const names: Phrase[] = [];
  const weights = new Map<string, number>();
  const add = (key: string, weight: number): unknown => weights.set(key, (weights.get(key) ?? 0) + weight);
  for (const { phrases } of parses) {
    for (const phrase of phrases) {
      if (ownsAsPerson(phrase) && phrase.subject) nouns.add(phrase.subject.head);
      if (phrase.type === 'name') names.push(phrase);
      if (phrase.type === 'noun' && isBeing(phrase.head) && phrase.sameAs?.type === 'name')
        add(phrase.sameAs.key, CERTAIN);
      if (phrase.type !== 'noun' || isBeing(phrase.head)) continue;
      commonNouns.add(phrase.head);
      if (isUnlistedPerson(phrase)) nouns.add(phrase.head);
    }
  }
  for (const name of names) add(name.key, weighName(name, commonNouns));
  for (const { tag } of parses.flatMap(({ speeches }) => speeches)) {
    if (!tag || (!SPEECH_VERBS.has(tag.verbs.at(0) ?? '') && !SPEECH_VERBS.has(tag.verbs.at(-1) ?? '')))
      continue;
    if (tag.type === 'noun' && tag.verbs.every((verb) => NOISES.has(verb) || !SPEECH_VERBS.has(verb)))
      continue;
    if (tag.type === 'name') add(tag.key, CERTAIN);
    else if (
      tag.type === 'noun' &&
      !MOUTHPIECE.test(tag.head) &&
      !isIntangible(tag.head) &&
      !seemsAbstract(tag.head)
    )
      nouns.add(tag.head);
  }
  // "Hare and Tumi set off": a name is in the same company as the one that it is joined to.
  for (const { key, joinedTo } of names) {
    if (joinedTo?.type === 'name' && (weights.get(key) ?? 0) >= ENOUGH) add(joinedTo.key, ENOUGH);
  }
  return { names: new Set([...weights].filter(([, weight]) => weight >= ENOUGH).map(([key]) => key)), nouns };
}
