/** Steps on a GPU that holds the weights and moments. One graph does all of a step, AdamW too. */
import { Tensor } from 'onnxruntime-node';
import { adamWFeeds, adamWUpdates, gradientNormOf, scheduleOf, taughtBy, type AdamWOptions } from './adamw';
import { Executable, type Results } from './executable';
import { Graph, type Network } from './graph';
import { weightsBehind } from './order';
import type { Processor } from './processor';
import type { StoredTensor } from './safetensors';
import { notFinite, outputsOf, type StartOf, type Step, type Stepper } from './stepper';
import type { Value } from './value';

interface CompiledStep {
  executable: Executable;
  reads: Map<string, Value>;
  /** The next weights and moments. */
  updates: Map<string, Value>;
}

export class DeviceStepper implements Stepper {
  private readonly compiled = new Map<string, CompiledStep>();
  /** Weights and moments as the last step left them. */
  private readonly state = new Map<string, Tensor>();
  /** Weights that steps only read, such as frozen ones, sent to the device once. */
  private readonly sent = new Map<string, Tensor>();
  /** A tensor on the device must not outlive the graph that made it. */
  private readonly senders: Executable[] = [];

  constructor(
    readonly processor: Processor,
    private readonly startOf: StartOf,
    private readonly options: AdamWOptions,
  ) {}

  async step(step: Step): Promise<Results> {
    const { number, key, network, feeds, learningRate } = step;
    const compiled = this.compiled.get(key) ?? (await this.compile(network));
    this.compiled.set(key, compiled);
    const { executable, reads, updates } = compiled;
    await this.send([...reads].filter(([name]) => !updates.has(name)));
    const given = new Map([...reads].map(([name, value]) => [value, this.tensorFor(name, value)]));
    const schedule = scheduleOf(number, learningRate, this.options);
    const { results, tensorOf } = await executable.run({ ...feeds, ...adamWFeeds(schedule) }, given);

    if (!Number.isFinite(results.gradientNorm?.[0])) {
      for (const next of updates.values()) tensorOf(next).dispose();
      throw notFinite(step);
    }
    for (const [name, next] of updates) {
      this.forget(name);
      this.state.set(name, tensorOf(next));
    }
    return results;
  }

  replace(name: string): void {
    this.forget(name);
  }

  async changed(wanted: (name: string) => boolean): Promise<[string, StoredTensor][]> {
    const tensors = [...this.state].filter(([name]) => wanted(name));
    return tensors.length > 0 ? readBack(tensors, this.processor) : [];
  }

  async dispose(): Promise<void> {
    for (const name of [...this.state.keys(), ...this.sent.keys()]) this.forget(name);
    for (const { executable } of this.compiled.values()) await executable.dispose();
    for (const sender of this.senders) await sender.dispose();
  }

  private forget(name: string): void {
    for (const tensors of [this.state, this.sent]) {
      tensors.get(name)?.dispose();
      tensors.delete(name);
    }
  }

  private async compile(network: Network): Promise<CompiledStep> {
    const graph = new Graph();
    const outputs = outputsOf(network, graph);
    const taught = taughtBy(graph, outputs.loss);
    const gradientNorm = gradientNormOf(taught);
    const updates = adamWUpdates(graph, taught, gradientNorm, this.options);
    const executable = await Executable.load({ ...outputs, gradientNorm }, this.processor, {
      resident: [...updates.values()],
    });
    return { executable, reads: weightsBehind(executable.inputs), updates };
  }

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
