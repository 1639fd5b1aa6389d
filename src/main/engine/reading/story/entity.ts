/** Somebody whom the story speaks of, while it is still being read. */
import type { Character } from '../../../../shared/document/character';
import type { Phrase } from '../parse/phrases';
import { CONTRASTS } from '../words/looks';
import { GIVEN_NAMES } from '../words/names';
import { HONORIFICS, isPersonNoun, RELATIONS, SEXES, TITLE_ROLES } from '../words/people';
import { kindOf, PERSONIFIED } from '../words/species';

const VOTE_STRENGTH = 1.2;
const GIVEN_NAME_VOTES = 5;

export type Sex = 'she' | 'he';

export interface Name {
  title?: string;
  parts: string[];
}

export class Entity {
  /** The names and nouns that it goes by, one phrase for each wording. */
  readonly labels = new Map<string, Phrase>();
  readonly names: Name[] = [];
  /** What it is said to be. Kin are listed by relation, so "Mum" is `mother`. */
  readonly nouns = new Set<string>();
  readonly modifiers = new Set<string>();
  /** What it wears or has, such as "a red coat" and "curly hair". */
  readonly belongings: Phrase[] = [];
  /** Whose mother, friend or dog it is. */
  owner?: Entity;
  species?: string;
  /** Stated by a word such as "aunt" or "Mr", or settled by an earlier pass. */
  sex?: Sex;
  /** Pronouns and a given name count towards it where it is not. */
  readonly votes = { she: 0, he: 0, it: 0 };
  crowd = false;
  narrator = false;
  /** An animal is only a thing until the story makes more of it. */
  cast = true;
  known?: Character;
  mentions = 0;
  actions = 0;
  prominence = 0.5;
  hasGivenName = false;
  speaks = false;
  /** Those who were on the scene when it turned up as though already known. */
  arrivedAfter: Entity[] = [];
  /** Those who share a sentence or a conversation with it, and so are somebody else. */
  readonly met = new Set<Entity>();
  /** Set when it turns out to be somebody already met. */
  private absorbedBy?: Entity;

  /** `key` says where it first appears, and is the same in every pass. */
  constructor(readonly key: string) {}

  get self(): Entity {
    return this.absorbedBy?.self ?? this;
  }

  get likelySex(): Sex | undefined {
    const { she, he } = this.votes;
    return this.sex ?? (she === he ? undefined : she > he ? 'she' : 'he');
  }

  get isNamed(): boolean {
    return this.names.length > 0;
  }

  /** The chance that "she" or "he" is right for it. */
  agreement(sex: Sex): number {
    if (this.sex) return Number(this.sex === sex);
    const margin = this.votes[sex] - this.votes[sex === 'she' ? 'he' : 'she'];
    return Math.max(0.01, 1 / (1 + Math.exp(-VOTE_STRENGTH * margin)));
  }

  hasMet(other: Entity): boolean {
    return (
      this.met.has(other) || other.met.has(this) || this.owner?.self === other || other.owner?.self === this
    );
  }

  addNoun(noun: string): void {
    const sense = senseOf(noun);
    if (kindOf(sense)) this.species ??= sense;
    this.nouns.add(sense);
    this.sex ??= SEXES.get(sense);
  }

  addName(phrase: Phrase): void {
    const name = nameOf(phrase);
    const [given = '', last = ''] = [name.parts[0], name.parts.at(-1)];
    const hint = GIVEN_NAMES.get(given);
    if (!this.isNamed && (hint === 'she' || hint === 'he')) this.votes[hint] += GIVEN_NAME_VOTES;
    this.hasGivenName ||= hint !== undefined;
    this.names.push(name);
    if (name.title) this.addNoun(name.title);
    if ((kindOf(last) || isPersonNoun(last)) && !GIVEN_NAMES.has(last)) this.addNoun(last);
    else if (PERSONIFIED.has(last) && name.parts.length === 1) this.species ??= last;
    else if (last.startsWith('#')) this.addNoun(given);
  }

  absorb(other: Entity): void {
    other.absorbedBy = this;
    for (const [key, phrase] of other.labels) this.labels.set(key, phrase);
    for (const noun of other.nouns) this.addNoun(noun);
    for (const modifier of other.modifiers) this.modifiers.add(modifier);
    this.belongings.push(...other.belongings);
    this.owner ??= other.owner;
    this.narrator ||= other.narrator;
    this.mentions += other.mentions;
    for (const entity of other.met) this.met.add(entity);
    for (const pronoun of ['she', 'he', 'it'] as const) this.votes[pronoun] += other.votes[pronoun];
  }
}

export const senseOf = (noun: string): string => RELATIONS.get(noun) ?? TITLE_ROLES.get(noun) ?? noun;

export function nameOf({ words }: Phrase): Name {
  const parts = words.filter((word, index) => index > 0 || words.length === 1 || !CONTRASTS.has(word));
  const [first = '', ...rest] = parts;
  const isTitle = HONORIFICS.has(first) || (isPersonNoun(first) && !GIVEN_NAMES.has(first));
  return isTitle && /^\p{L}/u.test(rest[0] ?? '') ? { title: senseOf(first), parts: rest } : { parts };
}
