import { describe, expect, it } from 'vitest';
import { readStory } from '../../../src/main/engine/reading';
import type { Correction } from '../../../src/shared/document/reading';
import { mentionsIn, read } from './read';

describe('mentions', () => {
  it('span the noun alone, and tell owners from names and pronouns', () => {
    const story = read("Kofi hugs his old mother. She takes Kofi's hat.");
    expect(mentionsIn(story)).toEqual([
      'Kofi=kofi',
      'his=kofi',
      'mother=old-mother',
      'She=old-mother',
      'Kofi=kofi',
    ]);
    expect(story.readings[0]?.mentions.map(({ form }) => form)).toEqual([
      'name',
      'owner',
      'name',
      'pronoun',
      'owner',
    ]);
  });

  it.each([
    [
      ['Mia meets Theo.', 'He waves at her.'],
      ['He=theo', 'her=mia'],
    ],
    [
      ['Mia meets Sara.', 'She hugs her.'],
      ['She=mia', 'her=sara'],
    ],
    [
      ['Mia meets Sara.', 'She lifts Mia.'],
      ['She=sara', 'Mia=mia'],
    ],
    [['When she woke, Mia yawned.'], ['she=mia', 'Mia=mia']],
    [
      ['Mia meets Theo.', 'They run. Both fall.'],
      ['They=mia+theo', 'Both=mia+theo'],
    ],
    [['Mia and Theo pick apples.', 'They eat them.'], ['They=mia+theo']],
    [['Theo and I swim.', 'We laugh.'], ['We=narrator+theo']],
    [['Mia, Theo and Sara sit.', 'Everyone sings.'], ['Everyone=mia+sara+theo']],
    [['Mia, Theo and Sara sit.', 'Everyone else sings.'], []],
    [['Mia, Theo and Sara sit. Mia hugs Theo.', 'The two of them run.'], ['them=mia+theo']],
    [['Mia finds a ball.', 'It is red. She kicks it.'], ['She=mia']],
    [['A robot walks in.', 'It waves.'], ['It=robot']],
    [
      ['Mia meets Theo.', '"I like your hat," says Theo.'],
      ['I=theo', 'your=mia', 'Theo=theo'],
    ],
  ])('in %j', (texts, mentions) => expect(mentionsIn(read(texts))).toEqual(mentions));
});

describe('corrections', () => {
  function corrected(text: string, correction: Correction): string[] {
    const story = readStory([{ text, corrections: [correction] }], read(text).characters, []);
    expect(story.characters.map(({ id }) => id).toSorted()).toEqual(
      read(text)
        .characters.map(({ id }) => id)
        .toSorted(),
    );
    return mentionsIn(story);
  }

  it('overrule a pronoun, and later pronouns follow', () => {
    const mentions = corrected('Mia meets Sara. She waves. She sits.', {
      words: 'She',
      occurrence: 0,
      characters: ['sara'],
    });
    expect(mentions.slice(2)).toEqual(['She=sara', 'She=sara']);
  });

  it('may say that nobody is meant', () => {
    expect(corrected('Mia runs. She sits.', { words: 'She', occurrence: 0, characters: [] })).toEqual([
      'Mia=mia',
      'She=',
    ]);
  });

  it('may point to somebody who appears later', () => {
    const mentions = corrected('Mia runs. She hides. Her mother comes.', {
      words: 'She',
      occurrence: 0,
      characters: ['mother'],
    });
    expect(mentions[1]).toBe('She=mother');
  });

  it('count mentions, and not the same word elsewhere', () => {
    const mentions = corrected('It rains. Mia meets Robot. It waves.', {
      words: 'It',
      occurrence: 0,
      characters: ['mia'],
    });
    expect(mentions).toEqual(['Mia=mia', 'Robot=robot', 'It=mia']);
  });
});
