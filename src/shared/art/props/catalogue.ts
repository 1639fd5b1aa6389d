/** Finds props by the words that stories use for them. It loads no art. */
import { PROPS, type PropInfo } from './table';
import { SCENERY, UNDRAWN } from './tables/nouns';

export { PROPS, type PropGroup, type PropInfo } from './table';

/** One key for "hot dog", "Hot-dog" and "hotdog". */
export function nounKey(noun: string): string {
  return noun
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\s\p{P}\p{M}]/gu, '');
}

const BY_NAME = new Map(PROPS.map((prop) => [prop.name, prop]));
const BY_NOUN = new Map(
  PROPS.flatMap(({ name, synonyms }) => [name, ...synonyms].map((noun) => [nounKey(noun), name] as const)),
);
const SCENERY_NOUNS = new Set(SCENERY.trim().split(/\s+/));
const UNDRAWN_NOUNS = new Set(UNDRAWN.trim().split(/\s+/));

/** Nouns that mean another thing, or none, beside certain words. */
const OTHER_SENSES = new Map<string, [cue: RegExp, name: string | null]>([
  ['bat', [/\b((base)?ball|hits?|hitting|sw[iu]ng\w*|hold\w*|held|play\w*|his|her|my)\b/i, 'baseball bat']],
  ['chest', [/\b(his|her|my|your|its|their) chest\b/i, null]],
  ['heart', [/\b(his|her|my|your|its|their|by) heart\b/i, null]],
  ['palm', [/\b(his|her|my|your|their) palm/i, null]],
  ['glass', [/\b(wear\w*|wore|puts? on|reading glasses|(his|her|my) glasses)\b/i, 'glasses']],
  ['crane', [/\b(birds?|wings?|fl[ey]w?|flies|beak|feathers?|nest|fish|pond)\b/i, 'heron']],
  ['chicken', [/\b(eats?|ate|eating|roast\w*|fried|dinner|plate)\b/i, 'drumstick']],
]);

/** The catalogue's name for a singular noun or compound. The sentence that it is in settles a few with two senses. */
export function findProp(noun: string, sentence = ''): string | null {
  const key = nounKey(noun);
  const other = OTHER_SENSES.get(key);
  if (other?.[0].test(sentence)) return other[1];
  return BY_NOUN.get(key) ?? null;
}

export function propInfo(name: string): PropInfo | undefined {
  return BY_NAME.get(name);
}

/** Names for a picker, best match first; all of them for an empty query. */
export function searchProps(query: string): string[] {
  const wanted = nounKey(query);
  if (!wanted) return [...BY_NAME.keys()];
  const singular = wanted.replace(/s$/, '');
  const tests: ((prop: PropInfo) => boolean)[] = [
    ({ name }) => name === (BY_NOUN.get(wanted) ?? BY_NOUN.get(singular)),
    ({ name }) => name.split(' ').some((word) => nounKey(word) === wanted),
    ({ name }) => nounKey(name).startsWith(wanted),
    ({ synonyms }) => synonyms.some((synonym) => nounKey(synonym).startsWith(wanted)),
    ({ name, group }) => nounKey(name).includes(wanted) || group === singular,
  ];
  return [...new Set(tests.flatMap((test) => PROPS.filter(test).map(({ name }) => name)))];
}

/** A physical thing that could be a prop, with or without a picture. */
export function isConcreteNoun(noun: string): boolean {
  return findProp(noun) !== null || UNDRAWN_NOUNS.has(nounKey(noun));
}

/** A part of a body or of a place, which never needs a prop. */
export function isScenery(noun: string): boolean {
  return SCENERY_NOUNS.has(nounKey(noun));
}
