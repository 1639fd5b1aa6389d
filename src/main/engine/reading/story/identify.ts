/** Whom a name or noun means: somebody already met, somebody new, or nobody. */
import { findProp, isScenery } from '../../../../shared/art/props/catalogue';
import type { Character } from '../../../../shared/document/character';
import { isBeing } from '../parse/lexicon';
import { isIntroduced, isSeveral, type Phrase } from '../parse/phrases';
import { COLLECTIVES, PLAIN_PEOPLE, RELATIONS } from '../words/people';
import { ALWAYS_CAST, kindOf } from '../words/species';
import type { Attention } from './attention';
import { senseOf, type Entity } from './entity';
import { knownMembers, synonymousCrowd } from './groups';
import type { Hindsight } from './hindsight';
import type { KnownNames } from './known';
import { Register } from './register';
import { showsMind, type Survey } from './survey';

const MOST_VOTES = 8;
/** A newcomer may be somebody who was last seen this many sentences ago. */
const ARRIVAL_REACH = 3;

export interface Background {
  survey: Survey;
  known: KnownNames;
  hindsight: Hindsight;
}

type Meant = (phrase?: Phrase) => Entity[];

export class Identifier {
  readonly register: Register;
  private readonly bound = new Map<Character, Entity>();
  /** The index of the frame being read. */
  frame = 0;

  constructor(
    private readonly attention: Attention,
    private readonly background: Background,
  ) {
    this.register = new Register(attention);
  }

  private keyAt(phrase: Phrase): string {
    return `${this.frame}:${phrase.start}`;
  }

  create(phrase: Phrase): Entity {
    const key = this.keyAt(phrase);
    const learned = this.background.hindsight.get(key);
    const earlier = this.register.entities.get(learned?.sameAs ?? '');
    if (earlier) return earlier.self;
    const entity = this.register.at(key);
    const kind = phrase.type === 'noun' ? kindOf(phrase.head) : undefined;
    entity.crowd = phrase.type === 'noun' && isSeveral(phrase);
    entity.cast =
      learned?.cast ??
      (!kind ||
        (phrase.role === 'subject' && (ALWAYS_CAST.has(kind) || (entity.crowd && phrase.head === 'animal'))));
    if (learned) {
      entity.prominence = learned.prominence;
      entity.votes[learned.leaning > 0 ? 'she' : 'he'] = Math.min(Math.abs(learned.leaning), MOST_VOTES);
    } else if (!isIntroduced(phrase) && !phrase.owner && !phrase.namedBy) {
      entity.arrivedAfter = this.attention
        .recent()
        .filter((other) => this.attention.absence(other) <= ARRIVAL_REACH);
    }
    return entity;
  }

  /** The entity for a character of the project. */
  bind(character: Character, found?: Entity): Entity {
    const entity =
      this.bound.get(character)?.self ?? (found && !found.known ? found : this.register.at(character.id));
    this.bound.set(character, entity);
    Object.assign(entity, { known: character, cast: true });
    if (!character.edited) return entity;
    if (character.pronoun === 'she' || character.pronoun === 'he') entity.sex = character.pronoun;
    if (character.puppet.kind !== 'human') entity.addNoun(character.puppet.kind);
    return Object.assign(entity, { crowd: character.crowd, narrator: entity.narrator || character.narrator });
  }

  identify(phrase: Phrase, meant: Meant): Entity[] {
    const { known } = this.background;
    if (known.isProp(phrase)) return [];
    const character = known.characterFor(phrase);
    const described = meant(phrase.sameAs);
    if (!character && !this.isSomeone(phrase, described.length > 0)) return [];
    const found = character
      ? [this.bind(character, described[0] ?? this.findAgain(phrase, meant))]
      : described.length > 0
        ? this.renamed(phrase, described, meant)
        : this.findOrCreate(phrase, meant);
    const [entity] = found;
    if (!entity || found.length > 1 || (phrase.role === 'predicate' && phrase.plural && !entity.crowd))
      return found;
    const isTaunt =
      phrase.role === 'predicate' &&
      phrase.quote !== undefined &&
      phrase.sameAs?.head !== 'i' &&
      phrase.type === 'noun';
    if (isTaunt) return found;
    this.register.describe(entity, phrase);
    const isHad = phrase.role === 'object' && phrase.verbs[0] === 'have';
    const owner = meant(isHad ? phrase.subject : phrase.owner).find((other) => other !== entity);
    entity.owner ??= owner;
    if (/^(?:wife|husband|son|daughter|grandson|granddaughter)$/.test(phrase.head)) owner?.nouns.add('adult');
    if (phrase.type === 'name' || phrase.proper || showsMind(phrase)) entity.cast = true;
    if (this.isTalkingThing(phrase)) entity.species ??= phrase.head;
    return found;
  }

  private isTalkingThing({ head, type, key }: Phrase): boolean {
    return (
      type === 'noun' &&
      !isBeing(head) &&
      !COLLECTIVES.has(head) &&
      (findProp(key) !== null || isScenery(head))
    );
  }

  private isSomeone(phrase: Phrase, isDescription: boolean): boolean {
    const { survey } = this.background;
    const { head, key, words, determiner } = phrase;
    if (phrase.type === 'name')
      return survey.names.has(key) || (isDescription && !determiner && phrase.role !== 'predicate');
    // "in class" is a place, and "his staff" a stick.
    if (
      COLLECTIVES.has(head) &&
      !phrase.plural &&
      !determiner &&
      (!phrase.owner || head === 'staff') &&
      phrase.role !== 'subject'
    )
      return false;
    if (!isBeing(head) && !COLLECTIVES.has(head)) return survey.nouns.has(head) && !isDescription;
    if (phrase.namedBy || phrase.proper) return true;
    const isToy = /^(?:toy|paper|wooden|plastic|rubber|stuffed|clay|hot|roast|fried)$/.test(
      words.at(-2) ?? phrase.modifiers.at(-1) ?? '',
    );
    return !isToy && !phrase.figurative && determiner !== 'negative' && determiner !== 'generic';
  }

  findAgain(phrase: Phrase, meant: Meant): Entity | undefined {
    if (phrase.type === 'name') return this.register.byName(phrase);
    return this.register.byNoun(phrase, meant(phrase.owner)[0], this.excluded(phrase, meant));
  }

  /** A noun does not mean its own owner, its partner after "and", or the subject of its clause. */
  private excluded(phrase: Phrase, meant: Meant): Entity[] {
    const isBound =
      (phrase.role === 'object' || phrase.role === 'oblique') && phrase.subject?.key !== phrase.key;
    // A pronoun may have been misread, and a story seldom has two mothers.
    const isOnlyOne =
      /^(?:grand)?(?:mother|father)$/.test(senseOf(phrase.head)) && phrase.owner?.type === 'pronoun';
    if (isOnlyOne && (phrase.quote !== undefined || phrase.subject?.type === 'pronoun' || !phrase.subject))
      return [];
    return [...meant(phrase.owner), ...meant(phrase.joinedTo), ...(isBound ? meant(phrase.subject) : [])];
  }

  /** A second name or a description, which may show that two whom the story has met are one. */
  private renamed(phrase: Phrase, described: Entity[], meant: Meant): Entity[] {
    const [entity] = described;
    if (!entity || described.length > 1) return described;
    const isSpecific =
      phrase.type === 'name' ||
      phrase.proper ||
      (phrase.quote === undefined && !isIntroduced(phrase) && !phrase.plural);
    const twin = isSpecific ? this.findAgain(phrase, meant) : undefined;
    const isRenaming = phrase.type === 'name' && entity.isNamed && phrase.sameAs?.type === 'pronoun';
    if (isRenaming) return twin ? [twin] : [];
    if (!twin || twin === entity) return described;
    if (twin.hasMet(entity)) return [twin];
    if (twin.isNamed && entity.isNamed) return phrase.type === 'name' ? [twin] : described;
    const [kept, absorbed] = twin.isNamed ? [twin, entity] : [entity, twin];
    kept.absorb(absorbed);
    return [kept];
  }

  private findOrCreate(phrase: Phrase, meant: Meant): Entity[] {
    const again = this.findAgain(phrase, meant);
    if (phrase.type === 'name') return [again ?? this.create(phrase)];
    if (isSeveral(phrase)) return this.several(phrase, again, meant(phrase.owner)[0]);
    if (phrase.namedBy) {
      const unnamed = again && !again.isNamed && !isIntroduced(phrase) ? again : undefined;
      return [unnamed ?? this.findAgain(phrase.namedBy, meant) ?? this.create(phrase)];
    }
    const isBare = !phrase.determiner && !phrase.owner && !phrase.proper;
    // "Come here, child" and "Thank you, Doctor" are said to somebody who is there already.
    const isOwnName =
      phrase.proper && (kindOf(phrase.head) !== undefined || /mother|father/.test(senseOf(phrase.head)));
    if (phrase.role === 'vocative' && !isOwnName) return again ? [again] : [];
    if (phrase.determiner === 'another' || phrase.modifiers.includes('other')) return [this.create(phrase)];
    if (isIntroduced(phrase)) {
      const isIdle = phrase.quote !== undefined || phrase.role === 'predicate';
      if (isIdle && !kindOf(phrase.head)) return [];
      return [
        again &&
        (again.species
          ? !again.isNamed
          : !again.isNamed && this.attention.absence(again) > 3 && !PLAIN_PEOPLE.has(phrase.head))
          ? again
          : this.create(phrase),
      ];
    }
    const described =
      again ?? this.register.byDescription(phrase, meant(phrase.owner)[0], this.excluded(phrase, meant));
    if (described) return [described];
    return isBare && phrase.role !== 'subject' && !RELATIONS.has(phrase.head) ? [] : [this.create(phrase)];
  }

  private several(phrase: Phrase, again: Entity | undefined, owner: Entity | undefined): Entity[] {
    const members = again?.cast && !phrase.count ? [] : knownMembers(phrase, owner, this.attention);
    if (members.length > 0) return members;
    const foretold = this.background.hindsight.get(this.keyAt(phrase))?.members ?? [];
    if (foretold.length > 0) return foretold.map((key) => this.register.at(key).self);
    const isGeneral =
      !phrase.determiner &&
      !phrase.owner &&
      !phrase.count &&
      (phrase.quote !== undefined || phrase.role === 'predicate');
    if (isGeneral || phrase.role === 'vocative') return again ? [again] : [];
    return [again ?? synonymousCrowd(phrase, this.register, this.attention) ?? this.create(phrase)];
  }
}
