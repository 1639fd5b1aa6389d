/** The closed lists that the document, the art and the cut-out codebook share. */

// prettier-ignore
export const POSES = [
  'stand', 'walk', 'run', 'jump', 'sit', 'lie', 'kneel', 'crouch', 'crawl', 'climb', 'swim', 'fly', 'fall',
  'dance', 'cheer', 'wave', 'point', 'talk', 'think', 'shrug', 'cry', 'hide', 'hold', 'give', 'reach',
  'carry', 'throw', 'kick', 'push', 'pull', 'eat', 'drink', 'read', 'hug', 'ride', 'phone', 'dig',
] as const;
export type Pose = (typeof POSES)[number];

// prettier-ignore
export const EXPRESSIONS = [
  'neutral', 'happy', 'laughing', 'sad', 'crying', 'angry', 'scared', 'surprised', 'worried', 'asleep',
] as const;
export type Expression = (typeof EXPRESSIONS)[number];

// prettier-ignore
export const PLACES = [
  'neutral',
  'beach', 'sea', 'underwater', 'river', 'lake', 'forest', 'jungle', 'savanna', 'desert', 'mountain', 'cave',
  'arctic', 'meadow', 'field', 'farm', 'garden', 'park', 'playground', 'pitch', 'road', 'village', 'market',
  'street', 'station', 'school', 'house', 'castle', 'sky', 'space',
  'room', 'kitchen', 'bedroom', 'bathroom', 'hut', 'classroom', 'library', 'shop', 'cafe', 'office',
  'hospital', 'workshop', 'stage', 'palace',
] as const;
export type Place = (typeof PLACES)[number];

export const TIMES = ['day', 'sunset', 'night'] as const;
export type Time = (typeof TIMES)[number];

export const WEATHERS = ['clear', 'rain', 'snow'] as const;
export type Weather = (typeof WEATHERS)[number];

/** `shoulder` is over the shoulder. */
export const SHOTS = ['wide', 'medium', 'close', 'insert', 'shoulder'] as const;
export type Shot = (typeof SHOTS)[number];

export const FACINGS = ['right', 'left'] as const;
export type Facing = (typeof FACINGS)[number];

export const DEPTHS = ['middle', 'far', 'near'] as const;
export type Depth = (typeof DEPTHS)[number];

export const SIZES = ['usual', 'small', 'big'] as const;
export type Size = (typeof SIZES)[number];

/** Anchors that need no other figure or prop. */
export const ELEMENTS = ['ground', 'air', 'water'] as const;

/** Anchors to another figure or prop: held by it, worn by it, on it, and so on. */
export const RELATIONS = ['held', 'worn', 'on', 'in', 'under', 'behind'] as const;
export type Relation = (typeof RELATIONS)[number];

export const ANCHORS = [...ELEMENTS, ...RELATIONS] as const;
export type Anchor = (typeof ANCHORS)[number];

export const PRONOUNS = ['she', 'he', 'they', 'it'] as const;
export type Pronoun = (typeof PRONOUNS)[number];

export const LOOKS = ['colour', 'ink', 'sketch'] as const;
export type Look = (typeof LOOKS)[number];

export const ASPECTS = { '16:9': 16 / 9, '2.39:1': 2.39, '4:3': 4 / 3, '1:1': 1, '9:16': 9 / 16 } as const;
export type Aspect = keyof typeof ASPECTS;

export function isOneOf<T extends string>(list: readonly T[], word: string): word is T {
  return (list as readonly string[]).includes(word);
}
