/** A taught transformer, ready to predict. Its programs are compiled when a size is first needed. */
import { compile, type Device, type Feeds, type Network, type Program, type Weights } from '../tensor';
import type { Codebook, Field, Window } from './codebook';
import { storyFeeds, taughtFeeds, tokenFeeds, tokensOf, wordsOf } from './feeds';
import { Transformer, type Sizes, type TransformerConfig } from './transformer';

/** What a weights file says of itself, as JSON under its `card` metadata. */
export interface ModelCard {
  config: TransformerConfig;
  /** Values that training never saw, by field. */
  withheld: Record<string, number[]>;
}

/** Each field's logits for the window's tokens as they now stand, row by row. */
export type Predict = () => Promise<Record<string, Float32Array>>;

/** Graphs have fixed shapes; sizes double from here, so that few are ever compiled. */
const LEAST = { words: 192, tokens: 40 };

function roundUp(size: number, least: number): number {
  return size <= least ? least : roundUp(size, least * 2);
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
  ) {
    this.card = JSON.parse(weights.metadata.card ?? '') as ModelCard;
    this.constants = {
      ...names,
      ...taughtFeeds(codebook, (field, value) => isTaught(this.card, field, value)),
    };
  }

  /** Encodes the window's text once, for all the steps that decode its tokens. */
  async read(window: Window): Promise<Predict> {
    const { codebook } = this;
    const { config } = this.card;
    const words = roundUp(wordsOf(window), LEAST.words);
    const sizes: Sizes = {
      windows: 1,
      words,
      tokens: roundUp(tokensOf(window).length, LEAST.tokens),
      passes: 1,
    };
    const [encoder, decoder] = await Promise.all([
      this.program(`encode ${words}`, (g) => ({
        text: new Transformer(g, config, codebook, sizes).encode(),
      })),
      this.program(`decode ${words} ${sizes.tokens}`, (g) =>
        new Transformer(g, config, codebook, sizes).decode(g.input('text', [1, words, config.width])),
      ),
    ]);
    const story = { ...this.constants, ...storyFeeds(codebook, [window], sizes) };
    const text = await encoder.run(story);
    return () => decoder.run({ ...story, ...text, ...tokenFeeds(codebook, [tokensOf(window)], sizes) });
  }

  async dispose(): Promise<void> {
    for (const program of await Promise.all(this.programs.values())) await program.dispose();
    this.programs.clear();
  }

  private program(key: string, network: Network): Promise<Program> {
    const program = this.programs.get(key) ?? compile(network, this.weights, this.device);
    this.programs.set(key, program);
    return program;
  }
}
