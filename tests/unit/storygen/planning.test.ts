import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  FAULT,
  isUsable,
  mistakenCues,
  scoreOf,
  type Situation,
} from '../../../src/main/engine/storygen/choosing';
import { featuresOf } from '../../../src/main/engine/storygen/features';
import type { Subject } from '../../../src/main/engine/storygen/format';
import { outlineOf, type Chapter } from '../../../src/main/engine/storygen/outline';
import { listOf, relate, textOf, VERBS_OF_PERCEPTION } from '../../../src/main/engine/storygen/relational';
import { applyEdit } from '../../../src/shared/document/edit';
import { photoSchema, tellingSchema } from '../../../src/shared/document/photo';
import { emptyProject, framesInOrder } from '../../../src/shared/document/project';
import { storyEdit } from '../../../src/shared/document/story';
import { withPart, writeRequest, type Corpus } from '../../../src/shared/photos/telling';
import { Random } from '../../../src/shared/random';

const list = listOf(['A brown dog on a bench.', 'A red bus near a tower.'].flatMap(featuresOf));

describe('the relational generator', () => {
  const run = (alpha: number, k: number): Promise<Corpus> =>
    relate(list, { alpha, k }, () => Promise.resolve(' The old king opened the door.'), new Random(1));

  it('lists subjects, objects and adjectives', () => {
    expect(list).toEqual({
      subject: ['dog', 'bus'],
      object: ['bench', 'tower'],
      adjective: ['brown', 'red'],
    });
  });

  it('replaces nothing at α = 0, and every word by one of its kind at α = 1', async () => {
    const opening = `^The (dog|bus) (${VERBS_OF_PERCEPTION.join('|')}) the (bench|tower)\\. `;
    const [none, all] = [await run(0, 3), await run(1, 3)];
    expect(none.passages).toHaveLength(3);
    for (const passage of none.passages)
      expect(textOf(passage)).toMatch(new RegExp(`${opening}The old king opened the door\\.$`));
    for (const passage of all.passages) {
      expect(textOf(passage)).toMatch(
        new RegExp(`${opening}The (brown|red) (dog|bus) opened the (bench|tower)\\.$`),
      );
      expect(passage.flatMap(({ was }) => was ?? [])).toEqual(['old', 'king', 'door']);
    }
  });

  it('replaces a share of about α', async () => {
    const { passages } = await run(0.3, 300);
    expect(passages.flat().filter(({ was }) => was).length / 900).toBeCloseTo(0.3, 1);
  });
});

describe('the outline', () => {
  function outline(captions: string[], seed: number, telling: object = {}, plot = ''): Chapter[] {
    const photos = captions.map((caption, at) => ({
      id: `${at}`,
      features: featuresOf(caption),
      kept: plot && at === 0 ? 'We ran.' : null,
      told: { text: '', draft: '', plot },
    }));
    return outlineOf(
      { photos, seed, telling: tellingSchema.parse(telling) },
      { list, passages: [] },
      new Random(seed),
    );
  }

  it('gives any album, in order, chapters that begin, turn and end, and ties each photo to an earlier one', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 4, max: 70 })),
        fc.integer(),
        (count, seed) => {
          const chapters = outline(Array<string>(count).fill(''), seed);
          const ids = chapters.flatMap(({ parts }) => parts.map(({ photo }) => Number(photo.id)));
          expect(ids).toEqual([...Array(count).keys()]);
          for (const { parts } of chapters) {
            expect(parts.flatMap(({ tasks }) => tasks.map(({ beat }) => beat[0])).join('')).toMatch(
              /^BM{0,6}TE$/,
            );
            expect(
              parts.slice(1).every(({ tasks }) => tasks.every(({ after, recall }) => after ?? recall)),
            ).toBe(true);
          }
        },
      ),
      { numRuns: 30, seed: 1 },
    );
  });

  it('has more sentences at each length', () => {
    const sentencesAt = (length: string): number[] | undefined =>
      outline(['A dog.', 'A bus.', 'A tower.', 'A lake.'], 1, { length })[0]?.parts.map(({ tasks }) =>
        tasks.reduce((sum, { sentences }) => sum + sentences, 0),
      );
    expect(['short', 'medium', 'long'].map(sentencesAt)).toEqual([
      [2, 1, 2, 2],
      [2, 2, 2, 2],
      [3, 3, 2, 2],
    ]);
  });

  it('draws no plot about a thing in the photos, or with a character who shares the traveller’s pronoun', () => {
    const who = [{ name: 'Tom', pronoun: 'he' }];
    const plots = Array.from(
      { length: 80 },
      (_, seed) => outline(['Two kites.'], seed, { who })[0]?.plot,
    ).join();
    expect(plots).toContain('runaway');
    expect(plots).not.toMatch(/kite|racing/);
  });

  it('goes on with the plot of a part that is kept, unless the tone has changed', () => {
    const plotIn = (tone: string): string | undefined =>
      outline(['A dog.', 'A bus.'], 1, { tone }, 'lost lamb')[0]?.plot;
    expect(plotIn('adventure')).toBe('lost lamb');
    expect(plotIn('diary')).not.toBe('lost lamb');
  });
});

describe('a candidate sentence', () => {
  const dog: Subject = { phrase: 'a brown dog', name: 'the dog', kind: 'animal' };
  const bus: Subject = { phrase: 'a red bus', name: 'the bus', kind: 'vehicle' };
  const situation: Situation = {
    cue: { beat: 'Middle', subject: bus, after: dog },
    passage: [],
    said: ['We ran as fast as we could to a brown dog.'],
    subjects: [dog, bus, { phrase: 'a tower', name: 'the tower', kind: 'building' }],
    unwanted: new Set(['kite']),
  };
  const score = (sentence: string, logProbability = -1): number =>
    scoreOf({ sentence, logProbability }, situation);

  it('loses by repeating, and by being unlikely', () => {
    const fresh = 'We left the dog and found a red bus.';
    expect(score(fresh)).toBeGreaterThan(-FAULT);
    expect(score(fresh)).toBeGreaterThan(score('We ran as fast as the dog to a red bus.'));
    expect(score(fresh)).toBeGreaterThan(score(fresh, -6));
  });

  it.each([
    'We left the dog.',
    'We found a red bus.',
    'We took the dog on a red bus to the tower.',
    'The dog chased the dog to a red bus.',
    'The dog ate a apple on a red bus.',
    'Our kite led the dog to a red bus.',
  ])('is at fault in "%s"', (sentence) => {
    expect(score(sentence)).toBeLessThan(-FAULT);
  });

  it('is checked against the turn’s cue and an animal’s, where it opens a middle', () => {
    expect(mistakenCues(situation)).toMatchObject([
      { beat: 'Turn', after: dog },
      { beat: 'Middle', subject: { kind: 'animal' } },
    ]);
    expect(mistakenCues({ ...situation, passage: ['We left the dog.'] })).toEqual([]);
  });

  it('is never used if it is unfit or unfinished', () => {
    expect(['The stupid dog saw a red bus.', ''].filter((sentence) => isUsable(sentence, situation))).toEqual(
      [],
    );
  });
});

it('never asks for, or overwrites, a part that the author has edited', () => {
  const photo = photoSchema.parse({
    file: 'a.jpg',
    width: 1,
    height: 1,
    told: { text: 'Ana ran.', draft: 'We ran.' },
  });
  const frames = ['Ana ran.', 'Ana ran home.', 'Ana ran.'].map((text) => ({ heading: '', text, photo }));
  const project = applyEdit(emptyProject(), storyEdit(emptyProject(), { title: '', frames }, String));
  expect(writeRequest(project, 1, ({ id }) => id !== '0').photos.map(({ kept }) => kept)).toEqual([
    'We ran.',
    'Ana ran home.',
    null,
  ]);
  const texts = framesInOrder(project).map(
    (frame) => withPart(frame, { text: 'New.', draft: 'New.', plot: '' }).text,
  );
  expect(texts).toEqual(['New.', 'Ana ran home.', 'New.']);
});
