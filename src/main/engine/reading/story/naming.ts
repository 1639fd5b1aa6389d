/** What to call a character, and its id. */
import { capitalised } from '../../../../shared/words';
import type { Phrase } from '../parse/phrases';
import { CONTRASTS } from '../words/looks';
import { MISSPELLINGS } from '../words/misspellings';
import { PLAIN_PEOPLE } from '../words/people';
import type { Entity } from './entity';
import { plainName } from './known';

const ID_LENGTH = 60;

function wording({ text, type, proper }: Phrase): string {
  const words = text.replace(/\s+/g, ' ');
  if (type === 'noun' && !proper) return MISSPELLINGS.get(words.toLowerCase()) ?? words.toLowerCase();
  const isCapitals = words === words.toUpperCase() && words.length > 2;
  return isCapitals ? words.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, capitalised) : words;
}

/** A name is best, then a noun that is used as one, then a noun that says more than "girl" or "man". */
function rank({ type, proper, head }: Phrase): number {
  return [type === 'name', proper, !PLAIN_PEOPLE.has(head), true].indexOf(true);
}

/** Its name, then its aliases. */
export function namesOf(entity: Entity): string[] {
  const labels = entity.labels
    .filter((label) => rank(label) < 2 || (label.role !== 'predicate' && !entity.narrator))
    .sort((a, b) => rank(a) - rank(b));
  const [best] = labels;
  if (!best) return [entity.narrator ? 'Narrator' : capitalised(entity.sex ?? 'somebody')];
  const contrasts = rank(best) < 2 ? [] : best.modifiers.filter((word) => CONTRASTS.has(word));
  const names = [capitalised([...contrasts, wording(best)].join(' ')), ...labels.map(wording)];
  return names.filter(
    (name, index) => names.findIndex((other) => plainName(other) === plainName(name)) === index,
  );
}

/** Hands out names or ids, numbering one that is asked for again. */
export class Uniques {
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly separator: string,
    taken: string[] = [],
  ) {
    for (const value of taken) this.counts.set(value, 1);
  }

  has(value: string): boolean {
    return this.counts.has(value);
  }

  take(wanted: string): string {
    const count = (this.counts.get(wanted) ?? 0) + 1;
    this.counts.set(wanted, count);
    return count === 1 ? wanted : this.take(`${wanted}${this.separator}${count}`);
  }
}

/** Two mothers are "Mother" and "Theo’s mother"; two men "Man" and "Man 2". */
export function distinctNames(entities: Entity[]): Map<Entity, string[]> {
  const names = new Uniques(' ');
  return new Map(
    entities.map((entity) => {
      const [name = '', ...aliases] = namesOf(entity);
      const owner = names.has(name) && entity.owner?.self.isNamed && namesOf(entity.owner.self)[0];
      return [entity, [names.take(owner ? `${owner}’s ${name.toLowerCase()}` : name), ...aliases]];
    }),
  );
}

export function idFor(name: string): string {
  const letters = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return (letters.match(/[\p{L}\p{N}]+/gu) ?? ['character']).join('-').slice(0, ID_LENGTH);
}
