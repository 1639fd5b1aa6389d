/** Everybody met so far, filed by the words that they go by. */
import type { Phrase } from '../parse/phrases';
import { HONORIFICS, RELATIONS } from '../words/people';
import type { Attention } from './attention';
import { Entity, nameOf, senseOf } from './entity';
import { answersToName, answersToNoun, clashes, fitOfNoun, fitOfRelation, isHouseholder } from './matching';

/** No more than this many of one name or noun are considered, which keeps reading linear. */
const NAMESAKES = 8;

export class Register {
  readonly entities = new Map<string, Entity>();
  private readonly byWord = new Map<string, Entity[]>();
  private readonly byFullName = new Map<string, Entity>();

  constructor(private readonly attention: Attention) {}

  /** The entity with this key, made if need be. */
  at(key: string): Entity {
    const entity = this.entities.get(key) ?? new Entity(key);
    this.entities.set(key, entity);
    return entity;
  }

  /** Records what a name or noun says of an entity. */
  describe(entity: Entity, phrase: Phrase): void {
    for (const modifier of phrase.modifiers) entity.modifiers.add(modifier);
    if (entity.isLabelled(phrase)) return;
    entity.addLabel(phrase);
    if (phrase.type === 'name') this.byFullName.set(phrase.key, entity);
    for (const word of [...entity.nouns, ...(entity.names.at(-1)?.parts ?? [])]) {
      const others = this.called(word).filter((other) => other !== entity);
      this.byWord.set(word, [...others.slice(1 - NAMESAKES), entity]);
    }
  }

  called(word: string): Entity[] {
    return this.byWord.get(word)?.map(({ self }) => self) ?? [];
  }

  byName(phrase: Phrase, others: Entity[]): Entity | undefined {
    const exact = this.byFullName.get(phrase.key);
    if (exact) return exact.self;
    const name = nameOf(phrase);
    const householder = this.attention.recent.find(({ isNamed, nouns, owner }) => {
      return !isNamed && [...nouns].some((noun) => isHouseholder(name, noun, owner?.self));
    });
    const words = name.title && !HONORIFICS.has(name.title) ? [...name.parts, name.title] : name.parts;
    const namesakes = words.flatMap((word) => this.called(word)).filter((entity) => !others.includes(entity));
    return householder ?? this.attention.best((entity) => answersToName(name, entity), namesakes);
  }

  /** Somebody already called by this noun. `others` are those whom the phrase cannot mean. */
  byNoun(phrase: Phrase, owner: Entity | undefined, others: Entity[]): Entity | undefined {
    const fit = (entity: Entity): number => (others.includes(entity) ? 0 : fitOfNoun(phrase, owner, entity));
    return this.attention.best(fit, this.called(senseOf(phrase.head)));
  }

  /** Somebody known by other words, whom this noun fits. */
  byDescription(phrase: Phrase, owner: Entity | undefined, others: Entity[]): Entity | undefined {
    return this.attention.best((entity) => {
      if (entity.crowd || others.includes(entity) || clashes(phrase, entity)) return false;
      if (!owner || !RELATIONS.has(phrase.head)) return answersToNoun(phrase, entity);
      return fitOfRelation(phrase, owner, entity, this.attention.absence(entity));
    });
  }
}
