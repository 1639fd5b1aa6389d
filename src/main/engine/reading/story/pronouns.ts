/** Sends each pronoun to whatever resolves its kind, and keeps the narrator. */
import type { Character } from '../../../../shared/document/character';
import { likeliest } from '../judge/judge';
import type { Speech } from '../parse/attribution';
import type { Parse } from '../parse/parse';
import type { Phrase } from '../parse/phrases';
import { PERSONS, PLACE_PREPOSITIONS } from '../words/grammar';
import { BODY_PARTS, isIntangible, seemsAbstract } from '../words/intangibles';
import { isAnimateVerb, WATCHING_VERBS } from '../words/verbs';
import type { Attention } from './attention';
import { standingOf } from './cues';
import { agreementOf, type Entity, type Sex } from './entity';
import type { Background, Identifier } from './identify';
import type { Meanings } from './meanings';
import { Companies } from './plural';
import { Ballot } from './sexes';
import { fitOf, isPossible, placeOf, resolveIt, type Surroundings } from './singular';
import type { Conversation, Turn } from './speakers';
import { turnCues } from './tags';

/** The quotation that a pronoun is in. */
export interface Utterance extends Turn {
  /** Those whom it has mentioned so far. */
  quoted: Entity[];
}

const listed = (...entities: (Entity | undefined)[]): Entity[] =>
  entities.filter((entity) => entity !== undefined);

const LOOK_AHEAD = 6;
/** Between two of one sex, a writer leans on what was just said more than the judge, which is blind to sex, expects. */
const RECENCY = 0.5;
const CONTINUITY = 2;

export class Pronouns {
  readonly ballots: Ballot[] = [];
  /** The quotation that each phrase of the frame is the tag of. */
  private tags = new Map<Phrase | undefined, number>();
  private speeches: Speech[] = [];
  /** The phrases that follow each of the frame's. */
  private upcoming = new Map<Phrase, Phrase[]>();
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
    private readonly conversation: Conversation,
  ) {
    this.companies = new Companies(attention, background.judge);
    this.knownNarrator = background.known.cast.find(({ narrator, edited }) => narrator && edited);
  }

  nextFrame({ speeches, phrases }: Parse): void {
    this.speeches = speeches;
    this.upcoming = new Map(
      phrases.map((phrase, index) => [phrase, phrases.slice(index + 1, index + 1 + LOOK_AHEAD)]),
    );
    this.tags = new Map(speeches.map(({ tag }, index) => [tag, index]));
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
      case 'he':
        return listed(this.sexed(phrase, person, { ...around, excluded: listed(speaker) }, listener));
      default:
        return listed(resolveIt(phrase, around, attention, attention.now - thingAt.one));
    }
  }

  /** Also counts the pronoun towards the sex of those whom it may mean. */
  private sexed(phrase: Phrase, sex: Sex, around: Surroundings, listener?: Entity): Entity | undefined {
    const { attention } = this;
    // "She lifts Efua" is not Efua.
    const others = phrase.others.map(
      (other) =>
        this.meanings.of(other)[0] ??
        (other.type === 'pronoun' ? undefined : this.identifier.findAgain(other)),
    );
    const tagOf = this.tags.get(phrase);
    const lastSubjects = this.meanings.of(attention.subject);
    // In "When Hyena saw it, he was cross", the clause that hangs on the other comes first.
    const link = `${attention.subject?.sentence === phrase.sentence},${attention.subject?.subordinate},${phrase.subordinate}`;
    const options = attention.recent
      .filter((entity) => isPossible(phrase, entity, around))
      .map((entity) => {
        const turn = this.conversation.turnOf(entity);
        const next = this.upcoming.get(phrase)?.find((later) => entity.answersTo(later));
        const cues = [
          standingOf(entity, attention),
          fitOf(phrase, entity, around, attention),
          tagOf === undefined ? {} : turnCues(entity, this.speeches, tagOf, this.meanings),
          {
            namedNext: next && `${next.role},${Math.min(next.sentence - phrase.sentence, 2)}`,
            lastSubject: lastSubjects.includes(entity) && link,
            other: others.includes(entity),
            listens: entity === listener,
            turn: tagOf !== 0 && turn,
            tagTurn: tagOf === 0 && turn,
          },
        ];
        return { entity, cues };
      });
    const chances = this.background.judge.weigh(
      { kind: 'pronoun', frame: attention.frame, phrase, tagOf, leader: attention.leaders[0] },
      options,
      { ...placeOf(phrase, around, attention), tag: tagOf !== undefined },
    );
    const actor = phrase.role === 'subject' && phrase.quote === undefined && attention.leaders[0];
    const fitting = chances.map(({ entity, chance }) => ({
      entity,
      chance:
        chance *
        agreementOf(sex, entity.leaning) *
        attention.score(entity) ** RECENCY *
        (entity === actor ? CONTINUITY : 1),
    }));
    const best = likeliest(fitting);
    const free = fitting.filter(
      ({ entity }) => !others.includes(entity) && (entity.likelySex ?? sex) === sex,
    );
    const meant = best && others.includes(best.entity) ? (likeliest(free) ?? best) : best;
    const ballot = new Ballot(sex, chances);
    ballot.count();
    this.ballots.push(ballot);
    return meant?.entity;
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
