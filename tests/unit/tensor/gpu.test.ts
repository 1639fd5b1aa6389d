import { beforeAll, describe, it } from 'vitest';
import { compile, CPU, Trainer, Weights, type Device } from '../../../src/main/engine/tensor';
import { HAS_SOFTWARE_GPU, SOFTWARE_GPU } from '../support/gpu';
import { expectClose } from '../support/numbers';
import { copyTask, TINY, transformer } from '../support/transformer';
import { ALL_CASES, feedsOf, networkOf } from './cases';
import { evaluate } from './evaluate';

const OPTIONS = { weightDecay: 0.1, clipNorm: 1 };

describe.runIf(HAS_SOFTWARE_GPU)('WebGPU', { timeout: 120_000 }, () => {
  // While one session lives, the others need not start the driver again.
  beforeAll(async () => {
    const program = await compile(transformer(TINY), Weights.random(1), SOFTWARE_GPU);
    return () => program.dispose();
  }, 60_000);

  it.each(ALL_CASES)('agrees with the CPU on %s and its gradient', async (_, cases) => {
    for (const each of cases) {
      const expected = await evaluate(networkOf(each), feedsOf(each));
      const actual = await evaluate(networkOf(each), feedsOf(each), SOFTWARE_GPU);
      for (const name of Object.keys(expected)) expectClose(actual[name], expected[name], 1e-3);
    }
  });

  it('agrees with the CPU on training through two graphs, a checkpoint and inference', async () => {
    const teach = async (device: Device): Promise<number[]> => {
      const trainer = new Trainer(Weights.random(1), device, OPTIONS);
      const losses: number[] = [];
      for (const [step, batch] of [4, 2, 4].entries()) {
        const size = { ...TINY, batch };
        const { loss = [] } = await trainer.step(`${batch}`, transformer(size), copyTask(size, step), 0.01);
        losses.push(...loss);
      }
      const weights = await Trainer.resume(await trainer.checkpoint(), device, OPTIONS).weights();
      await trainer.dispose();
      const { logits = [] } = await evaluate(transformer(TINY), copyTask(TINY, 9), device, weights);
      return [...losses, ...logits];
    };
    expectClose(await teach(SOFTWARE_GPU), await teach(CPU), 2e-3);
  });
});
