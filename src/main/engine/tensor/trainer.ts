import { Tensor } from 'onnxruntime-node';
import { adamWFeeds, adamWStep, OPTIMISER_PREFIX, type AdamWOptions } from './adamw';
import { Executable, type Feeds, type Results, type Rounding } from './executable';
import { Graph, type Network } from './graph';
import { weightsBehind } from './order';
import { release } from './release';
import { roundingOf } from './rounding';
import type { Device } from './runtime';
import { readSafetensors, type StoredTensor } from './safetensors';
import { sizeOf } from './shape';
import type { Value } from './value';
import { Weights } from './weights';

const STEPS_KEY = `${OPTIMISER_PREFIX}steps`;
const SEED_KEY = `${OPTIMISER_PREFIX}seed`;

export interface TrainerOptions extends AdamWOptions {
  /** On the CPU, takes products with large frozen matrices in 8-bit integers, forwards and backwards. */
  int8?: boolean;
}

interface CompiledStep {
  executable: Executable;
  reads: Map<string, Value>;
  updates: Map<string, Value>;
}

/** Trains one set of weights with AdamW, through any number of graphs. Await each call before the next. */
export class Trainer {
  private stepsTaken = 0;
  private readonly compiled = new Map<string, CompiledStep>();
  /** Weights and moments as the last step left them, on the device. */
  private readonly state = new Map<string, Tensor>();
  private readonly rounding: Rounding | undefined;

  constructor(
    private readonly initial: Weights,
    private readonly device: Device,
    private readonly options: TrainerOptions,
  ) {
    this.rounding = options.int8 && device.kind === 'cpu' ? roundingOf(initial, device) : undefined;
  }

  static resume(checkpoint: Uint8Array, device: Device, options: TrainerOptions): Trainer {
    const { tensors, metadata } = readSafetensors(checkpoint);
    const { [STEPS_KEY]: steps, [SEED_KEY]: seed, ...rest } = metadata;
    if (steps === undefined) throw new Error('These weights are not a training checkpoint.');
    const trainer = new Trainer(new Weights(tensors, rest, seed ? Number(seed) : undefined), device, options);
    trainer.stepsTaken = Number(steps);
    return trainer;
  }

  get steps(): number {
    return this.stepsTaken;
  }

  /** Writable, and saved with every snapshot and checkpoint. */
  get metadata(): Record<string, string> {
    return this.initial.metadata;
  }

  /** Replaces one weight between steps. Its moments stay as they are. */
  assign(name: string, { data, shape }: StoredTensor): void {
    this.state.get(name)?.dispose();
    this.state.delete(name);
    this.initial.tensors.set(name, { data, shape });
  }

  /**
   * Takes one step down the network's `loss`, and gives its outputs with `gradientNorm`. The network is
   * built only the first time that its key is seen. A step that fails leaves the weights as they were.
   */
  async step(key: string, network: Network, feeds: Feeds, learningRate: number): Promise<Results> {
    const compiled = this.compiled.get(key) ?? (await this.compile(network));
    this.compiled.set(key, compiled);
    const { executable, reads, updates } = compiled;
    const given = new Map([...reads].map(([name, value]) => [value, this.tensorFor(name, value)]));
    const schedule = adamWFeeds(this.stepsTaken + 1, learningRate, this.options);
    const { results, tensorOf } = await executable.run({ ...feeds, ...schedule }, given);

    if (!Number.isFinite(results.gradientNorm?.[0])) {
      for (const next of updates.values()) tensorOf(next).dispose();
      throw new RangeError(`Training step ${this.stepsTaken + 1} gave gradients that are not finite.`);
    }
    for (const [name, next] of updates) {
      const spent = this.state.get(name);
      if (spent?.location === 'cpu') release(spent.data as Float32Array);
      spent?.dispose();
      this.state.set(name, tensorOf(next));
    }
    this.stepsTaken++;
    return results;
  }

  /** A snapshot, which later steps leave alone. */
  async weights(): Promise<Weights> {
    const tensors = await this.snapshot((name) => !name.startsWith(OPTIMISER_PREFIX));
    return new Weights(tensors, { ...this.initial.metadata }, this.initial.seed);
  }

  /** All that `resume` needs to go on exactly: a safetensors file of weights, moments and the step count. */
  async checkpoint(): Promise<Uint8Array> {
    const { metadata, seed } = this.initial;
    const progress = { [STEPS_KEY]: String(this.stepsTaken), [SEED_KEY]: String(seed ?? '') };
    return new Weights(await this.snapshot(() => true), { ...metadata, ...progress }).toSafetensors('F32');
  }

  async dispose(): Promise<void> {
    for (const tensor of this.state.values()) tensor.dispose();
    this.state.clear();
    for (const { executable } of this.compiled.values()) await executable.dispose();
    this.compiled.clear();
  }

  private async compile(network: Network): Promise<CompiledStep> {
    const graph = new Graph();
    const outputs = network(graph);
    if (!outputs.loss) throw new TypeError('A network must return a "loss" to be trained.');
    const { gradientNorm, updates } = adamWStep(graph, outputs.loss, this.options);
    const resident = [...updates.values()];
    const executable = await Executable.load({ ...outputs, gradientNorm }, this.device, {
      resident,
      rounding: this.rounding,
    });
    return { executable, reads: weightsBehind(executable.inputs), updates };
  }

  private tensorFor(name: string, value: Value): Tensor {
    const current = this.state.get(name);
    if (current) return current;
    const isNewMoment = name.startsWith(OPTIMISER_PREFIX) && !this.initial.tensors.has(name);
    return new Tensor(
      isNewMoment ? new Float32Array(sizeOf(value.shape)) : this.initial.contentsOf(value),
      value.shape,
    );
  }

  private async snapshot(wanted: (name: string) => boolean): Promise<Map<string, StoredTensor>> {
    const current = await readBack(
      [...this.state].filter(([name]) => wanted(name)),
      this.device,
    );
    return new Map([...[...this.initial.tensors].filter(([name]) => wanted(name)), ...current]);
  }
}

/** Asking a GPU tensor for its data aborts the process, so tensors are copied out through a graph. */
async function readBack(tensors: [string, Tensor][], device: Device): Promise<[string, StoredTensor][]> {
  if (tensors.length === 0) return [];
  const graph = new Graph();
  const inputs = tensors.map(([name, tensor]) => ({ name, tensor, value: graph.input(name, tensor.dims) }));
  const copies = Object.fromEntries(inputs.map(({ name, value }) => [name, value.stopGradient()]));
  const executable = await Executable.load(copies, device);
  try {
    const { results } = await executable.run({}, new Map(inputs.map(({ value, tensor }) => [value, tensor])));
    return inputs.map(({ name, value }) => [
      name,
      { shape: value.shape, data: results[name] as Float32Array },
    ]);
  } finally {
    await executable.dispose();
  }
}
