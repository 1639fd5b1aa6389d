/** Holds the reader to the staged stories that its weights were not learned from, and prints how it does. */
import { expect, it } from 'vitest';
import { isForTuning, loadStories } from '../../../src/main/engine/vpcsv/cutout/corpus/load';
import type { StagedStory } from '../../../src/main/engine/vpcsv/cutout/corpus/notation';
import { castKeyOf } from '../../../src/main/engine/vpcsv/cutout/evaluation/identify';
import { read } from './read';

const FLOORS = {
  castFound: 0.92,
  castWhole: 0.9,
  castListed: 0.8,
  speakers: 0.87,
  figuresAccountedFor: 0.92,
};
type Outcomes = Record<keyof typeof FLOORS, boolean[]>;

function score({ cast, frames }: StagedStory, outcomes: Outcomes): void {
  const { characters, readings } = read(frames.map(({ text }) => text));
  const keys = new Map(characters.map((character) => [character.id, castKeyOf(character, cast)]));
  const copies = cast.map(({ key }) => [...keys.values()].filter((own) => own === key).length);
  outcomes.castFound.push(...copies.map((count) => count > 0));
  outcomes.castWhole.push(...copies.filter(Boolean).map((count) => count === 1));
  outcomes.castListed.push(...[...keys.values()].map(Boolean));
  for (const [index, { mentions, quotes }] of readings.entries()) {
    const { pieces = [], speakers: order = [] } = frames[index] ?? {};
    const speakers = quotes.map(({ speaker }) => keys.get(speaker ?? '') ?? '');
    const there = [
      ...speakers,
      ...mentions.flatMap((mention) => mention.characters.map((id) => keys.get(id))),
      ...(frames[index - 1]?.pieces.map(({ key }) => key) ?? []),
    ];
    const figures = pieces.filter(({ isFigure }) => isFigure);
    outcomes.figuresAccountedFor.push(...figures.map(({ key }) => there.includes(key)));
    const speaking = figures.filter((figure) => figure.speaking).map(({ key }) => key);
    const isRight = (key: string, quote: number): boolean =>
      order.length > 0 ? order[quote] === key : speaking.includes(key);
    if (speaking.length > 0) outcomes.speakers.push(...speakers.map(isRight));
  }
}

it('finds the cast and speakers of the stories that are set aside', async () => {
  const outcomes: Outcomes = {
    castFound: [],
    castWhole: [],
    castListed: [],
    speakers: [],
    figuresAccountedFor: [],
  };
  for (const story of (await loadStories('resources/corpus/stories')).filter(isForTuning))
    score(story, outcomes);
  for (const measure of Object.keys(FLOORS) as (keyof Outcomes)[]) {
    const rate = outcomes[measure].filter(Boolean).length / outcomes[measure].length;
    console.log(`${measure}: ${rate.toFixed(3)} of ${outcomes[measure].length}`);
    expect.soft(rate, measure).toBeGreaterThan(FLOORS[measure]);
  }
});
