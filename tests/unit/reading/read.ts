/** Short ways to ask what the reader makes of a story. */
import { readStory } from '../../../src/main/engine/reading';
import type { Character } from '../../../src/shared/document/character';

export function read(
  texts: string | string[],
  known: Character[] = [],
  ownProps: string[] = [],
): ReturnType<typeof readStory> {
  return readStory(
    [texts].flat().map((text) => ({ text, corrections: [] })),
    known,
    ownProps,
  );
}

export const namesIn = (...texts: string[]): string[] => read(texts).characters.map(({ name }) => name);

export function firstIn(...texts: string[]): Character {
  const [character] = read(texts).characters;
  if (!character) throw new Error(`Nobody is in "${texts.join(' ')}".`);
  return character;
}

/** The last frame's mentions, as "words=id+id". */
export function mentionsIn({ readings }: ReturnType<typeof readStory>): string[] {
  const { text = '', mentions = [] } = readings.at(-1) ?? {};
  return mentions.map(
    ({ start, end, characters }) => `${text.slice(start, end)}=${characters.toSorted().join('+')}`,
  );
}
