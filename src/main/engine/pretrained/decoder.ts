/**
 * Runs a language model with a key-value cache. One graph takes eight tokens a run, and each token names
 * the cache's slots that it may see. So the same graph reads a prompt eight tokens at a time and grows eight
 * continuations side by side, and continuations share what they have in common without a copy.
 */
import { setImmediate } from 'node:timers/promises';
import {
  compile,
  concat,
  linear,
  type CompileOptions,
  type Device,
  type Feeds,
  type Network,
  type Program,
  type Value,
  type Weights,
} from '../tensor';
import { HEAD_WIDTH, type Attend, type CausalModel } from './causal';

export const LANES = 8;
const HIDDEN = -1e9;

/** A token's id, or an embedding in its place. */
export type Token = number | Float32Array;

/** A sequence that has been read. It holds good until the decoder's next `read`. */
export interface Branch {
  /** Where each of its tokens is in the cache. */
  slots: readonly number[];
  /** Of the next token. */
  logProbabilities: Float32Array;
  /** The attention of its last token to each slot, summed over the watched layers and their heads. */
  attention: Float32Array;
}

export interface DecoderOptions extends CompileOptions {
  /** How many tokens the cache holds: a prompt and all its continuations. */
  capacity: number;
  watchedLayers?: readonly number[];
}

interface Lane {
  token: Token;
  /** The slots of the tokens before it, and last its own. */
  slots: readonly number[];
}

export class Decoder {
  /** Each layer's keys and then its values, [keyHeads, capacity, 64]. */
  private readonly cache: Float32Array[];
  /** The prompt, which fills the first slots. */
  private prompt: readonly Token[] = [];
  private nextSlot = 0;

  private constructor(
    private readonly model: CausalModel,
    private readonly program: Program,
    private readonly table: Float32Array,
    readonly capacity: number,
  ) {
    this.cache = Array.from(
      { length: 2 * model.layers },
      () => new Float32Array(model.keyHeads * capacity * HEAD_WIDTH),
    );
  }

  static async load(
    model: CausalModel,
    weights: Weights,
    device: Device,
    options: DecoderOptions,
  ): Promise<Decoder> {
    const program = await compile(cachedNetwork(model, options), weights, device, { int8: true, ...options });
    const table = weights.tensors.get(model.embeddings)?.data ?? new Float32Array();
    return new Decoder(model, program, table, options.capacity);
  }

  /** Starts afresh from a prompt. What it has in common with the last one is not computed again. */
  async read(tokens: readonly Token[], signal?: AbortSignal): Promise<Branch> {
    const known = tokens.findIndex((token, at) => token !== this.prompt[at] || at === tokens.length - 1);
    const slots = [...tokens.keys()];
    let last: Branch | undefined;
    for (let start = known; start < tokens.length; start += LANES) {
      signal?.throwIfAborted();
      this.prompt = tokens.slice(0, start);
      const lanes = tokens
        .slice(start, start + LANES)
        .map((token, at) => ({ token, slots: slots.slice(0, start + at + 1) }));
      last = (await this.run(lanes)).at(-1);
    }
    if (!last) throw new RangeError('A prompt needs at least one token.');
    this.prompt = tokens;
    this.nextSlot = tokens.length;
    return last;
  }

  /** Adds one token to each of up to eight branches. */
  extend(steps: readonly { branch: Branch; token: number }[]): Promise<Branch[]> {
    return this.run(steps.map(({ branch, token }) => ({ token, slots: [...branch.slots, this.nextSlot++] })));
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }

  private async run(lanes: readonly Lane[]): Promise<Branch[]> {
    const own = lanes.map(({ slots }) => slots.at(-1) ?? 0);
    if (own.some((slot) => slot >= this.capacity)) {
      throw new RangeError(`The text is longer than the ${this.capacity} tokens that the model can hold.`);
    }
    // The runtime blocks its thread, so a request to stop could not otherwise arrive.
    await setImmediate();
    const results = await this.program.run(this.feedsFor(lanes, own));
    const part = (name: string, index: number, count: number): Float32Array => {
      const data = results[name] ?? new Float32Array();
      return data.subarray((index * data.length) / count, ((index + 1) * data.length) / count);
    };

    const { keyHeads } = this.model;
    const heads = this.cache.length * keyHeads;
    for (let head = 0; head < heads; head++) {
      own.forEach((slot, lane) => {
        const at = ((head % keyHeads) * this.capacity + slot) * HEAD_WIDTH;
        this.cache[Math.floor(head / keyHeads)]?.set(part('news', head * LANES + lane, heads * LANES), at);
      });
    }
    return lanes.map(({ slots }, lane) => ({
      slots,
      logProbabilities: part('logProbabilities', lane, LANES),
      attention: part('attention', lane, LANES),
    }));
  }

  private feedsFor(lanes: readonly Lane[], own: readonly number[]): Feeds {
    const { width } = this.model;
    const columns = this.capacity + LANES;
    const embeddings = new Float32Array(LANES * width);
    const positions = new Int32Array(LANES);
    const mask = new Float32Array(LANES * columns).fill(HIDDEN);
    lanes.forEach(({ token, slots }, lane) => {
      const embedding =
        typeof token === 'number' ? this.table.subarray(token * width, (token + 1) * width) : token;
      embeddings.set(embedding, lane * width);
      positions[lane] = slots.length - 1;
      for (const slot of slots) {
        // This run's own tokens are not in the cache yet, and have the columns after it.
        const beside = own.indexOf(slot);
        mask[lane * columns + (beside < 0 ? slot : this.capacity + beside)] = 0;
      }
    });
    return {
      embeddings,
      positions,
      mask,
      ...Object.fromEntries(this.cache.map((data, at) => [`cache${at}`, data])),
    };
  }
}

function cachedNetwork(model: CausalModel, { capacity, watchedLayers = [] }: DecoderOptions): Network {
  const { width, keyHeads } = model;
  const columns = capacity + LANES;
  return (g) => {
    const mask = g.input('mask', [LANES, columns]);
    const news: Value[] = [];
    const watched: Value[] = [];
    const attend: Attend = (layer, queries, keys, values) => {
      const cached = (index: number): Value =>
        g.input(`cache${2 * layer + index}`, [keyHeads, capacity, HEAD_WIDTH]);
      news.push(keys, values);
      // The heads that share keys become further rows.
      const rows = queries.mul(HEAD_WIDTH ** -0.5).reshape([keyHeads, -1, HEAD_WIDTH]);
      const scores = concat([linear(rows, cached(0)), linear(rows, keys)], -1);
      const shares = scores.reshape([-1, LANES, columns]).add(mask).softmax();
      if (watchedLayers.includes(layer)) watched.push(shares);
      const grouped = shares.reshape(scores.shape);
      const past = grouped.slice(-1, 0, capacity).matmul(cached(1));
      return past.add(grouped.slice(-1, capacity, columns).matmul(values)).reshape(queries.shape);
    };
    const logits = model.logits(
      g,
      g.input('embeddings', [LANES, width]),
      g.input('positions', [LANES], 'int32'),
      attend,
    );
    return {
      logProbabilities: logits.logSoftmax(),
      news: concat(news, 0),
      ...(watched.length > 0 && { attention: concat(watched, 0).sum(0) }),
    };
  };
}
