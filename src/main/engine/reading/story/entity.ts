/** Somebody whom the story speaks of, while it is still being read. */
import type { Character } from '../../../../shared/document/character';
import type { Phrase } from '../parse/phrases';
import { CONTRASTS } from '../words/looks';
import { GIVEN_NAMES } from '../words/names';
import { HONORIFICS, isPersonNoun, RELATIONS, SEXES, TITLE_ROLES } from '../words/people';
import { kindOf, PERSONIFIED } from '../words/species';

/** A sure pronoun is one vote. */
const VOTES = { givenName: 5, most: 8, strength: 1.2 };

export type Sex = 'she' | 'he';

export interface Name {
  title?: string;
  parts: string[];
}

/** What a first pass over the story found out about somebody. */
export interface Lesson {
  cast: boolean;
  /** Votes for "she" less those for "he". */
  leaning: number;
  prominence: number;
  /** The key of an earlier entity that this one turned out to be. */
  sameAs?: string;
  /** For "the children" at a story's start, the keys of those whom it goes on to name. */
  members: string[];
}

export const senseOf = (noun: string): string => RELATIONS.get(noun) ?? TITLE_ROLES.get(noun) ?? noun;

export function nameOf({ words }: Phrase): Name {
  const [opening = ''] = words;
  const parts = words.length > 1 && CONTRASTS.has(opening) && !isPersonNoun(opening) ? words.slice(1) : words;
  const [first = '', second = ''] = parts;
  const isTitle = HONORIFICS.has(first) || (isPersonNoun(first) && !GIVEN_NAMES.has(first));
  return isTitle && /^\p{L}/u.test(second) ? { title: senseOf(first), parts: parts.slice(1) } : { parts };
}

export class Entity {
  /** The names and nouns that it goes by, one phrase for each wording. */
  readonly labels: Phrase[] = [];
  readonly names: Name[] = [];
  /** What it is said to be. Kin are listed by relation, so "Mum" is `mother`. */
  readonly nouns = new Set<string>();
  /** The adjectives before its nouns, and those that it is said to be. */
  readonly modifiers = new Set<string>();
  readonly attributes = new Set<string>();
  /** What it wears or has, such as "a red coat" and "curly hair". */
  readonly belongings = new Map<string, Phrase>();
  /** Whose mother, friend or dog it is. */
  owner?: Entity;
  species?: string;
  /** Its age, where the story gives a number. */
  years?: number;
  /** Stated by a word such as "aunt" or "Mr". Otherwise pronouns and a given name vote on it. */
  sex?: Sex;
  readonly votes = { she: 0, he: 0 };
  crowd = false;
  narrator = false;
  /** An animal is only a thing until the story makes more of it. */
  cast = true;
  speaks = false;
  known?: Character;

  salience = 0;
  /** When it was last on the scene, and not just spoken of in a quotation. */
  seenAt = -Infinity;
  mentions = 0;
  actions = 0;
  /** Its mentions in the whole story, as a share of the leading character's. */
  prominence = 0.5;
  /** Those who were on the scene when it turned up as though already known. */
  arrivedAfter: Entity[] = [];
  /** Those who share a clause or a conversation with it, and so are somebody else. */
  readonly met = new Set<Entity>();
  private absorbedBy?: Entity;

  /** `key` says where it first appears, and is the same in every pass. */
  constructor(readonly key: string) {}

  /** Itself, unless it has turned out to be somebody already met. */
  get self(): Entity {
    return this.absorbedBy ? this.absorbedBy.self : this;
  }

  get leaning(): number {
    if (this.sex) return this.sex === 'she' ? Infinity : -Infinity;
    return this.votes.she - this.votes.he;
  }

  get likelySex(): Sex | undefined {
    if (this.leaning === 0) return undefined;
    return this.leaning > 0 ? 'she' : 'he';
  }

  get isNamed(): boolean {
    return this.names.length > 0;
  }

  /** The chance that "she" or "he" is right for it. */
  agreement(sex: Sex): number {
    if (this.sex) return Number(this.sex === sex);
    const margin = sex === 'she' ? this.leaning : -this.leaning;
    return Math.max(0.01, 1 / (1 + Math.exp(-VOTES.strength * margin)));
  }

  hasMet(other: Entity): boolean {
    return (
      this.met.has(other) || other.met.has(this) || this.owner?.self === other || other.owner?.self === this
    );
  }

  isLabelled({ key, proper }: Phrase): boolean {
    return this.labels.some((label) => label.key === key && label.proper === proper);
  }

  addLabel(phrase: Phrase): void {
    this.labels.push(phrase);
    if (phrase.type === 'name') return this.addName(nameOf(phrase));
    this.addNoun(phrase.head);
    // "the mother hen", "a baby elephant", "the police officer"
    for (const word of phrase.words)
      if (RELATIONS.has(word) || word === 'baby' || word === 'police') this.addNoun(word);
  }

  addBelonging(phrase: Phrase): void {
    if (!this.belongings.has(phrase.head)) this.belongings.set(phrase.head, phrase);
  }

  learn({ cast, leaning, prominence }: Lesson): void {
    this.cast = cast || this.known !== undefined;
    this.prominence = prominence;
    this.votes[leaning > 0 ? 'she' : 'he'] = Math.min(Math.abs(leaning), VOTES.most);
  }

  /** What the author has said of a character holds against the text. */
  becomeKnown(character: Character): void {
    const { edited, pronoun, puppet, crowd, narrator } = character;
    this.known = character;
    this.cast = true;
    if (!edited) return;
    if (pronoun === 'she' || pronoun === 'he') this.sex = pronoun;
    if (puppet.kind !== 'human') this.addNoun(puppet.kind);
    this.crowd = crowd;
    this.narrator ||= narrator;
  }

  absorb(other: Entity): void {
    other.absorbedBy = this;
    for (const label of other.labels) if (!this.isLabelled(label)) this.addLabel(label);
    for (const modifier of other.modifiers) this.modifiers.add(modifier);
    for (const attribute of other.attributes) this.attributes.add(attribute);
    for (const belonging of other.belongings.values()) this.addBelonging(belonging);
    for (const entity of other.met) this.met.add(entity);
    this.owner ??= other.owner;
    this.known ??= other.known;
    this.narrator ||= other.narrator;
    this.years ??= other.years;
    this.seenAt = Math.max(this.seenAt, other.seenAt);
    this.mentions += other.mentions;
    this.votes.she += other.votes.she;
    this.votes.he += other.votes.he;
  }

  private addNoun(noun: string): void {
    const sense = senseOf(noun);
    if (kindOf(sense)) this.species ??= sense;
    this.nouns.add(sense);
    this.sex ??= SEXES.get(sense);
  }

  private addName(name: Name): void {
    const [given = '', last = ''] = [name.parts[0], name.parts.at(-1)];
    const hint = GIVEN_NAMES.get(given);
    if (!this.isNamed && (hint === 'she' || hint === 'he')) this.votes[hint] += VOTES.givenName;
    this.names.push(name);
    if (name.title) this.addNoun(name.title);
    // "the Monkey King"
    if (kindOf(given) && isPersonNoun(last) && !GIVEN_NAMES.has(given)) this.addNoun(given);
    // "Peter Rabbit", "Wind", "COP #2"
    if ((kindOf(last) || isPersonNoun(last)) && !GIVEN_NAMES.has(last)) this.addNoun(last);
    else if (PERSONIFIED.has(last) && name.parts.length === 1) this.species ??= last;
    else if (last.startsWith('#')) this.addNoun(given);
  }
}
