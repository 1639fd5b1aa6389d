/** Who is on the reader's mind, and how much. */
import type { Phrase, Role } from '../parse/phrases';
import type { Entity } from './entity';

const WEIGHTS: Record<Role, number> = {
  ...{ subject: 1, loose: 0.8, object: 0.6, predicate: 0.6, owner: 0.45, oblique: 0.45, vocative: 0.3 },
};
const QUOTED_SHARE = 0.25;
/** What is left of salience after one more sentence. */
const DECAY = 0.4;
const SPAN = 16;

interface Trace {
  salience: number;
  at: number;
  /** When the narration, and not just a quotation, last had it. */
  seenAt: number;
}

export class Attention {
  /** Counts the sentences of narration. */
  now = 0;
  /** The latest mentioned is last. */
  private readonly traces = new Map<Entity, Trace>();

  notice(entity: Entity, phrase: Phrase, share = 1): void {
    const isQuoted = phrase.quote !== undefined;
    const weight = WEIGHTS[phrase.role] * (isQuoted ? QUOTED_SHARE : 1) * (phrase.sameAs ? 0 : share);
    const seenAt = isQuoted ? (this.traces.get(entity)?.seenAt ?? -Infinity) : this.now;
    const salience = this.salience(entity) + weight;
    this.traces.delete(entity);
    this.traces.set(entity, { salience, at: this.now, seenAt });
    if (this.traces.size > SPAN) this.traces.delete(this.traces.keys().next().value ?? entity);
  }

  salience(entity: Entity): number {
    const trace = this.traces.get(entity);
    return trace ? trace.salience * DECAY ** (this.now - trace.at) : 0;
  }

  /** Sentences since the narration had it. */
  absence(entity: Entity): number {
    return this.now - (this.traces.get(entity)?.seenAt ?? -Infinity);
  }

  /** Those in mind, the latest first. */
  recent(): Entity[] {
    return [...this.traces.keys()].filter((entity) => entity.self === entity).reverse();
  }

  /** The most salient of `entities`, each weighed by how well it fits. One that fits by 0 is never chosen. */
  best(entities: Entity[], fit: (entity: Entity) => number = () => 1): Entity | undefined {
    let [best, bestScore] = [undefined as Entity | undefined, 0];
    for (const entity of entities) {
      // A leading character is never quite out of mind.
      const score = fit(entity) * (this.salience(entity) + 0.004 * Math.min(entity.mentions + 1, 10));
      if (score > bestScore) [best, bestScore] = [entity, score];
    }
    return best;
  }
}
