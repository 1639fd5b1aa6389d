/** One pass through a story, frame by frame, which works out whom each phrase means. */
import type { Correction } from '../../../../shared/document/reading';
import type { Speech } from '../parse/attribution';
import type { Parse } from '../parse/parse';
import type { Phrase } from '../parse/phrases';
import { PERSONS } from '../words/grammar';
import { isIntangible, seemsAbstract } from '../words/intangibles';
import { isAnimateVerb, NOISES } from '../words/verbs';
import { Attention } from './attention';
import type { Entity } from './entity';
import { Identifier, type Background } from './identify';
import {
  companions,
  resolveIt,
  resolvePlural,
  resolveSingular,
  type Company,
  type Surroundings,
} from './pronouns';
import { Conversation, type Turn } from './speakers';
import { isWearable } from './traits';

const UNTAGGED_SPEAKER_SHARE = 0.5;
const GROUP_SHARE = 0.75;
const SUBORDINATE_SHARE = 0.5;
/** Sentences for which "we" keeps its company unmentioned. */
const PARTY_LULL = 4;

export interface ResolvedFrame {
  parse: Parse;
  /** Only phrases that mean somebody are listed, and those that the author has corrected. */
  meanings: Map<Phrase, Entity[]>;
  corrected: Set<Phrase>;
  speakers: (Entity | undefined)[];
}

const isName = (phrase: Phrase): boolean =>
  (phrase.type === 'name' || phrase.proper) && !phrase.sameAs && !phrase.owner;

export class Pass {
  private readonly attention = new Attention();
  private readonly conversation = new Conversation(this.attention);
  private readonly identifier: Identifier;
  private meanings = new Map<Phrase, Entity[]>();
  private corrections = new Map<Phrase, Entity[]>();
  private narrator?: Entity;
  private company?: Company;
  /** The last "we" of the narration. */
  private party?: Company;
  private readonly thingAt = { one: -Infinity, several: -Infinity };
  private previous?: Entity;

  constructor(private readonly background: Background) {
    this.identifier = new Identifier(this.attention, background);
  }

  get entities(): Entity[] {
    return [...this.identifier.register.entities.values()];
  }

  /** `corrections` are the author's, by the phrase that each is about. */
  read(parse: Parse, corrections: Map<Phrase, Correction>): ResolvedFrame {
    this.meanings = new Map();
    this.corrections = new Map(
      [...corrections].map(([phrase, { characters }]) => [phrase, this.chosen(characters)]),
    );
    this.narrate(parse.phrases.filter(({ quote }) => quote === undefined));
    // Whom the quotations name tells who does not speak them.
    for (const { within } of parse.speeches) for (const phrase of within.filter(isName)) this.resolve(phrase);
    const speakers = parse.speeches.map((speech) => this.listen(speech));
    this.identifier.frame++;
    return { parse, meanings: this.meanings, corrected: new Set(corrections.keys()), speakers };
  }

  private chosen(ids: string[]): Entity[] {
    const { known } = this.background;
    return known.cast
      .filter(({ id }) => ids.includes(id))
      .map((character) => {
        const met = this.entities.find(
          (entity) =>
            entity.self === entity &&
            [...entity.labels.values()].some(({ text }) => known.named(text) === character),
        );
        return this.identifier.bind(character, character.narrator ? this.narrator : met);
      });
  }

  private readonly meant = (phrase?: Phrase): Entity[] =>
    (phrase && this.meanings.get(phrase)?.map(({ self }) => self)) ?? [];

  /** With those whom "and" joins to it. */
  private allMeant(phrase?: Phrase): Entity[] {
    const entities: Entity[] = [];
    for (let part = phrase; part; part = part.joinedTo) entities.unshift(...this.meant(part));
    return entities;
  }

  private narrate(phrases: Phrase[]): void {
    const early: Phrase[] = [];
    for (const [index, phrase] of phrases.entries()) {
      if (phrase.sentence !== phrases[index - 1]?.sentence) this.attention.now++;
      this.attention.isOpening = index === 0;
      if (!this.resolve(phrase) && /^s?he$/.test(PERSONS.get(phrase.head) ?? '')) early.push(phrase);
    }
    // "When she woke, Mia was hungry"; or a story that never says who "she" is.
    for (const phrase of early) {
      if (this.resolve(phrase) || phrase.role !== 'subject') continue;
      const entity = this.identifier.create(phrase);
      entity.sex = phrase.head === 'she' ? 'she' : 'he';
      this.record(phrase, [entity]);
    }
  }

  private listen(speech: Speech): Entity | undefined {
    const turn = this.conversation.turn(speech, this.meant);
    const isNoise = speech.tag?.verbs.every((verb) => NOISES.has(verb)) && speech.within.length === 0;
    if (turn.speaker && !isNoise) Object.assign(turn.speaker, { cast: true, speaks: true });
    if (turn.speaker && !speech.tag)
      this.attention.notice(turn.speaker, { role: 'subject' }, UNTAGGED_SPEAKER_SHARE);
    for (const phrase of speech.within)
      if (isName(phrase) && speech.tag) for (const other of this.meant(phrase)) turn.speaker?.met.add(other);
    const quoted: Entity[] = [];
    for (const phrase of speech.within) {
      if (!isName(phrase)) this.resolve(phrase, turn, quoted);
      if (phrase.role !== 'vocative')
        quoted.push(...this.meant(phrase).filter((entity) => !quoted.includes(entity)));
    }
    return turn.speaker;
  }

  private resolve(phrase: Phrase, turn?: Turn, quoted: Entity[] = []): boolean {
    const entities =
      this.corrections.get(phrase) ??
      (phrase.type === 'pronoun'
        ? this.pronoun(phrase, turn, quoted)
        : this.identifier.identify(phrase, this.meant));
    if (entities.length > 0) this.record(phrase, entities);
    else if (phrase.type === 'noun') this.noticeThing(phrase);
    return entities.length > 0;
  }

  private record(phrase: Phrase, entities: Entity[]): void {
    this.meanings.set(phrase, entities);
    if (
      phrase.role === 'subject' &&
      phrase.quote === undefined &&
      !phrase.sameAs &&
      !phrase.joinedTo &&
      !phrase.subordinate
    )
      this.attention.fade();
    for (const entity of entities) {
      this.attention.notice(
        entity,
        phrase,
        phrase.sameAs ? 0 : entities.length > 1 ? GROUP_SHARE : phrase.subordinate ? SUBORDINATE_SHARE : 1,
      );
      if (phrase.type !== 'pronoun' || phrase.role !== 'owner')
        for (const other of [...this.allMeant(phrase.subject), ...this.meant(phrase.joinedTo)])
          entity.met.add(other);
      entity.mentions++;
      if (phrase.role === 'subject' && phrase.quote === undefined && !phrase.sameAs) entity.actions++;
      if (phrase.type === 'pronoun') for (const word of phrase.modifiers) entity.modifiers.add(word);
    }
    this.previous = entities[0];
    const members = this.allMeant(phrase);
    if (phrase.quote === undefined && (members.length > 1 || members[0]?.crowd)) {
      const company = { members, at: this.attention.now };
      if (members.some(({ narrator }) => narrator)) this.party = company;
      else if (members.some(({ cast }) => cast) || phrase.role === 'subject') this.company = company;
      else this.thingAt.several = this.attention.now;
    }
  }

  private noticeThing(phrase: Phrase): void {
    if (isWearable(phrase)) {
      const isWorn = /^(?:wear|have|put)$/.test(phrase.verbs[0] ?? '') && phrase.role !== 'subject';
      const isAttached = phrase.preposition === 'in' || phrase.preposition === 'with';
      const wearer =
        this.meant(phrase.owner)[0] ??
        (isWorn
          ? this.meant(phrase.subject)[0]
          : isAttached && !phrase.owner && phrase.determiner !== 'definite'
            ? this.previous
            : undefined);
      if (phrase.quote === undefined) wearer?.belongings.push(phrase);
    }
    if (isIntangible(phrase.head) || (phrase.role === 'oblique' && seemsAbstract(phrase.head))) return;
    if (
      phrase.role === 'oblique' &&
      /^(?:in|on|at|into|through|across|among|from)$/.test(phrase.preposition ?? '')
    )
      return;
    this.thingAt[phrase.plural || phrase.joinedTo ? 'several' : 'one'] = this.attention.now;
  }

  private pronoun(phrase: Phrase, turn: Turn | undefined, quoted: Entity[]): Entity[] {
    const { attention } = this;
    const present = [turn?.speaker, turn?.listener].flatMap((entity) => entity?.self ?? []);
    const around: Surroundings = {
      subject: this.allMeant(phrase.subject),
      present: present.slice(0, 1),
      quoted,
    };
    const person = PERSONS.get(phrase.head);
    switch (person) {
      case 'I':
        return [turn ? (turn.speaker ?? []) : Object.assign(this.theNarrator(phrase), { cast: true })].flat();
      case 'you':
        return [turn?.listener ?? []].flat();
      case 'we':
        return turn ? (turn.speaker ? present : []) : this.we(phrase);
      case 'everyone':
        return phrase.subordinate || turn ? [] : this.everyone();
      case 'they':
        return resolvePlural(
          phrase,
          { ...around, present },
          attention,
          this.company,
          attention.now - this.thingAt.several,
        );
      case 'she':
      case 'he': {
        const named = phrase.objects.flatMap((object) => this.identifier.findAgain(object, this.meant) ?? []);
        const entity =
          resolveSingular(phrase, person, { ...around, present: [...present, ...named] }, attention) ??
          resolveSingular(phrase, person, around, attention);

        return entity ? [entity] : [];
      }
      default: {
        const entity = resolveIt(phrase, { ...around, present }, attention, attention.now - this.thingAt.one);
        if (entity) entity.votes.it++;
        return entity ? [entity] : [];
      }
    }
  }

  private theNarrator(phrase: Phrase): Entity {
    const known = this.background.known.cast.find(({ narrator, edited }) => narrator && edited);
    if (!this.narrator) {
      this.narrator = known ? this.identifier.bind(known) : this.identifier.create(phrase);
      // A "we" alone may be an advertiser's or a teacher's, with nobody to draw.
      this.narrator.cast =
        known !== undefined || this.background.hindsight.get(this.narrator.key)?.cast === true;
    }
    this.narrator.narrator = true;
    return this.narrator.self;
  }

  private we(phrase: Phrase): Entity[] {
    // The "we see" of a script is the audience.
    const isWatching = phrase.verbs.some((verb) => /^(?:see|hear|follow|cut|watch)$/.test(verb));
    const narrator = this.theNarrator(phrase);
    const isActing =
      phrase.role === 'subject' &&
      !isWatching &&
      phrase.verbs.some((verb) => isAnimateVerb(verb) || verb === 'go');
    if (isActing && this.attention.recent().every(({ isNamed }) => !isNamed)) narrator.cast = true;
    if (!narrator.cast) return [];
    if (phrase.role === 'owner') return [narrator];
    const { attention, party } = this;
    const others = companions(attention, [narrator], 1).filter((entity) => attention.absence(entity) <= 6);
    const isStillThere = (entity: Entity): boolean =>
      !entity.narrator && attention.absence(entity) <= PARTY_LULL;
    const isSameParty = party && (party.members.some(isStillThere) || others.length === 0);
    return isSameParty ? party.members : [narrator, ...others];
  }

  private everyone(): Entity[] {
    const recent = this.attention
      .recent()
      .filter((entity) => entity.cast && this.attention.absence(entity) <= 12);
    const crowd = recent.find((entity) => entity.crowd);
    return crowd ? [crowd] : recent.length > 1 ? recent.slice(0, 6).reverse() : [];
  }
}
