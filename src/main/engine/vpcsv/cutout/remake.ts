/** Teaches the shipped weights from the corpus. */
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashSeed, Random } from '../../../../shared/random';
import { Trainer, Weights, type Device } from '../../tensor';
import { nameFeeds } from '../feeds';
import { isTaught, type ModelCard } from '../model';
import { shelve, type ShelvedFrame } from '../shelf';
import type { TextEncoder } from '../text';
import { OPTIMISER, teach, type Course, type StepReport } from '../training';
import { CUTOUT } from './codebook';
import { expandStory } from './corpus/grammar';
import { joined, labelStory, mirrored, type LabelledStory } from './corpus/label';
import { loadGrammar, loadStories } from './corpus/load';
import type { StagedStory } from './corpus/notation';
import { CUTOUT_CONFIG, CUTOUT_RECIPE, doubting, lessonOf, windowOf, withholding } from './course';

export interface Remake {
  corpus: string;
  /** Written every minute, and resumed from if it exists. */
  checkpoint: string;
  steps: number;
  withheld: ModelCard['withheld'];
  encoder: TextEncoder;
  device: Device;
  onStep: (report: StepReport) => void;
}

const SEED = 1;
const GRAMMAR_STORIES = 28_000;

/** The share of windows that come from written stories. The grammar's are much shorter. */
const WRITTEN_SHARE = 0.17;

/** Comics mostly move to the right, so only some stories are seen mirrored. */
const MIRRORED_SHARE = 0.2;
const CHECKPOINT_MS = 60_000;

/** One story in twenty is kept out of training, to tune on. */
export function isForTuning(story: StagedStory): boolean {
  return hashSeed(story.title) % 20 === 0;
}

async function corpusWindows({ corpus, encoder, withheld }: Remake): Promise<Course['nextWindow']> {
  const random = new Random(SEED);
  const prepare = async ({ beats, wardrobe, doubtful }: LabelledStory): Promise<ShelvedFrame[]> =>
    withholding(doubting(await lessonOf(beats, wardrobe, encoder), doubtful), withheld).map(shelve);

  const sometimesMirrored = (story: StagedStory): LabelledStory => {
    const labelled = labelStory(story, random);
    return random.next() < MIRRORED_SHARE ? mirrored(labelled) : labelled;
  };

  const written: ShelvedFrame[][] = [];
  for (const story of await loadStories(join(corpus, 'stories'))) {
    if (isForTuning(story)) continue;
    const versions = [story, story, joined(story, random)];
    for (const version of versions) written.push(await prepare(sometimesMirrored(version)));
  }

  const grammar = await loadGrammar(join(corpus, 'grammar'));
  const multiplied: ShelvedFrame[][] = [];
  while (multiplied.length < GRAMMAR_STORIES) {
    multiplied.push(await prepare(sometimesMirrored(expandStory(grammar, random))));
  }

  return (dice) => windowOf(dice.pick(dice.next() < WRITTEN_SHARE ? written : multiplied), dice);
}

export async function remakeWeights(remake: Remake): Promise<Weights> {
  const { checkpoint, device, encoder, steps, withheld } = remake;
  const card: ModelCard = { config: CUTOUT_CONFIG, withheld };
  const course: Course = {
    ...CUTOUT_RECIPE,
    steps,
    seed: SEED,
    names: await nameFeeds(CUTOUT, (word) => encoder.embed(word)),
    isTaught: (field, value) => isTaught(card, field, value),
    nextWindow: await corpusWindows(remake),
  };
  const trainer = existsSync(checkpoint)
    ? Trainer.resume(await readFile(checkpoint), device, OPTIMISER)
    : new Trainer(new Weights(new Map(), { card: JSON.stringify(card) }, SEED), device, OPTIMISER);

  let savedAt = Date.now();
  for await (const report of teach(trainer, course, trainer.steps)) {
    remake.onStep(report);
    if (Date.now() - savedAt < CHECKPOINT_MS) continue;
    await writeFile(`${checkpoint}.part`, await trainer.checkpoint());
    await rename(`${checkpoint}.part`, checkpoint);
    savedAt = Date.now();
  }
  const weights = await trainer.weights();
  await trainer.dispose();
  return weights;
}
