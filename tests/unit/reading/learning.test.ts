import { describe, expect, it } from 'vitest';
import { Judge, type Cues, type Weights } from '../../../src/main/engine/reading/judge/judge';
import shipped from '../../../src/main/engine/reading/judge/weights.generated.json' with { type: 'json' };
import { fit, type Example } from '../../../src/main/engine/reading/learning/fit';
import { learnWeights } from '../../../src/main/engine/reading/learning/learn';
import { isForTuning, loadStories } from '../../../src/main/engine/vpcsv/cutout/corpus/load';
import { Entity } from '../../../src/main/engine/reading/story/entity';

describe('the judge', () => {
  const examples = Array.from({ length: 600 }, (_, story): Example => {
    const mentions = story % 3;
    const cues = ['always', `mentions=${mentions}`, ...(story === 0 ? ['rare'] : [])];
    return { story, options: [cues, []], isRight: [mentions === 2, mentions !== 2] };
  });
  const part = fit(examples);
  const chanceOf = (cues: Cues): number =>
    new Judge({ ...shipped, part }).chanceOf({ kind: 'part' }, { entity: new Entity('one'), cues: [cues] });

  it('goes by the cues that told in its examples', () => {
    expect(chanceOf({ mentions: 2 })).toBeGreaterThan(0.8);
    expect(chanceOf({ mentions: 0 })).toBeLessThan(0.2);
  });

  it('keeps no cue that only a few stories have, and passes over those that it does not know', () => {
    expect(part).not.toHaveProperty('rare');
    expect(chanceOf({ mentions: 2, rare: true, constructor: 'name' })).toBe(chanceOf({ mentions: 2 }));
  });
});

it('learns the same weights each time, and nothing from the stories that are set aside', async () => {
  const stories = (await loadStories('resources/corpus/stories')).slice(0, 40);
  const learned: Weights = learnWeights(stories, shipped, 1);
  expect(stories.some(isForTuning)).toBe(true);
  expect(Object.keys(learned.pronoun).length).toBeGreaterThan(100);
  expect(
    learnWeights(
      stories.filter((story) => !isForTuning(story)),
      shipped,
      1,
    ),
  ).toEqual(learned);
});
