import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inflect } from '../../../src/main/engine/vpcsv/cutout/corpus/english';
import { expandStory, parseGrammar } from '../../../src/main/engine/vpcsv/cutout/corpus/grammar';
import type { StagedStory } from '../../../src/main/engine/vpcsv/cutout/corpus/notation';
import { Random } from '../../../src/shared/random';
import {
  EXPRESSIONS,
  PLACES,
  POSES,
  RELATIONS,
  SHOTS,
  TIMES,
  WEATHERS,
} from '../../../src/shared/vocabulary';

function expand(source: string, count: number): StagedStory[] {
  const grammar = parseGrammar(source);
  const random = new Random(1);
  return Array.from({ length: count }, () => expandStory(grammar, random));
}

const texts = (source: string): Set<string | undefined> =>
  new Set(expand(source, 100).map((story) => story.frames[0]?.text));

describe('a template', () => {
  it('keeps a row through the story and gives other slots other rows', () => {
    expect(texts('table pet: noun | cry\ncat | mew; dog | woof\n# T\n{pet} {pet.cry} {pet2}\n= |')).toEqual(
      new Set(['Cat mew dog', 'Dog woof cat']),
    );
  });

  it('tells a cell whose it is', () => {
    const tables = 'table who: name | his\nAda | her; Ben | his\ntable hat: words\n{who@.his} hat\n';
    expect(texts(`${tables}# T\n{whoA} has {hatA}\n= |`)).toEqual(
      new Set(['Ada has her hat', 'Ben has his hat']),
    );
  });

  it('resolves nested choices and mends what they leave', () => {
    expect(texts('# T\na [[old/red]/] egg [/]. "hi!" says ^hen.\n= |')).toEqual(
      new Set(['An old egg. "Hi!" says Hen.', 'A red egg. "Hi!" says Hen.', 'An egg. "Hi!" says Hen.']),
    );
  });

  it('tells a story in one tense', () => {
    const tables = 'table irregular: base | past\nrun | ran\ntable move: do\nhop~\n';
    expect(texts(`${tables}# T\nshe run~ and we be~they {move~ing}\n= |`)).toEqual(
      new Set(['She runs and we are hopping', 'She ran and we were hopping']),
    );
  });

  it('names a slot that has no table', () => {
    expect(() => expand('# T\n{nothing.here}\n= |', 1)).toThrow('{nothing.here}');
  });
});

it.each([
  ['carry~s carry~ed carry~ing', 'carries carried carrying'],
  ['squat~ed travel~ing open~ed wave~ing lie~ing see~ing', 'squatted travelling opened waving lying seeing'],
  ['push~s go~s have~s play~s', 'pushes goes has plays'],
])('spells %s', (marked, spelt) => {
  expect(inflect(marked, 'present', new Map())).toBe(spelt);
});

describe('the grammar of the corpus', () => {
  const folder = 'resources/corpus/grammar';
  const source = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  const stories = expand(source.join('\n'), 4000);
  const frames = stories.flatMap((story) => story.frames);

  it('leaves no notation in the text', () => {
    expect(frames.filter(({ text }) => /[~{}[\]/@$^|]/.test(text))).toEqual([]);
  });

  it('uses the whole vocabulary', () => {
    const used = new Set<string>(
      frames.flatMap(({ place, time, weather, shot, pieces }) => [
        ...[place, time, weather, shot],
        ...pieces.flatMap(({ pose, expression, anchor }) => [pose, expression, anchor]),
      ]),
    );
    const vocabulary = [POSES, EXPRESSIONS, PLACES, TIMES, WEATHERS, SHOTS, RELATIONS].flat();
    expect(vocabulary.filter((word) => !used.has(word))).toEqual([]);
  });

  it('draws only props that the text has named', () => {
    const unnamed = stories.flatMap((story) => {
      const told = story.frames.map(({ text }) => text.toLowerCase()).join(' ');
      const props = story.frames.flatMap(({ pieces }) => pieces.filter(({ isFigure }) => !isFigure));
      return props
        .filter(({ key }) => !told.includes(key.replace(/y$/, '')))
        .map(({ key }) => `${key}: ${told}`);
    });
    expect(unnamed).toEqual([]);
  });
});
