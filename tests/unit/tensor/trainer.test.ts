import { describe, expect, it } from 'vitest';
import { CPU, Trainer, Weights, type Network } from '../../../src/main/engine/tensor';
import { expectClose } from '../support/numbers';
import { copyTask, TINY, transformer } from '../support/transformer';
import { evaluate } from './evaluate';

const OPTIONS = { weightDecay: 0.1, clipNorm: 1, beta1: 0.8, beta2: 0.9 };

/** Its gradients are simply its feeds. */
const linear: Network = (g) => {
  const matrix = g.weight('matrix', [1, 1], { fill: 1 }).mul(g.input('a', []));
  return { loss: matrix.add(g.weight('bias', [1], { fill: 1 }).mul(g.input('b', []))) };
};
const slopes = (a: number, b: number): Record<string, Float32Array> => ({
  a: Float32Array.of(a),
  b: Float32Array.of(b),
});

async function teach(trainer: Trainer, steps: number): Promise<void> {
  while (trainer.steps < steps) {
    const size = { ...TINY, batch: trainer.steps % 2 === 0 ? 4 : 8 };
    await trainer.step(`${size.batch}`, transformer(size), copyTask(size, trainer.steps), 0.01);
  }
}

/** AdamW for one number that starts at 1, as its paper gives it. */
function referenceAdamW(gradients: number[], rate: number, decay: number): number {
  const { beta1, beta2 } = OPTIONS;
  let [weight, mean, square] = [1, 0, 0];
  gradients.forEach((gradient, index) => {
    mean = beta1 * mean + (1 - beta1) * gradient;
    square = beta2 * square + (1 - beta2) * gradient ** 2;
    const direction = mean / (1 - beta1 ** (index + 1)) / Math.sqrt(square / (1 - beta2 ** (index + 1)));
    weight -= rate * (direction + decay * weight);
  });
  return weight;
}

describe('the trainer', () => {
  it('follows AdamW, clips by the global norm and decays only matrices', async () => {
    const trainer = new Trainer(Weights.random(1), CPU, OPTIONS);
    const { gradientNorm } = await trainer.step('linear', linear, slopes(3, 4), 0.1);
    await trainer.step('linear', linear, slopes(-0.2, 0.1), 0.1);
    const { tensors } = await trainer.weights();
    expectClose(gradientNorm, [5]);
    expect([...tensors.keys()].sort()).toEqual(['bias', 'matrix']);
    expectClose(tensors.get('matrix')?.data, [referenceAdamW([0.6, -0.2], 0.1, 0.1)], 1e-6);
    expectClose(tensors.get('bias')?.data, [referenceAdamW([0.8, 0.1], 0.1, 0)], 1e-6);
  });

  it('teaches one transformer through graphs of two sizes', async () => {
    const trainer = new Trainer(Weights.random(1), CPU, OPTIONS);
    const before = await trainer.weights();
    await teach(trainer, 200);
    const lossOf = async (weights: Weights): Promise<number | undefined> =>
      (await evaluate(transformer(TINY), copyTask(TINY, -1), CPU, weights)).loss?.[0];
    expect(await lossOf(before)).toBeGreaterThan(1.5);
    expect(await lossOf(await trainer.weights())).toBeLessThan(0.1);
  });

  it('resumes exactly, also with a weight that is first used afterwards', async () => {
    const weights = Weights.random(1);
    weights.metadata.world = 'test';
    const unbroken = new Trainer(weights, CPU, OPTIONS);
    await teach(unbroken, 3);
    const resumed = Trainer.resume(await unbroken.checkpoint(), CPU, OPTIONS);
    for (const trainer of [unbroken, resumed]) {
      await teach(trainer, 6);
      await trainer.step('late', (g) => ({ loss: g.weight('late', [3], { std: 1 }).sum() }), {}, 0.1);
    }
    expect(Buffer.compare(await resumed.checkpoint(), await unbroken.checkpoint())).toBe(0);
    expect((await resumed.weights()).metadata).toEqual({ world: 'test' });
  });

  it('leaves a weight behind stopGradient alone', async () => {
    const trainer = new Trainer(Weights.random(1), CPU, OPTIONS);
    const network: Network = (g) => ({
      loss: g
        .weight('frozen', [1, 1], { fill: 2 })
        .stopGradient()
        .mul(g.weight('free', [1], { fill: 1 })),
    });
    await trainer.step('frozen', network, {}, 0.1);
    const { tensors } = await trainer.weights();
    expectClose(tensors.get('frozen')?.data, [2], 0);
    expectClose(tensors.get('free')?.data, [0.9]);
  });

  it('keeps its weights when a step is not finite', async () => {
    const trainer = new Trainer(Weights.random(1), CPU, OPTIONS);
    await trainer.step('linear', linear, slopes(1, 1), 0.1);
    const before = await trainer.checkpoint();
    await expect(trainer.step('linear', linear, slopes(NaN, 1), 0.1)).rejects.toThrow(
      'step 2 gave gradients that are not finite',
    );
    expect(await trainer.checkpoint()).toEqual(before);
  });

  it('refuses to resume from plain weights', () => {
    expect(() => Trainer.resume(Weights.random(1).toSafetensors('F32'), CPU, OPTIONS)).toThrow(
      'not a training checkpoint',
    );
  });
});
