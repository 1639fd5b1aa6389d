/** One pass through a story, frame by frame, which works out whom each phrase means. */
import type { Character } from '../../../../shared/document/character';
import { isNamelike } from '../parse/apposition';
import type { Speech } from '../parse/attribution';
import type { Parse } from '../parse/parse';
import { isIntroduced, type Phrase } from '../parse/phrases';
import { NOISES, WEARING_VERBS } from '../words/verbs';
import { Attention } from './attention';
import type { Ballot } from './ballots';
import type { Entity } from './entity';
import { SexedPronouns } from './he-and-she';
import { Identifier, type Background } from './identify';
import { Meanings } from './meanings';
import { Pronouns, type Utterance } from './pronouns';
import { Conversation, type Turn } from './speakers';
import { isWearable } from './traits';

/** The share of a subject's salience that each of these gets. */
const SHARE = { member: 0.55, subordinate: 0.5, untaggedSpeaker: 0.5 };

/** The characters that the author says a phrase means, each with the key of its entity. */
export type Rulings = Map<Phrase, { character: Character; key: string }[]>;

export interface ResolvedFrame {
  parse: Parse;
  rulings: Rulings;
  /** Only phrases that mean somebody are listed. */
  meanings: Map<Phrase, Entity[]>;
  speakers: (Entity | undefined)[];
}

const isPlainName = (phrase: Phrase): boolean => isNamelike(phrase) && !phrase.sameAs;

function shareOf(phrase: Phrase, entities: Entity[]): number {
  if (phrase.sameAs) return 0;
  if (entities.length > 1) return SHARE.member;
  // "They lived on a rich man's land" is not about him.
  if (phrase.role === 'owner' && isIntroduced(phrase)) return SHARE.subordinate;
  return phrase.subordinate ? SHARE.subordinate : 1;
}

export class Pass {
  private readonly attention = new Attention();
  private readonly meanings = new Meanings();
  private readonly conversation: Conversation;
  private readonly identifier: Identifier;
  private readonly sexed: SexedPronouns;
  private readonly pronouns: Pronouns;
  private rulings: Rulings = new Map();
  /** The last few whom this sentence has called by a name or noun. */
  private lastNamed: Entity[] = [];

  constructor(background: Background) {
    this.conversation = new Conversation(this.attention, this.meanings, background.judge);
    this.identifier = new Identifier(this.attention, this.meanings, background);
    this.sexed = new SexedPronouns(this.attention, this.meanings, this.conversation, background.judge);
    this.pronouns = new Pronouns(this.attention, this.meanings, this.identifier, background, this.sexed);
  }

  get entities(): Entity[] {
    return [...this.identifier.register.entities.values()];
  }

  get ballots(): Ballot[] {
    return this.sexed.ballots;
  }

  get cast(): Entity[] {
    return this.entities.filter((entity) => entity.self === entity && entity.cast && entity.mentions > 0);
  }

  /** The narration comes first, since a tag may follow its quotation, and "I" depends on the tag. */
  read(parse: Parse, opensScene: boolean, rulings: Rulings = new Map()): ResolvedFrame {
    this.meanings.nextFrame();
    this.rulings = rulings;
    this.attention.nextFrame();
    if (opensScene) this.attention.nextScene();
    this.sexed.nextFrame(parse);
    this.narrate(parse.phrases.filter(({ quote }) => quote === undefined));
    // Whom the quotations name tells who does not speak them.
    for (const { within } of parse.speeches)
      for (const phrase of within.filter(isPlainName)) this.resolve(phrase);
    const speakers = parse.speeches.map((speech) =>
      this.listen(speech, this.conversation.turn(speech, parse.speeches)),
    );
    return { parse, rulings, meanings: this.meanings.found, speakers };
  }

  private narrate(phrases: Phrase[]): void {
    const early: Phrase[] = [];
    phrases.forEach((phrase, index) => {
      if (phrase.sentence !== phrases[index - 1]?.sentence) {
        this.attention.nextSentence();
        this.lastNamed = [];
      }
      this.attention.isOpening = index === 0;
      const isFound = this.resolve(phrase).length > 0 || this.rulings.has(phrase);
      if (!isFound && /^(?:s?he|his|her)$/.test(phrase.head)) early.push(phrase);
      if (phrase.role === 'subject') this.attention.subject = phrase;
    });
    // "When she woke, Mia was hungry"; or a story that never says who "she" is.
    for (const phrase of early) {
      if (this.resolve(phrase).length > 0 || phrase.role !== 'subject') continue;
      const entity = this.identifier.create(phrase);
      entity.sex = phrase.head === 'she' ? 'she' : 'he';
      this.record(phrase, [entity]);
    }
  }

  private listen(speech: Speech, turn: Turn): Entity | undefined {
    const { tag, within } = speech;
    const utterance: Utterance = { ...turn, quoted: [] };
    const { speaker, quoted } = utterance;
    const isNoise = within.length === 0 && tag?.verbs.every((verb) => NOISES.has(verb));
    if (speaker && !isNoise) speaker.cast = speaker.speaks = true;
    if (speaker) speaker.trail.spokeAt = this.attention.now;
    if (speaker && !tag) this.attention.notice(speaker, { role: 'subject' }, SHARE.untaggedSpeaker);
    for (const phrase of within) {
      const isNamed = isPlainName(phrase);
      for (const entity of isNamed ? this.meanings.of(phrase) : this.resolve(phrase, utterance)) {
        if (isNamed && tag) speaker?.met.add(entity);
        if (phrase.role !== 'vocative' && !quoted.includes(entity)) quoted.push(entity);
      }
    }
    return speaker;
  }

  private resolve(phrase: Phrase, utterance?: Utterance): Entity[] {
    const { identifier } = this;
    const entities =
      this.rulings
        .get(phrase)
        ?.map(({ character, key }) => identifier.bind(character, identifier.register.at(key).self)) ??
      (phrase.type === 'pronoun' ? this.pronouns.resolve(phrase, utterance) : identifier.identify(phrase));
    if (entities.length > 0) this.record(phrase, entities);
    else if (phrase.type === 'noun') {
      this.pronouns.noticeThing(phrase);
      if (!utterance && isWearable(phrase)) this.wearerOf(phrase)?.addBelonging(phrase);
    }
    return entities;
  }

  private record(phrase: Phrase, entities: Entity[]): void {
    const { role, type, quote, sameAs, joinedTo } = phrase;
    const acts = role === 'subject' && quote === undefined && !sameAs;
    const company = this.meanings.ofAll(phrase.subject).concat(this.meanings.of(joinedTo));
    this.meanings.found.set(phrase, entities);
    if (acts && !joinedTo && !phrase.subordinate) this.attention.nextSubject(entities, phrase.hasPartner);
    for (const entity of entities) {
      this.attention.notice(entity, phrase, shareOf(phrase, entities));
      this.attention.track(entity, phrase, entities.length > 1 || phrase.hasPartner);
      if (acts && phrase.verbs.some((verb) => verb !== 'be')) entity.actions++;
      if (type !== 'pronoun' || role !== 'owner') for (const other of company) entity.met.add(other);
      if (quote === undefined) for (const word of phrase.attributes) entity.attributes.add(word);
    }
    if (type !== 'pronoun' && quote === undefined && !sameAs) {
      for (const other of this.lastNamed) entities[0]?.met.add(other);
      this.lastNamed = this.lastNamed.concat(entities).slice(-4);
    }
    if (quote === undefined) this.noticeCompany(phrase);
  }

  /** "Mia and Theo", "the villagers", or "Mia went with her parents". */
  private noticeCompany(phrase: Phrase): void {
    const isAccompanying =
      phrase.preposition === 'with' && !phrase.sameAs && this.meanings.of(phrase)[0]?.cast;
    const members = [
      ...new Set([
        ...this.meanings.ofAll(isAccompanying ? phrase.subject : undefined),
        ...this.meanings.ofAll(phrase),
      ]),
    ];
    if (members.length > 1 || members[0]?.crowd) this.pronouns.noticeCompany(phrase, members);
  }

  /** "her coat", "she wore a coat", "a girl in a coat". */
  private wearerOf({ owner, subject, role, verbs, preposition, determiner }: Phrase): Entity | undefined {
    if (owner) return this.meanings.of(owner)[0];
    if (role !== 'subject' && WEARING_VERBS.has(verbs[0] ?? '')) return this.meanings.of(subject)[0];
    const isAttached = (preposition === 'in' || preposition === 'with') && determiner !== 'definite';
    return isAttached ? this.attention.recent[0] : undefined;
  }
}
