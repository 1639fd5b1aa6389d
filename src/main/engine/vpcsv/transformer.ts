/**
 * The VP-CSV transformer. A text encoder reads each frame's words; a token decoder, the same for
 * planning and completion, attends to them and to the window's tokens and predicts each hidden field.
 *
 * B windows, L words, N tokens, P passes over the same text (one a stage in training), D wide, H heads.
 */
import { WINDOW } from '../../../shared/document/drawing';
import { concat, crossEntropy, oneHot, type Graph, type Value } from '../tensor';
import { alignmentLoss } from './alignment';
import { TEXT_WIDTH, type Codebook } from './codebook';
import { Heads } from './heads';
import { Inputs, type Sizes } from './inputs';
import { Layers } from './layers';
import { cellRotation, wordRotation } from './positions';
import { sightlinesOf } from './scopes';

export interface TransformerConfig {
  width: number;
  textLayers: number;
  tokenLayers: number;
}

/** Tracks that a window can tell apart by embedding. */
export const SLOTS = 16;

export const TOKEN_BITS = 'token.bits';

/** A token is its flags, its seat, then each field's value (or [HIDDEN]) and previous value. */
export function tokenBits(codebook: Codebook): number {
  const fieldBits = codebook.fields.reduce(
    (sum, field) => sum + (field.lookedUp ? 0 : 2 * field.size + 1),
    0,
  );
  return codebook.tokenFlags + codebook.seats + fieldBits;
}

/** Meanings have unit length; this makes them as loud as the states beside them. */
const MEANING_GAIN = 12;

export class Transformer {
  /** The keys and values that `decode` adds to the cache, by name. */
  readonly cached: Record<string, Value> = {};
  private readonly layers: Layers;
  private readonly inputs: Inputs;
  private readonly heads: Heads;

  constructor(
    private readonly g: Graph,
    private readonly config: TransformerConfig,
    private readonly codebook: Codebook,
    private readonly sizes: Sizes,
    noise?: Value,
  ) {
    this.layers = new Layers(g, codebook.scopes.length, noise);
    this.inputs = new Inputs(g, this.layers, codebook, sizes);
    this.heads = new Heads(g, this.layers, this.inputs);
  }

  /** The story s, as [B, L, D]. */
  encode(): Value {
    const { g, layers, config } = this;
    const { windows: B, words: L } = this.sizes;
    const frames = this.inputs.wordFrames();
    const ownFrame = layers.allow(frames.reshape([B, 1, L, 1]).equal(frames.reshape([B, 1, 1, L])));
    const vectors = concat(
      [g.input('states', [B, L, TEXT_WIDTH]), this.inputs.meanings().mul(MEANING_GAIN)],
      -1,
    );

    let x = layers
      .linear('text.in', layers.dropout(vectors), config.width)
      .add(layers.embed('text.flags', this.inputs.wordFlags(), config.width))
      .add(layers.embed('slots', g.input('wordSlots', [B, L, SLOTS]), config.width));
    const rotate = wordRotation(g, this.sizes, this.pairs);
    for (let layer = 0; layer < config.textLayers; layer++) {
      x = layers.selfAttention(`text.${layer}.attention`, x, ownFrame, { rotate });
      x = layers.feedForward(`text.${layer}.mlp`, x);
    }
    return layers.norm('text.norm', x);
  }

  /** Each field's logits, as [B, P·N, size]. */
  decode(text: Value, fields = this.codebook.fields): Record<string, Value> {
    const { g, layers, config, codebook } = this;
    const { windows: B, tokens: N, passes: P } = this.sizes;
    const D = config.width;
    const sightlines = sightlinesOf(g, layers, this.inputs);
    const textBias = this.inputs.textBias('token.ties', codebook.scopes.length);
    const seats = this.inputs.eachPass(g.input('tokenSeats', [B, N], 'int32'), 1);
    const attending = { rotate: cellRotation(g, codebook, seats, this.pairs), recall: this.recall };

    let x = this.embedTokens(text);
    for (let layer = 0; layer < config.tokenLayers; layer++) {
      x = layers.crossAttention(`token.${layer}.text`, x, text, textBias);
      x = layers.selfAttention(`token.${layer}.attention`, x.reshape([B * P, N, D]), sightlines, attending);
      x = layers.feedForward(`token.${layer}.mlp`, x.reshape([B, P * N, D]));
    }
    x = layers.norm('token.norm', x);
    return Object.fromEntries(fields.map((field) => [field.name, this.heads.logits(field, x, text)]));
  }

  /** −log p(r | s) − log p(z | s, r): the feeds weight each hidden field of the pass's own stage. */
  loss(): Record<string, Value> {
    const { windows: B, tokens: N, passes: P } = this.sizes;
    const predicted = this.decode(this.encode());
    const losses = Object.entries(predicted).map(([name, logits]): [string, Value] => {
      const truth = this.g.input(`truth.${name}`, [B, P * N], 'int32');
      const weights = this.g.input(`weight.${name}`, [B, P * N]);
      return [name, crossEntropy(logits, truth).mul(weights).sum()];
    });
    const { alignment } = this.codebook;
    const aligned = alignment && predicted[alignment.field];
    if (aligned) losses.push(['alignment', alignmentLoss(this.g, aligned).mul(alignment.weight)]);
    const loss = losses.map(([, value]) => value).reduce((sum, value) => sum.add(value));
    return { ...Object.fromEntries(losses), loss };
  }

  /** Of numbers in a head. */
  private get pairs(): number {
    return this.config.width / this.codebook.scopes.length / 2;
  }

  private embedTokens(text: Value): Value {
    const { g, layers, codebook } = this;
    const { windows: B, tokens: N, passes: P } = this.sizes;
    const D = this.config.width;
    const mentions = this.inputs.tie(0);
    let known = layers.linear(
      'token.mentions',
      mentions.matmul(text).div(mentions.sum(-1, true).add(1e-3)),
      D,
    );
    // A cell has no meaning of its own, and its seat already tells its track.
    if (!codebook.columns) {
      known = known
        .add(
          layers.linear('token.meaning', g.input('tokenMeanings', [B, N, TEXT_WIDTH]).mul(MEANING_GAIN), D),
        )
        .add(layers.embed('slots', g.input('tokenSlots', [B, N, SLOTS]), D));
    }
    known = known.add(layers.embed('token.frame', oneHot(this.inputs.tokenFrames(), WINDOW), D));

    let x = layers.embed(TOKEN_BITS, g.input('tokenBits', [B, P * N, tokenBits(codebook)]), D);
    for (const { name, size } of codebook.fields.filter((field) => field.lookedUp)) {
      // Each table's first row is for [HIDDEN].
      const lookUp = (kind: string, count: number): Value =>
        g
          .weight(`token.${kind}.${name}`, [size + 1, D], { std: 0.2 })
          .gather(g.input(`${kind}.${name}`, [B, count], 'int32').add(1));
      x = x.add(lookUp('shown', P * N));
      known = known.add(lookUp('previous', N));
    }
    return x.add(this.inputs.eachPass(known, 1));
  }

  private readonly recall = (name: string, latest: Value): Value => {
    const { past } = this.sizes;
    if (!past) return latest;
    this.cached[name] = latest;
    const earlier = this.g.input(`past.${name}`, latest.shape.with(2, past));
    const nextPlace = oneHot(this.g.input('past.length', [1], 'int32'), past).reshape([past, 1]);
    this.g.carry(earlier, earlier.add(nextPlace.mul(latest)));
    return concat([earlier, latest], 2);
  };
}
