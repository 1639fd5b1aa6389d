import { describe, expect, it } from 'vitest';
import { compile, CPU, Graph, Weights } from '../../../src/main/engine/tensor';
import { inDependencyOrder } from '../../../src/main/engine/tensor/order';
import { expectClose } from '../support/numbers';
import { ALL_CASES, feedsOf, networkOf, OPERATOR_CASES } from './cases';
import { evaluate } from './evaluate';

const NUDGE = 2 ** -8;

describe('gradients', () => {
  it.each(ALL_CASES)('of %s match finite differences', async (_, cases) => {
    for (const each of cases) {
      const program = await compile(networkOf(each), Weights.random(1), { ...CPU, threads: 1 });
      const feeds = feedsOf(each);
      const gradients = await program.run(feeds);
      for (const [name, numbers] of Object.entries(feeds)) {
        const slopes: number[] = [];
        for (const [index, number] of numbers.entries()) {
          const lossAt = async (nudge: number): Promise<number> =>
            (await program.run({ ...feeds, [name]: numbers.with(index, number + nudge) })).loss?.[0] ?? NaN;
          slopes.push(((await lossAt(NUDGE)) - (await lossAt(-NUDGE))) / (2 * NUDGE));
        }
        expectClose(gradients[name], slopes, 2e-3);
      }
      await program.dispose();
    }
  });

  it.each(Object.entries(OPERATOR_CASES))('are checked for %s on cases that use it', (operator, cases) => {
    expect(cases).not.toHaveLength(0);
    for (const { shapes, build } of cases) {
      const result = build(...shapes.map((shape) => new Graph().input('x', shape)));
      expect(
        inDependencyOrder([result]).map(({ source }) => 'operator' in source && source.operator),
      ).toContain(operator);
    }
  });

  it('stop at stopGradient, and are zero for a value that the loss ignores', async () => {
    const { used, unused } = await evaluate(
      (g) => {
        const [x, y] = [g.input('x', [2]), g.input('y', [3])];
        const [used = x, unused = y] = g.gradients(x.mul(x.stopGradient()).sum(), [x, y]);
        return { used, unused };
      },
      { x: Float32Array.of(3, -2) },
    );
    expectClose(used, [3, -2]);
    expectClose(unused, [0, 0, 0]);
  });

  it('go through a graph deeper than the call stack', () => {
    const g = new Graph();
    const x = g.input('x', []);
    let y = x;
    for (let depth = 0; depth < 20_000; depth++) y = y.neg();
    expect(inDependencyOrder(g.gradients(y, [x]))).toHaveLength(20_001);
  });
});
