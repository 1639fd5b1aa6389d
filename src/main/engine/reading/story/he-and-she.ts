/** Whom "he" and "she" mean. */
import { findProp } from '../../../../shared/art/props/catalogue';
import { likeliest, type Chance, type Cues, type Judge } from '../judge/judge';
import type { Speech } from '../parse/attribution';
import type { Parse } from '../parse/parse';
import type { Phrase } from '../parse/phrases';
import { NEAR_SELF } from '../words/grammar';
import { BODY_PARTS } from '../words/intangibles';
import { RELATIONS } from '../words/people';
import type { Attention } from './attention';
import { Ballot } from './ballots';
import { standingOf, verbCue } from './cues';
import { agreementOf, type Entity, type Sex } from './entity';
import type { Meanings } from './meanings';
import { isPossible, isReflexive, type Surroundings } from './singular';
import type { Conversation } from './speakers';
import { turnCues } from './turn-cues';

/** How many of the phrases after a pronoun may name somebody. */
const LOOK_AHEAD = 6;
/**
 * The judge is blind to sex. Between two of one sex, a writer leans more than it expects on who was just mentioned, by
 * this power of salience, and on who last acted, by this factor.
 */
const LEANING = { recency: 0.5, actor: 2 };
/** The share of all chance that goes by salience alone, so that the judge never rules out who was just mentioned. */
const DOUBT = 0.1;
/** In "A crab steals her hat", a passing animal is seldom the "her". */
const PASSING_ANIMAL = 0.3;

export interface Bystanders {
  /** Whom the same clause or quotation means by other words: "She lifts Efua" is not Efua. */
  others: Entity[];
  listener?: Entity;
}

const roleOf = (phrase: Phrase): string => (isReflexive(phrase) ? 'reflexive' : phrase.role);

function ownedCue({ owns }: Phrase): string | undefined {
  if (!owns) return undefined;
  if (BODY_PARTS.has(owns)) return 'body';
  return RELATIONS.has(owns) ? 'kin' : 'thing';
}

export class SexedPronouns {
  /** Each pronoun counts towards the sex of those whom it may mean. */
  readonly ballots: Ballot[] = [];
  private speeches: Speech[] = [];
  private phrases: Phrase[] = [];
  private positions = new Map<Phrase, number>();
  /** The quotation that each tag of the frame belongs to. */
  private tags = new Map<Phrase | undefined, number>();

  constructor(
    private readonly attention: Attention,
    private readonly meanings: Meanings,
    private readonly conversation: Conversation,
    private readonly judge: Judge,
  ) {}

  nextFrame({ speeches, phrases }: Parse): void {
    [this.speeches, this.phrases] = [speeches, phrases];
    this.positions = new Map(phrases.map((phrase, index) => [phrase, index]));
    this.tags = new Map(speeches.map(({ tag }, index) => [tag, index]));
  }

  resolve(phrase: Phrase, sex: Sex, around: Surroundings, bystanders: Bystanders): Entity | undefined {
    const { attention } = this;
    const tagOf = this.tags.get(phrase);
    const options = attention.recent
      .filter((entity) => isPossible(phrase, entity, around))
      .map((entity) => ({
        entity,
        cues: [
          standingOf(entity, attention),
          this.clauseCues(phrase, entity, around),
          this.passageCues(phrase, entity, bystanders),
          tagOf === undefined ? {} : turnCues(entity, this.speeches, tagOf, this.meanings),
        ],
      }));
    const judged = this.judge.weigh(
      { kind: 'pronoun', frame: attention.frame, phrase, tagOf, leader: attention.leaders[0] },
      options,
      this.placeCues(phrase, around),
    );
    const salience = judged.reduce((sum, { entity }) => sum + attention.score(entity), 0);
    const chances = judged.map(({ entity, chance }) => ({
      entity,
      chance: chance * (1 - DOUBT) + (DOUBT * attention.score(entity)) / salience,
    }));
    const meant = this.choose(phrase, sex, chances, bystanders.others);
    const ballot = new Ballot(sex, chances);
    ballot.count();
    this.ballots.push(ballot);
    return meant;
  }

  private choose(phrase: Phrase, sex: Sex, chances: Chance[], others: Entity[]): Entity | undefined {
    const { attention } = this;
    const actor = phrase.role === 'subject' && phrase.quote === undefined && attention.leaders[0];
    const fitOf = (entity: Entity): number => {
      if (entity.species && !entity.cast) return findProp(phrase.owns ?? '') ? PASSING_ANIMAL : 1;
      return entity === actor ? LEANING.actor : 1;
    };
    const fitting = chances.map(({ entity, chance }) => ({
      entity,
      chance:
        chance *
        fitOf(entity) *
        agreementOf(sex, entity.leaning) *
        attention.score(entity) ** LEANING.recency,
    }));
    const best = likeliest(fitting)?.entity;
    if (!best || !others.includes(best)) return best;
    const free = fitting.filter(
      ({ entity }) => !others.includes(entity) && (entity.likelySex ?? sex) === sex,
    );
    return likeliest(free)?.entity ?? best;
  }

  /** What the pronoun's own place says, whoever it may mean. */
  private placeCues(phrase: Phrase, { subject }: Surroundings): Cues {
    const { attention } = this;
    const isMidSentence = !attention.isOpening && attention.subject?.sentence === phrase.sentence;
    return {
      role: roleOf(phrase),
      subordinate: phrase.subordinate,
      unreal: phrase.unreal,
      quoted: phrase.quote !== undefined,
      tag: this.tags.has(phrase),
      opening: attention.isOpening,
      verb: verbCue(phrase.verbs.at(-1)),
      nearSelf: NEAR_SELF.has(phrase.preposition ?? ''),
      owns: ownedCue(phrase),
      hasSubject: subject.length > 0,
      after: isMidSentence && (verbCue(attention.subject?.verbs.at(-1)) ?? 'nothing'),
    };
  }

  /** How well somebody suits the pronoun's clause. */
  private clauseCues(phrase: Phrase, entity: Entity, { subject, quoted }: Surroundings): Cues {
    const { last, trail } = entity;
    const [role, absence] = [roleOf(phrase), this.attention.absence(entity)];
    return {
      subjectOf: subject.includes(entity) && role,
      ownsSubject: phrase.subject?.owner !== undefined && subject[0]?.owner?.self === entity && role,
      justQuoted: quoted.includes(entity),
      roles: absence <= 1 && `${last?.role},${role},${absence}`,
      hasOwned: phrase.owns !== undefined && trail.words.has(phrase.owns),
      hasDone: phrase.role === 'subject' && phrase.verbs.some((verb) => trail.words.has(verb)),
      sameVerb: phrase.verbs.some((verb) => verb !== 'be' && last?.verbs.includes(verb)),
    };
  }

  /** Where somebody comes in the clauses and speech on either side. */
  private passageCues(phrase: Phrase, entity: Entity, { others, listener }: Bystanders): Cues {
    const { subject } = this.attention;
    const from = (this.positions.get(phrase) ?? 0) + 1;
    const next = this.phrases.slice(from, from + LOOK_AHEAD).find((later) => entity.answersTo(later));
    const turn = this.conversation.turnOf(entity);
    const isFirstTag = this.tags.get(phrase) === 0;
    return {
      namedNext: next && `${next.role},${Math.min(next.sentence - phrase.sentence, 2)}`,
      lastSubject:
        this.meanings.of(subject).includes(entity) &&
        `${subject?.sentence === phrase.sentence},${subject?.subordinate},${phrase.subordinate}`,
      other: others.includes(entity),
      listens: entity === listener,
      turn: !isFirstTag && turn,
      tagTurn: isFirstTag && turn,
    };
  }
}
