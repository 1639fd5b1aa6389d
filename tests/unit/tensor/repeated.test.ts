import { afterEach, expect, test, vi } from 'vitest';
import { compileRepeated, CPU, Weights, where, type Network } from '../../../src/main/engine/tensor';
import { Executable } from '../../../src/main/engine/tensor/executable';
import { Random } from '../../../src/shared/random';
import { expectClose } from '../support/numbers';
import { evaluate } from './evaluate';

/** Numbers, ids and a mask all cross from the settled half to the other. */
const network: Network = (g) => {
  const memory = g.input('memory', [3, 4]).matmul(g.weight('keys', [4, 4], { std: 1 }));
  const ids = g.input('ids', [3], 'int32').add(1);
  const query = g.input('query', [4, 4]).mul(g.weight('gain', [4], { std: 1 }).exp());
  return {
    mixed: where(memory.greater(0), query.gather(ids), memory).add(g.input('shift', [4])),
    unchanging: memory.sum(0),
  };
};

const random = new Random(1);
const numbers = (length: number): Float32Array => Float32Array.from({ length }, () => random.normal());
const settings = () => ({ memory: numbers(12), ids: Int32Array.of(2, -1, 0), shift: numbers(4) });
const weights = Weights.random(1);
const load = () => compileRepeated(network, weights, CPU, (input) => input === 'query');

afterEach(() => vi.restoreAllMocks());

test('repetitions side by side each give what the whole network gives', async () => {
  const program = await load();
  const all = [settings(), settings()];
  const repetitions = await Promise.all(all.map((feeds) => program.given(feeds)));
  for (const at of [0, 1, 0, 1]) {
    const query = numbers(16);
    const results = await repetitions[at].run({ query });
    const expected = await evaluate(network, { ...all[at], query }, CPU, weights);
    expectClose(results.mixed, expected.mixed, 1e-6);
    expectClose(results.unchanging, expected.unchanging, 1e-6);
  }
  await program.dispose();
});

test('what is settled is not read again', async () => {
  const program = await load();
  using repetition = await program.given(settings());
  const run = vi.spyOn(Executable.prototype, 'run');
  await repetition.run({ query: numbers(16) });
  const read = run.mock.contexts.flatMap(({ inputs }) => inputs.map(({ source }) => source.name));
  expect(read.filter((name) => !name.startsWith('settled.')).sort()).toEqual(['query', 'shift']);
  await program.dispose();
});
