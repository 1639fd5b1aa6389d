/** Finding and comparing the names of characters, places and props. */
import type { Character } from '../document/character';

export const MOST_NAME_LENGTH = 80;

export function tidyName(name: string): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim().slice(0, MOST_NAME_LENGTH);
}

/** The same for all spellings of one name. */
export function nameKey(name: string): string {
  return tidyName(name)
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^the /, '')
    .replace(/[-_.\s]+/g, ' ');
}

export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

export function findNamed<Row extends { name: string }>(
  rows: Readonly<Record<string, Row>>,
  name: string,
): Row | undefined {
  return Object.values(rows).find((row) => isSameName(row.name, name));
}

/** A name wins over another character's alias. */
export function findCharacter(
  cast: Readonly<Record<string, Character>>,
  name: string,
): Character | undefined {
  return (
    findNamed(cast, name) ??
    Object.values(cast).find(({ aliases }) => aliases.some((alias) => isSameName(alias, name)))
  );
}

/** Each once, and none that is the name itself. */
export function distinctAliases(name: string, aliases: readonly string[]): string[] {
  const all = [name, ...aliases.map(tidyName).filter(Boolean)];
  return all.filter((one, index) => all.findIndex((other) => isSameName(one, other)) === index).slice(1);
}

/** A letter of a script that puts spaces between its words. */
const SPACED = String.raw`[[\p{L}\p{N}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`;

/** Finds any of the names as whole words, in any letter case, the longest first. */
export function namePattern(...names: string[]): RegExp {
  const choices = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) =>
      name
        .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
        .replace(/['’]/g, "['’]")
        .replace(/\s+/g, '\\s+'),
    );
  return new RegExp(`(?<!${SPACED})(?:${choices.join('|')})(?!${SPACED})`, 'giv');
}
