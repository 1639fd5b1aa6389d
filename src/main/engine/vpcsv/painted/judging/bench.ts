/** Where the judges are taught: on real frames only, with other features and another seed than the world's own classifier. */
import { Weights, type Device } from '../../../tensor';
import { evenly } from '../batches';
import { Backbone, Classifier, type Sight } from '../classifier';
import type { Grid } from '../presets';
import { classifierCourse } from '../teach/classifier-course';
import type { TaughtFrame } from '../teach/frames';
import { breathe, runPhase, stepClock, type Phase, type Workshop } from '../teach/phase';

export const JUDGES_FEATURES = 'ResNet-18 (ImageNet), stages 2 and 3';

const JUDGES_SEED = 7919;

export class Bench<Frame extends TaughtFrame> {
  private readonly judges: { dispose(): Promise<void> }[] = [];

  private constructor(
    readonly sight: Sight,
    readonly device: Device,
    private readonly signal: AbortSignal,
    private readonly backbone: Backbone,
    readonly frames: (Frame & { features: Float32Array })[],
  ) {}

  static async of<Frame extends TaughtFrame>(
    grid: Grid,
    real: readonly Frame[],
    most: number,
    { resNet, device, signal }: Pick<Workshop, 'device' | 'signal'> & { resNet: Weights },
  ): Promise<Bench<Frame>> {
    const sight: Sight = { ...grid, stages: [2, 3] };
    const bench = new Bench<Frame>(sight, device, signal, await Backbone.of(sight, resNet, device), []);
    try {
      for (const frame of evenly(real, most))
        bench.frames.push({ ...frame, features: await bench.features(frame.pixels) });
      return bench;
    } catch (error) {
      await bench.dispose();
      throw error;
    }
  }

  async features(pixels: Uint8Array): Promise<Float32Array> {
    await breathe({ signal: this.signal });
    return this.backbone.features(pixels);
  }

  /** Judges are taught for a count of steps, not a time, so that scores do not depend on the computer. */
  teach(name: string, steps: number, course: Pick<Phase, 'optimiser' | 'begin'>): Promise<Weights> {
    const workshop = { device: this.device, signal: this.signal, seed: JUDGES_SEED, clock: stepClock() };
    return runPhase({ name, seconds: steps, initial: Weights.random(JUDGES_SEED), ...course }, workshop);
  }

  async classifier(labels: number, labelsOf: (frame: Frame) => number[], steps: number): Promise<Classifier> {
    const labelled = this.frames.map((frame) => ({ features: frame.features, labels: labelsOf(frame) }));
    const weights = await this.teach('classifier', steps, classifierCourse(this.sight, labels, labelled));
    return this.seat(await Classifier.of(this.sight, labels, weights, this.device));
  }

  /** Disposes of a judge with the bench. */
  seat<Judge extends { dispose(): Promise<void> }>(judge: Judge): Judge {
    this.judges.push(judge);
    return judge;
  }

  async dispose(): Promise<void> {
    for (const judge of [this.backbone, ...this.judges]) await judge.dispose();
  }
}

const PRESENT = 0.5;

export function labelsFound(probabilities: readonly number[]): number[] {
  return [...probabilities.keys()].filter((label) => (probabilities[label] ?? 0) > PRESENT);
}
