/** Who speaks each quotation, and to whom. */
import type { Speech } from '../parse/attribution';
import type { Phrase } from '../parse/phrases';
import type { Attention } from './attention';
import type { Entity } from './entity';

export interface Turn {
  speaker?: Entity;
  listener?: Entity;
}

/** After this many sentences of narration, a conversation is over. */
const LULL = 4;

export class Conversation {
  private last: Turn = {};
  private lastAt = -Infinity;

  constructor(private readonly attention: Attention) {}

  /** `meant` tells whom a phrase of the narration, or a name in the quotation, means. */
  turn(speech: Speech, meant: (phrase?: Phrase) => Entity[]): Turn {
    const last = this.attention.now - this.lastAt <= LULL ? this.last : {};
    const called = speech.within.filter(({ role }) => role === 'vocative').flatMap(meant)[0];
    const tagged = meant(speech.tag?.joinedTo ?? speech.tag)[0];
    // "said a voice" is somebody who has yet to be seen.
    const isUnseen = speech.tag !== undefined && (speech.tag.type !== 'pronoun' || speech.tag.head === 'it');
    const speaker = tagged ?? (isUnseen ? undefined : this.untagged(speech, last, meant));
    const listener = [meant(speech.listener)[0], called, ...this.likelyListeners(speech, last, speaker)].find(
      (entity) => entity && entity !== speaker,
    );
    [this.last, this.lastAt] = [{ speaker, listener }, this.attention.now];
    return this.last;
  }

  private likelyListeners(speech: Speech, last: Turn, speaker?: Entity): (Entity | undefined)[] {
    const { attention } = this;
    const nearest = attention.best(
      attention.recent(),
      (entity) =>
        Number(entity !== speaker && attention.absence(entity) < Infinity) * (entity.cast ? 1 : 0.01),
    );
    const isFresh = nearest !== undefined && attention.absence(nearest) <= 1 && !speech.resumes;
    return [isFresh ? nearest : undefined, last.speaker?.self, last.listener?.self, nearest];
  }

  private untagged(speech: Speech, last: Turn, meant: (phrase?: Phrase) => Entity[]): Entity | undefined {
    const { attention } = this;
    // People seldom say their own names.
    const named = speech.within.filter(({ sameAs }) => !sameAs).flatMap(meant);
    const canSpeak = (entity?: Entity): entity is Entity =>
      entity !== undefined && !named.includes(entity) && attention.absence(entity) < Infinity;
    const actors = (phrases: Phrase[]): Entity[] =>
      phrases
        .filter(({ role }) => role === 'subject' || role === 'loose')
        .flatMap((phrase) => [...meant(phrase), ...meant(phrase.owner)]);
    const isReply = speech.before.length === 0 && attention.now - this.lastAt <= 1;
    const candidates = [
      speech.resumes ? last.speaker : undefined,
      ...actors(speech.before),
      ...(isReply && named.includes(last.listener as Entity) ? [] : actors(speech.after).slice(0, 1)),
      ...speech.before.flatMap(meant),
      last.listener,
    ];
    const fit = (entity: Entity): number =>
      canSpeak(entity) ? (isReply && entity === last.speaker ? 0.01 : entity.crowd ? 0.3 : 1) : 0;
    const able = candidates.map((entity) => entity?.self).filter(canSpeak);
    const likeliest = able.find(({ cast, crowd }) => cast && !crowd) ?? able.find(({ cast }) => cast);
    return (
      likeliest ?? attention.best(attention.recent(), (entity) => fit(entity) * (entity.cast ? 1 : 0.001))
    );
  }
}
