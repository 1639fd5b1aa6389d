import { describe, expect, it } from 'vitest';
import {
  attention,
  concat,
  crossEntropy,
  Graph,
  oneHot,
  where,
  type Value,
} from '../../../src/main/engine/tensor';
import { constant } from '../../../src/main/engine/tensor/value';
import { expectClose } from '../support/numbers';
import { evaluate } from './evaluate';

const x = constant([1, 2, 3, 4, 5, 6], [2, 3]);
const ids = (...list: number[]): Value => constant(list, [list.length], 'int32');
const row = (...list: number[]): Value => constant(list, [list.length]);
const head = (...list: number[]): Value => constant(list, [1, 1, list.length / 4, 4]);

describe('values', () => {
  it.each<[string, Value, number[], number[]]>([
    ['a constant', x, [2, 3], [1, 2, 3, 4, 5, 6]],
    ['broadcasting', x.sub(row(1, 2, 3)).div(3), [2, 3], [0, 0, 0, 1, 1, 1]],
    ['matmul', x.reshape([2, 1, 3]).matmul(x.transpose([1, 0])), [2, 1, 2], [14, 32, 32, 77]],
    ['slice and pad', x.slice(-1, 1, -1).pad(1, 1, 0), [2, 2], [0, 2, 0, 5]],
    ['sum', x.sum(), [], [21]],
    ['mean', x.mean(-1, true), [2, 1], [2, 5]],
    ['max', x.max(0), [3], [4, 5, 6]],
    ['gather', x.gather(ids(1, 1)), [2, 3], [4, 5, 6, 4, 5, 6]],
    ['concat', concat([row(1), row(2, 3)], 0), [3], [1, 2, 3]],
    ['a comparison', x.less(3), [2, 3], [1, 1, 0, 0, 0, 0]],
    ['where', where(x.greater(4), x, -1), [2, 3], [-1, -1, -1, -1, 5, 6]],
    ['oneHot', oneHot(ids(2, -1), 3), [2, 3], [0, 0, 1, 0, 0, 0]],
    ['gelu', row(-1, 0, 1).gelu(), [3], [-0.158808, 0, 0.841192]],
    ['layerNorm', row(1, 5).layerNorm(row(2, 3), row(1, 1)), [2], [-1, 4]],
    ['rmsNorm', row(1, 7).rmsNorm(row(1, 2)), [2], [0.2, 2.8]],
    ['logSoftmax of large logits', row(1000, 1000).logSoftmax(), [2], [-Math.LN2, -Math.LN2]],
    ['crossEntropy', crossEntropy(constant([0, 0, -1e9, 1, 2, 3], [2, 3]), ids(1, -1)), [2], [Math.LN2, 0]],
    [
      'attention',
      attention(
        head(2, 0, 0, 0),
        head(Math.log(3), 0, 0, 0, 0, 0, 0, 0, 9, 9, 9, 9),
        head(4, 0, 0, 0, 0, 4, 0, 0, 9, 9, 9, 9),
        row(0, 0, -1e9),
      ),
      [1, 1, 1, 4],
      [3, 1, 0, 0],
    ],
  ])('compute %s', async (_, value, shape, numbers) => {
    expect(value.shape).toEqual(shape);
    expectClose((await evaluate(() => ({ value }))).value, numbers);
  });

  it.each<[() => unknown, string]>([
    [() => x.add(row(1, 2)), '[2, 3] does not broadcast with [2].'],
    [() => x.matmul(x), '[2, 3] cannot be multiplied by [2, 3].'],
    [() => x.reshape([4, -1]), '[2, 3] cannot be reshaped to [4, -1].'],
    [() => x.transpose([0, 0]), '[0, 0] does not reorder the axes of [2, 3].'],
    [() => x.slice(1, 2, 4), 'Axis 1 of [2, 3] has no range 2 to 4.'],
    [() => x.sum(2), '[2, 3] has no axis 2.'],
    [() => x.gather(x), 'Gather needs int32 here, and was given float32.'],
    [() => concat([x, x.reshape([3, 2])], 0), '[2, 3] and [3, 2] do not join on axis 0.'],
    [() => new Graph().gradients(x, [x]), 'A loss must be one number, and this one is [2, 3].'],
  ])('refuse a wrong shape or type as the graph is built (%#)', (build, message) => {
    expect(build).toThrow(message);
  });

  it('are shared by name', () => {
    const g = new Graph();
    expect(g.weight('w', [2], { std: 1 })).toBe(g.weight('w', [2], { std: 1 }));
    expect(() => g.weight('w', [3], { std: 1 })).toThrow(
      '"w" is declared both as float32 [2] and as float32 [3].',
    );
  });
});

describe('a program', () => {
  it('ignores feeds that it does not use, and can give one value under two names', async () => {
    const feeds = { used: Int32Array.of(4), unused: Float32Array.of(1) };
    const results = await evaluate((g) => {
      g.input('unused', [9]);
      const twice = g.input('used', [1]).mul(2);
      return { first: twice, second: twice };
    }, feeds);
    expect(results).toEqual({ first: Float32Array.of(8), second: Float32Array.of(8) });
  });

  it('refuses a tensor that would be too large to allocate', async () => {
    await expect(evaluate((g) => ({ y: g.input('x', [20_000, 20_000]).neg() }))).rejects.toThrow(
      'over the limit of 1 GiB',
    );
  });

  it('names a feed that is missing or of the wrong size', async () => {
    const network = (g: Graph): Record<string, Value> => ({ y: g.input('x', [2]).neg() });
    await expect(evaluate(network)).rejects.toThrow('The input "x" is [2], and was fed no numbers.');
    await expect(evaluate(network, { x: new Float32Array(3) })).rejects.toThrow('was fed 3 numbers');
  });
});
