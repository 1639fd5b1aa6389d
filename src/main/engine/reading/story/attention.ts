/** Who is on the reader's mind, and how much. */
import { P } from './weights';
import type { Phrase, Role } from '../parse/phrases';
import type { Entity } from './entity';

const weights = (): Record<Role, number> => ({
  ...{ subject: 1, loose: 0.8, object: P.object, predicate: P.object, owner: P.owner, oblique: P.oblique, vocative: P.vocative },
});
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
    const weight = weights()[role] * (isHearsay ? P.quoted : share);
    const seenAt = isHearsay ? (this.traces.get(entity)?.seenAt ?? -Infinity) : this.now;
    const before = this.salience(entity);
    const salience = Math.max(weight, before) + P.repeat * Math.min(weight, before);
    this.traces.delete(entity);
    this.traces.set(entity, { salience, at: this.now, seenAt });
    if (this.traces.size > SPAN) this.traces.delete(this.traces.keys().next().value ?? entity);
  }

  /** A new subject pushes the sentence's earlier ones back: "When Papa comes, Yara runs". */
  fade(share: number): void {
    for (const trace of this.traces.values()) trace.salience *= share;
  }

  salience(entity: Entity): number {
    const trace = this.traces.get(entity);
    return trace ? trace.salience * P.decay ** (this.now - trace.at) : 0;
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
    return this.salience(entity) + 0.001 + (this.isOpening ? P.opening : P.lead) * entity.prominence ** 2;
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
