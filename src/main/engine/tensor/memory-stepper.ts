/**
 * Steps whose weights are in this process's memory. A graph gives only gradients, since the runtime copies all that it
 * gives. Each thread takes a portion of the batch, which is far quicker than sharing every small operator.
 */
import { setImmediate } from 'node:timers/promises';
import { betasOf, scheduleOf, taughtBy, type AdamWOptions, type Taught } from './adamw';
import { blaming, translate, type Results, type Rounding, type Translation } from './executable';
import { Graph, type Network } from './graph';
import { Learner } from './learner';
import { startLearner, type AnyLearner } from './learner-thread';
import { joined, portionsOf, shareOf, type Portion } from './portions';
import type { Processor } from './processor';
import { threadsOf } from './runtime';
import type { StoredTensor } from './safetensors';
import { sharedFor, SharedState, type Numbers } from './shared-state';
import { notFinite, outputsOf, type StartOf, type Step, type Stepper } from './stepper';
import type { Value } from './value';

interface Backward extends Translation {
  outputs: [name: string, value: Value][];
  taught: Taught[];
}

/** Where a learner finds its portion's inputs and leaves its outputs, by their names in the network. */
interface Desk {
  learner: AnyLearner;
  portion: Portion;
  inputs: { name: string; value: Value; data: Numbers }[];
  outputs: { name: string; value: Value; data: Float32Array }[];
}

/** The first desk's learner holds this thread, so the others are told before it starts. */
function together<Result>(desks: Desk[], work: (learner: AnyLearner) => Promise<Result>): Promise<Result[]> {
  return Promise.all(
    desks.map(async ({ learner }, index) => {
      if (index === 0) await setImmediate();
      return work(learner);
    }),
  );
}

export class MemoryStepper implements Stepper {
  private readonly compiled = new Map<string, Desk[]>();
  private readonly learners: AnyLearner[] = [new Learner()];
  private readonly state: SharedState;

  constructor(
    readonly processor: Processor,
    startOf: StartOf,
    private readonly options: AdamWOptions,
    private readonly rounding?: Rounding,
  ) {
    this.state = new SharedState(startOf);
  }

  async step(step: Step): Promise<Results> {
    const { key, feeds } = step;
    const desks = this.compiled.get(key) ?? (await this.compile(step));
    this.compiled.set(key, desks);
    for (const { inputs, portion } of desks) {
      for (const { name, value, data } of inputs) data.set(shareOf(feeds, name, value, portion));
    }
    await blaming(
      this.processor,
      together(desks, (learner) => learner.differentiate(key)),
    );
    const squares = await together(desks, (learner) => learner.gather(key));
    const gradientNorm = Math.sqrt(squares.reduce((sum, each) => sum + each));
    if (!Number.isFinite(gradientNorm)) throw notFinite(step);

    const descent = {
      ...scheduleOf(step.number, step.learningRate, this.options),
      betas: betasOf(this.options),
      clip: Math.min(1, this.options.clipNorm / gradientNorm),
    };
    await together(desks, (learner) => learner.descend(key, descent));
    const parts = Map.groupBy(
      desks.flatMap(({ outputs }) => outputs),
      ({ name }) => name,
    );
    const results = [...parts].map(([name, each]) => [name, joined(each)] as const);
    return { ...Object.fromEntries(results), gradientNorm: Float32Array.of(gradientNorm) };
  }

  replace(name: string, data: Float32Array): void {
    this.state.replace(name, data);
  }

  changed(wanted: (name: string) => boolean): Promise<[string, StoredTensor][]> {
    return Promise.resolve(this.state.copies(wanted));
  }

  async dispose(): Promise<void> {
    for (const learner of this.learners) await learner.dispose();
  }

  private compile({ key, network }: Step): Promise<Desk[]> {
    const whole = new Graph();
    network(whole);
    const threads = threadsOf(this.processor);
    const portions = portionsOf(whole.batch, threads);
    const processor = { ...this.processor, threads: Math.floor(threads / portions.length) };
    const byCount = new Map<number, Promise<Backward>>();
    return Promise.all(
      portions.map(async (portion, index) => {
        const learner = (this.learners[index] ??= startLearner());
        const backward = byCount.get(portion.count) ?? this.differentiate(network, new Graph(portion.count));
        byCount.set(portion.count, backward);
        const { bytes, rounded, nameOf, taught, ...values } = await backward;

        const inputs = values.inputs.map((value) => ({ value, data: this.state.numbersFor(value) }));
        const outputs = values.outputs.map(([name, value]) => ({
          name,
          value,
          data: new Float32Array(sharedFor(value)),
        }));
        const slopes = taught.map((each) => ({
          value: each.gradient,
          data: this.state.slopeOf(each, index),
        }));
        const loading = learner.load(key, {
          model: bytes,
          processor,
          rounded,
          inputs: inputs.map(({ value, data }) => ({
            name: nameOf(value),
            dtype: value.dtype,
            shape: value.shape,
            data,
          })),
          outputs: [...outputs, ...slopes].map(({ value, data }) => ({ name: nameOf(value), data })),
          parameters: taught.map((each) => this.state.partOf(each, index, portions.length)),
        });
        await blaming(processor, loading);
        const fed = inputs.flatMap(({ value, data }) =>
          value.source.kind === 'input' ? [{ name: value.source.name, value, data }] : [],
        );
        return { learner, portion, inputs: fed, outputs };
      }),
    );
  }

  private async differentiate(network: Network, graph: Graph): Promise<Backward> {
    const named = outputsOf(network, graph);
    const taught = taughtBy(graph, named.loss);
    const outputs = Object.entries(named).map(([name, value]): [string, Value] => [name, value.toFloat()]);
    const roots = [...outputs.map(([, value]) => value), ...taught.map(({ gradient }) => gradient)];
    return { ...(await translate(roots, this.processor, { rounding: this.rounding })), outputs, taught };
  }
}
