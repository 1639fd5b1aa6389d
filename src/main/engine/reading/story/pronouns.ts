/** Sends each pronoun to whatever resolves its kind, and keeps the narrator. */
import type { Character } from '../../../../shared/document/character';
import type { Phrase } from '../parse/phrases';
import { PERSONS, PLACE_PREPOSITIONS } from '../words/grammar';
import { BODY_PARTS, isIntangible, seemsAbstract } from '../words/intangibles';
import { isAnimateVerb, WATCHING_VERBS } from '../words/verbs';
import type { Attention } from './attention';
import { Companies } from './companies';
import type { Entity } from './entity';
import type { SexedPronouns } from './he-and-she';
import type { Background, Identifier } from './identify';
import type { Meanings } from './meanings';
import { resolveIt } from './singular';
import type { Turn } from './speakers';

/** The quotation that a pronoun is in. */
export interface Utterance extends Turn {
  /** Those whom it has mentioned so far. */
  quoted: Entity[];
}

const listed = (...entities: (Entity | undefined)[]): Entity[] =>
  entities.filter((entity) => entity !== undefined);

export class Pronouns {
  private readonly companies: Companies;
  private readonly knownNarrator?: Character;
  private narrator?: Entity;
  /** When things were last mentioned, which "it" and "they" may mean. */
  private readonly thingAt = { one: -Infinity, several: -Infinity };

  constructor(
    private readonly attention: Attention,
    private readonly meanings: Meanings,
    private readonly identifier: Identifier,
    private readonly background: Background,
    private readonly sexed: SexedPronouns,
  ) {
    this.companies = new Companies(attention, background.judge);
    this.knownNarrator = background.known.cast.find(({ narrator, edited }) => narrator && edited);
  }

  noticeThing({ head, role, preposition = '', plural, joinedTo }: Phrase): void {
    const isSetting = role === 'oblique' && (PLACE_PREPOSITIONS.has(preposition) || seemsAbstract(head));
    if (!isSetting && (!isIntangible(head) || (plural && BODY_PARTS.has(head))))
      this.thingAt[plural || joinedTo ? 'several' : 'one'] = this.attention.now;
  }

  /** Several who are spoken of as one. A passing herd is only so many things. */
  noticeCompany(phrase: Phrase, members: Entity[]): void {
    if (phrase.role === 'subject' || members.some(({ cast }) => cast))
      this.companies.notice(members, phrase.type !== 'pronoun');
    else this.thingAt.several = this.attention.now;
  }

  resolve(phrase: Phrase, utterance?: Utterance): Entity[] {
    const { attention, companies, thingAt } = this;
    const { speaker, listener, quoted = [] } = utterance ?? {};
    const around = {
      subject: this.meanings.ofAll(phrase.subject),
      excluded: listed(speaker, listener),
      quoted,
    };
    const person = PERSONS.get(phrase.head);
    switch (person) {
      case 'I':
        return listed(utterance ? speaker : this.theNarrator(phrase, true));
      case 'you':
        return listed(listener);
      case 'we':
        return utterance ? listed(speaker, speaker && listener) : this.we(phrase);
      case 'everyone':
        return utterance || phrase.subordinate || phrase.figurative ? [] : companies.everyone(phrase);
      case 'they':
        return companies.they(phrase, around, attention.now - thingAt.several);
      case 'she':
      case 'he': {
        const bystanders = { others: this.othersIn(phrase), listener };
        return listed(
          this.sexed.resolve(phrase, person, { ...around, excluded: listed(speaker) }, bystanders),
        );
      }
      default:
        return listed(resolveIt(phrase, around, attention, attention.now - thingAt.one));
    }
  }

  /** These may come later in the clause, and so not be resolved yet. */
  private othersIn({ others }: Phrase): Entity[] {
    const meantBy = (other: Phrase): Entity | undefined =>
      this.meanings.of(other)[0] ?? (other.type === 'pronoun' ? undefined : this.identifier.findAgain(other));
    return listed(...others.map(meantBy));
  }

  /** There is a narrator to draw only if `isShown` at some point in the story. */
  private theNarrator(phrase: Phrase, isShown: boolean): Entity | undefined {
    const { identifier, knownNarrator } = this;
    if (!this.narrator) {
      this.narrator = knownNarrator ? identifier.bind(knownNarrator) : identifier.create(phrase);
      this.narrator.narrator = true;
      this.narrator.cast =
        knownNarrator !== undefined || this.background.hindsight.get(this.narrator.key)?.cast === true;
    }
    const narrator = this.narrator.self;
    narrator.cast ||= isShown;
    return narrator.cast ? narrator : undefined;
  }

  /** A "we" with no "I" may be an advertiser's, a teacher's or a film's audience. */
  private we(phrase: Phrase): Entity[] {
    const isDeed = (verb: string): boolean =>
      (isAnimateVerb(verb) || verb === 'go') && !WATCHING_VERBS.has(verb);
    const isActing = phrase.role === 'subject' && phrase.verbs.some(isDeed);
    const narrator = this.theNarrator(
      phrase,
      isActing && !this.attention.recent.some(({ isNamed }) => isNamed),
    );
    return narrator && phrase.role !== 'owner' ? this.companies.we(phrase, narrator) : listed(narrator);
  }
}
