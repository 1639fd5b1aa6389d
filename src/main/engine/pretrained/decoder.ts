/**
 * Runs a language model with a key-value cache. One graph takes any number of tokens a run, and each token names
 * the cache's slots that it may see. So the same graph reads a prompt and grows continuations side by side, and
 * continuations share what they have in common without a copy.
 */
import {
  compile,
  concat,
  FREE_LENGTHS,
  linear,
  release,
  type CompileOptions,
  type Device,
  type Feeds,
  type Network,
  type Program,
  type Value,
  type Weights,
} from '../tensor';
import { HEAD_WIDTH, joinHeads, splitHeads, type Attend, type CausalModel } from './causal';

/** This many continuations side by side cost about twice what one does. */
export const LANES = 8;
/** A prompt is read this many tokens a run, between which a request to stop can arrive. */
const STRIDE = 128;
const HIDDEN = -1e9;
/** A run's tokens, those in the cache, and those whose logits are wanted. */
const [NEW, PAST, WANTED] = FREE_LENGTHS;

/** A token's id, or an embedding in its place. */
export type Token = number | Float32Array;

/** A sequence that has been read. It holds good until the decoder's next `read`. */
export interface Branch {
  /** Where each of its tokens is in the cache. */
  slots: readonly number[];
  /** Of the next token. Only a prompt's outlast the decoder's next run, since each takes 200 kB. */
  readonly logProbabilities: Float32Array;
  /** The attention of its last token to each slot, for each head of the watched layers. */
  heads: Float32Array[];
}

export interface DecoderOptions extends CompileOptions {
  /** How many tokens the cache holds: a prompt and all its continuations. Only the slots in use cost time. */
  capacity: number;
  watchedLayers?: readonly number[];
}

interface Lane {
  token: Token;
  /** The slots of the tokens before it, and last its own. */
  slots: readonly number[];
}

export class Decoder {
  /** Each layer's keys and then its values, [capacity, keyHeads, 64]. */
  private readonly cache: Float32Array[];
  /** The prompt, which fills the first slots. */
  private prompt: readonly Token[] = [];
  private nextSlot = 0;
  /** A GPU keeps its own copy of the cache, until a new prompt overwrites slots. */
  private series = {};
  /** The last run's log-probabilities, unless they are a prompt's. */
  private passing: Float32Array | undefined;

  private constructor(
    private readonly model: CausalModel,
    private readonly program: Program,
    private readonly weights: Weights,
    readonly capacity: number,
  ) {
    this.cache = Array.from(
      { length: 2 * model.layers },
      () => new Float32Array(capacity * model.keyHeads * HEAD_WIDTH),
    );
  }

  static async load(
    model: CausalModel,
    weights: Weights,
    device: Device,
    options: DecoderOptions,
  ): Promise<Decoder> {
    const program = await compile(cachedNetwork(model, options), weights, device, {
      int8: true,
      typical: typicalRun(model),
      ...options,
    });
    return new Decoder(model, program, weights, options.capacity);
  }

  /** Starts afresh from a prompt. What it has in common with the last one is not computed again. */
  async read(tokens: readonly Token[], signal?: AbortSignal): Promise<Branch> {
    const known = tokens.findIndex((token, at) => token !== this.prompt[at] || at === tokens.length - 1);
    if (known < 0) throw new RangeError('A prompt needs at least one token.');
    const slots = [...tokens.keys()];
    this.series = {};
    for (let start = known; ; start += STRIDE) {
      signal?.throwIfAborted();
      this.prompt = tokens.slice(0, start);
      this.nextSlot = start;
      const lanes = tokens
        .slice(start, start + STRIDE)
        .map((token, at) => ({ token, slots: slots.slice(0, start + at + 1) }));
      const [last] = await this.run(lanes, [lanes.length - 1]);
      this.prompt = tokens.slice(0, this.nextSlot);
      if (!last || this.nextSlot < tokens.length) continue;
      this.passing = undefined;
      return last;
    }
  }

  /** Adds one token to each of the branches. */
  extend(steps: readonly { branch: Branch; token: number }[]): Promise<Branch[]> {
    const lanes = steps.map(({ branch, token }, at) => ({
      token,
      slots: [...branch.slots, this.nextSlot + at],
    }));
    return this.run(lanes, [...lanes.keys()]);
  }

  /** Adds tokens that are known beforehand to one branch, all in one run. Gives the branch after each. */
  follow(branch: Branch, tokens: readonly number[]): Promise<Branch[]> {
    const slots = tokens.map((_, at) => this.nextSlot + at);
    const lanes = tokens.map((token, at) => ({ token, slots: [...branch.slots, ...slots.slice(0, at + 1)] }));
    return this.run(lanes, [...lanes.keys()]);
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }

  /** The lanes take the next slots. Gives a branch for each of those that are wanted. */
  private async run(lanes: readonly Lane[], wanted: readonly number[]): Promise<Branch[]> {
    const columns = this.nextSlot + lanes.length;
    if (columns > this.capacity) {
      throw new RangeError(`The text is longer than the ${this.capacity} tokens that the model can hold.`);
    }
    const feeds = { ...this.feedsFor(lanes, columns), wanted: Int32Array.from(wanted) };
    if (this.passing) release(this.passing);
    this.passing = undefined;
    const results = await this.program.run(feeds, {
      shapes: { mask: [lanes.length, columns] },
      series: this.series,
    });
    this.passing = results.logProbabilities;
    const rowsOf = (name: string, length: number): Float32Array[] => {
      const data = results[name] ?? new Float32Array();
      return Array.from({ length: data.length / length }, (_, row) =>
        data.subarray(row * length, (row + 1) * length),
      );
    };

    const slotWidth = this.model.keyHeads * HEAD_WIDTH;
    rowsOf('news', lanes.length * slotWidth).forEach((news, at) =>
      this.cache[at]?.set(news, this.nextSlot * slotWidth),
    );
    if (results.news) release(results.news);
    this.nextSlot = columns;
    const shares = rowsOf('attention', columns);
    return rowsOf('logProbabilities', this.model.vocabulary).map((logProbabilities, at) => {
      const lane = wanted[at] ?? 0;
      const heads = shares.filter((_, row) => row % lanes.length === lane);
      return {
        slots: lanes[lane]?.slots ?? [],
        heads,
        get logProbabilities() {
          if (logProbabilities.length === 0) throw new Error('The decoder has run again since this branch.');
          return logProbabilities;
        },
      };
    });
  }

  private feedsFor(lanes: readonly Lane[], columns: number): Feeds {
    const { width, keyHeads, embeddings: table } = this.model;
    const embeddings = new Float32Array(lanes.length * width);
    const mask = new Float32Array(lanes.length * columns).fill(HIDDEN);
    lanes.forEach(({ token, slots }, lane) => {
      embeddings.set(typeof token === 'number' ? this.weights.rowOf(table, token) : token, lane * width);
      for (const slot of slots) mask[lane * columns + slot] = 0;
    });
    const used = this.nextSlot * keyHeads * HEAD_WIDTH;
    return {
      embeddings,
      positions: Int32Array.from(lanes, ({ slots }) => slots.length - 1),
      mask,
      ...Object.fromEntries(this.cache.map((data, at) => [`cache${at}`, data.subarray(0, used)])),
    };
  }
}

/** Most runs add a token to each of a few continuations. */
function typicalRun({ width, layers }: CausalModel): CompileOptions['typical'] {
  const caches = Array.from({ length: 2 * layers }, (_, at) => [`cache${at}`, new Float32Array()] as const);
  const lanes = Int32Array.from({ length: LANES }, (_, lane) => lane);
  const [embeddings, mask] = [new Float32Array(LANES * width), new Float32Array(LANES * LANES)];
  return {
    feeds: { embeddings, mask, positions: lanes, wanted: lanes, ...Object.fromEntries(caches) },
    shapes: { mask: [LANES, LANES] },
  };
}

function cachedNetwork(model: CausalModel, { watchedLayers = [] }: DecoderOptions): Network {
  const { width, keyHeads } = model;
  return (g) => {
    // The heads that share keys become further rows, each with the same mask.
    const sharing = width / HEAD_WIDTH / keyHeads;
    const mask = concat(Array<Value>(sharing).fill(g.input('mask', [NEW, PAST + NEW])), 0);
    const news: Value[] = [];
    const watched: Value[] = [];
    const recall = (latest: Value): Value => {
      const past = g.input(`cache${news.length}`, [PAST, keyHeads, HEAD_WIDTH]);
      const slots = latest.reshape([-1, keyHeads, HEAD_WIDTH]);
      news.push(slots);
      return g.carry(past, concat([past, slots], 0)).transpose([1, 0, 2]);
    };
    const attend: Attend = (layer, queries, keys, values) => {
      const heads = splitHeads(queries);
      const rows = heads.reshape([keyHeads, -1, HEAD_WIDTH]).mul(HEAD_WIDTH ** -0.5);
      const shares = linear(rows, recall(keys)).add(mask).softmax();
      if (watchedLayers.includes(layer)) watched.push(shares);
      return joinHeads(shares.matmul(recall(values)).reshape(heads.shape));
    };
    const logits = model.logits(
      g,
      g.input('embeddings', [NEW, width]),
      g.input('positions', [NEW], 'int32'),
      attend,
      {
        wanted: g.input('wanted', [WANTED], 'int32'),
        merged: true,
      },
    );
    return {
      logProbabilities: logits.logSoftmax(),
      news: concat(news, 0),
      ...(watched.length > 0 && { attention: concat(watched, 0) }),
    };
  };
}
