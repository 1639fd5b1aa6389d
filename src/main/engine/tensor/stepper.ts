import { Tensor } from 'onnxruntime-node';
import { adamWFeeds, adamWUpdates, backward, scheduleOf, type AdamWOptions, type Taught } from './adamw';
import { descend } from './adamw-in-place';
import { Executable, type Feeds, type Results, type Rounding } from './executable';
import { Graph, type Network } from './graph';
import { weightsBehind } from './order';
import { holdsTensors, type Processor } from './processor';
import { release } from './release';
import type { StoredTensor } from './safetensors';
import type { Value } from './value';

interface CompiledStep {
  executable: Executable;
  reads: Map<string, Value>;
  /** The next weights and moments, where the processor holds them. */
  updates: Map<string, Value>;
  /** Where it does not, the graph gives these gradients, and the weights are changed in place. */
  inPlace: Taught[];
}

export interface Step {
  /** Counted from 1. */
  number: number;
  key: string;
  network: Network;
  feeds: Feeds;
  learningRate: number;
}

/** A trainer's graphs and state on one processor. */
export class Stepper {
  private readonly compiled = new Map<string, CompiledStep>();
  /** Weights and moments as the last step left them. */
  private readonly state = new Map<string, Tensor>();
  /** Weights that steps only read, such as frozen ones, sent to the device once. */
  private readonly sent = new Map<string, Tensor>();
  /** A tensor on the device must not outlive the graph that made it. */
  private readonly senders: Executable[] = [];

  /** `startOf` gives a weight or a moment as it was before any step here. */
  constructor(
    readonly processor: Processor,
    private readonly startOf: (name: string, value: Value) => Float32Array,
    private readonly options: AdamWOptions,
    private readonly rounding?: Rounding,
  ) {}

  async step({ number, key, network, feeds, learningRate }: Step): Promise<Results> {
    const compiled = this.compiled.get(key) ?? (await this.compile(network));
    this.compiled.set(key, compiled);
    const { executable, reads, updates, inPlace } = compiled;
    if (holdsTensors(this.processor)) await this.send([...reads].filter(([name]) => !updates.has(name)));
    const given = new Map([...reads].map(([name, value]) => [value, this.tensorFor(name, value)]));
    const schedule = scheduleOf(number, learningRate, this.options);
    const { results, tensorOf } = await executable.run({ ...feeds, ...adamWFeeds(schedule) }, given);

    const gradientNorm = results.gradientNorm?.[0] ?? NaN;
    if (!Number.isFinite(gradientNorm)) {
      for (const next of updates.values()) tensorOf(next).dispose();
      throw new RangeError(`Training step ${number} gave gradients that are not finite.`);
    }
    for (const [name, next] of updates) {
      this.forget(name);
      this.state.set(name, tensorOf(next));
    }
    const slopeOf = ({ gradient }: Taught): Float32Array => tensorOf(gradient).data as Float32Array;
    const descent = { ...schedule, gradientNorm, numbersOf: this.own };
    for (const taught of inPlace) descend(taught, slopeOf(taught), descent, this.options);
    new Set(inPlace.map(slopeOf)).forEach(release);
    return results;
  }

  /** The next step takes this weight from `startOf`. */
  forget(name: string): void {
    for (const tensors of [this.state, this.sent]) {
      const spent = tensors.get(name);
      if (spent?.location === 'cpu') release(spent.data as Float32Array);
      spent?.dispose();
      tensors.delete(name);
    }
  }

  /** Copies of what the steps have changed. */
  async changed(wanted: (name: string) => boolean): Promise<[string, StoredTensor][]> {
    const tensors = [...this.state].filter(([name]) => wanted(name));
    if (tensors.length > 0 && holdsTensors(this.processor)) return readBack(tensors, this.processor);
    return tensors.map(([name, { dims, data }]) => [
      name,
      { shape: dims, data: (data as Float32Array).slice() },
    ]);
  }

  async dispose(): Promise<void> {
    for (const name of [...this.state.keys(), ...this.sent.keys()]) this.forget(name);
    for (const { executable } of this.compiled.values()) await executable.dispose();
    for (const sender of this.senders) await sender.dispose();
  }

  private async compile(network: Network): Promise<CompiledStep> {
    const graph = new Graph();
    const outputs = network(graph);
    if (!outputs.loss) throw new TypeError('A network must return a "loss" to be trained.');
    const { taught, gradientNorm } = backward(graph, outputs.loss, this.processor);
    const isHeld = holdsTensors(this.processor);
    const updates = isHeld
      ? adamWUpdates(graph, { taught, gradientNorm }, this.options)
      : new Map<string, Value>();
    const inPlace = isHeld ? [] : taught;
    const executable = await Executable.load({ ...outputs, gradientNorm }, this.processor, {
      resident: [...updates.values(), ...inPlace.map(({ gradient }) => gradient)],
      rounding: this.rounding,
    });
    return { executable, reads: weightsBehind(executable.inputs), updates, inPlace };
  }

  /** A weight's or a moment's numbers, copied the first time so that those it started from stay as they were. */
  private readonly own = (name: string, value: Value): Float32Array => {
    const tensor = this.state.get(name) ?? new Tensor(this.startOf(name, value).slice(), value.shape);
    this.state.set(name, tensor);
    return tensor.data as Float32Array;
  };

  private tensorFor(name: string, value: Value): Tensor {
    return this.state.get(name) ?? this.sent.get(name) ?? new Tensor(this.startOf(name, value), value.shape);
  }

  private async send(weights: [string, Value][]): Promise<void> {
    const copies = weights
      .filter(([name]) => !this.state.has(name) && !this.sent.has(name))
      .map(([name, value]) => ({ name, value, copy: value.stopGradient() }));
    if (copies.length === 0) return;
    const sender = await Executable.load({}, this.processor, { resident: copies.map(({ copy }) => copy) });
    this.senders.push(sender);
    const given = new Map(copies.map(({ name, value }) => [value, this.tensorFor(name, value)]));
    const { tensorOf } = await sender.run({}, given);
    for (const { name, copy } of copies) this.sent.set(name, tensorOf(copy));
  }
}

/** Asking a GPU tensor for its data aborts the process, so tensors are copied out through a graph. */
async function readBack(
  tensors: [string, Tensor][],
  processor: Processor,
): Promise<[string, StoredTensor][]> {
  const graph = new Graph();
  const inputs = tensors.map(([name, tensor]) => ({ name, tensor, value: graph.input(name, tensor.dims) }));
  const copies = Object.fromEntries(inputs.map(({ name, value }) => [name, value.stopGradient()]));
  const executable = await Executable.load(copies, processor);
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
