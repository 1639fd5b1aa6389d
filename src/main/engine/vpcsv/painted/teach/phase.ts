/** Trains one network for a given time, and can be stopped and resumed at any step. */
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { hashSeed, Random } from '../../../../../shared/random';
import { Trainer, Weights, type AdamWOptions, type Device } from '../../../tensor';
import { rateBetween } from '../../training';

const CHECKPOINT_SECONDS = 45;

/** Where teaching happens. */
export interface Workshop {
  /** Holds the checkpoints. Without one, nothing is kept. */
  folder?: string;
  device: Device;
  signal: AbortSignal;
  seed: number;
  /** Seconds from any fixed moment. */
  clock(): number;
}

export const wallClock = (): number => performance.now() / 1000;

/** A clock on which every step takes a second, for training that is counted in steps. */
export function stepClock(): () => number {
  let ticks = 0;
  return () => ticks++;
}

export interface Step {
  /** Depends only on the seed and the step's number, so a resumed run draws what an unbroken one would. */
  random: Random;
  /** The share of the full learning rate. */
  rate: number;
  /** The share of the phase's time that has gone. */
  progress: number;
}

export interface Phase {
  name: string;
  seconds: number;
  initial: Weights;
  optimiser: AdamWOptions;
  /** Gives the function that takes a step and returns its loss. */
  begin(trainer: Trainer): (step: Step) => Promise<number>;
  afterStep?(report: { trainer: Trainer; loss: number; seconds: number }): Promise<void> | void;
}

export async function readKept({ folder }: Workshop, name: string): Promise<Uint8Array | undefined> {
  if (!folder) return undefined;
  return readFile(join(folder, name)).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
}

/** A crash leaves the file as it was, or whole. */
export async function keep({ folder }: Workshop, name: string, bytes: Uint8Array | string): Promise<void> {
  if (!folder) return;
  const path = join(folder, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.part`, bytes, { flush: true });
  await rename(`${path}.part`, path);
}

/** The runtime holds the thread while it runs, so a cancel arrives only here. */
export async function breathe({ signal }: Pick<Workshop, 'signal'>): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}

async function train(
  phase: Phase,
  workshop: Workshop,
  trainer: Trainer,
  save: () => Promise<void>,
): Promise<void> {
  const takeStep = phase.begin(trainer);
  let seconds = Number(trainer.metadata.seconds ?? 0);
  let [savedAt, before] = [seconds, workshop.clock()];
  while (seconds < phase.seconds) {
    const progress = seconds / phase.seconds;
    const random = new Random(hashSeed(workshop.seed, phase.name, trainer.steps));
    const loss = await takeStep({ random, rate: rateBetween(progress, progress + 1e-3), progress });
    const now = workshop.clock();
    // A computer that slept has not been training.
    seconds += Math.min(now - before, CHECKPOINT_SECONDS);
    before = now;
    Object.assign(trainer.metadata, { seconds: String(seconds), steps: String(trainer.steps) });
    await phase.afterStep?.({ trainer, loss, seconds });
    await setImmediate();
    if (workshop.folder && (workshop.signal.aborted || seconds - savedAt >= CHECKPOINT_SECONDS)) {
      await save();
      savedAt = seconds;
    }
    workshop.signal.throwIfAborted();
  }
}

/** The weights' metadata has the `seconds` and `steps` that they took. A phase that has ended is not run again. */
export async function runPhase(phase: Phase, workshop: Workshop): Promise<Weights> {
  const [ended, unfinished] = [`${phase.name}.safetensors`, `${phase.name}.checkpoint`];
  const kept = await readKept(workshop, ended);
  if (kept) return Weights.fromSafetensors(kept);

  const checkpoint = await readKept(workshop, unfinished);
  const trainer = checkpoint
    ? Trainer.resume(checkpoint, workshop.device, phase.optimiser)
    : new Trainer(
        new Weights(new Map(phase.initial.tensors), {}, phase.initial.seed),
        workshop.device,
        phase.optimiser,
      );
  try {
    await train(phase, workshop, trainer, async () => keep(workshop, unfinished, await trainer.checkpoint()));
    const weights = await trainer.weights();
    await keep(workshop, ended, weights.toSafetensors('F32'));
    if (workshop.folder) await rm(join(workshop.folder, unfinished), { force: true });
    return weights;
  } finally {
    await trainer.dispose();
  }
}
