/** Teaches the writer's LoRA. SmolLM2's own weights stay frozen. */
import { setImmediate } from 'node:timers/promises';
import { HEAD_WIDTH, joinHeads, splitHeads, type Attend } from '../pretrained/causal';
import { LORA_PREFIX } from '../pretrained/llama';
import { smolLm } from '../pretrained/smollm';
import { attention, crossEntropy, Trainer, Weights, where, type Device, type Network } from '../tensor';
import { layOut, LESSON_TOKENS, SHARED, UNTAUGHT, type Lesson } from './lessons';

export const SHIPPED_LORA = 'storygen/writer.safetensors';

export const writerModel = smolLm({ rank: 16, firstLayer: 10 });

export interface Course {
  /** One for each step. */
  lessons: Lesson[];
  learningRate: number;
  signal?: AbortSignal;
  /** `snapshot` gives the LoRA as it is after this step. */
  onStep(step: number, loss: number, snapshot: () => Promise<Weights>): void | Promise<void>;
}

const WARM_UP_SHARE = 0.03;

/** Logits are a third of the work, so they are taken only at the `taught` positions that have a target. */
export function lossNetwork(length: number, model = writerModel, taught = length): Network {
  const { keyHeads, width, embeddings, vocabulary } = model;
  return (g) => {
    const order = g.constant([...new Array(length).keys()], [length], 'int32');
    const owners = g.input('owners', [length], 'int32');
    const foreign = where(
      owners.equal(owners.reshape([length, 1])),
      0,
      where(owners.greater(SHARED), -1e9, 0),
    );
    const hidden = where(order.greater(order.reshape([length, 1])), -1e9, foreign);
    const attend: Attend = (_, queries, keys, values) => {
      const [grouped, sharedKeys, sharedValues] = [queries, keys, values].map((rows) =>
        splitHeads(rows).reshape([keyHeads, -1, length, HEAD_WIDTH]),
      ) as Parameters<typeof attention>;
      return joinHeads(
        attention(grouped, sharedKeys, sharedValues, hidden).reshape([-1, length, HEAD_WIDTH]),
      );
    };
    const input = g.frozen(embeddings, [vocabulary, width]).gather(g.input('tokens', [length], 'int32'));
    const targets = g.input('targets', [taught], 'int32');
    const logits = model.logits(g, input, g.input('positions', [length], 'int32'), attend, {
      wanted: g.input('wanted', [taught], 'int32'),
    });
    const losses = crossEntropy(logits, targets);
    return { loss: losses.sum().div(targets.greater(UNTAUGHT).toFloat().sum()) };
  };
}

export function withLora(base: Weights, lora: Weights): Weights {
  return new Weights(new Map([...base.tensors, ...lora.tensors]), {}, lora.seed);
}

/** Gives the LoRA alone. `start` holds SmolLM2's weights, and either a LoRA to go on from or a seed for a new one. */
export async function teachLora(start: Weights, device: Device, course: Course): Promise<Weights> {
  const taught = Math.max(
    1,
    ...course.lessons.map((lesson) => layOut(lesson).targets.filter((token) => token !== UNTAUGHT).length),
  );
  const network = lossNetwork(LESSON_TOKENS, writerModel, taught);
  const inMemory = new Map([...start.tensors].map(([name, { shape, data }]) => [name, { shape, data }]));
  const trainer = new Trainer(new Weights(inMemory, {}, start.seed), device, {
    weightDecay: 0,
    clipNorm: 1,
    beta2: 0.99,
    int8: true,
  });
  const snapshot = async (): Promise<Weights> => {
    const { tensors } = await trainer.weights();
    return new Weights(new Map([...tensors].filter(([name]) => name.startsWith(LORA_PREFIX))));
  };
  try {
    for (const [step, lesson] of course.lessons.entries()) {
      // A step blocks the thread, so a request to stop could not otherwise arrive.
      await setImmediate();
      course.signal?.throwIfAborted();
      const feeds = layOut(lesson);
      const isUntaught = (at: number): number => Number(feeds.targets[at] === UNTAUGHT);
      const wanted = Int32Array.from(feeds.targets.keys())
        .sort((a, b) => isUntaught(a) - isUntaught(b))
        .slice(0, taught);
      const targets = wanted.map((at) => feeds.targets[at] ?? UNTAUGHT);
      const done = (step + 0.5) / course.lessons.length;
      const rate = course.learningRate * Math.min(done / WARM_UP_SHARE, 1, 1.5 * (1 - done));
      const { loss } = await trainer.step('lesson', network, { ...feeds, wanted, targets }, rate);
      await course.onStep(step + 1, loss?.[0] ?? NaN, snapshot);
    }
    return await snapshot();
  } finally {
    await trainer.dispose();
  }
}
