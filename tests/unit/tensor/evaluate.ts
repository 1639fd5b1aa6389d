import {
  compile,
  CPU,
  Weights,
  type Device,
  type Feeds,
  type Network,
  type Results,
} from '../../../src/main/engine/tensor';

export async function evaluate(
  network: Network,
  feeds: Feeds = {},
  device: Device = CPU,
  weights = Weights.random(1),
): Promise<Results> {
  const program = await compile(network, weights, device);
  try {
    return await program.run(feeds);
  } finally {
    await program.dispose();
  }
}
