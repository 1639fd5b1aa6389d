/** Matrix products in 8-bit integers: a quarter of the memory, and about twice the speed on a CPU. */
import { lengthOf, type Shape } from './shape';
import type { Value } from './value';

const LARGEST = 127;
/** Smaller matrices, such as a LoRA's, cost too little to be worth rounding. */
const LEAST_SIDE = 128;

export interface Int8Product {
  rows: Value;
  weight: Value;
  /** The weight is stored as [outputs, inputs]. */
  flipped: boolean;
}

/** The parts of a product of rows with a large weight; nothing for any other value. */
export function asInt8Product({ source }: Value): Int8Product | undefined {
  if (source.kind !== 'operation' || !('flipRight' in source.settings)) return undefined;
  const [rows, weight] = source.operands;
  if (!rows || weight?.source.kind !== 'weight' || source.settings.flipLeft) return undefined;
  const isLargeMatrix = weight.shape.length === 2 && Math.min(...weight.shape) >= LEAST_SIDE;
  return isLargeMatrix ? { rows, weight, flipped: Boolean(source.settings.flipRight) } : undefined;
}

/** Rounds a matrix to bytes, in the same layout, with one scale for each output. */
export function quantise(
  data: Float32Array,
  shape: Shape,
  flipped: boolean,
): { bytes: Int8Array; scales: Float32Array } {
  const inputs = lengthOf(shape, flipped ? 1 : 0);
  const scales = new Float32Array(data.length / inputs);
  const [outputStride, inputStride] = flipped ? [inputs, 1] : [1, scales.length];
  const bytes = new Int8Array(data.length);
  for (let output = 0; output < scales.length; output++) {
    const start = output * outputStride;
    const end = start + inputs * inputStride;
    let largest = Number.EPSILON;
    for (let at = start; at < end; at += inputStride) {
      const size = Math.abs(data[at] as number);
      if (size > largest) largest = size;
    }
    const factor = LARGEST / largest;
    // Truncating a number that was made positive rounds it, far quicker than Math.round does.
    for (let at = start; at < end; at += inputStride) {
      bytes[at] = (((data[at] as number) * factor + LARGEST + 0.5) | 0) - LARGEST;
    }
    scales[output] = 1 / factor;
  }
  return { bytes, scales };
}
