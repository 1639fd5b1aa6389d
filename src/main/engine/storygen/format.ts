/**
 * The text that the writer is taught on and prompted with. It writes only what follows a cue:
 *
 *     Notes: The dog saw the bus. …
 *     Story: adventure, chase, in Rome
 *     Beginning 2: a brown dog (animal)
 *     We were saying hello to a brown dog in Rome when …
 *     Turn 2: a red bus (vehicle), after the dog (animal)
 *     …
 *     Title: The Runaway Hat
 */
import type { Tone } from '../../../shared/document/photo';
import type { Kind } from './kinds';

/** The plots that the writer has examples of. */
export const PLOTS: Record<Tone, readonly string[]> = {
  adventure: ['chase', 'treasure', 'guide', 'parcel'],
  bedtime: ['goodnight', 'star', 'nest'],
  funny: ['detective', 'contest', 'hiccups'],
  diary: ['outing', 'sketchbook', 'listening'],
};

/** What a photo gives to the story. */
export interface Subject {
  /** At its first mention: "a brown dog on a rug". */
  phrase: string;
  /** After that: "the dog". */
  name: string;
  kind: Kind;
}

export type Beat = 'Beginning' | 'Middle' | 'Turn' | 'End';

export interface Cue {
  beat: Beat;
  sentences: number;
  subject: Subject;
  /** The previous photo's subject, where the part is to lead on from it. */
  after?: Subject;
  /** An earlier photo's subject that the part is to bring back. */
  recall?: Subject;
}

export const TITLE_CUE = 'Title:';

export function beatAt(index: number, count: number): Beat {
  if (index === 0) return 'Beginning';
  return index === count - 1 ? 'End' : index === count - 2 ? 'Turn' : 'Middle';
}

/** `where` starts with its preposition. */
export function heading(notes: string, tone: Tone, plot: string, where: string): string {
  return `${notes && `Notes: ${notes}\n`}Story: ${[tone, plot, where].filter(Boolean).join(', ')}\n`;
}

export function cueLine({ beat, sentences, subject, after, recall }: Cue): string {
  const tie = (word: string, other?: Subject): string =>
    other ? `, ${word} ${other.name} (${other.kind})` : '';
  return `${beat} ${sentences}: ${subject.phrase} (${subject.kind})${tie('after', after)}${tie('recall', recall)}\n`;
}
