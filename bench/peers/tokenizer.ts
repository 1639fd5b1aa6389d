/** How soon our VQ-VAE reaches the least error that a plain convolutional one reaches in a fixed time. */
import { Trainer, Weights } from '../../src/main/engine/tensor';
import { PRESETS, frameSize } from '../../src/main/engine/vpcsv/painted/presets';
import { tokenizerCourse } from '../../src/main/engine/vpcsv/painted/teach/tokenizer-course';
import { Tokenizer } from '../../src/main/engine/vpcsv/painted/tokenizer';
import { Random } from '../../src/shared/random';
import { report, settle, timed, type Round, type Setting } from './compare';
import { starterFrames } from './painting';
import { withPeer } from './peer';
import { shared } from './tensors';

const PRESET = PRESETS.quick;
const STORIES = { taught: 40, unseen: 2 };
const MOST_SEEDS = 3;
/** The error is taken on unseen frames with the clock stopped: for the peer after each lesson, for ours after so many steps. */
const PEER = { lessons: 8, seconds: 3 };
const OUR_STEPS = 10;
const WARM_UP_STEPS = 20;

/** The mean squared error, with pixels from 0 to 255. */
async function errorOf(setting: Setting, weights: Weights, frames: readonly Uint8Array[]): Promise<number> {
  const taught = await Tokenizer.of(PRESET, weights, setting.device);
  let error = 0;
  for (const pixels of frames) {
    const { data } = await taught.decode(await taught.encode(pixels));
    error += data.reduce((sum, value, at) => sum + (value - (pixels[at] ?? NaN)) ** 2, 0) / data.length;
  }
  await taught.dispose();
  return error / frames.length;
}

async function secondsUntil(
  setting: Setting,
  error: number,
  frames: Record<keyof typeof STORIES, Uint8Array[]>,
  seed: number,
): Promise<number> {
  const course = tokenizerCourse(PRESET, frames.taught);
  const trainer = new Trainer(Weights.random(seed), setting.device, course.optimiser);
  const [takeStep, random] = [course.begin(trainer), new Random(seed)];
  let seconds = 0;
  do {
    seconds += await timed(setting, async () => {
      for (let step = 0; step < OUR_STEPS; step++) {
        await takeStep({ random, rate: Math.min(1, (trainer.steps + 1) / WARM_UP_STEPS), progress: 0 });
      }
    });
    if (seconds > 2 * PEER.lessons * PEER.seconds) seconds = Infinity;
  } while (seconds < Infinity && (await errorOf(setting, await trainer.weights(), frames.unseen)) > error);
  await trainer.dispose();
  return seconds;
}

export async function tokenizer(setting: Setting): Promise<void> {
  const render = async (part: keyof typeof STORIES): Promise<Uint8Array[]> =>
    (await starterFrames(PRESET, STORIES[part], part)).map(({ pixels }) => pixels);
  const frames = { taught: await render('taught'), unseen: await render('unseen') };
  const file = await shared(setting, 'frames', {
    taught: Buffer.concat(frames.taught),
    unseen: Buffer.concat(frames.unseen),
  });
  const rounds: Round[] = [];
  let decibels = 0;
  await withPeer(setting, 'tokenizer', async (ask) => {
    for (let seed = 1; seed <= Math.min(setting.rounds, MOST_SEEDS); seed++) {
      await ask('load', { file, ...frameSize(PRESET), patch: PRESET.patch, codes: PRESET.codes, seed });
      let best = { error: Infinity, seconds: 0 };
      for (let [lesson, seconds] = [0, 0]; lesson < PEER.lessons; lesson++) {
        seconds += (await ask('teach', { seconds: PEER.seconds })).seconds;
        const { result: error } = await ask<number>('error');
        if (error < best.error) best = { error, seconds };
      }
      await settle();
      rounds.push({ ours: await secondsUntil(setting, best.error, frames, seed), peer: best.seconds });
      decibels += 10 * Math.log10(255 ** 2 / best.error);
    }
  });
  report(
    { work: `the tokenizer, to a PSNR of ${(decibels / rounds.length).toFixed(1)} dB`, target: 2 },
    rounds,
  );
}
