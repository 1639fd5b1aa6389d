import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Borrower } from '../../../src/main/engine/storygen/borrowing';
import { FAULT, isUsable, scoreOf, type Situation } from '../../../src/main/engine/storygen/choosing';
import { inventPhotos, lessonOf, readExamples } from '../../../src/main/engine/storygen/examples';
import { featuresOf } from '../../../src/main/engine/storygen/features';
import type { Subject } from '../../../src/main/engine/storygen/format';
import { isFitForChildren } from '../../../src/main/engine/storygen/guard';
import { outlineOf } from '../../../src/main/engine/storygen/outline';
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

it('outlines any album in order, in chapters that begin, end and tie each photo to an earlier one', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), fc.integer(), (count, seed) => {
      const photos = Array.from({ length: count }, (_, at) => ({
        id: `${at}`,
        features: [],
        kept: null,
        told: null,
      }));
      const chapters = outlineOf(
        { photos, seed, telling: tellingSchema.parse({}) },
        { list, passages: [] },
        new Random(seed),
      );
      expect(chapters.flatMap(({ parts }) => parts.map(({ photo }) => photo))).toEqual(photos);
      for (const { parts } of chapters) {
        expect(parts.map(({ cue }) => cue.beat[0]).join('')).toMatch(/^B(M{0,6}T)?E$/);
        expect(parts.slice(1).every(({ cue }) => cue.after ?? cue.recall)).toBe(true);
      }
    }),
    { numRuns: 30 },
  );
});

describe('a candidate sentence', () => {
  const dog: Subject = { phrase: 'a brown dog', name: 'the dog', kind: 'animal' };
  const situation: Situation = {
    cue: {
      beat: 'Middle',
      sentences: 2,
      subject: { phrase: 'a red bus', name: 'the bus', kind: 'vehicle' },
      after: dog,
    },
    part: [],
    said: ['We ran as fast as we could to a brown dog.'],
    earlier: [dog],
    unseen: new Set(['tower']),
    where: '',
  };
  const score = (sentence: string): number => scoreOf({ sentence, isLast: false, fluency: -0.5 }, situation);

  it('gains by relating, and loses by repeating', () => {
    expect(score('We left the dog and found a red bus.')).toBeGreaterThan(
      score('We left and found a red bus.'),
    );
    expect(score('We left and found a red bus.')).toBeGreaterThan(
      score('We ran as fast as we could to a red bus.'),
    );
  });

  it.each([
    'We left the dog.',
    'We took a red bus to the tower.',
    'We met Susan on a red bus.',
    'The dog chased the dog to a red bus.',
    'We ate a apple on a red bus.',
  ])('is at fault in "%s"', (sentence) => {
    expect(score(sentence)).toBeLessThan(-FAULT);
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

it('has example stories that fill in, are fit for children and name each photo', async () => {
  const random = new Random(1);
  const examples = await readExamples('resources/storygen/stories');
  expect(examples.length).toBeGreaterThanOrEqual(150);
  for (const example of examples) {
    const lesson = lessonOf(example, inventPhotos(example, random), '', random);
    expect(
      lesson.filter(({ text }) => /[{}]/.test(text)),
      example.title,
    ).toEqual([]);
    expect(
      example.parts.filter(({ text }) => !text.includes('{a}') || !isFitForChildren(text)),
      example.title,
    ).toEqual([]);
  }
});

it('offers the turn and the end of the example that a story began with', async () => {
  const examples = await readExamples('resources/storygen/stories');
  const photos = ['A tram.', 'A lantern.', 'An otter.'].map((id) => ({
    id,
    features: featuresOf(id),
    kept: null,
    told: null,
  }));
  const request = { photos, seed: 1, telling: tellingSchema.parse({}) };
  const parts = outlineOf(request, { list, passages: [] }, new Random(1)).flatMap((chapter) => chapter.parts);
  const borrower = new Borrower(examples, { plot: 'parcel', parts }, 2, new Random(1));
  borrower.note(
    'Beginning',
    'Somebody had left a parcel next to a tram. We decided to deliver it ourselves.',
  );
  const offered = parts.slice(1).map(({ cue }, at) => {
    const earlier = parts.slice(0, at + 1).map((part) => part.cue.subject);
    return borrower.sentencesFor({ cue, earlier, part: [], said: [], unseen: new Set(), where: '' })[0];
  });
  expect(offered).toMatchObject([
    {
      followsOn: true,
      sentence: 'We carried it from the tram to a lantern, but we could not find the address.',
    },
    { followsOn: true, sentence: expect.stringMatching(/lantern.* an otter, and out climbed a hedgehog/) },
  ]);
});
