import type { Correction } from '../../../../shared/document/reading';
import type { Parse } from '../parse/parse';
import type { Phrase } from '../parse/phrases';

/** Finds the phrase that each of the author's corrections is about. One whose words have gone is left out. */
export function placeCorrections({ phrases }: Parse, corrections: Correction[]): Map<Phrase, Correction> {
  const placed = new Map<Phrase, Correction>();
  for (const correction of corrections) {
    const phrase = phrases.filter(({ text }) => text === correction.words)[correction.occurrence];
    if (phrase) placed.set(phrase, correction);
  }
  return placed;
}
