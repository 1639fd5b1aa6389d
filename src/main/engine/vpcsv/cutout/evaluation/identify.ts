/** Which of the labels' characters and things a drawn piece is. */
import { findProp } from '../../../../../shared/art/props/catalogue';
import type { Character } from '../../../../../shared/document/character';
import type { StagedCharacter } from '../corpus/notation';

const plain = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^(the|an?|his|her|my|their|our) /, '');

const lastWord = (name: string): string => name.slice(name.lastIndexOf(' ') + 1);

/** The name decides before an alias does, and a whole name before its last word. */
export function castKeyOf(
  character: Pick<Character, 'name' | 'aliases' | 'narrator'>,
  cast: StagedCharacter[],
): string | undefined {
  if (character.narrator) return cast.find(({ key }) => key === 'I')?.key;
  for (const name of [character.name, ...character.aliases].map(plain)) {
    const member =
      cast.find(({ names }) => names.map(plain).includes(name)) ??
      cast.find(({ names }) => names.map(plain).map(lastWord).includes(lastWord(name)));
    if (member) return member.key;
  }
  return undefined;
}

/** A "pirate hat" shows a hat, and the catalogue's "bucket" a pail. */
export function propShows(name: string, noun: string): boolean {
  return name === noun || name.endsWith(` ${noun}`) || name === findProp(noun);
}

/** An animal is as well drawn by a puppet as by a prop. */
export function figureShows({ name, puppet }: Character, noun: string): boolean {
  return puppet.kind === noun || (puppet.kind !== 'human' && lastWord(plain(name)) === noun);
}
