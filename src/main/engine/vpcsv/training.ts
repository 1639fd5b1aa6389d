/** Teaches the transformer planning and completion together, from any codebook's windows. */
import { hashSeed, Random } from '../../../shared/random';
import type { Feeds, Network, Trainer } from '../tensor';
import { STAGES, TEXT_WIDTH, type Codebook, type Field, type Window } from './codebook';
import { storyFeeds, taughtFeeds, tokensOf, wordsOf } from './feeds';
import { NOISE_MARGIN } from './layers';
import { lessonFeeds } from './masking';
import { Transformer, type Sizes, type TransformerConfig } from './transformer';

export const OPTIMISER = { weightDecay: 0.1, clipNorm: 1, beta2: 0.98 };

export interface Course {
  codebook: Codebook;
  config: TransformerConfig;
  /** From `nameFeeds`. */
  names: Feeds;
  isTaught: (field: Field, value: number) => boolean;
  /** Draws one example. */
  nextWindow: (random: Random) => Window;
  /** The words and tokens that a batch is padded to, smallest first. Longer windows lose their first frames. */
  shapes: readonly (readonly [words: number, tokens: number])[];
  /** Words and tokens in one step's batch. */
  batchSize: number;
  steps: number;
  learningRate: number;
  dropout: number;
  seed: number;
}

export interface StepReport {
  step: number;
  /** The whole loss under `loss`, and each field's part, for one frame. */
  losses: Record<string, number>;
}

/** How often a value is treated as never taught, so that the head must point to find it. */
const UNTAUGHT_SHARE = 0.12;
const WARM_UP = 0.03;
const COOL_DOWN = 0.6;

function learningRateAt(course: Course, step: number): number {
  const progress = step / course.steps;
  return course.learningRate * Math.min(1, (step + 1) / (WARM_UP * course.steps), (1 - progress) / COOL_DOWN);
}

/** Draws windows until one shape has a batch of them. Those left over wait in `waiting` for later steps. */
function nextBatch(course: Course, waiting: Map<number, Window[]>, random: Random): [Window[], Sizes] {
  for (;;) {
    let window = course.nextWindow(random);
    const fits = ([words, tokens]: readonly [number, number]): boolean =>
      wordsOf(window) <= words && tokensOf(window).length <= tokens;
    while (window.length > 0 && !course.shapes.some(fits)) window = window.slice(1);
    const index = course.shapes.findIndex(fits);
    const [words = 0, tokens = 0] = course.shapes[index] ?? [];
    const batch = [...(waiting.get(index) ?? []), window];
    const full = batch.length >= course.batchSize / (words + STAGES.length * tokens);
    waiting.set(index, full ? [] : batch);
    if (full) return [batch, { windows: batch.length, words, tokens, passes: STAGES.length }];
  }
}

function noiseLength({ windows, words, tokens, passes }: Sizes, config: TransformerConfig): number {
  return windows * Math.max(words * 2 * TEXT_WIDTH, passes * tokens * config.width) + NOISE_MARGIN;
}

/** Dropout's factors. Each step reads them from a new offset, which is far cheaper than drawing them anew. */
function noisePool(course: Course): Float32Array {
  const random = new Random(course.seed);
  const length = 4 * course.batchSize * TEXT_WIDTH + 2 * NOISE_MARGIN;
  return Float32Array.from({ length }, () => (random.next() < course.dropout ? 0 : 1 / (1 - course.dropout)));
}

/** Runs the course from `firstStep`, yielding after each step so that the caller can report, save or stop. */
export async function* teach(trainer: Trainer, course: Course, firstStep = 0): AsyncGenerator<StepReport> {
  const { codebook, config } = course;
  const pool = noisePool(course);
  const waiting = new Map<number, Window[]>();
  for (let step = firstStep; step < course.steps; step++) {
    const random = new Random(hashSeed(course.seed, step));
    const [windows, sizes] = nextBatch(course, waiting, random);
    const length = noiseLength(sizes, config);
    const offset = random.int(pool.length - length);
    const network: Network = (g) =>
      new Transformer(g, config, codebook, sizes, g.input('noise', [length])).loss();
    const feeds = {
      ...course.names,
      ...storyFeeds(codebook, windows, sizes),
      ...lessonFeeds(codebook, windows, sizes, random),
      // Value 0 is each field's default, which no word names.
      ...taughtFeeds(
        codebook,
        (field, value) => value === 0 || (course.isTaught(field, value) && random.next() >= UNTAUGHT_SHARE),
      ),
      noise: pool.subarray(offset, offset + length),
    };
    const outputs = await trainer.step(JSON.stringify(sizes), network, feeds, learningRateAt(course, step));
    const losses = Object.entries(outputs).map(([name, [loss = NaN]]) => [name, loss] as const);
    yield { step: step + 1, losses: Object.fromEntries(losses) };
  }
}
