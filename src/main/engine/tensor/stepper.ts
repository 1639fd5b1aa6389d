import type { Feeds, Results } from './executable';
import type { Graph, Network } from './graph';
import type { Processor } from './processor';
import type { StoredTensor } from './safetensors';
import type { Value } from './value';

export interface Step {
  /** Counted from 1. */
  number: number;
  key: string;
  network: Network;
  feeds: Feeds;
  learningRate: number;
}

/** A trainer's graphs, weights and moments on one processor. */
export interface Stepper {
  readonly processor: Processor;
  step(step: Step): Promise<Results>;
  /** Tells it of a weight for which `StartOf` now gives these numbers. */
  replace(name: string, data: Float32Array): void;
  /** Copies of what the steps may have changed. */
  changed(wanted: (name: string) => boolean): Promise<[string, StoredTensor][]>;
  dispose(): Promise<void>;
}

/** Gives a weight or a moment as it was before any step of this stepper. */
export type StartOf = (name: string, value: Value) => Float32Array;

export function outputsOf(network: Network, graph: Graph): Record<string, Value> & { loss: Value } {
  const { loss, ...others } = network(graph);
  if (!loss) throw new TypeError('A network must return a "loss" to be trained.');
  return { loss, ...others };
}

export const notFinite = ({ number }: Step): RangeError =>
  new RangeError(`Training step ${number} gave gradients that are not finite.`);
