/** Whom "they", "we" and "everyone" mean. */
import { band, type Chance, type Cues, type Judge } from '../judge/judge';
import type { Phrase } from '../parse/phrases';
import { NEAR_SELF, PERSONS } from '../words/grammar';
import { STATIVE_VERBS } from '../words/verbs';
import type { Attention } from './attention';
import { COUNTS, GAPS, standingOf, verbCue } from './cues';
import type { Entity } from './entity';
import { isReflexive, type Surroundings } from './singular';

/** The chance at which somebody is counted in, and at which they are if there would otherwise be too few. */
const ENOUGH = { likely: 0.65, needed: 0.2 };
const MOST_MEMBERS = 6;

export class Companies {
  /** The last several who were spoken of as one, and when. */
  private company: Entity[] = [];
  private companyAt = -Infinity;
  /** The last "we" of the narration. */
  private party: Entity[] = [];
  private partyAt = -Infinity;
  /** The company was given by names or nouns, and not guessed from a pronoun. */
  private isStated = false;
  /** How often each has been in a company. */
  private readonly outings = new Map<Entity, number>();

  constructor(
    private readonly attention: Attention,
    private readonly judge: Judge,
  ) {}

  notice(members: Entity[], isStated: boolean): void {
    const { now } = this.attention;
    if (members.some(({ narrator }) => narrator)) [this.party, this.partyAt] = [members, now];
    else [this.company, this.companyAt] = [members, now];
    this.isStated = isStated;
    if (isStated) for (const member of members) this.outings.set(member, (this.outings.get(member) ?? 0) + 1);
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
    const fitsCount = !phrase.count || company.length === phrase.count;
    if (fitsCount && (absence === 0 || (absence === 1 && this.isStated))) return company;
    const chances = this.chancesOf(phrase, company, absence, except, {
      things: band(thingsAbsence, GAPS),
      acting: isActing,
    });
    const members = severalOf(chances, 2, phrase.count);
    const single = attention.recent.find(({ known }) => known?.edited && known.pronoun === 'they');
    return members.length === 0 && single ? [single] : members;
  }

  we(phrase: Phrase, narrator: Entity): Entity[] {
    const absence = this.attention.now - this.partyAt;
    if (absence === 0 && !phrase.count) return this.party;
    return [
      narrator,
      ...severalOf(
        this.chancesOf(phrase, this.party, absence, [narrator], {}),
        1,
        phrase.count && phrase.count - 1,
      ),
    ];
  }

  everyone(phrase: Phrase): Entity[] {
    return severalOf(this.chancesOf(phrase, this.company, this.attention.now - this.companyAt, [], {}), 2);
  }

  /** The likeliest first. `company` are those whom such a word last meant, `absence` sentences ago. */
  private chancesOf(
    phrase: Phrase,
    company: Entity[],
    absence: number,
    except: Entity[],
    more: Cues,
  ): Chance[] {
    const { attention } = this;
    const person = PERSONS.get(phrase.head);
    const candidates = attention.recent.filter(
      (entity) =>
        entity.cast &&
        attention.absence(entity) < Infinity &&
        !except.includes(entity) &&
        (!entity.narrator || person === 'everyone'),
    );
    const shared = {
      ...more,
      person,
      counted: phrase.count !== undefined,
      role: phrase.role,
      verb: verbCue(phrase.verbs.at(-1)),
      unreal: phrase.unreal,
      quoted: phrase.quote !== undefined,
      opening: attention.isOpening,
      near: band(candidates.filter((entity) => attention.absence(entity) <= 3).length, COUNTS),
    };
    const byPresence = candidates.toSorted((a, b) => attention.presence(b) - attention.presence(a));
    const chances = candidates.map((entity) => {
      const cues = {
        presenceRank: band(byPresence.indexOf(entity), COUNTS),
        inCompany: company.includes(entity) && band(absence, GAPS),
        outOfCompany: !company.includes(entity) && band(absence, GAPS),
        stated: company.includes(entity) && this.isStated,
        outings: band(this.outings.get(entity) ?? 0, COUNTS),
      };
      const chance = this.judge.chanceOf(
        { kind: 'member', frame: attention.frame },
        { entity, cues: [standingOf(entity, attention), cues] },
        shared,
      );
      return { entity, chance };
    });
    return chances.sort((a, b) => b.chance - a.chance);
  }
}

/** A crowd by itself, or `least` or more characters; none if there are fewer. `count` is from "the two of them". */
function severalOf(chances: Chance[], least: number, count?: number): Entity[] {
  const people = chances.filter(({ entity }) => !entity.crowd);
  if (count && people.length >= count && (chances[0]?.entity.crowd === false || count === 2))
    return people.slice(0, count).map(({ entity }) => entity);
  const crowd = chances.find(({ entity, chance }) => entity.crowd && chance >= ENOUGH.needed);
  const weakest = people[least - 1]?.chance ?? 0;
  if (crowd && crowd.chance > weakest) return [crowd.entity];
  if (weakest < ENOUGH.needed) return [];
  const members = people.filter(({ chance }, index) => index < least || chance >= ENOUGH.likely);
  return members.slice(0, MOST_MEMBERS).map(({ entity }) => entity);
}
