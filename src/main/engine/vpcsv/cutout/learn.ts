/** The engine's `learn` job: fine-tunes the shipped weights on the frames that the author has corrected. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isCorrected, type LearnRequest } from '../../../../shared/document/learning';
import type { JobContext } from '../../job';
import { Trainer, Weights } from '../../tensor';
import type { TokenFrame } from '../codebook';
import { nameFeeds } from '../feeds';
import type { TextEncoder } from '../text';
import { OPTIMISER, teach, type Course } from '../training';
import { CUTOUT } from './codebook';
import { corpusWindows } from './corpus/lessons';
import { CUTOUT_RECIPE } from './course';
import { shippedWorld } from './draw';
import { windowAt } from './givens';
import { storyOf, type Story } from './story';
import { recognising, tokenFrame } from './tokens';
import { SHIPPED_WEIGHTS } from './world';

const RECIPE = {
  ...CUTOUT_RECIPE,
  // Composition matters little in the corpus, where it is largely chance, but it is what authors correct most.
  codebook: { ...CUTOUT, fields: CUTOUT.fields.map((field) => ({ ...field, lossWeight: 1 })) },
  shapes: [
    [48, 16],
    [224, 48],
  ],
  batchSize: 1600,
  steps: 200,
  learningRate: 4e-4,
  seed: 1,
} as const;

/** The rest of each batch rehearses the corpus, so that the model forgets nothing. */
const CORRECTED_SHARE = 0.25;
const REHEARSED = { writtenStories: 60, grammarStories: 500 };

/**
 * Each corrected frame twice: whole, and as a story's opening with only its pins. Without the second, the
 * model would put a habit down to copying the frame before. Neither has earlier frames' tokens beside it,
 * since those are the model's own guesses, with the very habits to be unlearned.
 */
async function correctedFrames({ beats, wardrobe }: Story, encoder: TextEncoder): Promise<TokenFrame[]> {
  const frames: TokenFrame[] = [];
  for (const [index, beat] of beats.entries()) {
    if (!isCorrected(beat.staging)) continue;
    const whole = await tokenFrame(windowAt(beats, index), 'all', wardrobe, encoder);
    const pinned = await tokenFrame([beat], 'pins', wardrobe, encoder);
    for (const frame of [whole, pinned])
      frames.push(await recognising(frame, Object.keys(wardrobe.characters), encoder));
  }
  return frames;
}

/** Gives the weights. It always starts from the shipped ones, so an unpinned correction is unlearned next time. */
export async function learn(request: LearnRequest, job: JobContext): Promise<Uint8Array> {
  const { encoder, model } = await shippedWorld(job);
  const story = storyOf(request);
  const corrected = await correctedFrames(story, encoder);
  if (corrected.length === 0) throw new Error('There is nothing to learn yet: correct a few frames first.');

  job.progress({ label: 'Learning', done: 0, total: RECIPE.steps });
  const rehearsal = await corpusWindows(
    {
      folder: join(job.resourcesFolder, 'corpus'),
      versionsOf: (stories, random) => random.shuffled(stories).slice(0, REHEARSED.writtenStories),
      grammarStories: REHEARSED.grammarStories,
      withheld: {},
    },
    encoder,
  );
  const course: Course = {
    ...RECIPE,
    names: await nameFeeds(CUTOUT, (word) => encoder.embed(word)),
    isTaught: () => true,
    nextWindow: (random) => (random.next() < CORRECTED_SHARE ? [random.pick(corrected)] : rehearsal(random)),
  };

  const weights = Weights.fromSafetensors(await readFile(join(job.resourcesFolder, SHIPPED_WEIGHTS)));
  const drawn = new Set(corrected.flatMap(({ tokens }) => tokens.map(({ track }) => track)));
  const familiar = Object.keys(story.wardrobe.characters).filter((id) => drawn.has(id));
  weights.metadata.card = JSON.stringify({ ...model.card, familiar });
  const trainer = new Trainer(weights, await job.device('learning'), OPTIMISER);
  try {
    for await (const { step } of teach(trainer, course)) {
      job.progress({ label: 'Learning', done: step, total: course.steps });
      await setImmediate();
      job.signal.throwIfAborted();
    }
    return (await trainer.weights()).toSafetensors('F16');
  } finally {
    await trainer.dispose();
  }
}
