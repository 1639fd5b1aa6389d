/** The shipped cut-out world, on whole stories. */
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { defaultModelsFolder } from '../../../src/main/engine/pretrained/download';
import { CPU } from '../../../src/main/engine/tensor';
import { expandStory } from '../../../src/main/engine/vpcsv/cutout/corpus/grammar';
import { loadGrammar } from '../../../src/main/engine/vpcsv/cutout/corpus/load';
import { drawFrames } from '../../../src/main/engine/vpcsv/cutout/draw';
import { figureSchema, piecesOf } from '../../../src/shared/document/staging';
import { faultsOf } from '../../../src/shared/picture/faults';
import { Random } from '../../../src/shared/random';

const job = {
  signal: new AbortController().signal,
  progress: () => undefined,
  device: async () => CPU,
  modelsFolder: defaultModelsFolder(),
  resourcesFolder: 'resources',
};

function draw(texts, { stagings = [], headings = [], only, take = 0, keep = 'pins', seed = 1 } = {}) {
  const frames = texts.map((text, index) => ({
    id: `${index}`,
    heading: headings[index] ?? '',
    text,
    corrections: [],
    staging: stagings[index] ?? null,
  }));
  const targets = frames
    .filter((_, index) => (only ?? index) === index)
    .map(({ id }) => ({ id, take, keep }));
  return drawFrames({ frames, targets, characters: [], locations: [], props: [], seed }, job);
}

const stagingsOf = async (...given) => (await draw(...given)).frames.map(({ staging }) => staging);
const figure = (staging, id) => staging.figures.find((one) => one.id === id);

const STORY = [
  'Mia and Theo walk on the beach.',
  'Theo kicks a ball.',
  '"Wait for me!" shouts Mia.',
  'At night they sit by a fire.',
];

describe('the cut-out world', { timeout: 60_000 }, () => {
  let stagings;
  beforeAll(async () => {
    stagings = await stagingsOf(STORY);
  }, 300_000);

  it('stages what the text says, and keeps the place', () => {
    expect(stagings.map(({ place, time }) => `${place} ${time}`)).toEqual([
      ...Array(3).fill('beach day'),
      'beach night',
    ]);
    expect(figure(stagings[1], 'theo').pose).toBe('kick');
    expect(stagings[1].props.map(({ name }) => name)).toEqual(['ball']);
    expect(figure(stagings[2], 'mia').speaking).toBe(true);
    expect(stagings[3].figures.map(({ pose }) => pose)).toEqual(['sit', 'sit']);
  });

  it('gives the same frames for the same seed, drawn together or one by one', async () => {
    expect(await stagingsOf(STORY)).toEqual(stagings);
    expect(await stagingsOf(STORY, { stagings: stagings.slice(0, 3), only: 3 })).toEqual([stagings[3]]);
    expect(await stagingsOf(STORY, { seed: 2 })).not.toEqual(stagings);
  });

  it('knows no names', async () => {
    const poses = async (texts) =>
      (await stagingsOf(texts)).map(({ figures }) => figures.map(({ pose }) => pose));
    expect(await poses(STORY.map((text) => text.replace('Mia', 'Thandeka')))).toEqual(await poses(STORY));
  });

  it.each(['Mia chases Theo.', 'Theo is chased by Mia.'])('puts the pursuer behind in "%s"', async (text) => {
    const [staging] = await stagingsOf([text]);
    const [mia, theo] = [figure(staging, 'mia'), figure(staging, 'theo')];
    expect([mia.pose, theo.pose]).toEqual(['run', 'run']);
    expect(theo.facing).toBe(mia.facing);
    expect(mia.x < theo.x).toBe(mia.facing === 'right');
  });

  it.each([
    ['Mia does not run.', 'run'],
    ['Mia wants to fly.', 'fly'],
  ])('does not act out "%s"', async (text, pose) => {
    const [staging] = await stagingsOf([text]);
    expect(figure(staging, 'mia').pose).not.toBe(pose);
  });

  it('keeps pins and removals through a new take', async () => {
    const pinned = figureSchema.parse({
      id: 'theo',
      x: 333,
      y: 611,
      pose: 'dance',
      pins: ['position', 'pose'],
    });
    const edited = {
      ...stagings[1],
      place: 'cave',
      pins: ['place'],
      figures: [pinned],
      props: [],
      removed: ['prop:ball'],
    };
    const [again] = await stagingsOf(STORY, { stagings: [stagings[0], edited], only: 1, take: 3 });
    expect(figure(again, 'theo')).toMatchObject({ x: 333, y: 611, pose: 'dance', pins: pinned.pins });
    expect(again).toMatchObject({ place: 'cave', props: [] });
  });

  it('adds nobody when only the completion is redone', async () => {
    const alone = { ...stagings[0], figures: [figure(stagings[0], 'mia')] };
    const [again] = await stagingsOf(STORY, { stagings: [alone], only: 0, take: 2, keep: 'plan' });
    expect(again.figures.map(({ id, pose }) => [id, pose])).toEqual([['mia', alone.figures[0].pose]]);
  });

  it('draws every speaker, anchors only to what is there, and hides no face', async () => {
    const grammar = await loadGrammar('resources/corpus/grammar');
    const holds = async (seed, take) => {
      const texts = expandStory(grammar, new Random(seed)).frames.map(({ text }) => text);
      const { characters, frames } = await draw(texts, { take });
      const wardrobe = {
        characters: Object.fromEntries(characters.map((one) => [one.id, one])),
        locations: {},
        props: {},
      };
      for (const { reading, staging } of frames) {
        const pieces = piecesOf(staging);
        const needed = [
          ...reading.quotes.map(({ speaker }) => speaker),
          ...pieces.map(({ target }) => target),
        ];
        expect(pieces.map(({ id }) => id)).toEqual(expect.arrayContaining(needed.filter(Boolean)));
        expect(faultsOf(staging, wardrobe, 16 / 9)).toEqual([]);
      }
    };
    await fc.assert(fc.asyncProperty(fc.nat(), fc.nat(3), holds), { seed: 1, numRuns: 40 });
  });
});

describe('a script', { timeout: 60_000 }, () => {
  it('stays put while people talk of other places', async () => {
    const stagings = await stagingsOf([
      'Nora and Sam sit in the kitchen.',
      'NORA: We are in the woods at night!',
    ]);
    expect(stagings[1]).toMatchObject({ place: 'kitchen', time: 'day', pins: [] });
  });

  it('takes the time from each heading, or from the scene that it continues', async () => {
    const headings = ['EXT. STREET - NIGHT', 'INT. CAFE - CONTINUOUS', 'EXT. PARK - DAWN'];
    const stagings = await stagingsOf(Array(3).fill('Nora waits.'), { headings });
    expect(stagings.map(({ time }) => time)).toEqual(['night', 'night', 'sunset']);
  });

  it('keeps the rain, and brings on no bus that is only spoken of', async () => {
    const texts = ['Nora waits in the street, in the rain.', 'Nora waves.', 'NORA: The first bus is at six.'];
    const stagings = await stagingsOf(texts);
    expect(stagings.map(({ weather }) => weather)).toEqual(['rain', 'rain', 'rain']);
    expect(stagings[2].props).toEqual([]);
  });

  it('does not draw a voice-over', async () => {
    const stagings = await stagingsOf(['Sam walks on the beach.', 'NORA (V.O.): He never came back.']);
    expect(figure(stagings[1], 'nora')).toBeUndefined();
    expect(stagings[1].removed).toEqual([]);
  });

  it('clears the stage at a heading', async () => {
    const headings = ['EXT. BEACH - DAY', 'INT. KITCHEN - NIGHT'];
    const stagings = await stagingsOf(['Sam holds a kite.', 'Nora drinks.'], { headings });
    expect(stagings[1]).toMatchObject({
      place: 'kitchen',
      time: 'night',
      figures: [{ id: 'nora' }],
      props: [],
    });
  });
});
