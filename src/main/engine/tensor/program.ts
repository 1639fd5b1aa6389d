import type { Tensor } from 'onnxruntime-node';
import { Executable, type Feeds, type Results, type Shapes } from './executable';
import { Graph, type Network } from './graph';
import { holdsTensors } from './processor';
import { roundingOf, type Prepared } from './rounding';
import { Seat, type Device } from './seat';
import type { Value } from './value';
import type { Weights } from './weights';

export interface RunOptions {
  shapes?: Shapes;
  /**
   * Stands for a series of runs, in which each carried input is fed what the run before made of it. A GPU then
   * has those already, and they are not sent again.
   */
  series?: object;
}

/** A network that is ready for inference. Its weights must not change while it is in use. */
export interface Program {
  run(feeds: Feeds, options?: RunOptions): Promise<Results>;
  dispose(): Promise<void>;
}

export interface CompileOptions {
  /** Rounds the large matrices to bytes. Only the CPU has such a product, so a GPU ignores this. */
  int8?: boolean;
  /** Where to keep the rounded matrices for the next start. */
  prepared?: Prepared;
  /** The run to time devices by, where the first is not like the rest. */
  typical?: { feeds: Feeds; shapes: Shapes };
}

export async function compile(
  network: Network,
  weights: Weights,
  device: Device,
  { int8, prepared, typical }: CompileOptions = {},
): Promise<Program> {
  const graph = new Graph();
  const outputs = network(graph);
  const seat = new Seat<Program>(device, {
    outputs: () => Object.values(outputs),
    async load(processor) {
      const carried = holdsTensors(processor) ? graph.carried : new Map<Value, Value>();
      const executable = await Executable.load(outputs, processor, {
        resident: [...carried.values()],
        contentsOf: (weight) => weights.contentsOf(weight),
        ...(int8 && processor.kind === 'cpu' && { rounding: roundingOf(weights, processor, prepared) }),
      });
      return carrying(executable, carried);
    },
  });
  await seat.prepare();
  return {
    run: (feeds, options) =>
      seat.use(
        (program) => program.run(feeds, options),
        typical && ((program) => program.run(typical.feeds, typical)),
      ),
    dispose: () => seat.dispose(),
  };
}

/** Holds the latest series' carried values on the device. */
function carrying(executable: Executable, carried: ReadonlyMap<Value, Value>): Program {
  let held: { series?: object; tensors: Map<Value, Tensor> } = { tensors: new Map() };
  const letGo = (): void => held.tensors.forEach((tensor) => tensor.dispose());
  return {
    async run(feeds, { shapes, series } = {}) {
      const given = series && series === held.series ? held.tensors : undefined;
      const { results, tensorOf } = await executable.run(feeds, given, shapes);
      letGo();
      held = { series, tensors: new Map([...carried].map(([input, next]) => [input, tensorOf(next)])) };
      return results;
    },
    dispose() {
      letGo();
      return executable.dispose();
    },
  };
}
