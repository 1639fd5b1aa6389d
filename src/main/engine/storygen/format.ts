/**
 * The text that the writer is taught on and prompted with. Each passage has a cue of its own, which holds all that it
 * needs: the plot, its place in the arc, its photo's subject, and the earlier subjects to bring back.
 *
 *     Notes: The dog saw the bus. …
 *     runaway kite. Turn: beside a red bus (vehicle), after the dog
 *     Our kite swerved away from the dog and …
 */
import type { Kind } from './kinds';

/** What a photo gives to the story. */
export interface Subject {
  /** At its first mention: "a brown dog on a rug". */
  phrase: string;
  /** After that: "the dog". */
  name: string;
  kind: Kind;
}

/** An aside is a remark on a photo, which would suit any plot. */
export type Beat = 'Beginning' | 'Middle' | 'Turn' | 'End' | 'Aside';

export interface Cue {
  beat: Beat;
  subject: Subject;
  /** The previous photo's subject, where the passage is to lead on from it. */
  after?: Subject;
  /** An earlier photo's subject that the passage is to bring back. */
  recall?: Subject;
  /** Where the story opens, with its preposition. */
  where?: string;
}

const PREPOSITIONS: Partial<Record<Kind, string>> = {
  room: 'in',
  land: 'at',
  way: 'on',
  hill: 'near',
  water: 'by',
  building: 'outside',
  person: 'near',
};

/** How to be at it: "in" a kitchen, but "beside" a dog. */
export function prepositionFor({ kind, name }: Subject): string {
  if (/\b(?:field|garden|forest|meadow|yard|town|village|city|valley|desert|countryside)s?$/.test(name))
    return 'in';
  return PREPOSITIONS[kind] ?? 'beside';
}

/** The subject as a later passage about the same photo has it. */
export const metAgain = (subject: Subject): Subject => ({ ...subject, phrase: subject.name });

/** The beats of each photo. Every story has a beginning, a turn and an end, so with under three photos they share. */
export function arcOf(photos: number): Beat[][] {
  if (photos === 1) return [['Beginning', 'Turn', 'End']];
  if (photos === 2) return [['Beginning'], ['Turn', 'End']];
  return [['Beginning'], ...Array.from({ length: photos - 3 }, (): Beat[] => ['Middle']), ['Turn'], ['End']];
}

export const notesLine = (notes: string): string => notes && `Notes: ${notes}\n`;

export const titleLine = (plot: string): string => `${plot}. Title:\n`;

export function cueLine(plot: string, { beat, subject, after, recall, where }: Cue): string {
  if (beat === 'Aside') return `Aside: ${subject.name} (${subject.kind})\n`;
  const pieces = [
    `${prepositionFor(subject)} ${subject.phrase} (${subject.kind})`,
    after && `after ${after.name}`,
    recall && `recall ${recall.name}`,
    where,
  ];
  return `${plot}. ${beat}: ${pieces.filter(Boolean).join(', ')}\n`;
}
