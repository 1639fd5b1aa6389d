/** Whom "they", "we" and "everyone" mean. */
import type { Phrase } from '../parse/phrases';
import { NEAR_SELF } from '../words/grammar';
import { STATIVE_VERBS } from '../words/verbs';
import type { Attention } from './attention';
import type { Entity } from './entity';
import { isReflexive, type Surroundings } from './singular';

/** One more is counted in if nearly as salient as the last that is needed. */
const COMPANION_SHARE = 0.9;
/** Sentences for which somebody unmentioned still counts as there. */
const LULL = { party: 4, companion: 6, everyone: 12 };
const MOST_OF_EVERYONE = 6;

export class Companies {
  /** The last several who were spoken of as one, and when. */
  private company: Entity[] = [];
  private companyAt = -Infinity;
  /** The last "we" of the narration. */
  private party: Entity[] = [];

  constructor(private readonly attention: Attention) {}

  notice(members: Entity[]): void {
    if (members.some(({ narrator }) => narrator)) this.party = members;
    else [this.company, this.companyAt] = [members, this.attention.now];
  }

  /** `thingsAbsence` is the number of sentences since several things, which "they" may mean too. */
  they(phrase: Phrase, { subject, excluded }: Surroundings, thingsAbsence: number): Entity[] {
    const { attention } = this;
    const areSeveral = (some: Entity[]): boolean => some.length > 1 || some[0]?.crowd === true;
    // "They take the dog with them", unless there are things that "them" could be.
    const isNearSelf =
      phrase.subject?.type === 'pronoun' && NEAR_SELF.has(phrase.preposition ?? '') && thingsAbsence > 1;
    if (areSeveral(subject) && (phrase.role === 'owner' || isReflexive(phrase) || isNearSelf)) return subject;
    const isObject = phrase.role === 'object' || phrase.role === 'oblique';
    const except = isObject ? [...excluded, ...subject] : excluded;
    const company = this.company.map(({ self }) => self).filter((entity) => !except.includes(entity));
    const absence = areSeveral(company) ? attention.now - this.companyAt : Infinity;
    const isActing = phrase.role === 'subject' && !phrase.verbs.every((verb) => STATIVE_VERBS.has(verb));
    const areThingsNearer = thingsAbsence < absence && thingsAbsence <= (isObject ? 3 : 1);
    // In "Theo feeds the hens. They follow him", he is not among them.
    if (areThingsNearer && (!isActing || phrase.others.length > 0) && phrase.head !== 'both') return [];
    if (absence <= 1) return company;
    const others = this.companions(2, except);
    const newer = others.filter((entity) => attention.absence(entity) < absence);
    const isOvertaken = company[0]?.crowd
      ? newer.length > 1
      : newer.some((entity) => !company.includes(entity));
    if (absence < Infinity && !isOvertaken) return company;
    const single = attention.recent
      .filter(({ known }) => known?.edited && known.pronoun === 'they')
      .slice(0, 1);
    return others.length > 0 ? others : single;
  }

  we(narrator: Entity): Entity[] {
    const { attention, party } = this;
    const others = this.companions(1, []).filter((entity) => attention.absence(entity) <= LULL.companion);
    const isStillThere = (entity: Entity): boolean =>
      !entity.narrator && attention.absence(entity) <= LULL.party;
    return party.length > 0 && (party.some(isStillThere) || others.length === 0)
      ? party
      : [narrator, ...others];
  }

  everyone(): Entity[] {
    const there = this.attention.recent.filter(
      (entity) => entity.cast && this.attention.absence(entity) <= LULL.everyone,
    );
    const crowd = there.find((entity) => entity.crowd);
    if (crowd) return [crowd];
    return there.length > 1 ? there.slice(0, MOST_OF_EVERYONE).reverse() : [];
  }

  /** The `least` or more characters most in mind, in the order in which they came; none if there are fewer. */
  private companions(least: number, except: Entity[]): Entity[] {
    const { attention } = this;
    const seen = attention.recent.filter((entity) => {
      return (
        entity.cast &&
        !entity.crowd &&
        !entity.narrator &&
        !except.includes(entity) &&
        attention.absence(entity) < Infinity
      );
    });
    const scores = seen.map((entity) => attention.score(entity)).sort((a, b) => b - a);
    const enough = COMPANION_SHARE * (scores[least - 1] ?? Infinity);
    return seen.filter((entity) => attention.score(entity) >= enough).reverse();
  }
}
