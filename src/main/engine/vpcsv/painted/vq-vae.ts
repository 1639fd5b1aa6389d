/**
 * The VQ-VAE. Each patch is encoded alone, so a code means the same wherever it is; the decoder gathers
 * each cell's neighbours, and so draws more detail than one code holds. It also keeps a few whole backdrops, and
 * paints over the one that a frame's codes suggest, so that a figure's edge need not be learnt against every place.
 *
 * B frames, C cells, K codes.
 */
import { RGB } from '../../../images';
import { concat, mixture, where, type Graph, type Value } from '../../tensor';
import { Layers } from '../layers';
import { range } from './batches';
import { despeckled } from './despeckle';
import { cellsOf, frameSize, type Preset } from './presets';

export const CODE_WIDTH = 16;
export const CODE_VECTORS = 'tokenizer.codes';
export const BACKDROPS = 'tokenizer.backdrops';
export const VOTES = 'tokenizer.votes';

/** β: how hard an encoding is held to its code. */
const COMMITMENT = 0.25;
/** A cell shows each neighbour this share of its width. */
const NEIGHBOUR_SHARE = 1 / 6;
const HALF_BYTE = 127.5;
/** Squared error hardly minds a fine speckle. Absolute error does, down to a difference that nobody sees. */
const SPECKLE = { weight: 0.5, unseen: 0.02 };

/** The choice of a backdrop is learnt this many times as fast as the rest. */
const DECISIVENESS = 8;
/** Untaught, the paint lets most of the backdrop through. */
const SHEER = -2;

/** From 0 to 255, as from −1 to 1. */
export const centred = (level: number): number => level / HALF_BYTE - 1;

function squared(a: Value, b: Value): Value {
  const difference = a.sub(b);
  return difference.mul(difference);
}

const unit = (x: Value): Value => x.div(x.mul(x).sum(-1, true).add(1e-8).sqrt());

export class VqVae {
  private readonly layers: Layers;

  constructor(
    private readonly g: Graph,
    private readonly preset: Preset,
    private readonly frames: number,
  ) {
    this.layers = new Layers(g, 1);
  }

  /** The `pixels` input as [B, C, patch · patch · 3], from −1 to 1. */
  patches(): Value {
    const { rows, columns, patch } = this.preset;
    return this.inPatches(this.g.input('pixels', [this.frames, rows * columns * patch ** 2 * RGB]))
      .mul(1 / HALF_BYTE)
      .sub(1);
  }

  /** Each patch's encoding, and the index of the nearest code. */
  encode(patches: Value): { encoding: Value; chosen: Value; indices: Value } {
    const { layers, preset } = this;
    const { width } = preset.tokenizer;
    const first = layers.linear('tokenizer.in', patches, width).relu();
    const second = first.add(layers.linear('tokenizer.hidden', first, width).relu());
    const encoding = unit(layers.linear('tokenizer.encoding', second, CODE_WIDTH));
    const likeness = encoding.matmul(this.vectors().transpose([1, 0])).stopGradient();
    const chosen = likeness.equal(likeness.max(-1, true)).toFloat();
    const indices = chosen.mul(this.g.constant(range(preset.codes), [preset.codes])).max(-1);
    return { encoding, chosen, indices };
  }

  /** One frame's code indices [1, C] as RGB rows, from 0 to 255. */
  picture(indices: Value): Value {
    const { rows, columns, patch } = this.preset;
    const drawn = this.decode(this.embed(this.vectors().gather(indices), this.meanings().gather(indices)))
      .add(1)
      .mul(HALF_BYTE)
      .reshape([rows, columns, patch, patch * RGB])
      .transpose([0, 2, 1, 3]);
    return despeckled(drawn.reshape([rows * patch, columns * patch, RGB]));
  }

  /**
   * Reconstruction, codebook and commitment. With `keepsCodes` it is reconstruction and speckle, and only the
   * decoder learns, so that every token keeps its meaning. Each is these frames' part of a mean over the `batch`.
   */
  loss(batch: number, keepsCodes: boolean): Record<string, Value> {
    const patches = this.patches();
    const { encoding, chosen, indices } = this.encode(patches);
    const code = chosen.matmul(this.vectors());
    // Straight through: the decoder gets the code, and the encoder gets the decoder's gradient.
    const passed = keepsCodes ? code.stopGradient() : encoding.add(code.sub(encoding).stopGradient());
    const drawn = this.decode(this.muddled(this.embed(passed, chosen.matmul(this.meanings()))));

    const misses = squared(drawn, patches);
    const errors = misses.mean(-1);
    const reconstruction = errors.mean();
    const speckle = misses
      .add(SPECKLE.unseen ** 2)
      .sqrt()
      .mean()
      .mul(SPECKLE.weight);
    const codebook = squared(encoding.stopGradient(), code).mean();
    const commitment = squared(encoding, code.stopGradient()).mean().mul(COMMITMENT);
    const loss = keepsCodes ? reconstruction.add(speckle) : reconstruction.add(codebook).add(commitment);
    const share = this.frames / batch;
    return { loss: loss.mul(share), reconstruction: reconstruction.mul(share), errors, encoding, indices };
  }

  private inPatches(pictures: Value): Value {
    const { rows, columns, patch } = this.preset;
    return pictures
      .reshape([this.frames * rows, patch, columns, patch * RGB])
      .transpose([0, 2, 1, 3])
      .reshape([this.frames, rows * columns, -1]);
  }

  /** Where the `muddled` input is set a cell gets the next one's code, so that the decoder learns to forgive one. */
  private muddled(embedded: Value): Value {
    const cells = cellsOf(this.preset);
    const next = concat([embedded.slice(1, 1, cells), embedded.slice(1, 0, 1)], 1);
    return where(this.g.input('muddled', [this.frames, cells, 1]).greater(0), next, embedded);
  }

  private vectors(): Value {
    return unit(this.g.weight(CODE_VECTORS, [this.preset.codes, CODE_WIDTH], { std: 0.25 }));
  }

  /** What the decoder has learnt of each code, beyond its few numbers. */
  private meanings(): Value {
    return this.g.weight('tokenizer.meanings', [this.preset.codes, this.preset.tokenizer.width], {
      std: 0.01,
    });
  }

  private embed(vectors: Value, meanings: Value): Value {
    return this.layers
      .linear('tokenizer.vector', vectors.mul(Math.sqrt(CODE_WIDTH)), this.preset.tokenizer.width)
      .add(meanings);
  }

  private decode(embedded: Value): Value {
    const { layers, preset } = this;
    const { width, blocks } = preset.tokenizer;
    let x = embedded.add(this.g.weight('tokenizer.cells', [cellsOf(preset), width], { std: 0.05 }));
    for (const name of range(blocks).map((block) => `tokenizer.${block}`)) {
      const own = layers.norm(`${name}.norm`, x);
      const around = this.neighbours(layers.linear(`${name}.shown`, own, Math.ceil(width * NEIGHBOUR_SHARE)));
      const hidden = layers.linear(`${name}.up`, concat([own, around], -1), 2 * width).relu();
      x = x.add(layers.linear(`${name}.down`, hidden, width));
    }
    const state = layers.norm('tokenizer.norm', x);
    const strokes = layers.linear('tokenizer.strokes', state, 3 * width).relu();
    const painted = layers.linear('tokenizer.out', strokes, preset.patch ** 2 * RGB).mul(0.5);
    if (preset.tokenizer.backdrops === 0) return painted;
    const backdrop = this.backdrop(state);
    return backdrop.add(painted.sub(backdrop).mul(this.opacity(strokes)));
  }

  /** One for each frame, on which all its cells vote. */
  private backdrop(state: Value): Value {
    const { backdrops } = this.preset.tokenizer;
    const { width, height } = frameSize(this.preset);
    const votes = this.layers.linear(VOTES, state.mean(1), backdrops).mul(DECISIVENESS);
    return this.inPatches(
      mixture(votes, this.g.weight(BACKDROPS, [backdrops, width * height * RGB], { fill: 0 })),
    );
  }

  /** How far the paint hides the backdrop at each pixel. A product repeats it for each colour, sooner than broadcasting. */
  private opacity(strokes: Value): Value {
    const { patch } = this.preset;
    const thrice = range(patch).flatMap((pixel) =>
      range(patch * RGB).map((at) => Number(Math.floor(at / RGB) === pixel)),
    );
    return this.layers
      .linear('tokenizer.opacity', strokes, patch ** 2)
      .add(SHEER)
      .sigmoid()
      .reshape([-1, patch])
      .matmul(this.g.constant(thrice, [patch, patch * RGB]))
      .reshape([this.frames, cellsOf(this.preset), -1]);
  }

  /** Each cell's 3×3 neighbourhood, side by side. */
  private neighbours(x: Value): Value {
    const { rows, columns } = this.preset;
    const along = (grid: Value, axis: number, length: number): Value => {
      const padded = grid.pad(axis, 1, 1);
      return concat(
        range(3).map((start) => padded.slice(axis, start, start + length)),
        -1,
      );
    };
    const grid = x.reshape([this.frames, rows, columns, -1]);
    return along(along(grid, 2, columns), 1, rows).reshape([this.frames, rows * columns, -1]);
  }
}
