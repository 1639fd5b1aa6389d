/** Finds the phrases that the author's corrections are about, and whom they point to. */
import type { Character } from '../../../../shared/document/character';
import type { Correction } from '../../../../shared/document/reading';
import type { Phrase } from '../parse/phrases';
import { recognise } from './casting';
import type { Entity } from './entity';
import type { KnownNames } from './known';
import { distinctNames } from './naming';
import type { ResolvedFrame, Rulings } from './pass';

/** A correction counts mentions, so an "it" that means nobody is passed over. */
function phraseOf({ words, occurrence }: Correction, { parse, meanings }: ResolvedFrame): Phrase | undefined {
  const phrases = parse.phrases.filter(({ start, end }) => parse.text.slice(start, end) === words);
  return phrases.filter((phrase) => meanings.has(phrase))[occurrence] ?? phrases[occurrence];
}

/** `draft` and `cast` are from a pass without corrections. A correction whose words have gone is left out. */
export function placeCorrections(
  corrections: Correction[][],
  draft: ResolvedFrame[],
  cast: Entity[],
  known: KnownNames,
): Rulings[] {
  const keys = new Map<Character, string>();
  if (corrections.some((some) => some.length > 0)) {
    for (const [{ key }, character] of recognise(distinctNames(cast), known)) keys.set(character, key);
  }
  return draft.map((frame, index) => {
    const rulings: Rulings = new Map();
    for (const correction of corrections[index] ?? []) {
      const phrase = phraseOf(correction, frame);
      const meant = known.cast.filter(({ id }) => correction.characters.includes(id));
      if (phrase)
        rulings.set(
          phrase,
          meant.map((character) => ({ character, key: keys.get(character) ?? character.id })),
        );
    }
    return rulings;
  });
}
