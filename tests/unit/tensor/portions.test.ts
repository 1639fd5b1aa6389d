import { expect, test } from 'vitest';
import { CPU, Trainer, Weights, type Network } from '../../../src/main/engine/tensor';
import { portionsOf } from '../../../src/main/engine/tensor/portions';
import { Random } from '../../../src/shared/random';
import { expectClose } from '../support/numbers';

const OPTIONS = { weightDecay: 0.1, clipNorm: 1 };
const BATCH = 5;

const network: Network = (g) => {
  const examples = g.portionOf(BATCH);
  const guesses = g
    .input('rows', [examples, 3])
    .matmul(g.weight('matrix', [3, 7], { std: 1 }))
    .add(g.weight('table', [4, 7], { std: 1 }).gather(g.input('ids', [examples], 'int32')))
    .mul(g.input('gains', [7]));
  return { loss: guesses.mul(guesses).sum(), guesses };
};

function feedsAt(step: number) {
  const random = new Random(step);
  const numbers = (length: number) => Float32Array.from({ length }, () => random.normal());
  return {
    rows: numbers(3 * BATCH),
    gains: numbers(7),
    ids: Int32Array.from({ length: BATCH }, () => random.int(4)),
  };
}

const trainerOn = (threads: number): Trainer => new Trainer(Weights.random(1), { ...CPU, threads }, OPTIONS);

test('portions cover a batch once, and none is larger than it must be', () => {
  for (let batch = 1; batch <= 20; batch++) {
    for (let threads = 1; threads <= 8; threads++) {
      const portions = portionsOf(batch, threads);
      const examples = portions.flatMap(({ first, count }) =>
        Array.from({ length: count }, (_, at) => first + at),
      );
      expect(examples).toEqual([...Array(batch).keys()]);
      expect(portions.length).toBeLessThanOrEqual(threads);
      expect(Math.max(...portions.map(({ count }) => count))).toBe(Math.ceil(batch / threads));
    }
  }
});

test.each([2, 3])('%i threads teach what one does, also after a weight is replaced', async (threads) => {
  const trainers = [trainerOn(1), trainerOn(threads)];
  for (let step = 0; step < 4; step++) {
    const [alone, shared] = await Promise.all(
      trainers.map((trainer) => trainer.step('', network, feedsAt(step), 0.1)),
    );
    for (const name of ['loss', 'guesses', 'gradientNorm']) expectClose(shared[name], alone[name], 1e-5);
    if (step === 1)
      for (const trainer of trainers)
        trainer.assign('table', { shape: [4, 7], data: new Float32Array(28).fill(2) });
  }
  const [alone, shared] = await Promise.all(trainers.map((trainer) => trainer.weights()));
  for (const [name, { data }] of alone.tensors) expectClose(shared.tensors.get(name)?.data, data, 1e-5);
  await Promise.all(trainers.map((trainer) => trainer.dispose()));
});

test('several threads resume exactly', async () => {
  const unbroken = trainerOn(2);
  await unbroken.step('', network, feedsAt(0), 0.1);
  const resumed = Trainer.resume(await unbroken.checkpoint(), { ...CPU, threads: 2 }, OPTIONS);
  for (const trainer of [unbroken, resumed]) await trainer.step('', network, feedsAt(1), 0.1);
  expect(await resumed.checkpoint()).toEqual(await unbroken.checkpoint());
  await Promise.all([unbroken.dispose(), resumed.dispose()]);
});

test('a step that is fed wrongly, or fails on another thread, changes nothing', async () => {
  const trainer = trainerOn(2);
  const feeds = feedsAt(0);
  await trainer.step('', network, feeds, 0.1);
  const before = await trainer.checkpoint();
  await expect(trainer.step('', network, { ...feeds, rows: new Float32Array(4) }, 0.1)).rejects.toThrow(
    '"rows"',
  );
  await expect(trainer.step('', network, { ...feeds, ids: feeds.ids.with(-1, 99) }, 0.1)).rejects.toThrow(
    'out of data bounds',
  );
  expect(await trainer.checkpoint()).toEqual(before);
  await trainer.step('', network, feeds, 0.1);
  expect(trainer.steps).toBe(2);
  await trainer.dispose();
});
