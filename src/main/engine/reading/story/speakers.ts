/** Who speaks each quotation, and to whom. */
import type { Speech } from '../parse/attribution';
import type { Phrase } from '../parse/phrases';
import type { Attention } from './attention';
import type { Entity } from './entity';
import type { Meanings } from './meanings';

export interface Turn {
  speaker?: Entity;
  listener?: Entity;
}

/** After this many sentences of narration, a conversation is over. */
const LULL = 4;

export class Conversation {
  private last: Turn = {};
  private lastAt = -Infinity;

  constructor(
    private readonly attention: Attention,
    private readonly meanings: Meanings,
  ) {}

  /** The narration around the quotation, and the names within it, must have been resolved. */
  turn(speech: Speech): Turn {
    const { speaker, listener } = this.attention.now - this.lastAt <= LULL ? this.last : {};
    this.last = { speaker: speaker?.self, listener: listener?.self };
    const next = this.speakerOf(speech);
    this.last = { speaker: next, listener: this.listenerOf(speech, next) };
    this.lastAt = this.attention.now;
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

  private speakerOf(speech: Speech): Entity | undefined {
    const { tag } = speech;
    const [tagged] = this.meanings.ofAll(tag);
    // "said a voice" is somebody who has yet to be seen.
    const isUnseen = tag !== undefined && (tag.type !== 'pronoun' || tag.head === 'it');
    return tagged ?? (isUnseen ? undefined : this.untagged(speech));
  }

  /** Whoever was speaking and goes on; or acts just before or after; or was spoken to; or is most in mind. */
  private untagged({ within, before, after, resumes }: Speech): Entity | undefined {
    const { attention, last } = this;
    // People seldom say their own names.
    const named = this.meantBy(within.filter(({ sameAs }) => !sameAs));
    const canSpeak = (entity?: Entity): entity is Entity =>
      entity !== undefined && !named.includes(entity) && attention.absence(entity) < Infinity;
    // In a comic, even a passing animal does the talking if it is alone, and the words are not about it.
    const [actor] = this.actorsIn(before);
    const isAboutOther = within.some(({ head }) => /^(?:it|s?he)$/.test(head));
    const isAlone = this.meantBy([...before, ...after]).every((entity) => entity === actor);
    if (!resumes && isAlone && canSpeak(actor) && !actor.crowd && !isAboutOther) return actor;
    const candidates = [
      resumes ? last.speaker : undefined,
      ...this.actorsIn(before),
      this.actorsIn(after)[0],
      ...this.meantBy(before),
      last.listener,
    ].filter(canSpeak);
    const isReply = before.length === 0 && attention.now - this.lastAt <= 1;
    const fit = (entity: Entity): number => {
      if (!canSpeak(entity)) return 0;
      if (!entity.cast) return 0.001;
      if (isReply && entity === last.speaker) return 0.01;
      return entity.crowd ? 0.3 : 1;
    };
    return (
      candidates.find(({ cast, crowd }) => cast && !crowd) ??
      candidates.find(({ cast }) => cast) ??
      attention.best(fit)
    );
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
