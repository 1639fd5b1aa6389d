/** The pre-norm blocks that the transformer is made of. Weights are found by name. */
import { attention, concat, Value, type Graph } from '../tensor';

const BLOCKED = 1e4;
const MLP_GROWTH = 3;
const POINTER_WIDTH = 48;

/** Each use of dropout reads the noise from a different offset, this far apart. */
const NOISE_STRIDE = 1009;
export const NOISE_MARGIN = 64 * NOISE_STRIDE;

const widthOf = (x: Value): number => x.shape.at(-1) ?? 1;

/** Regroups [B, H, N, d] as [B, H, tiles, n, d]: the tokens that attend, those that they attend to, and back again. */
export type Tiling = Record<'seeing' | 'seen' | 'joined', (x: Value) => Value>;

export const UNTILED: Tiling = { seeing: (x) => x, seen: (x) => x, joined: (x) => x };

/** What some neighbouring heads see. */
export interface Sightline {
  heads: number;
  bias: Value;
  tiling: Tiling;
}

/** A bias alone is for every head. */
type Sight = Value | readonly Sightline[];

export interface Attending {
  /** Rotary positions: attention then depends on how far apart two positions are. */
  rotate?: (rows: Value) => Value;
  /** Puts the keys or values of earlier positions before the new ones. */
  recall?: (name: string, latest: Value) => Value;
}

export class Layers {
  private dropouts = 0;

  /** `noise` holds dropout's factors, and is given only in training. */
  constructor(
    private readonly g: Graph,
    private readonly heads: number,
    private readonly noise?: Value,
  ) {}

  linear(name: string, x: Value, width: number): Value {
    return this.project(name, x, width).add(this.g.weight(`${name}.bias`, [width], { fill: 0 }));
  }

  /** The sum of the embeddings of the bits that are set. */
  embed(name: string, bits: Value, width: number): Value {
    return bits.matmul(this.g.weight(name, [widthOf(bits), width], { std: 0.1 }));
  }

  norm(name: string, x: Value): Value {
    return x.rmsNorm(this.g.weight(name, [widthOf(x)], { fill: 1 }));
  }

  dropout(x: Value): Value {
    if (!this.noise) return x;
    const start = NOISE_STRIDE * this.dropouts++;
    const count = x.shape.reduce((product, size) => product * size, 1);
    return x.mul(this.noise.slice(0, start, start + count).reshape([...x.shape]));
  }

  /** An attention bias that blocks all but where `condition` holds. */
  allow(condition: Value): Value {
    return condition.toFloat().sub(1).mul(BLOCKED);
  }

  selfAttention(name: string, x: Value, sight: Sight, attending: Attending): Value {
    const normed = this.norm(`${name}.norm`, x);
    return x.add(this.attend(name, normed, normed, sight, attending));
  }

  crossAttention(name: string, x: Value, memory: Value, bias: Value): Value {
    return x.add(this.attend(name, this.norm(`${name}.norm`, x), memory, bias, {}));
  }

  feedForward(name: string, x: Value): Value {
    const hidden = this.linear(`${name}.up`, this.norm(`${name}.norm`, x), MLP_GROWTH * widthOf(x)).relu();
    return x.add(this.dropout(this.project(`${name}.down`, hidden, widthOf(x))));
  }

  /** How well each of `queries` [B, N, D] matches each of `keys` [B, M, D], as [B, N, M]. */
  match(name: string, queries: Value, keys: Value): Value {
    const query = this.project(`${name}.query`, queries, POINTER_WIDTH).div(Math.sqrt(POINTER_WIDTH));
    return query.matmul(this.project(`${name}.key`, keys, POINTER_WIDTH).transpose([0, 2, 1]));
  }

  private project(name: string, x: Value, width: number): Value {
    return x.matmul(this.g.weight(name, [widthOf(x), width], { std: 0.5 / Math.sqrt(widthOf(x)) }));
  }

  private attend(name: string, x: Value, memory: Value, sight: Sight, attending: Attending): Value {
    const { rotate = (rows) => rows, recall = (_, latest) => latest } = attending;
    const width = widthOf(x);
    const part = (kind: string, from: Value): Value => this.project(`${name}.${kind}`, from, width);
    const split = (rows: Value): Value =>
      rows.reshape([...rows.shape.slice(0, 2), this.heads, -1]).transpose([0, 2, 1, 3]);
    const queries = split(rotate(part('query', x)));
    const keys = recall(`${name}.keys`, split(rotate(part('key', memory))));
    const values = recall(`${name}.values`, split(part('value', memory)));
    const sightlines = sight instanceof Value ? [{ heads: this.heads, bias: sight, tiling: UNTILED }] : sight;
    let end = 0;
    const mixtures = sightlines.map(({ heads, bias, tiling: { seeing, seen, joined } }) => {
      const [from, to] = [end, (end += heads)];
      const own = (all: Value): Value => all.slice(1, from, to);
      return joined(attention(seeing(own(queries)), seen(own(keys)), seen(own(values)), bias));
    });
    const mixed = concat(mixtures, 1);
    return this.dropout(
      this.project(`${name}.out`, mixed.transpose([0, 2, 1, 3]).reshape([...x.shape]), width),
    );
  }
}
