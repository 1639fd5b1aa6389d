/**
 * One thread's part of a training step: the gradients of its portion of the batch, and then AdamW on its part of each
 * weight. All that it reads and writes is shared memory, so a step's messages are only a few numbers.
 */
import { Tensor, type InferenceSession } from 'onnxruntime-node';
import { EPSILON, type Schedule } from './adamw';
import type { Dtype } from './operators';
import type { Processor } from './processor';
import { release } from './release';
import { FATAL_ONLY, openSession } from './runtime';
import type { Shape } from './shape';

export interface Parameter {
  weights: Float32Array;
  means: Float32Array;
  squares: Float32Array;
  /** Its own portion's gradient, to which the others' are added. */
  slopes: Float32Array;
  otherSlopes: Float32Array[];
  decays: boolean;
}

export interface Assignment {
  model: Uint8Array;
  processor: Processor;
  rounded?: Uint8Array | string;
  inputs: { name: string; dtype: Dtype; shape: Shape; data: Float32Array | Int32Array | Uint8Array }[];
  /** Where each run's outputs are copied to. */
  outputs: { name: string; data: Float32Array }[];
  /** This thread's part of each. */
  parameters: Parameter[];
}

export interface Descent extends Schedule {
  betas: [number, number];
  /** What the gradients are scaled by. */
  clip: number;
}

interface Loaded extends Pick<Assignment, 'outputs' | 'parameters'> {
  session: InferenceSession;
  feeds: Record<string, Tensor>;
}

export class Learner {
  private readonly loaded = new Map<string, Loaded>();

  async load(
    key: string,
    { model, processor, rounded, inputs, outputs, parameters }: Assignment,
  ): Promise<void> {
    const feeds = Object.fromEntries(
      inputs.map(({ name, dtype, shape, data }) => [name, new Tensor(dtype, data, shape)]),
    );
    this.loaded.set(key, {
      session: await openSession(model, processor, { rounded }),
      feeds,
      outputs,
      parameters,
    });
  }

  async differentiate(key: string): Promise<void> {
    const { session, feeds, outputs } = this.loadedFor(key);
    const fetched = await session.run(feeds, { logSeverityLevel: FATAL_ONLY });
    for (const { name, data } of outputs) data.set(fetched[name]?.data as Float32Array);
    for (const { data } of Object.values(fetched)) release(data as Float32Array);
  }

  /** Adds up the portions' gradients, and gives the sum of their squares. */
  gather(key: string): Promise<number> {
    return Promise.resolve(this.loadedFor(key).parameters.reduce((sum, each) => sum + addUp(each), 0));
  }

  descend(key: string, descent: Descent): Promise<void> {
    for (const parameter of this.loadedFor(key).parameters) adamW(parameter, descent);
    return Promise.resolve();
  }

  async dispose(): Promise<void> {
    for (const { session } of this.loaded.values()) await session.release();
    this.loaded.clear();
  }

  private loadedFor(key: string): Loaded {
    return this.loaded.get(key) as Loaded;
  }
}

function addUp({ slopes, otherSlopes: [last, ...others] }: Parameter): number {
  for (const other of others) {
    for (let at = 0; at < slopes.length; at++) slopes[at] = (slopes[at] as number) + (other[at] as number);
  }
  // The last is added while squaring, which saves a pass over the memory.
  let squares = 0;
  for (let at = 0; at < slopes.length; at++) {
    const slope = (slopes[at] as number) + (last ? (last[at] as number) : 0);
    slopes[at] = slope;
    squares += slope * slope;
  }
  return squares;
}

function adamW(
  { weights, means, squares, slopes, decays }: Parameter,
  { betas: [beta1, beta2], clip, stepSize, shrink }: Descent,
): void {
  const [meanRate, squareRate] = [clip * (1 - beta1), clip * clip * (1 - beta2)];
  const kept = decays ? shrink : 1;
  for (let at = 0; at < slopes.length; at++) {
    const slope = slopes[at] as number;
    const mean = beta1 * (means[at] as number) + meanRate * slope;
    const square = beta2 * (squares[at] as number) + squareRate * slope * slope;
    means[at] = mean;
    squares[at] = square;
    weights[at] = kept * (weights[at] as number) - (stepSize * mean) / (Math.sqrt(square) + EPSILON);
  }
}
