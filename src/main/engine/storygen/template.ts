/** A plain fill-in story: the baseline that the writer must beat, and its sentence of last resort. */
import type { Subject } from './format';

const OPENINGS = ['Then we saw', 'Next we came to', 'After that we found', 'Later we noticed'];

export function plainSentence({ phrase }: Subject, index: number): string {
  return `${index === 0 ? 'One day we went out and saw' : OPENINGS[(index - 1) % OPENINGS.length]} ${phrase}.`;
}
