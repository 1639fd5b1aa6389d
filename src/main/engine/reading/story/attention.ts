/** Who is on the reader's mind, and how much. The weights are those that resolved most pronouns in the corpus. */
import type { Phrase, Role } from '../parse/phrases';
import { isAnimateVerb } from '../words/verbs';
import type { Entity } from './entity';

// prettier-ignore
const WEIGHTS: Record<Role, number> = {
  subject: 1, object: 0.85, predicate: 0.85, loose: 0.8, owner: 0.65, oblique: 0.65, vocative: 0.6,
};
/** The share of that weight for somebody who is only spoken of in a quotation. */
const HEARSAY = 0.25;
/** How much an earlier mention adds to a new one. */
const REPEAT = 0.15;
/** What is left of salience after each further sentence, and after each new subject. */
const DECAY = 0.3;
const FADE = 0.8;
/** A leading character is never quite out of mind, least of all where a frame opens. */
const LEAD = { opening: 0.3, elsewhere: 0.07 };
/** No more than this many are in mind at once, which keeps reading linear. */
const SPAN = 12;
/** What is left of somebody's presence after each frame. */
const LINGER = 0.55;
/** A change of scene counts as this many sentences and frames. */
const SCENE_GAP = 2;
const LEADERS = 3;

export class Attention {
  /** Counts the sentences of narration. */
  now = 0;
  /** Nothing of the frame's narration has been read yet. */
  isOpening = false;
  frame = -1;
  /** The last few who were alone the subject of a main clause, the latest first. */
  leaders: readonly Entity[] = [];
  /** The first of those in this frame. */
  opener?: Entity;
  /** The last subject of the narration, whoever or whatever it is. */
  subject?: Phrase;
  mostMentions = 1;
  /** Those in mind, the latest first. */
  recent: readonly Entity[] = [];

  notice(entity: Entity, { role, quote }: Pick<Phrase, 'role' | 'quote'>, share: number): void {
    const isHearsay = quote !== undefined && role !== 'vocative';
    const weight = WEIGHTS[role] * (isHearsay ? HEARSAY : share);
    entity.salience = Math.max(weight, entity.salience) + REPEAT * Math.min(weight, entity.salience);
    if (!isHearsay) entity.seenAt = this.now;
    const recent = [entity];
    for (const other of this.recent) {
      if (other !== entity && other.self === other && recent.length < SPAN) recent.push(other);
      else if (other !== entity) other.salience = 0;
    }
    this.recent = recent;
  }

  /** Notes a phrase that means `entity`, and perhaps others. */
  track(entity: Entity, phrase: Phrase, isAmongOthers: boolean): void {
    const { trail } = entity;
    entity.last = phrase;
    this.mostMentions = Math.max(this.mostMentions, ++entity.mentions);
    trail.isAmongOthers = isAmongOthers;
    trail.firstAt = Math.min(trail.firstAt, this.now);
    if (phrase.quote !== undefined) return;
    if (phrase.owns) trail.words.add(phrase.owns);
    if (phrase.role === 'subject')
      for (const verb of phrase.verbs.filter(isAnimateVerb)) trail.words.add(verb);
    if (phrase.role === 'subject' && phrase.verbs.some(isAnimateVerb)) trail.deeds++;
    if (phrase.type === 'pronoun') trail.pronouns += Number(!isAmongOthers);
    else {
      trail.namedAt = this.now;
      trail.namedIn.add(this.frame);
    }
    trail.presence = this.presence(entity) + (phrase.role === 'subject' ? 1 : 0.5);
    trail.frames += Number(trail.frame !== this.frame);
    trail.frame = this.frame;
  }

  presence({ trail }: Entity): number {
    return trail.presence * LINGER ** (this.frame - trail.frame);
  }

  nextFrame(): void {
    this.frame++;
    this.opener = undefined;
  }

  /** Those of the last scene may well have stayed there. */
  nextScene(): void {
    for (let count = 0; count < SCENE_GAP; count++) this.nextSentence();
    for (const { trail } of this.recent) trail.presence *= LINGER ** SCENE_GAP;
  }

  nextSentence(): void {
    this.now++;
    for (const entity of this.recent) entity.salience *= DECAY;
  }

  /** A new subject pushes earlier ones back. */
  nextSubject(entities: Entity[], hasPartner: boolean): void {
    const [leader, second] = entities;
    for (const { trail } of entities) trail.ledAt = this.now;
    if (leader && !second && !hasPartner) {
      this.leaders = [...new Set([leader, ...this.leaders])].slice(0, LEADERS);
      this.opener ??= leader;
    }
    for (const entity of this.recent) entity.salience *= FADE;
  }

  /** Sentences since it was on the scene; infinite if it has only been spoken of. */
  absence(entity: Entity): number {
    return this.now - entity.seenAt;
  }

  score({ salience, prominence = 0.5 }: Entity): number {
    return salience + 0.001 + (this.isOpening ? LEAD.opening : LEAD.elsewhere) * prominence * prominence;
  }

  /** The most salient, each weighed by how well it fits. One that fits by 0 is never chosen. */
  best(fit: (entity: Entity) => number | boolean, among = this.recent): Entity | undefined {
    let best: Entity | undefined;
    let bestScore = 0;
    for (const entity of among) {
      const score = Number(fit(entity)) * this.score(entity);
      if (score <= bestScore) continue;
      best = entity;
      bestScore = score;
    }
    return best;
  }
}
