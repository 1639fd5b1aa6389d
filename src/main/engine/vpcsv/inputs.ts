/** The inputs that the transformer's body and its heads both read. */
import { concat, type Graph, type Value } from '../tensor';
import { TEXT_WIDTH, type Codebook } from './codebook';
import type { Layers } from './layers';

export interface Sizes {
  windows: number;
  words: number;
  tokens: number;
  passes: number;
  /** Says that the tokens are this many frames, each with all its seats in order, or else padding. */
  wholeFrames?: number;
  /** Room in the key-value cache, when tokens are decoded left to right. */
  past?: number;
}

/** Scalar gains learn slowly under AdamW, so they count this many times. */
export const GAIN = 4;

export class Inputs {
  constructor(
    private readonly g: Graph,
    private readonly layers: Layers,
    readonly codebook: Codebook,
    readonly sizes: Sizes,
  ) {}

  /** Keeps a token to its own frame's words and draws it to those tied to it, as [B, heads, P·N, L]. */
  textBias(name: string, heads: number): Value {
    const { windows: B, words: L, tokens: N } = this.sizes;
    const ownFrame = this.tokenFrames()
      .reshape([B, 1, N, 1])
      .equal(this.wordFrames().reshape([B, 1, 1, L]));
    let bias = this.layers.allow(ownFrame);
    for (let kind = 0; kind < this.codebook.ties; kind++) {
      const strength = this.g.weight(`${name}.${kind}`, [heads], { std: 0.2 }).reshape([heads, 1, 1]);
      bias = bias.add(this.tie(kind).reshape([B, 1, N, L]).mul(strength.mul(GAIN)));
    }
    return this.eachPass(bias, 2);
  }

  eachPass(value: Value, axis: number): Value {
    return this.sizes.passes === 1 ? value : concat(Array<Value>(this.sizes.passes).fill(value), axis);
  }

  tie(kind: number): Value {
    return this.g.input(`ties.${kind}`, [this.sizes.windows, this.sizes.tokens, this.sizes.words]);
  }

  wordFlags(): Value {
    return this.g.input('wordFlags', [this.sizes.windows, this.sizes.words, this.codebook.wordFlags]);
  }

  meanings(): Value {
    return this.g.input('meanings', [this.sizes.windows, this.sizes.words, TEXT_WIDTH]);
  }

  wordFrames(): Value {
    return this.g.input('wordFrames', [this.sizes.windows, this.sizes.words], 'int32');
  }

  tokenFrames(): Value {
    return this.g.input('tokenFrames', [this.sizes.windows, this.sizes.tokens], 'int32');
  }
}
