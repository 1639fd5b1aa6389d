/** Weights, moments and gradients, in memory that every learner's thread can reach. */
import { decays, type Taught } from './adamw';
import type { Parameter } from './learner';
import { DTYPES } from './onnx';
import type { StoredTensor } from './safetensors';
import { sizeOf } from './shape';
import type { StartOf } from './stepper';
import type { Value } from './value';

export type Numbers = Float32Array | Int32Array | Uint8Array;

export const sharedFor = ({ shape, dtype }: Value): SharedArrayBuffer =>
  new SharedArrayBuffer(sizeOf(shape) * DTYPES[dtype].array.BYTES_PER_ELEMENT);

export class SharedState {
  private readonly tensors = new Map<string, StoredTensor>();
  private readonly slopes = new Map<string, Float32Array[]>();

  constructor(private readonly startOf: StartOf) {}

  /** A weight's numbers, or room for an input's. */
  numbersFor(value: Value): Numbers {
    const { source, dtype } = value;
    if (source.kind !== 'weight') return new DTYPES[dtype].array(sharedFor(value) as unknown as ArrayBuffer);
    return source.frozen ? this.startOf(source.name, value) : this.own(source.name, value);
  }

  /** Where the learner of a portion leaves its gradient. */
  slopeOf({ weight: [name, weight] }: Taught, portion: number): Float32Array {
    const slopes = this.slopes.get(name) ?? [];
    this.slopes.set(name, slopes);
    return (slopes[portion] ??= new Float32Array(sharedFor(weight)));
  }

  /** One of this many parts of a weight, with its moments and each portion's gradient. */
  partOf(taught: Taught, part: number, parts: number): Parameter {
    const cut = (all: Float32Array): Float32Array =>
      all.subarray(Math.floor((all.length * part) / parts), Math.floor((all.length * (part + 1)) / parts));
    const slopeOf = (portion: number): Float32Array => cut(this.slopeOf(taught, portion));
    return {
      weights: cut(this.own(...taught.weight)),
      means: cut(this.own(...taught.mean)),
      squares: cut(this.own(...taught.square)),
      slopes: slopeOf(part),
      otherSlopes: Array.from({ length: parts }, (_, portion) => slopeOf(portion)).toSpliced(part, 1),
      decays: decays(taught),
    };
  }

  replace(name: string, data: Float32Array): void {
    this.tensors.get(name)?.data.set(data);
  }

  copies(wanted: (name: string) => boolean): [string, StoredTensor][] {
    return [...this.tensors]
      .filter(([name]) => wanted(name))
      .map(([name, { shape, data }]) => [name, { shape, data: data.slice() }]);
  }

  /** Copied the first time, so that the numbers it started from stay as they were. */
  private own(name: string, value: Value): Float32Array {
    const known = this.tensors.get(name);
    if (known) return known.data;
    const data = new Float32Array(sharedFor(value));
    data.set(this.startOf(name, value));
    this.tensors.set(name, { shape: value.shape, data });
    return data;
  }
}
