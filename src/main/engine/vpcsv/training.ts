/** Teaches the transformer planning and completion together, from any codebook's windows. */
import { hashSeed, Random } from '../../../shared/random';
import { release, type Feeds, type Network, type Trainer } from '../tensor';
import { STAGES, TEXT_WIDTH, type Codebook, type Field, type Window } from './codebook';
import { storyFeeds, taughtFeeds, tokensOf, wordsOf } from './feeds';
import { NOISE_MARGIN } from './layers';
import { lessonFeeds, type Showings } from './masking';
import type { Sizes } from './inputs';
import { Transformer, type TransformerConfig } from './transformer';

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
  /** By default, a pass for each stage. */
  showings?: Showings;
}

/** What a step needs to know of its course. */
export type Recipe = Omit<Course, 'nextWindow' | 'shapes' | 'steps' | 'learningRate'>;

export type TakeStep = (
  windows: Window[],
  sizes: Sizes,
  random: Random,
  learningRate: number,
) => Promise<Record<string, number>>;

export interface StepReport {
  step: number;
  /** The whole loss under `loss`, and each field's part, for one frame. */
  losses: Record<string, number>;
}

/** How often a value is treated as never taught, so that the head must point to find it. */
const UNTAUGHT_SHARE = 0.12;
const WARM_UP = 0.03;
const COOL_DOWN = 0.6;

/** The share of the full learning rate for a step that runs between two shares of a course. */
export function rateBetween(from: number, to: number): number {
  return Math.min(1, to / WARM_UP, (1 - from) / COOL_DOWN);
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
function noisePool({ seed, batchSize, dropout }: Recipe): Float32Array {
  const random = new Random(seed);
  const length = 4 * batchSize * TEXT_WIDTH + 2 * NOISE_MARGIN;
  return Float32Array.from({ length }, () => (random.next() < dropout ? 0 : 1 / (1 - dropout)));
}

export function lossNetwork(
  { codebook, config, dropout }: Pick<Recipe, 'codebook' | 'config' | 'dropout'>,
  batch: Sizes,
): Network {
  return (g) => {
    const sizes = { ...batch, windows: g.portionOf(batch.windows) };
    const noise = dropout > 0 ? g.input('noise', [noiseLength(sizes, config)]) : undefined;
    return new Transformer(g, config, codebook, sizes, noise).loss();
  };
}

/** Gives the function that teaches one batch, and returns its losses. */
export function stepsOf(trainer: Trainer, recipe: Recipe): TakeStep {
  const { codebook, config } = recipe;
  const pool = recipe.dropout > 0 ? noisePool(recipe) : undefined;
  return async (windows, sizes, random, learningRate) => {
    const length = noiseLength(sizes, config);
    const offset = pool ? random.int(pool.length - length) : 0;
    const batch = {
      ...storyFeeds(codebook, windows, sizes),
      ...lessonFeeds(codebook, windows, sizes, random, recipe.showings),
    };
    const feeds = {
      ...recipe.names,
      ...batch,
      // Value 0 is each field's default, which no word names.
      ...taughtFeeds(
        codebook,
        (field, value) => value === 0 || (recipe.isTaught(field, value) && random.next() >= UNTAUGHT_SHARE),
      ),
      ...(pool && { noise: pool.subarray(offset, offset + length) }),
    };
    const outputs = await trainer.step(
      JSON.stringify(sizes),
      lossNetwork(recipe, sizes),
      feeds,
      learningRate,
    );
    Object.values(batch).forEach(release);
    return Object.fromEntries(Object.entries(outputs).map(([name, [loss = NaN]]) => [name, loss]));
  };
}

/** Runs the course from `firstStep`, yielding after each step so that the caller can report, save or stop. */
export async function* teach(trainer: Trainer, course: Course, firstStep = 0): AsyncGenerator<StepReport> {
  const takeStep = stepsOf(trainer, course);
  const waiting = new Map<number, Window[]>();
  for (let step = firstStep; step < course.steps; step++) {
    const random = new Random(hashSeed(course.seed, step));
    const [windows, sizes] = nextBatch(course, waiting, random);
    const rate = course.learningRate * rateBetween(step / course.steps, (step + 1) / course.steps);
    yield { step: step + 1, losses: await takeStep(windows, sizes, random, rate) };
  }
}
