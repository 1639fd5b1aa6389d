/** Who is on the reader's mind, and how much. */
import type { Phrase, Role } from '../parse/phrases';
import type { Entity } from './entity';

const HEARSAY_SHARE = 0.25;
const REPEAT_SHARE = 0.15;
const FADE = 0.8;
/** What is left of salience after one more sentence. */
const DECAY = 0.3;
const LEAD_AT_OPENING = 0.3;
const LEAD_ELSEWHERE = 0.07;

// These weights are the ones that resolved the most pronouns in the training stories.
const WEIGHTS: Record<Role, number> = {
  subject: 1,
  object: 0.85,
  predicate: 0.85,
  loose: 0.8,
  owner: 0.65,
  oblique: 0.65,
  vocative: 0.6,
};
const SPAN = 16;

interface Trace {
  salience: number;
  at: number;
  /** When it was last on the scene, and not just spoken of in a quotation. */
  seenAt: number;
}

export class Attention {
  /** Counts the sentences of narration. */
  now = 0;

  /** The latest mentioned is last. */
  private readonly traces = new Map<Entity, Trace>();

  notice(entity: Entity, { role, quote }: Pick<Phrase, 'role' | 'quote'>, share = 1): void {
    const isHearsay = quote !== undefined && role !== 'vocative';
    const weight = WEIGHTS[role] * (isHearsay ? HEARSAY_SHARE : share);
    const seenAt = isHearsay ? (this.traces.get(entity)?.seenAt ?? -Infinity) : this.now;
    const before = this.salience(entity);
    const salience = Math.max(weight, before) + REPEAT_SHARE * Math.min(weight, before);
    this.traces.delete(entity);
    this.traces.set(entity, { salience, at: this.now, seenAt });

    if (this.traces.size > SPAN) this.traces.delete(this.traces.keys().next().value ?? entity);
  }

  /** A new subject pushes the sentence's earlier ones back: "When Papa comes, Yara runs". */
  fade(): void {
    for (const trace of this.traces.values()) trace.salience *= FADE;
  }

  salience(entity: Entity): number {
    const trace = this.traces.get(entity);
    return trace ? trace.salience * DECAY ** (this.now - trace.at) : 0;
  }

  /** Sentences since it was on the scene. */
  absence(entity: Entity): number {
    return this.now - (this.traces.get(entity)?.seenAt ?? -Infinity);
  }

  /** Those in mind, the latest first. */
  recent(): Entity[] {
    const entities: Entity[] = [];
    for (const entity of this.traces.keys()) if (entity.self === entity) entities.push(entity);
    return entities.reverse();
  }

  /** A leading character is never quite out of mind, least of all where a frame opens. */
  isOpening = false;

  score(entity: Entity): number {
    return (
      this.salience(entity) +
      0.001 +
      (this.isOpening ? LEAD_AT_OPENING : LEAD_ELSEWHERE) * entity.prominence ** 2
    );
  }

  /** The most salient of `entities`, each weighed by how well it fits. One that fits by 0 is never chosen. */
  best(entities: Entity[], fit: (entity: Entity) => number): Entity | undefined {
    let best: Entity | undefined;
    let bestScore = 0;
    for (const entity of entities) {
      const score = fit(entity) * this.score(entity);
      if (score > bestScore) [best, bestScore] = [entity, score];
    }
    return best;
  }
}
