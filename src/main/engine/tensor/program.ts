import { Executable, type Feeds, type Results } from './executable';
import { Graph, type Network } from './graph';
import type { Device } from './runtime';
import type { Weights } from './weights';

/** A network that is ready for inference, with its weights as they were when it was compiled. */
export interface Program {
  run(feeds: Feeds): Promise<Results>;
  dispose(): Promise<void>;
}

export async function compile(network: Network, weights: Weights, device: Device): Promise<Program> {
  const executable = await Executable.load(network(new Graph()), device, {
    contentsOf: (weight) => weights.contentsOf(weight),
  });
  return {
    run: async (feeds) => (await executable.run(feeds)).results,
    dispose: () => executable.dispose(),
  };
}
