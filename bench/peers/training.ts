/** A step of teaching the transformer: beside PyTorch, and beside the best rate that the runtime's MatMul reaches. */
import { compile, Graph, Trainer, Weights, type Feeds, type Network } from '../../src/main/engine/tensor';
import { inDependencyOrder, operandsOf } from '../../src/main/engine/tensor/order';
import { lengthOf, sizeOf } from '../../src/main/engine/tensor/shape';
import { range } from '../../src/main/engine/vpcsv/painted/batches';
import { OPTIMISER } from '../../src/main/engine/vpcsv/training';
import { CUT_OUT, feedsOf, networkOf, PAINTED, type Batch } from './batches';
import { expectSame, inTurns, median, printRow, report, spread, timed, type Setting } from './compare';
import { withPeer } from './peer';
import { shared } from './tensors';

const LEARNING_RATE = 1e-3;
const MATMUL = { sides: [256, 512, 1024, 2048], operations: 4e10 };

/** Gives the function that times a round, in seconds a step. */
function stepper(setting: Setting, trainer: Trainer, batch: Batch, feeds: Feeds): () => Promise<number> {
  const round = async (): Promise<void> => {
    for (let step = 0; step < batch.steps; step++)
      await trainer.step('', networkOf(batch), feeds, LEARNING_RATE);
  };
  return async () => (await timed(setting, round)) / batch.steps;
}

export function transformer(setting: Setting): Promise<void> {
  return withPeer(setting, 'training', async (ask) => {
    for (const batch of PAINTED) {
      const { name, codebook, config, sizes, steps } = batch;
      const [weights, feeds] = [Weights.random(1), await feedsOf(batch)];
      const trainer = new Trainer(weights, setting.device, OPTIMISER);
      const { loss } = await trainer.step('', networkOf(batch), feeds, LEARNING_RATE);
      const files = {
        weights: await shared(setting, 'weights', weights),
        feeds: await shared(setting, 'feeds', feeds),
      };
      await ask('load', { ...files, codebook, config, sizes, optimiser: OPTIMISER, rate: LEARNING_RATE });
      expectSame('The loss', loss?.[0] ?? NaN, (await ask<number>('teach', { steps: 1 })).result, 1e-4);

      const rounds = await inTurns(setting.rounds, {
        ours: stepper(setting, trainer, batch, feeds),
        peer: async () => (await ask('teach', { steps })).seconds / steps,
      });
      report({ work: `a training step of ${name}`, target: 2 }, rounds);
      await trainer.dispose();
    }
  });
}

/** Only what any program must multiply: each product once, and once more for each side that has a gradient. */
function operationsOf(network: Network): number {
  const taught = new Set<unknown>();
  let operations = 0;
  for (const value of inDependencyOrder(Object.values(network(new Graph())))) {
    const { source } = value;
    const gradients = operandsOf(value).filter((operand) => taught.has(operand)).length;
    if (source.kind === 'weight' || gradients > 0) taught.add(value);
    const [left, right] = operandsOf(value);
    if (
      source.kind !== 'operation' ||
      source.operator !== 'MatMul' ||
      !left ||
      right?.source.kind === 'constant'
    )
      continue;
    operations += 2 * sizeOf(value.shape) * lengthOf(left.shape, -1) * (1 + gradients);
  }
  return operations;
}

/** Operations a second: the best run of any size, with the matrix packed beforehand. */
async function bestMatMulRate(setting: Setting): Promise<number> {
  const rates: number[] = [];
  for (const side of MATMUL.sides) {
    const products = Math.ceil(MATMUL.operations / (2 * side ** 3));
    const chain: Network = (g) => {
      const matrix = g.weight('matrix', [side, side], { fill: 1 / side });
      return {
        power: range(products).reduce((power) => power.matmul(matrix), g.input('rows', [side, side])),
      };
    };
    const program = await compile(chain, Weights.random(1), setting.device);
    const rows = new Float32Array(side * side).fill(1);
    for (let round = 0; round < setting.rounds; round++) {
      rates.push((2 * side ** 3 * products) / (await timed(setting, () => program.run({ rows }))));
    }
    await program.dispose();
  }
  return Math.max(...rates);
}

export async function rate(setting: Setting): Promise<void> {
  const best = await bestMatMulRate(setting);
  const show = (perSecond: number): string => `${(perSecond / 1e9).toFixed(0)} GFLOP/s`;
  for (const batch of [CUT_OUT, ...PAINTED]) {
    const trainer = new Trainer(Weights.random(1), setting.device, OPTIMISER);
    const [step, operations] = [
      stepper(setting, trainer, batch, await feedsOf(batch)),
      operationsOf(networkOf(batch)),
    ];
    const rates: number[] = [];
    await step();
    while (rates.length < setting.rounds) rates.push(operations / (await step()));
    const shares = spread(rates, (each) => `${((100 * each) / best).toFixed(0)}%`);
    printRow(`arithmetic in a step of ${batch.name}`, show(median(rates)), show(best), shares, '60%');
    await trainer.dispose();
  }
}
