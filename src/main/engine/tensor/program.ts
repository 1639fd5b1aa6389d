import { Executable, type Feeds, type Results, type Shapes } from './executable';
import { Graph, type Network } from './graph';
import { roundingOf, type Prepared } from './rounding';
import type { Device } from './runtime';
import type { Weights } from './weights';

/** A network that is ready for inference, with its weights as they were when it was compiled. */
export interface Program {
  run(feeds: Feeds, shapes?: Shapes): Promise<Results>;
  dispose(): Promise<void>;
}

export interface CompileOptions {
  /** Rounds the large matrices to bytes. WebGPU has no such product, so there this is ignored. */
  int8?: boolean;
  /** Where to keep the rounded matrices for the next start. */
  prepared?: Prepared;
}

export async function compile(
  network: Network,
  weights: Weights,
  device: Device,
  { int8, prepared }: CompileOptions = {},
): Promise<Program> {
  const executable = await Executable.load(network(new Graph()), device, {
    contentsOf: (weight) => weights.contentsOf(weight),
    ...(int8 && device.kind === 'cpu' && { rounding: roundingOf(weights, device, prepared) }),
  });
  return {
    run: async (feeds, shapes) => (await executable.run(feeds, undefined, shapes)).results,
    dispose: () => executable.dispose(),
  };
}
