/** Somebody whom the story speaks of, while it is still being read. */
import type { Character } from '../../../../shared/document/character';
import { isBeing } from '../parse/lexicon';
import type { Phrase } from '../parse/phrases';
import { CONTRASTS } from '../words/looks';
import { GIVEN_NAMES } from '../words/names';
import { HONORIFICS, isPersonNoun, RELATIONS, SEXES, TITLE_ROLES } from '../words/people';
import { kindOf, PERSONIFIED, YOUNG_ANIMALS } from '../words/species';
import { Trail } from './trail';

/** Leanings are logarithms of odds. */
const LEANING = { givenName: 4.5, most: 7, telling: 0.8 };

export type Sex = 'she' | 'he';

/** The chance that "she" or "he" is right for somebody with this leaning. */
export const agreementOf = (sex: Sex, leaning: number): number =>
  1 / (1 + Math.exp(sex === 'she' ? -leaning : leaning));

export interface Name {
  title?: string;
  parts: string[];
}

/** What a first pass over the story found out about somebody. */
export interface Lesson {
  cast: boolean;
  leaning: number;
  prominence?: number;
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
  /** Those for "she" less those for "he". */
  votes = 0;
  /** What a first pass made of all the votes. */
  private learnedLeaning?: number;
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
  prominence?: number;
  /** The last phrase that meant it. */
  last?: Phrase;
  readonly trail = new Trail();
  /** Those who were in mind when it turned up, and how long each had been away. */
  arrivedAfter: { entity: Entity; absence: number }[] = [];
  /** Those who share a clause or a conversation with it, and so are somebody else. */
  readonly met = new Set<Entity>();
  private absorbedBy?: Entity;

  /** `key` says where it first appears, and is the same in every pass. */
  constructor(readonly key: string) {}

  /** Itself, unless it has turned out to be somebody already met. */
  get self(): Entity {
    return this.absorbedBy ? this.absorbedBy.self : this;
  }

  /** Above 0 for "she", and below for "he". */
  get leaning(): number {
    if (this.sex) return this.sex === 'she' ? Infinity : -Infinity;
    const given = GIVEN_NAMES.get(this.names[0]?.parts[0] ?? '');
    const hint = LEANING.givenName * (Number(given === 'she') - Number(given === 'he'));
    return this.learnedLeaning ?? this.votes + hint;
  }

  get likelySex(): Sex | undefined {
    if (Math.abs(this.leaning) < LEANING.telling) return undefined;
    return this.leaning > 0 ? 'she' : 'he';
  }

  get isNamed(): boolean {
    return this.names.length > 0;
  }

  /** "Mum" and "Hare" are as good as names. */
  get hasOwnName(): boolean {
    return this.isNamed || this.labels.some(({ proper }) => proper);
  }

  hasMet(other: Entity): boolean {
    return (
      this.met.has(other) || other.met.has(this) || this.owner?.self === other || other.owner?.self === this
    );
  }

  isLabelled({ key, proper }: Phrase): boolean {
    return this.labels.some((label) => label.key === key && label.proper === proper);
  }

  /** A quick guess, for a phrase that has not been resolved. */
  answersTo({ type, head }: Phrase): boolean {
    const sense = senseOf(head);
    return (
      type !== 'pronoun' && (this.nouns.has(sense) || this.names.some(({ parts }) => parts.includes(head)))
    );
  }

  addLabel(phrase: Phrase): void {
    this.labels.push(phrase);
    if (phrase.oneOf && isBeing(phrase.oneOf)) this.addNoun(phrase.oneOf);
    if (phrase.type === 'name') return this.addName(nameOf(phrase));
    // "a rhino calf"
    const parent = phrase.words.at(-2) ?? '';
    if (YOUNG_ANIMALS.get(phrase.head)?.has(parent)) this.addNoun(parent);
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
    this.learnedLeaning = Math.max(-LEANING.most, Math.min(leaning, LEANING.most));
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
    this.actions += other.actions;
    this.votes += other.votes;
    this.speaks ||= other.speaks;
    this.cast ||= other.cast;
    this.trail.absorb(other.trail);
  }

  private addNoun(noun: string): void {
    const sense = senseOf(noun);
    if (kindOf(sense)) this.species ??= sense;
    this.nouns.add(sense);
    this.sex ??= SEXES.get(sense);
  }

  private addName(name: Name): void {
    const [given = '', last = ''] = [name.parts[0], name.parts.at(-1)];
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
