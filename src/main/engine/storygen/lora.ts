/** Teaches the writer's LoRA. SmolLM2's own weights stay frozen. */
import { setImmediate } from 'node:timers/promises';
import { HEAD_WIDTH, type Attend, type Vocabulary } from '../pretrained/causal';
import { LORA_PREFIX } from '../pretrained/llama';
import { smolLm } from '../pretrained/smollm';
import { attention, crossEntropy, Trainer, Weights, where, type Device, type Network } from '../tensor';

export const SHIPPED_LORA = 'storygen/writer.safetensors';

export const writerModel = smolLm({ rank: 16, firstLayer: 10 });

/** A text in pieces, of which the model learns to write those that are taught. */
export type Lesson = { text: string; isTaught: boolean }[];

export interface Course {
  /** One for each step. */
  lessons: Lesson[];
  learningRate: number;
  signal?: AbortSignal;
  /** `snapshot` gives the LoRA as it is after this step. */
  onStep(step: number, loss: number, snapshot: () => Promise<Weights>): void | Promise<void>;
}

/** A lesson is padded to a multiple of this many tokens, and each length is compiled once. */
const BUCKET = 64;
const WARM_UP_SHARE = 0.04;
const UNTAUGHT = -1;

export function lossNetwork(length: number, model = writerModel): Network {
  const { keyHeads, width, embeddings } = model;
  return (g) => {
    const positions = g.constant([...new Array(length).keys()], [length], 'int32');
    const future = where(positions.greater(positions.reshape([length, 1])), -1e9, 0);
    const attend: Attend = (_, queries, keys, values) => {
      const [grouped, sharedKeys, sharedValues] = [queries, keys, values].map((heads) =>
        heads.reshape([keyHeads, -1, length, HEAD_WIDTH]),
      ) as Parameters<typeof attention>;
      return attention(grouped, sharedKeys, sharedValues, future).reshape(queries.shape);
    };
    const input = g
      .frozen(embeddings, [model.vocabulary, width])
      .gather(g.input('tokens', [length], 'int32'));
    const targets = g.input('targets', [length], 'int32');
    const losses = crossEntropy(model.logits(g, input, positions, attend), targets);
    return { loss: losses.sum().div(targets.greater(UNTAUGHT).toFloat().sum()) };
  };
}

export function withLora(base: Weights, lora: Weights): Weights {
  return new Weights(new Map([...base.tensors, ...lora.tensors]), {}, lora.seed);
}

/** Gives the LoRA alone. `start` holds SmolLM2's weights, and either a LoRA to go on from or a seed for a new one. */
export async function teachLora(
  start: Weights,
  vocabulary: Vocabulary,
  device: Device,
  course: Course,
): Promise<Weights> {
  const inMemory = new Map([...start.tensors].map(([name, { shape, data }]) => [name, { shape, data }]));
  const trainer = new Trainer(new Weights(inMemory, {}, start.seed), device, {
    weightDecay: 0,
    clipNorm: 1,
    beta2: 0.99,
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
      const read = lesson.flatMap(({ text, isTaught }) =>
        vocabulary.encode(text).map((id) => ({ id, isTaught })),
      );
      const length = Math.ceil((read.length - 1) / BUCKET) * BUCKET;
      const tokens = Int32Array.from({ length }, (_, at) => read[at]?.id ?? 0);
      const targets = tokens.map((_, at) => (read[at + 1]?.isTaught ? (read[at + 1]?.id ?? 0) : UNTAUGHT));
      const done = (step + 0.5) / course.lessons.length;
      const rate = course.learningRate * Math.min(done / WARM_UP_SHARE, 1, 1.5 * (1 - done));
      const { loss } = await trainer.step(String(length), lossNetwork(length), { tokens, targets }, rate);
      await course.onStep(step + 1, loss?.[0] ?? NaN, snapshot);
    }
    return await snapshot();
  } finally {
    await trainer.dispose();
  }
}
