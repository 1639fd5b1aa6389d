/** Who speaks each quotation, and to whom. */
import { band, likeliest, type Judge } from '../judge/judge';
import type { Speech } from '../parse/attribution';
import type { Parse } from '../parse/parse';
import type { Phrase } from '../parse/phrases';
import type { Attention } from './attention';
import { GAPS, standingOf } from './cues';
import type { Entity } from './entity';
import type { Meanings } from './meanings';
import { turnCues } from './tags';

export interface Turn {
  speaker?: Entity;
  listener?: Entity;
}

/** After this many sentences of narration, a conversation is over. */
const LULL = 4;

export class Conversation {
  private last: Turn = {};
  private lastAt = -Infinity;
  private lastFrame = -1;
  private lastSpeech?: Speech;
  /** Who spoke before the last speaker did. */
  private earlier?: Entity;

  constructor(
    private readonly attention: Attention,
    private readonly meanings: Meanings,
    private readonly judge: Judge,
  ) {}

  /** The part that somebody had in the last exchange, unless that is long over. */
  turnOf(entity: Entity): string | undefined {
    if (this.attention.now - this.lastAt > LULL) return undefined;
    if (entity === this.last.speaker?.self) return 'speaker';
    return entity === this.last.listener?.self ? 'listener' : undefined;
  }

  /** The narration around the quotation, and the names within it, must have been resolved. */
  turn(speech: Speech, parse: Parse): Turn {
    const { speaker, listener } = this.attention.now - this.lastAt <= LULL ? this.last : {};
    this.last = { speaker: speaker?.self, listener: listener?.self };
    const next = this.speakerOf(speech, parse);
    const isExchange = speech.tag && this.lastSpeech?.tag && this.lastFrame === this.attention.frame;
    if (isExchange && this.last.speaker && next !== this.last.speaker) next?.met.add(this.last.speaker);
    if (next !== this.last.speaker) this.earlier = this.last.speaker;
    this.last = { speaker: next, listener: this.listenerOf(speech, next) };
    [this.lastAt, this.lastFrame, this.lastSpeech] = [this.attention.now, this.attention.frame, speech];
    return this.last;
  }

  private meantBy(phrases: (Phrase | undefined)[]): Entity[] {
    return phrases.flatMap((phrase) => this.meanings.of(phrase));
  }

  private actorsIn(phrases: Phrase[]): Entity[] {
    const subjects = phrases.filter(({ role }) => role === 'subject' || role === 'loose');
    // In "When Pai comes, Yara runs to him", it is Yara who leads.
    subjects.sort((a, b) => Number(a.subordinate) - Number(b.subordinate));
    return this.meantBy(subjects.flatMap((subject) => [subject, subject.owner]));
  }

  private speakerOf(speech: Speech, parse: Parse): Entity | undefined {
    const { tag, resumes } = speech;
    if (!tag && resumes && !this.last.speaker) return this.unseen(speech, parse);
    const [tagged] = this.meanings.ofAll(tag);
    if (tagged || !tag || (tag.type === 'pronoun' && tag.head !== 'it'))
      return tagged ?? this.untagged(speech, parse);
    return this.unseen(speech, parse);
  }

  /** "said a voice" is somebody who has yet to be seen, and may be the next to appear. */
  private unseen({ end }: Speech, { phrases }: Parse): Entity | undefined {
    const narration = phrases.filter(({ quote, type }) => quote === undefined && type !== 'pronoun');
    const [present, coming] = [
      narration.filter(({ start }) => start < end),
      narration.filter(({ start }) => start > end),
    ];
    const there = this.meantBy(present);
    const actors = this.meantBy(coming.filter(({ role }) => role === 'subject' || role === 'object'));
    return actors.find((entity) => !there.includes(entity) && !entity.crowd);
  }

  private untagged(speech: Speech, { speeches, phrases }: Parse): Entity | undefined {
    const quote = speeches.indexOf(speech);
    const subjects = phrases.filter((phrase) => phrase.role === 'subject' && phrase.quote === undefined);
    const leaderOf = (phrase?: Phrase): Entity[] => this.meanings.ofAll(phrase);
    const leading = leaderOf(
      subjects.findLast((phrase) => phrase.start < speech.start && leaderOf(phrase).length > 0),
    );
    const following = leaderOf(
      subjects.find((phrase) => phrase.start > speech.end && leaderOf(phrase).length > 0),
    );
    const { within, before, after, resumes } = speech;
    const { attention, last, lastSpeech } = this;
    const called = this.meantBy(within.filter(({ role }) => role === 'vocative'));
    const named = this.meantBy(within.filter(({ sameAs }) => !sameAs));
    const lastCalled = this.meantBy(lastSpeech?.within.filter(({ role }) => role === 'vocative') ?? []);
    const [actors, nextActors] = [this.actorsIn(before), this.actorsIn(after)];
    const [nearBefore, nearAfter] = [this.meantBy(before), this.meantBy(after)];
    const isSameFrame = this.lastFrame === attention.frame;
    const link = resumes ? 'resumes' : before.length > 0 ? 'narrated' : isSameFrame ? 'adjoins' : 'opens';
    const isRuledOut = (entity: Entity): boolean =>
      called.includes(entity) || (speech.replies && entity === last.speaker);
    const free = attention.recent.filter((entity) => !isRuledOut(entity));
    const options = (free.length > 0 || !speech.replies ? free : attention.recent).map((entity) => {
      const turn = this.turnOf(entity);
      const cues = {
        leading: leading.includes(entity) && link,
        following: following.includes(entity),
        turn,
        linkedTurn: `${link},${turn}`,
        askedTurn: turn && lastSpeech?.asks && `${link},${turn}`,
        earlier: entity === this.earlier && link,
        wasCalled: lastCalled.includes(entity),
        named: named.includes(entity),
        actor: actors.includes(entity) && Math.min(actors.indexOf(entity), 1),
        lastActor: entity === actors.at(-1),
        nextActor: entity === nextActors[0] && link,
        before: nearBefore.includes(entity),
        after: nearAfter.includes(entity),
      };
      return {
        entity,
        cues: [standingOf(entity, attention), turnCues(entity, speeches, quote, this.meanings), cues],
      };
    });
    const shared = {
      link,
      lull: band(attention.now - this.lastAt, GAPS),
      asks: speech.asks,
      answers: lastSpeech?.asks,
      hasActor: actors.length > 0,
      hasLast: last.speaker !== undefined,
      aboutOther: within.some(({ head }) => /^(?:it|s?he)$/.test(head)),
    };
    return likeliest(this.judge.weigh({ kind: 'speaker', frame: attention.frame, quote }, options, shared))
      ?.entity;
  }

  private listenerOf({ listener, within, resumes }: Speech, speaker: Entity | undefined): Entity | undefined {
    const { attention, last } = this;
    const addressed = this.meantBy([listener, ...within.filter(({ role }) => role === 'vocative')]);
    const nearest = attention.best(
      (entity) => entity !== speaker && attention.absence(entity) < Infinity && (entity.cast ? 1 : 0.01),
    );
    const isFresh = nearest !== undefined && attention.absence(nearest) <= 1 && !resumes;
    const likely = [...addressed, isFresh ? nearest : undefined, last.speaker, last.listener, nearest];
    return likely.find((entity) => entity && entity !== speaker);
  }
}
