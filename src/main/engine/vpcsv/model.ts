/** A taught transformer, ready to predict. Its programs are compiled when a size is first needed. */
import { z } from 'zod';
import { compile, type Device, type Feeds, type Network, type Program, type Weights } from '../tensor';
import { KeyValueCache } from './cache';
import type { Codebook, Field, Token, Window } from './codebook';
import { isWhole, storyFeeds, taughtFeeds, tokenFeeds, tokensOf, wordsOf } from './feeds';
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

/** Each field's logits for the window's tokens as they now stand, row by row. */
export type Predict = () => Promise<Record<string, Float32Array>>;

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
  private readonly programs = new Map<string, Promise<Program>>();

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

  /** Encodes the window's text once, for all the steps that decode its tokens. */
  async read(window: Window): Promise<Predict> {
    const { sizes, story } = await this.encode(window);
    // A looked-up field's head is large, and is left out where no token has that field.
    const isUsed = ({ name, lookedUp }: Field): boolean =>
      !lookedUp || tokensOf(window).some(({ values }) => name in values);
    const decoder = await this.decoder(sizes, this.codebook.fields.filter(isUsed));
    return () => decoder.run({ ...story, ...tokenFeeds(this.codebook, [tokensOf(window)], sizes) });
  }

  /** The same for one token after another. Each runs alone, against the keys and values of those before it. */
  async readInOrder(window: Window): Promise<PredictNext> {
    const { codebook } = this;
    const whole = await this.encode(window);
    const sizes = { ...whole.sizes, tokens: 1, past: whole.sizes.tokens };
    const decoder = await this.decoder(sizes);
    const cache = new KeyValueCache(this.card.config, codebook.scopes.length, sizes.past);
    return async (shown, frameIndex) => {
      const alone = window.map(({ words }, index) => ({
        words,
        tokens: index === frameIndex ? [shown] : [],
      }));
      const own = { ...storyFeeds(codebook, [alone], sizes), ...tokenFeeds(codebook, [[shown]], sizes) };
      const results = await decoder.run({ ...whole.story, ...own, ...cache.feeds }, { series: cache });
      cache.append({ ...own, ...results });
      return results;
    };
  }

  async dispose(): Promise<void> {
    for (const program of await Promise.all(this.programs.values())) await program.dispose();
    this.programs.clear();
  }

  private async encode(window: Window): Promise<{ sizes: Sizes; story: Feeds }> {
    const isTiled = isWhole(this.codebook, window);
    const sizes: Sizes = {
      windows: 1,
      words: roundUp(wordsOf(window), this.least.words),
      tokens: roundUp(tokensOf(window).length, this.least.tokens),
      passes: 1,
      ...(isTiled && { tokens: tokensOf(window).length, wholeFrames: window.length }),
    };
    const encoder = await this.program(`encode ${sizes.words}`, (g) => ({
      text: new Transformer(g, this.card.config, this.codebook, sizes).encode(),
    }));
    const story = { ...this.constants, ...storyFeeds(this.codebook, [window], sizes) };
    return { sizes, story: { ...story, ...(await encoder.run(story)) } };
  }

  private decoder(sizes: Sizes, fields = this.codebook.fields): Promise<Program> {
    const { config } = this.card;
    return this.program(`decode ${JSON.stringify(sizes)} ${fields.map(({ name }) => name).join()}`, (g) => {
      const transformer = new Transformer(g, config, this.codebook, sizes);
      const logits = transformer.decode(g.input('text', [1, sizes.words, config.width]), fields);
      return { ...logits, ...transformer.cached };
    });
  }

  private program(key: string, network: Network): Promise<Program> {
    const program = this.programs.get(key) ?? compile(network, this.weights, this.device);
    this.programs.set(key, program);
    return program;
  }
}
