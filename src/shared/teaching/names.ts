/** Finds a cast's names in captions. They are the only labels that a painted world learns from. */
import { isSameName, namePattern } from '../cast/names';
import type { Span } from '../document/reading';

/** A world has room for this many characters. */
export const MOST_CHARACTERS = 12;

export interface NameSpan extends Span {
  /** An index into the cast. */
  character: number;
}

export function findNames(caption: string, cast: readonly string[]): NameSpan[] {
  if (cast.length === 0) return [];
  return [...caption.matchAll(namePattern(...cast))].flatMap(({ 0: text, index: start }) => {
    const character = cast.findIndex((name) => isSameName(name, text));
    return character < 0 ? [] : [{ start, end: start + text.length, character }];
  });
}

/** Each once, in the order of the caption. */
export function charactersNamed(caption: string, cast: readonly string[]): number[] {
  return [...new Set(findNames(caption, cast).map(({ character }) => character))];
}
