/** Matrix products in 8-bit integers: a quarter of the memory, and three times the speed on a CPU. */
import { inDependencyOrder, operandsOf } from './order';
import { lengthOf, sizeOf } from './shape';
import type { Value } from './value';

/** Smaller matrices, such as a LoRA's, cost too little to be worth rounding. */
const LEAST_SIDE = 128;
/** A longer row, such as the gradient of a vocabulary's logits, is made of terms too small to survive rounding. */
const MOST_INPUTS = 16_384;

/** Rounded matrices run from minus this to this. */
export const LARGEST_LEVEL = 127;

/** The file that a model reads its rounded matrices from: for each, a float scale for each output and then the bytes. */
export const ROUNDED_FILE = 'rounded';

export interface Int8Product {
  rows: Value;
  /** None of the rows is much quieter than the rest. */
  areEven: boolean;
  /** Made of weights and constants alone. */
  matrix: Value;
  /** The matrix is stored as [outputs, inputs]. */
  flipped: boolean;
  inputs: number;
  outputs: number;
  /** Where its scales and its bytes start in the file, and where they end. */
  place: { scales: number; bytes: number; end: number };
}

/** The products of rows with a large matrix that never changes, by their result. */
export function int8Products(
  roots: readonly Value[],
  isFixed: (weight: Value) => boolean,
): Map<Value, Int8Product> {
  const fixed = new Set<Value>();
  const products = new Map<Value, Int8Product>();
  let end = 0;
  for (const value of inDependencyOrder(roots)) {
    const { source } = value;
    if (source.kind === 'input' || (source.kind === 'weight' && !isFixed(value))) continue;
    if (operandsOf(value).every((operand) => fixed.has(operand))) fixed.add(value);
    if (source.kind !== 'operation' || !('flipRight' in source.settings) || fixed.has(value)) continue;

    const [rows, matrix] = source.operands;
    if (!rows || matrix?.shape.length !== 2 || !fixed.has(matrix) || source.settings.flipLeft) continue;
    const [inputs, outputs] = [lengthOf(rows.shape, -1), lengthOf(value.shape, -1)];
    if (Math.min(inputs, outputs) < LEAST_SIDE || inputs > MOST_INPUTS) continue;
    const bytes = end + outputs * Float32Array.BYTES_PER_ELEMENT;
    const place = { scales: end, bytes, end: bytes + sizeOf(matrix.shape) };
    products.set(value, {
      rows,
      areEven: Boolean(source.settings.areEven),
      matrix,
      flipped: Boolean(source.settings.flipRight),
      inputs,
      outputs,
      place,
    });
    end = Math.ceil(place.end / Float32Array.BYTES_PER_ELEMENT) * Float32Array.BYTES_PER_ELEMENT;
  }
  return products;
}
