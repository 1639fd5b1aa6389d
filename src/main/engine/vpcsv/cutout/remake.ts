/** Teaches the shipped weights from the corpus. */
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { Trainer, Weights, type Device } from '../../tensor';
import { nameFeeds } from '../feeds';
import { isTaught, type ModelCard } from '../model';
import type { TextEncoder } from '../text';
import { OPTIMISER, teach, type Course, type StepReport } from '../training';
import { CUTOUT } from './codebook';
import { allVersions, corpusWindows } from './corpus/lessons';
import { CUTOUT_CONFIG, CUTOUT_RECIPE } from './course';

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
const GRAMMAR_STORIES = 16_000;
const CHECKPOINT_MS = 60_000;

export async function remakeWeights(remake: Remake): Promise<Weights> {
  const { corpus, checkpoint, device, encoder, steps, withheld } = remake;
  const card: ModelCard = { config: CUTOUT_CONFIG, withheld };
  const course: Course = {
    ...CUTOUT_RECIPE,
    steps,
    seed: SEED,
    names: await nameFeeds(CUTOUT, (word) => encoder.embed(word)),
    isTaught: (field, value) => isTaught(card, field, value),
    nextWindow: await corpusWindows(
      { folder: corpus, versionsOf: allVersions, grammarStories: GRAMMAR_STORIES, withheld },
      encoder,
    ),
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
