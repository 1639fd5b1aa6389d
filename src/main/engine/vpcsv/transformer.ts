/**
 * The VP-CSV transformer. A text encoder reads each frame's words; a token decoder, the same for
 * planning and completion, attends to them and to the window's tokens and predicts each hidden field.
 *
 * B windows, L words, N tokens, P passes over the same text (one a stage in training), D wide, H heads.
 */
import { WINDOW } from '../../../shared/document/drawing';
import { concat, crossEntropy, oneHot, where, type Graph, type Value } from '../tensor';
import { alignmentLoss } from './alignment';
import { TEXT_WIDTH, type Codebook, type Field } from './codebook';
import { Layers } from './layers';
import { cellAngles, scopeBias, wordAngles } from './positions';

export interface TransformerConfig {
  width: number;
  textLayers: number;
  tokenLayers: number;
}

export interface Sizes {
  windows: number;
  words: number;
  tokens: number;
  passes: number;
  /** Room in the key-value cache, when tokens are decoded left to right. */
  past?: number;
}

/** Tracks that a window can tell apart by embedding. */
export const SLOTS = 16;

/** Names that one value of a field can be pointed at by. */
export const NAMES_PER_VALUE = 2;

/** A token is its flags, its seat, then each field's value (or [HIDDEN]) and previous value. */
export function tokenBits(codebook: Codebook): number {
  const fieldBits = codebook.fields.reduce(
    (sum, field) => sum + (field.lookedUp ? 0 : 2 * field.size + 1),
    0,
  );
  return codebook.tokenFlags + codebook.seats + fieldBits;
}

/** Scalar gains learn slowly under AdamW, so they count this many times. */
const GAIN = 4;

/** Meanings have unit length; this makes them as loud as the states beside them. */
const MEANING_GAIN = 12;

/** Keeps a vote's exponential in range. */
const LOUDEST_VOTE = 12;

export class Transformer {
  /** The keys and values that `decode` adds to the cache, by name. */
  readonly cached: Record<string, Value> = {};
  private readonly layers: Layers;

  constructor(
    private readonly g: Graph,
    private readonly config: TransformerConfig,
    private readonly codebook: Codebook,
    private readonly sizes: Sizes,
    noise?: Value,
  ) {
    this.layers = new Layers(g, codebook.scopes.length, noise);
  }

  /** The story s, as [B, L, D]. */
  encode(): Value {
    const { g, layers, config } = this;
    const { windows: B, words: L } = this.sizes;
    const frames = this.wordFrames();
    const ownFrame = layers.allow(frames.reshape([B, 1, L, 1]).equal(frames.reshape([B, 1, 1, L])));
    const vectors = concat([g.input('states', [B, L, TEXT_WIDTH]), this.meanings().mul(MEANING_GAIN)], -1);

    let x = layers
      .linear('text.in', layers.dropout(vectors), config.width)
      .add(layers.embed('text.flags', this.wordFlags(), config.width))
      .add(layers.embed('slots', g.input('wordSlots', [B, L, SLOTS]), config.width));
    for (let layer = 0; layer < config.textLayers; layer++) {
      x = layers.selfAttention(`text.${layer}.attention`, x, ownFrame, { rotary: wordAngles(g, L) });
      x = layers.feedForward(`text.${layer}.mlp`, x);
    }
    return layers.norm('text.norm', x);
  }

  /** Each field's logits, as [B, P·N, size]. */
  decode(text: Value, fields = this.codebook.fields): Record<string, Value> {
    const { g, layers, config, codebook } = this;
    const { windows: B, tokens: N, passes: P } = this.sizes;
    const D = config.width;
    const scopes = this.eachPass(scopeBias(g, layers, codebook, this.sizes), 1);
    const bias = scopes.reshape([B * P, codebook.scopes.length, N, -1]);
    const textBias = this.textBias('token.ties', codebook.scopes.length);
    const seats = this.eachPass(g.input('tokenSeats', [B, N], 'int32'), 1).reshape([B * P, 1, N]);
    const attending = { rotary: cellAngles(g, codebook, seats), recall: this.recall };

    let x = this.embedTokens(text);
    for (let layer = 0; layer < config.tokenLayers; layer++) {
      x = layers.crossAttention(`token.${layer}.text`, x, text, textBias);
      x = layers.selfAttention(`token.${layer}.attention`, x.reshape([B * P, N, D]), bias, attending);
      x = layers.feedForward(`token.${layer}.mlp`, x.reshape([B, P * N, D]));
    }
    x = layers.norm('token.norm', x);
    return Object.fromEntries(fields.map((field) => [field.name, this.head(field, x, text)]));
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

  private embedTokens(text: Value): Value {
    const { g, layers, codebook } = this;
    const { windows: B, tokens: N, passes: P } = this.sizes;
    const D = this.config.width;
    const mentions = this.tie(0);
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
    known = known.add(layers.embed('token.frame', oneHot(this.tokenFrames(), WINDOW), D));

    let x = layers.embed('token.bits', g.input('tokenBits', [B, P * N, tokenBits(codebook)]), D);
    for (const { name, size } of codebook.fields.filter((field) => field.lookedUp)) {
      // Each table's first row is for [HIDDEN].
      const lookUp = (kind: string, count: number): Value =>
        g
          .weight(`token.${kind}.${name}`, [size + 1, D], { std: 0.2 })
          .gather(g.input(`${kind}.${name}`, [B, count], 'int32').add(1));
      x = x.add(lookUp('shown', P * N));
      known = known.add(lookUp('previous', N));
    }
    return x.add(this.eachPass(known, 1));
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

  private head(field: Field, x: Value, text: Value): Value {
    const { layers } = this;
    const { windows: B, tokens: N } = this.sizes;
    const name = `head.${field.name}`;
    const previous = oneHot(this.g.input(`previous.${field.name}`, [B, N], 'int32'), field.size);
    const lasting = layers.linear(`${name}.lasts`, x, 1).mul(this.eachPass(previous, 1));
    const logits = layers.linear(name, x, field.size);
    if (field.namesSeat) return logits.add(lasting).add(this.pointAtSeats(name, x, text));
    if (!field.names) return logits.add(lasting);

    // A value that was never taught has only its names to go by; training hides some to practise that.
    const taught = this.g.input(`taught.${field.name}`, [field.size]).greater(0);
    return where(taught, logits, layers.linear(`${name}.untaught`, x, 1))
      .add(lasting)
      .add(this.pointAtWords(field, x, text, taught));
  }

  /**
   * Each word votes for the values that it stands for, and each token chooses whose votes to count. Summing
   * odds, not logits, lets one word of a long page decide, and sends the gradient straight to that word.
   */
  private pointAtWords(field: Field, x: Value, text: Value, taught: Value): Value {
    const { layers } = this;
    const name = `head.${field.name}.pointer`;
    const gain = (kind: string): Value => layers.linear(`${name}.${kind}`, text, 1).add(1).mul(GAIN);
    const { firstCue, size } = field;
    let votes = layers
      .linear(`${name}.votes`, text, size)
      .mul(taught.toFloat())
      .add(this.likeness(field).mul(gain('likeness')));
    if (firstCue !== undefined) {
      const cues = this.wordFlags().slice(2, firstCue, firstCue + size);
      votes = votes.add(cues.mul(gain('cue')));
    }
    const odds = votes.div(LOUDEST_VOTE).tanh().mul(LOUDEST_VOTE).exp();
    return this.attendToWords(name, x, text).matmul(odds).log();
  }

  /** Each token's shares of its own frame's words, as [B, P·N, L]. */
  private attendToWords(name: string, x: Value, text: Value): Value {
    const scores = this.layers.match(name, x, text);
    return scores.add(this.textBias(`${name}.ties`, 1).reshape([...scores.shape])).softmax();
  }

  /** How near each word's meaning is to a name of each value, from 0 to 1, as [B, L, size]. */
  private likeness({ name, size }: Field): Value {
    const names = this.g.input(`names.${name}`, [size * NAMES_PER_VALUE, TEXT_WIDTH]).transpose([1, 0]);
    const cosines = this.meanings().matmul(names);
    const nearest = cosines.reshape([...cosines.shape.slice(0, 2), size, NAMES_PER_VALUE]).max(-1, false);
    // Unrelated words have cosines up to about 0.4.
    return nearest.sub(0.4).relu().div(0.6);
  }

  /** Matches the frame's other tokens, and points at the words that mention them. */
  private pointAtSeats(name: string, x: Value, text: Value): Value {
    const { windows: B, tokens: N, passes: P } = this.sizes;
    const tokens = x.reshape([B * P, N, -1]);
    const frames = this.tokenFrames();
    const ownFrame = frames.reshape([B, 1, N, 1]).equal(frames.reshape([B, 1, 1, N]));
    const scores = this.layers.match(`${name}.pointer`, tokens, tokens).reshape([B, P, N, N]);
    const mentioned = this.attendToWords(`${name}.words`, x, text).matmul(this.tie(0).transpose([0, 2, 1]));
    const seats = oneHot(this.g.input('tokenSeats', [B, N], 'int32'), this.codebook.seats);
    return scores
      .mul(ownFrame.toFloat())
      .reshape([B, P * N, N])
      .add(mentioned.mul(this.layers.linear(`${name}.gain`, x, 1).add(1).mul(GAIN)))
      .matmul(seats);
  }

  /** Keeps a token to its own frame's words and draws it to those tied to it, as [B, heads, P·N, L]. */
  private textBias(name: string, heads: number): Value {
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

  private eachPass(value: Value, axis: number): Value {
    return this.sizes.passes === 1 ? value : concat(Array<Value>(this.sizes.passes).fill(value), axis);
  }

  private tie(kind: number): Value {
    return this.g.input(`ties.${kind}`, [this.sizes.windows, this.sizes.tokens, this.sizes.words]);
  }

  private wordFlags(): Value {
    return this.g.input('wordFlags', [this.sizes.windows, this.sizes.words, this.codebook.wordFlags]);
  }

  private meanings(): Value {
    return this.g.input('meanings', [this.sizes.windows, this.sizes.words, TEXT_WIDTH]);
  }

  private wordFrames(): Value {
    return this.g.input('wordFrames', [this.sizes.windows, this.sizes.words], 'int32');
  }

  private tokenFrames(): Value {
    return this.g.input('tokenFrames', [this.sizes.windows, this.sizes.tokens], 'int32');
  }
}
