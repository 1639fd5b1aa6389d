import { hashSeed, Random } from '../../../shared/random';
import {
  openSafetensors,
  readSafetensors,
  writeSafetensors,
  type Precision,
  type StoredTensor,
} from './safetensors';
import { describeShape, lengthOf, sameShape, sizeOf, type Shape } from './shape';
import type { Init, Value } from './value';

/** Named tensors, which any number of programs and trainers can share. */
export class Weights {
  /** With a seed, a weight that is missing is made from its init when a network first asks for it. */
  constructor(
    readonly tensors: Map<string, StoredTensor>,
    public metadata: Record<string, string> = {},
    readonly seed?: number,
  ) {}

  static random(seed: number): Weights {
    return new Weights(new Map(), {}, seed);
  }

  static fromSafetensors(bytes: Uint8Array): Weights {
    const { tensors, metadata } = readSafetensors(bytes);
    return new Weights(tensors, metadata);
  }

  /** Weights that stay in their file, and are read each time that they are needed. */
  static open(path: string): Weights {
    const { tensors, metadata } = openSafetensors(path);
    return new Weights(tensors, metadata);
  }

  toSafetensors(precision: Precision): Uint8Array {
    return writeSafetensors(this, precision);
  }

  contentsOf({ source, shape }: Value): Float32Array {
    if (source.kind !== 'weight') throw new TypeError('Only a weight has stored contents.');
    const stored = this.tensors.get(source.name) ?? this.initialise(source.name, shape, source.init);
    if (!sameShape(stored.shape, shape)) {
      throw new Error(
        `The weight "${source.name}" is ${describeShape(stored.shape)}, and the network needs ${describeShape(shape)}.`,
      );
    }
    return stored.data;
  }

  /** One row of a matrix, such as a token's embedding. */
  rowOf(name: string, row: number): Float32Array {
    const stored = this.tensors.get(name);
    if (!stored || row < 0 || row >= lengthOf(stored.shape, 0)) {
      throw new RangeError(`These weights have no row ${row} of "${name}".`);
    }
    const width = lengthOf(stored.shape, 1);
    const [start, end] = [row * width, (row + 1) * width];
    return stored.part?.(start, end) ?? stored.data.subarray(start, end);
  }

  private initialise(name: string, shape: Shape, init: Init): StoredTensor {
    if (this.seed === undefined) throw new Error(`These weights have no "${name}", which the network needs.`);
    // Seeded by name, so that the order in which networks ask makes no difference.
    const random = new Random(hashSeed(this.seed, name));
    const data = new Float32Array(sizeOf(shape)).map(() =>
      'std' in init ? random.normal() * init.std : init.fill,
    );
    this.tensors.set(name, { shape, data });
    return { shape, data };
  }
}
