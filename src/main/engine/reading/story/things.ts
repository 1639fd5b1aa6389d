/** The noun phrases that could be drawn as props. */
import { findProp, isScenery } from '../../../../shared/art/props/catalogue';
import type { Thing } from '../../../../shared/document/reading';
import { MOST_COPIES } from '../../../../shared/document/staging';
import { clamp } from '../../../../shared/geometry';
import { isBeing } from '../parse/lexicon';
import type { Phrase } from '../parse/phrases';
import { INTERJECTIONS } from '../words/grammar';
import { BODY_PARTS, isIntangible, seemsAbstract } from '../words/intangibles';
import { COLOURS, GARMENTS, GLASSES } from '../words/looks';
import { NOT_NAMES } from '../words/names';
import { COLLECTIVES, isPersonNoun } from '../words/people';
import { HANDLING_VERBS, isVerb } from '../words/verbs';

const BARE_PLURAL = 3;
/** Their plural is most often a pair. */
const PAIRED =
  /^(?:shoe|boot|sock|glove|mitten|slipper|sandal|skate|ski|chopstick|earring|wellington|welly|trainer|sneaker)$/;

/** These are played, not played with. */
const GAMES = /^(?:tag|catch|house|shop|chase|tig)$/;

/** The longest of "red hot dog", "hot dog" and "dog" that has a picture. */
function pictured({ words, modifiers }: Phrase, text: string): { noun: string; prop: string } | undefined {
  const all = [...modifiers.filter((word) => !COLOURS.has(word)).slice(-1), ...words];
  for (let from = 0; from < all.length; from++) {
    const noun = all.slice(from).join(' ');
    const prop = findProp(noun, text);
    if (prop) return { noun: from < all.length - words.length ? noun : words.join(' '), prop };
  }
  return undefined;
}

/** Whether a noun with no picture is worth telling the author about. */
function seemsPhysical(phrase: Phrase): boolean {
  const { head, determiner, owner, plural, count } = phrase;
  const isCounted =
    Boolean(determiner ?? owner ?? count) ||
    plural ||
    (phrase.role === 'object' && HANDLING_VERBS.has(phrase.verbs[0] ?? ''));
  if (!isCounted || phrase.figurative || !/^\p{L}{3}/u.test(head) || COLOURS.has(head)) return false;
  return !isIntangible(head) && !seemsAbstract(head) && !isVerb(head) && !(owner && GARMENTS.has(head));
}

function thingAt(phrase: Phrase, noun: string, prop: string | null): Thing {
  const several = PAIRED.test(phrase.head) ? 2 : BARE_PLURAL;
  const count = phrase.count ?? (phrase.plural ? several : 1);
  const colour = [...phrase.modifiers, ...phrase.words.slice(0, -1)]
    .map((word) => COLOURS.get(word))
    .find(Boolean);
  return {
    start: phrase.start,
    end: phrase.end,
    noun,
    prop,
    count: clamp(count, 1, MOST_COPIES),
    colour: colour ?? null,
  };
}

/** "A man in a red coat" has it on his puppet, and needs no second one. */
function isBeingWorn({ head, preposition, role, verbs }: Phrase): boolean {
  const isOnPuppet = GARMENTS.has(head) || GLASSES.has(head) || head === 'wheelchair';
  return (
    isOnPuppet &&
    (preposition === 'in' || preposition === 'with' || (role === 'object' && verbs.includes('wear')))
  );
}

const things = new WeakMap<Phrase, Thing | null>();

function findThing(phrase: Phrase, text: string): Thing | null {
  const { head, key, type, determiner, owner } = phrase;
  if (type === 'pronoun' || (type === 'name' && !phrase.doubtful && !determiner)) return null;
  if (isPersonNoun(head) || COLLECTIVES.has(head) || (INTERJECTIONS.has(key) && !determiner && !owner))
    return null;
  const isGame = GAMES.test(head) && phrase.verbs[0] === 'play' && !determiner && !owner;
  if (isGame || (NOT_NAMES.has(head) && !findProp(head)) || isBeingWorn(phrase)) return null;
  const picture = pictured(phrase, text);
  const isCompound = picture !== undefined && picture.prop !== findProp(head, text);
  const isAttached = BODY_PARTS.has(head) && determiner !== 'indefinite';
  if (!isCompound && (isScenery(key) || isScenery(head) || isAttached)) return null;
  if (picture) return thingAt(phrase, picture.noun, picture.prop);
  return type === 'noun' && (isBeing(head) || seemsPhysical(phrase)) ? thingAt(phrase, key, null) : null;
}

/** What a phrase that means no character could be drawn as. `ownProp` is the author's picture of it. */
export function thingFor(phrase: Phrase, text: string, ownProp: string | undefined): Thing | null {
  if (ownProp) return thingAt(phrase, ownProp.toLowerCase(), ownProp);
  if (!things.has(phrase)) things.set(phrase, findThing(phrase, text));
  return things.get(phrase) ?? null;
}
