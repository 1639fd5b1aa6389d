/** A taught transformer, ready to predict. Its programs are compiled when a size is first needed. */
import { z } from 'zod';
import {
  compileRepeated,
  release,
  type Device,
  type Feeds,
  type Network,
  type RepeatedProgram,
  type Weights,
} from '../tensor';
import { KeyValueCache } from './cache';
import type { Codebook, Field, Token, Window } from './codebook';
import {
  isTextFeed,
  isTokenFeed,
  isWhole,
  storyFeeds,
  taughtFeeds,
  tokenFeeds,
  tokensOf,
  wordsOf,
} from './feeds';
import type { Sizes } from './inputs';
import { Transformer, type TransformerConfig } from './transformer';

/** What a weights file says of itself, as JSON under its `card` metadata. */
export interface ModelCard {
  config: TransformerConfig;
  /** Values that training never saw, by field. */
  withheld: Record<string, number[]>;
  /** The tracks that it has been taught to know apart, and not only by their kind. */
  familiar?: string[];
}

export interface Predictor extends Disposable {
  /** Each field's logits for the window's tokens as they now stand, row by row. */
  predict(): Promise<Record<string, Float32Array>>;
}

/** Each field's logits for the next token of a frame, as `leftToRight` shows it. */
export type PredictNext = (shown: Token, frameIndex: number) => Promise<Record<string, Float32Array>>;

/** Graphs have fixed shapes; sizes double from here, so that few are ever compiled. */
const LEAST = { words: 192, tokens: 40 };

function roundUp(size: number, least: number): number {
  return size <= least ? least : roundUp(size, least * 2);
}

/** Weights may come from anybody's project, and a graph is built to these sizes before any weight is looked for. */
const sizesSchema = z.object({
  config: z.object({ width: z.int().max(1024), textLayers: z.int().max(12), tokenLayers: z.int().max(24) }),
});

function cardOf({ metadata }: Weights): ModelCard {
  const card: unknown = JSON.parse(metadata.card ?? 'null');
  if (!sizesSchema.safeParse(card).success)
    throw new Error('These weights are not a model that this version can run.');
  return card as ModelCard;
}

export function isTaught(card: ModelCard, field: Field, value: number): boolean {
  return !card.withheld[field.name]?.includes(value);
}

export class Model {
  readonly card: ModelCard;
  private readonly constants: Feeds;
  private readonly programs = new Map<string, Promise<RepeatedProgram>>();

  constructor(
    readonly codebook: Codebook,
    private readonly weights: Weights,
    names: Feeds,
    private readonly device: Device,
    private readonly least = LEAST,
  ) {
    this.card = cardOf(weights);
    this.constants = {
      ...names,
      ...taughtFeeds(codebook, (field, value) => isTaught(this.card, field, value)),
    };
  }

  /** Works out once all that the window's text and seats settle, for the steps that decode its tokens. */
  async read(window: Window): Promise<Predictor> {
    const { codebook } = this;
    const sizes = this.sizesOf(window);
    // A looked-up field's head is large, and is left out where no token has that field.
    const isUsed = ({ name, lookedUp }: Field): boolean =>
      !lookedUp || tokensOf(window).some(({ values }) => name in values);
    const program = await this.program(sizes, codebook.fields.filter(isUsed), isTokenFeed);
    const story = storyFeeds(codebook, [window], sizes);
    const repetition = await program.given({ ...this.constants, ...story });
    return {
      predict: () => repetition.run(tokenFeeds(codebook, [tokensOf(window)], sizes)),
      [Symbol.dispose]() {
        repetition[Symbol.dispose]();
        Object.values(story).forEach(release);
      },
    };
  }

  /** The same for one token after another. Each runs alone, against the keys and values of those before it. */
  async readInOrder(window: Window): Promise<PredictNext> {
    const { codebook } = this;
    const whole = this.sizesOf(window);
    const sizes = { ...whole, tokens: 1, past: whole.tokens };
    const program = await this.program(sizes, codebook.fields, (input) => !isTextFeed(input));
    const repetition = await program.given({ ...this.constants, ...storyFeeds(codebook, [window], whole) });
    const cache = new KeyValueCache(this.card.config, codebook.scopes.length, sizes.past);
    return async (shown, frameIndex) => {
      const alone = window.map(({ words }, index) => ({
        words,
        tokens: index === frameIndex ? [shown] : [],
      }));
      const own = { ...storyFeeds(codebook, [alone], sizes), ...tokenFeeds(codebook, [[shown]], sizes) };
      const results = await repetition.run({ ...own, ...cache.feeds });
      cache.append({ ...own, ...results });
      return results;
    };
  }

  async dispose(): Promise<void> {
    for (const program of await Promise.all(this.programs.values())) await program.dispose();
    this.programs.clear();
  }

  private sizesOf(window: Window): Sizes {
    const tokens = tokensOf(window).length;
    return {
      windows: 1,
      words: roundUp(wordsOf(window), this.least.words),
      tokens: roundUp(tokens, this.least.tokens),
      passes: 1,
      ...(isWhole(this.codebook, window) && { tokens, wholeFrames: window.length }),
    };
  }

  private program(
    sizes: Sizes,
    fields: readonly Field[],
    changes: (input: string) => boolean,
  ): Promise<RepeatedProgram> {
    const network: Network = (g) => {
      const transformer = new Transformer(g, this.card.config, this.codebook, sizes);
      return { ...transformer.decode(transformer.encode(), fields), ...transformer.cached };
    };
    const key = JSON.stringify([sizes, fields.map(({ name }) => name)]);
    const program = this.programs.get(key) ?? compileRepeated(network, this.weights, this.device, changes);
    this.programs.set(key, program);
    return program;
  }
}
