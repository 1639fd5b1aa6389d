import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  compile,
  concat,
  CPU,
  linear,
  Trainer,
  Weights,
  type Network,
  type Results,
  type Value,
} from '../../../src/main/engine/tensor';
import { Random } from '../../../src/shared/random';
import { temporaryFolder } from '../support/folder';
import { evaluate } from './evaluate';

const WIDTH = 128;
const random = new Random(1);
/** The second row is a thousand times quieter than the first. */
const rows = Float32Array.from({ length: 2 * WIDTH }, (_, at) => random.normal() * (at < WIDTH ? 1000 : 1));

const network: Network = (g) => {
  const input = g.input('rows', [2, WIDTH]);
  return {
    plain: input.matmul(g.weight('plain', [WIDTH, 2 * WIDTH], { std: 1 })),
    flipped: linear(input, g.weight('flipped', [2 * WIDTH, WIDTH], { std: 1 })),
  };
};

function relativeError(
  found: Float32Array = Float32Array.of(),
  exact: Float32Array = Float32Array.of(),
): number {
  return Math.hypot(...exact.map((value, at) => value - (found[at] ?? NaN))) / Math.hypot(...exact);
}

describe('int8 products', () => {
  it('are within 2% of float32, in a quiet row too', async () => {
    const exact = await evaluate(network, { rows });
    const rounded = await (await compile(network, Weights.random(1), CPU, { int8: true })).run({ rows });
    for (const name of ['plain', 'flipped']) {
      const error = relativeError(rounded[name]?.subarray(2 * WIDTH), exact[name]?.subarray(2 * WIDTH));
      expect(error).toBeLessThan(0.02);
      expect(error).toBeGreaterThan(0.001);
    }
  });

  it.each([1, -1])('do not overflow where every weight is as large as can be: %i', async (fill) => {
    const inputs = WIDTH + 1;
    const even: Network = (g) => ({
      sums: g.input('ones', [2, inputs]).matmul(g.weight('even', [inputs, WIDTH], { fill })),
    });
    const program = await compile(even, Weights.random(1), CPU, { int8: true });
    const { sums } = await program.run({ ones: new Float32Array(2 * inputs).fill(1) });
    expect(relativeError(sums, new Float32Array(2 * WIDTH).fill(fill * inputs))).toBeLessThan(0.02);
  });

  it('are kept for the next start, until the weights change', async () => {
    const folder = temporaryFolder();
    const run = async (weights: Weights, weightsKey: string): Promise<unknown> =>
      (
        await compile(network, weights, CPU, { int8: true, prepared: { folder, name: 'test', weightsKey } })
      ).run({ rows });
    const first = await run(Weights.random(1), 'one');
    expect(await run(new Weights(new Map()), 'one')).toEqual(first);
    expect(await run(Weights.random(2), 'two')).not.toEqual(first);
    expect(readdirSync(folder)).toHaveLength(1);
  });

  it('round a matrix that is worked out from several weights', async () => {
    const joined: Network = (g) => {
      const [upper, lower] = ['upper', 'lower'].map((name) => g.weight(name, [WIDTH, WIDTH], { std: 1 })) as [
        Value,
        Value,
      ];
      return { sums: linear(g.input('rows', [2, WIDTH]), concat([upper, lower.add(upper)], 0)) };
    };
    const { sums: exact } = await evaluate(joined, { rows });
    const { sums } = await (await compile(joined, Weights.random(1), CPU, { int8: true })).run({ rows });
    expect(relativeError(sums, exact)).toBeLessThan(0.02);
    expect(relativeError(sums, exact)).toBeGreaterThan(0.001);
  });

  it('carry gradients through a frozen matrix, and leave taught ones in float32', async () => {
    const adapted: Network = (g) => {
      const taught = g.input('rows', [2, WIDTH]).matmul(g.weight('taught', [WIDTH, WIDTH], { std: 0.1 }));
      const result = linear(taught, g.frozen('frozen', [WIDTH, WIDTH]));
      return { taught, loss: result.mul(result).mean() };
    };
    const frozen = {
      shape: [WIDTH, WIDTH],
      data: Float32Array.from({ length: WIDTH ** 2 }, () => random.normal()),
    };
    const step = (int8: boolean): Promise<Results> =>
      new Trainer(new Weights(new Map([['frozen', frozen]]), {}, 1), CPU, {
        weightDecay: 0,
        clipNorm: 1,
        int8,
      }).step('', adapted, { rows }, 0.1);
    const [exact, rounded] = [await step(false), await step(true)];
    expect(rounded.taught).toEqual(exact.taught);
    expect(rounded.gradientNorm).not.toEqual(exact.gradientNorm);
    expect(relativeError(rounded.gradientNorm, exact.gradientNorm)).toBeLessThan(0.02);
  });
});

it('reads weights from their file as they are needed', async () => {
  const weights = Weights.random(1);
  const expected = await evaluate(network, { rows }, CPU, weights);
  const path = join(temporaryFolder(), 'model.safetensors');
  writeFileSync(path, weights.toSafetensors('F32'));
  expect(await evaluate(network, { rows }, CPU, Weights.open(path))).toEqual(expected);
  expect(Weights.open(path).rowOf('flipped', 3)).toEqual(weights.rowOf('flipped', 3));
  expect(() => Weights.open(path).rowOf('flipped', 2 * WIDTH)).toThrow('no row 256');
});

it('trains through a frozen weight, and leaves it as it was', async () => {
  const start = new Weights(new Map([['frozen', { shape: [1], data: Float32Array.of(3) }]]), {}, 1);
  const trainer = new Trainer(start, CPU, { weightDecay: 0, clipNorm: 1 });
  await trainer.step(
    '',
    (g) => ({ loss: g.weight('free', [1], { fill: 1 }).mul(g.frozen('frozen', [1])) }),
    {},
    0.1,
  );
  const { tensors } = await trainer.weights();
  expect(tensors.get('frozen')?.data[0]).toBe(3);
  expect(tensors.get('free')?.data[0]).toBeCloseTo(0.9);
});
