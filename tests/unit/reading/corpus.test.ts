/** Holds the reader to the cast and speakers of the corpus's staged stories, and prints how it does. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseStories, type StagedStory } from '../../../src/main/engine/vpcsv/cutout/corpus/notation';
import { plainName } from '../../../src/main/engine/reading/story/known';
import type { Character } from '../../../src/shared/document/character';
import { read } from './read';

const FOLDER = 'resources/corpus/stories';
const FLOORS = { castRecall: 0.92, castPrecision: 0.79, speakers: 0.85, figuresMentionedOrStaying: 0.9 };
type Outcomes = Record<keyof typeof FLOORS, boolean[]>;

/** The key in the story's own cast of each character that has one. No key is given twice. */
function keysOf({ cast }: StagedStory, characters: Character[]): Map<string, string> {
  const keys = new Map<string, string>();
  const free = new Set(cast);
  const likenesses = [
    (a: string, b: string) => a === b,
    (a: string, b: string) => a.endsWith(` ${b}`) || b.endsWith(` ${a}`),
  ];
  for (const isAlike of likenesses) {
    for (const { id, name, aliases, narrator } of characters.filter((character) => !keys.has(character.id))) {
      const own = [narrator ? 'I' : name, ...aliases].map(plainName);
      const member = [...free].find(({ key, names }) =>
        [key, ...names].some((theirs) => own.some((one) => isAlike(one, plainName(theirs)))),
      );
      if (member && free.delete(member)) keys.set(id, member.key);
    }
  }
  return keys;
}

function score(story: StagedStory, outcomes: Outcomes): void {
  const { characters, readings } = read(story.frames.map(({ text }) => text));
  const keys = keysOf(story, characters);
  outcomes.castRecall.push(...story.cast.map(({ key }) => [...keys.values()].includes(key)));
  outcomes.castPrecision.push(...characters.map(({ id }) => keys.has(id)));
  for (const [index, { mentions, quotes }] of readings.entries()) {
    const figures = story.frames[index]?.pieces.filter(({ isFigure }) => isFigure) ?? [];
    const speakers = quotes.map(({ speaker }) => keys.get(speaker ?? ''));
    const there = [
      ...speakers,
      ...mentions.flatMap((mention) => mention.characters.map((id) => keys.get(id))),
      ...(story.frames[index - 1]?.pieces.map(({ key }) => key) ?? []),
    ];
    outcomes.figuresMentionedOrStaying.push(...figures.map(({ key }) => there.includes(key)));
    const speaking = figures.filter((figure) => figure.speaking).map(({ key }) => key);
    if (speaking.length > 0) outcomes.speakers.push(...speakers.map((key) => speaking.includes(key ?? '')));
  }
}

it('finds the cast and speakers of the staged stories', () => {
  const outcomes: Outcomes = {
    castRecall: [],
    castPrecision: [],
    speakers: [],
    figuresMentionedOrStaying: [],
  };
  for (const file of readdirSync(FOLDER)) {
    for (const story of parseStories(readFileSync(join(FOLDER, file), 'utf8'), file)) score(story, outcomes);
  }
  for (const measure of Object.keys(FLOORS) as (keyof Outcomes)[]) {
    const rate = outcomes[measure].filter(Boolean).length / outcomes[measure].length;
    console.log(`${measure}: ${rate.toFixed(3)} of ${outcomes[measure].length}`);
    expect.soft(rate, measure).toBeGreaterThan(FLOORS[measure]);
  }
});
