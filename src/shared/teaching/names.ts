/** Finds a cast's names in captions. They are the only labels that a painted world learns from. */
import type { Span } from '../document/reading';

/** A world has room for this many characters. */
export const MOST_CHARACTERS = 12;

export interface NameSpan extends Span {
  /** An index into the cast. */
  character: number;
}

const escaped = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Whole words in any letter case. Where one name holds another, the longer wins. */
export function findNames(caption: string, cast: readonly string[]): NameSpan[] {
  if (cast.length === 0) return [];
  const longestFirst = cast.toSorted((a, b) => b.length - a.length);
  const choices = longestFirst.map((name) => `(${escaped(name)})`).join('|');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices})(?![\\p{L}\\p{N}])`, 'giu');
  return [...caption.matchAll(pattern)].map(({ 0: text, index: start, ...groups }) => ({
    start,
    end: start + text.length,
    character: cast.indexOf(longestFirst.find((_, choice) => groups[choice + 1] !== undefined) ?? ''),
  }));
}

/** Each once, in the order of the caption. */
export function charactersNamed(caption: string, cast: readonly string[]): number[] {
  return [...new Set(findNames(caption, cast).map(({ character }) => character))];
}
