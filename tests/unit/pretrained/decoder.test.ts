import { describe, expect, it } from 'vitest';
import {
  HEAD_WIDTH,
  joinHeads,
  splitHeads,
  type CausalModel,
} from '../../../src/main/engine/pretrained/causal';
import { Decoder } from '../../../src/main/engine/pretrained/decoder';
import { attention, CPU, linear, Weights, where, type Value } from '../../../src/main/engine/tensor';
import { evaluate } from '../tensor/evaluate';

const [WIDTH, VOCABULARY, LAYERS] = [4 * HEAD_WIDTH, 20, 2];

/** Four heads that share two sets of keys. */
const model: CausalModel = {
  layers: LAYERS,
  width: WIDTH,
  keyHeads: 2,
  vocabulary: VOCABULARY,
  embeddings: 'table',
  logits(g, input, positions, attend, { wanted } = {}) {
    let state = input.add(positions.toFloat().reshape([-1, 1]).sin());
    for (let layer = 0; layer < LAYERS; layer++) {
      const all = state.matmul(g.weight(`${layer}`, [WIDTH, 2 * WIDTH], { std: 0.06 }));
      const quarters = (from: number, to: number): Value =>
        all.slice(1, (from * WIDTH) / 2, (to * WIDTH) / 2);
      state = state.add(attend(layer, quarters(0, 2), quarters(2, 3), quarters(3, 4)));
    }
    return linear(
      wanted ? state.gather(wanted) : state,
      g.weight('table', [VOCABULARY, WIDTH], { std: 0.3 }),
    );
  },
};

const load = (capacity: number): Promise<Decoder> =>
  Decoder.load(model, Weights.random(1), CPU, { capacity, int8: false, watchedLayers: [1] });

/** The same network over the whole text, with fixed shapes and no cache. */
async function expectAfter(tokens: number[], found?: Float32Array): Promise<void> {
  const { length } = tokens;
  const { next = [] } = await evaluate((g) => {
    const positions = g.constant([...tokens.keys()], [length], 'int32');
    const future = where(positions.greater(positions.reshape([length, 1])), -1e9, 0);
    const grouped = (rows: Value): Value => splitHeads(rows).reshape([2, -1, length, HEAD_WIDTH]);
    const input = g
      .weight('table', [VOCABULARY, WIDTH], { std: 0.3 })
      .gather(g.constant(tokens, [length], 'int32'));
    const logits = model.logits(g, input, positions, (_, queries, keys, values) =>
      joinHeads(
        attention(grouped(queries), grouped(keys), grouped(values), future).reshape([4, length, HEAD_WIDTH]),
      ),
    );
    return { next: logits.logSoftmax().slice(0, -1, length) };
  }, {});
  expect([...(found ?? [])]).toEqual([...next].map((value): unknown => expect.closeTo(value, 2)));
}

describe('the decoder', () => {
  it('reads a prompt of several strides, and then one that starts the same way', async () => {
    const decoder = await load(200);
    const long = Array.from({ length: 150 }, (_, at) => (at * at) % VOCABULARY);
    for (const prompt of [long, [...long.slice(0, 9), 7, 7], long.slice(0, 4), [3]]) {
      await expectAfter(prompt, (await decoder.read(prompt)).logProbabilities);
    }
  });

  it('grows continuations that see their own past and not one another', async () => {
    const decoder = await load(20);
    const branch = await decoder.read([1, 2, 3]);
    const first = await decoder.extend([4, 5, 6].map((token) => ({ branch, token })));
    const [fromFive, fromSix] = await decoder.extend(
      first.slice(1).map((each) => ({ branch: each, token: 9 })),
    );
    await expectAfter([1, 2, 3, 5, 9], fromFive?.logProbabilities);
    await expectAfter([1, 2, 3, 6, 9], fromSix?.logProbabilities);
    await expectAfter([1, 2, 3], branch.logProbabilities);
    expect(() => first[0].logProbabilities).toThrow('has run again');
    expect(fromSix?.heads).toHaveLength(4);
    for (const head of fromSix?.heads ?? []) {
      expect([...head.keys()].filter((slot) => (head[slot] ?? 0) > 1e-30)).toEqual(fromSix?.slots);
    }
  });

  it('follows known tokens in one run', async () => {
    const decoder = await load(20);
    const [first, , last] = await decoder.follow(await decoder.read([1, 2]), [7, 8, 9]);
    await expectAfter([1, 2, 7], first?.logProbabilities);
    await expectAfter([1, 2, 7, 8, 9], last?.logProbabilities);
  });

  it('refuses more than its cache holds, and an empty prompt', async () => {
    const decoder = await load(3);
    await expect(decoder.read([1, 2, 3, 4])).rejects.toThrow('longer than the 3 tokens');
    await expect(decoder.read([])).rejects.toThrow('at least one token');
  });
});
