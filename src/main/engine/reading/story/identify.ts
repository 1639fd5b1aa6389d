/** Whom a name or noun means: somebody already met, somebody new, or nobody. */
import type { Character } from '../../../../shared/document/character';
import type { Judge } from '../judge/judge';
import { isIntroduced, isSeveral, type Phrase } from '../parse/phrases';
import { ONE_TO_A_FAMILY, OWNED_BY_ADULTS, PLAIN_PEOPLE, RELATIONS, SEXES } from '../words/people';
import { ALWAYS_CAST, kindOf } from '../words/species';
import type { Attention } from './attention';
import { senseOf, type Entity } from './entity';
import { knownMembers, synonymousCrowd } from './groups';
import type { Hindsight } from './hindsight';
import type { KnownNames } from './known';
import type { Meanings } from './meanings';
import { Register } from './register';
import { isDescriptive, isSomeone, isTalkingThing } from './someone';
import { showsMind, type Survey } from './survey';

/** A newcomer may be somebody who was last seen this many sentences ago. */
const ARRIVAL_REACH = 3;

/** What is known before a pass begins. */
export interface Background {
  survey: Survey;
  known: KnownNames;
  judge: Judge;
  hindsight: Hindsight;
}

function isCastAtOnce(phrase: Phrase): boolean {
  const kind = phrase.type === 'noun' ? kindOf(phrase.head) : undefined;
  const isMenagerie = phrase.plural && phrase.head === 'animal';
  return !kind || (phrase.role === 'subject' && (ALWAYS_CAST.has(kind) || isMenagerie));
}

/** A pronoun or a clause has been misread if it makes Mama a father, or gives Papa the name Oddment. */
function contradicts({ type, head, sameAs, quote }: Phrase, { sex, isNamed, hasOwnName }: Entity): boolean {
  const stated = type === 'noun' ? SEXES.get(senseOf(head)) : undefined;
  if (stated && sex && stated !== sex) return true;
  return type === 'name' && sameAs?.type === 'pronoun' && quote === undefined && hasOwnName && !isNamed;
}

export class Identifier {
  readonly register: Register;
  private readonly bound = new Map<Character, Entity>();

  constructor(
    private readonly attention: Attention,
    private readonly meanings: Meanings,
    private readonly background: Background,
  ) {
    this.register = new Register(attention);
  }

  identify(phrase: Phrase): Entity[] {
    const found = this.find(phrase);
    const [entity] = found;
    if (OWNED_BY_ADULTS.has(phrase.head) && entity) this.ownerOf(phrase)?.nouns.add('adult');
    if (entity && found.length === 1 && isDescriptive(phrase)) this.describe(entity, phrase);
    return found;
  }

  /** Somebody already called by this name or noun. */
  findAgain(phrase: Phrase): Entity | undefined {
    if (phrase.type === 'name') return this.register.byName(phrase, this.excluded(phrase));
    return this.register.byNoun(phrase, this.ownerOf(phrase), this.excluded(phrase));
  }

  create(phrase: Phrase): Entity {
    const { attention, register } = this;
    const key = this.meanings.keyOf(phrase);
    const lesson = this.background.hindsight.get(key);
    const earlier = register.entities.get(lesson?.sameAs ?? '');
    if (earlier) return earlier.self;
    const entity = register.at(key);
    entity.crowd = phrase.type === 'noun' && isSeveral(phrase);
    entity.cast = isCastAtOnce(phrase);
    if (lesson) entity.learn(lesson);
    else
      entity.arrivedAfter = attention.recent.map((other) => ({
        entity: other,
        absence: attention.absence(other),
      }));
    return entity;
  }

  /** The entity for a character of the project; `found` is whom the story would have taken it for. */
  bind(character: Character, found?: Entity): Entity {
    const bound = this.bound.get(character)?.self;
    if (bound) return bound;
    const entity = found && !found.known ? found : this.register.at(character.id);
    const lesson = this.background.hindsight.get(entity.key);
    if (lesson && entity.mentions === 0) entity.learn(lesson);
    entity.becomeKnown(character);
    this.bound.set(character, entity);
    return entity;
  }

  private ownerOf(phrase: Phrase): Entity | undefined {
    return this.meanings.of(phrase.owner)[0];
  }

  private find(phrase: Phrase): Entity[] {
    const { known, survey } = this.background;
    if (known.propFor(phrase)) return [];
    const character = known.characterFor(phrase);
    const described = this.meanings.of(phrase.sameAs);
    // The reader's own earlier finds only vouch for a name; whom it means is worked out afresh.
    if (character && (character.edited || this.bound.has(character)))
      return [this.bind(character, described[0] ?? this.findAgain(phrase))];
    if (!character && !isSomeone(phrase, survey, described.length > 0)) return [];
    if (described.length > 1 && phrase.type === 'noun') return described;
    if (described.length === 1 && described[0] && !contradicts(phrase, described[0]))
      return this.redescribed(described[0], phrase);
    if (isSeveral(phrase) && phrase.type === 'noun') return this.several(phrase);
    const entity = phrase.type === 'name' ? this.named(phrase, character) : this.single(phrase);
    return entity ? [entity] : [];
  }

  private describe(entity: Entity, phrase: Phrase): void {
    this.register.describe(entity, phrase);
    const isHad = phrase.role === 'object' && phrase.verbs[0] === 'have';
    const owner = this.meanings.of(isHad ? phrase.subject : phrase.owner).find((other) => other !== entity);
    entity.owner ??= owner;
    entity.years ??= phrase.years;

    if (phrase.type === 'name' || phrase.proper || showsMind(phrase)) entity.cast = true;
    // "Mia and the zebra dance": an animal in such company is one of them.
    const pair =
      phrase.role === 'subject' && !phrase.plural && !phrase.owner
        ? this.meanings.of(phrase.joinedTo).concat(entity)
        : [];
    if (pair.some(({ cast }) => cast)) for (const one of pair) one.cast ||= !one.crowd;
    if (isTalkingThing(phrase)) entity.species ??= phrase.head;
  }

  /** A noun does not mean its own owner, its partner after "and", the subject of its clause, or one whom it names in speaking. */
  private excluded(phrase: Phrase): Entity[] {
    const { role, subject, owner, joinedTo } = phrase;
    // The pronouns of "she hugs her mother" may have been misread, and a story seldom has two mothers.
    const isUnsure =
      owner?.type === 'pronoun' && (phrase.quote !== undefined || !subject || subject.type === 'pronoun');
    if (isUnsure && ONE_TO_A_FAMILY.has(senseOf(phrase.head))) return [];
    // Nor need "their aunt" be none of those whom "their" was taken to mean.
    const owners = this.meanings.of(owner);
    const isBound = (role === 'object' || role === 'oblique') && subject?.key !== phrase.key;
    const spokenOf = phrase.others.filter(({ type, quote }) => type === 'name' && quote !== phrase.quote);
    return (owners.length > 1 ? [] : owners).concat(
      this.meanings.of(joinedTo),
      isBound ? this.meanings.ofAll(subject) : [],
      spokenOf.flatMap((name) => this.register.byName(name, []) ?? []),
    );
  }

  /** A second name or a description, which may show that two whom the story has met are one. */
  private redescribed(entity: Entity, phrase: Phrase): Entity[] {
    const isName = phrase.type === 'name';
    const isSpecific =
      isName || phrase.proper || (phrase.quote === undefined && !isIntroduced(phrase) && !phrase.plural);
    const twin = isSpecific ? this.findAgain(phrase) : undefined;
    if (isName && entity.isNamed && phrase.sameAs?.type === 'pronoun') return twin ? [twin] : [];
    if (!twin || twin === entity) return [entity];
    if (twin.hasMet(entity)) return [twin];
    if (twin.isNamed && entity.isNamed) return [isName ? twin : entity];
    const [kept, absorbed] = twin.isNamed ? [twin, entity] : [entity, twin];
    kept.absorb(absorbed);
    return [kept];
  }

  private named(phrase: Phrase, character: Character | undefined): Entity {
    const isAlias = (entity: Entity): boolean =>
      entity.labels.some(
        (label) => label.type === 'name' && this.background.known.characterFor(label) === character,
      );
    return (
      this.findAgain(phrase) ?? (character && this.attention.recent.find(isAlias)) ?? this.create(phrase)
    );
  }

  private single(phrase: Phrase): Entity | undefined {
    const { head, role, proper, determiner, namedBy } = phrase;
    const again = this.findAgain(phrase);
    if (namedBy) {
      const isNowNamed = again && !again.isNamed && !isIntroduced(phrase);
      return isNowNamed ? again : (this.findAgain(namedBy) ?? this.create(phrase));
    }
    // "Come here, child" and "Thank you, Doctor" are said to somebody who is there already.
    const isOwnName = proper && (kindOf(head) !== undefined || ONE_TO_A_FAMILY.has(senseOf(head)));
    if (role === 'vocative' && !isOwnName) return again;
    if (determiner === 'another' || phrase.modifiers.includes('other')) return this.create(phrase);
    if (determiner === 'indefinite') return this.introduced(phrase, again);
    const described =
      again ?? this.register.byDescription(phrase, this.ownerOf(phrase), this.excluded(phrase));
    const isBare = !determiner && !phrase.owner && !proper && role !== 'subject' && !RELATIONS.has(head);
    return described ?? (isBare ? undefined : this.create(phrase));
  }

  /** "A girl" is somebody new, but "a fox" or "a doctor" is often one seen before through other eyes. */
  private introduced(phrase: Phrase, again: Entity | undefined): Entity | undefined {
    const isIdle = phrase.quote !== undefined || phrase.role === 'predicate';
    if (isIdle && !kindOf(phrase.head)) return undefined;
    const isAlike =
      phrase.modifiers.length > 0 && phrase.modifiers.every((word) => again?.modifiers.has(word));
    if (again && isAlike && this.attention.absence(again) > ARRIVAL_REACH) return again;
    if (!again || again.isNamed || PLAIN_PEOPLE.has(phrase.head)) return this.create(phrase);
    return again.species || this.attention.absence(again) > ARRIVAL_REACH ? again : this.create(phrase);
  }

  private several(phrase: Phrase): Entity[] {
    const { attention, register } = this;
    const again = this.findAgain(phrase);
    const members = again?.cast && !phrase.count ? [] : knownMembers(phrase, this.ownerOf(phrase), attention);
    if (members.length > 0) return members;
    const foretold = this.background.hindsight.get(this.meanings.keyOf(phrase))?.members ?? [];
    if (foretold.length > 0) return foretold.map((key) => register.at(key).self);
    const isBare = !phrase.determiner && !phrase.owner && !phrase.count;
    const isGeneral = isBare && (phrase.quote !== undefined || phrase.role === 'predicate');
    if (isGeneral || phrase.role === 'vocative') return again ? [again] : [];
    return [again ?? synonymousCrowd(phrase, register, attention) ?? this.create(phrase)];
  }
}
