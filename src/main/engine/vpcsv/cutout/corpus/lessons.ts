/** The corpus as windows to teach from. */
import { join } from 'node:path';
import { Random } from '../../../../../shared/random';
import type { ModelCard } from '../../model';
import { shelve, type ShelvedFrame } from '../../shelf';
import type { TextEncoder } from '../../text';
import type { Course } from '../../training';
import { doubting, lessonOf, windowOf, withholding } from '../course';
import { expandStory } from './grammar';
import { joined, labelStory, mirrored } from './label';
import { isForTuning, loadGrammar, loadStories } from './load';
import type { StagedStory } from './notation';

export interface CorpusChoice {
  folder: string;
  /** Picks the written stories to use, and how often each. */
  versionsOf: (stories: StagedStory[], random: Random) => StagedStory[];
  grammarStories: number;
  withheld: ModelCard['withheld'];
}

const SEED = 1;

/** The share of windows that come from written stories. The grammar's are much shorter. */
const WRITTEN_SHARE = 0.2;

/** Comics mostly move to the right, so only some stories are seen mirrored. */
const MIRRORED_SHARE = 0.2;

/** Every story as it is written, and in longer pages. */
export const allVersions: CorpusChoice['versionsOf'] = (stories, random) =>
  stories.flatMap((story) => [story, joined(story, random)]);

export async function corpusWindows(
  choice: CorpusChoice,
  encoder: TextEncoder,
): Promise<Course['nextWindow']> {
  const random = new Random(SEED);
  const prepare = async (story: StagedStory): Promise<ShelvedFrame[]> => {
    const labelled = labelStory(story, random);
    const { beats, wardrobe, doubtful } = random.next() < MIRRORED_SHARE ? mirrored(labelled) : labelled;
    return withholding(doubting(await lessonOf(beats, wardrobe, encoder), doubtful), choice.withheld).map(
      shelve,
    );
  };

  const stories = (await loadStories(join(choice.folder, 'stories'))).filter((story) => !isForTuning(story));
  const written: ShelvedFrame[][] = [];
  for (const story of choice.versionsOf(stories, random)) written.push(await prepare(story));

  const grammar = await loadGrammar(join(choice.folder, 'grammar'));
  const multiplied: ShelvedFrame[][] = [];
  while (multiplied.length < choice.grammarStories) {
    const story = expandStory(grammar, random);
    multiplied.push(await prepare(multiplied.length % 2 === 0 ? story : joined(story, random)));
  }

  return (dice) => windowOf(dice.pick(dice.next() < WRITTEN_SHARE ? written : multiplied), dice);
}
