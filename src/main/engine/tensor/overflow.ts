import { InferenceSession, Tensor } from 'onnxruntime-node';
import { Graph } from './graph';
import { int8Products, LARGEST_LEVEL, ROUNDED_FILE } from './int8';
import { toOnnx } from './onnx';
import { CPU } from './processor';

const SIDE = 128;

let answer: Promise<boolean> | undefined;

/**
 * Whether a matrix that others have rounded can overflow this processor's quickest int8 product, as with AVX2 and no VNNI.
 * The runtime's safe product is slower, and once allowed it is taken on every x64 processor, so we try the largest bytes.
 */
export function int8Overflows(): Promise<boolean> {
  return (answer ??= tryLargestBytes());
}

async function tryLargestBytes(): Promise<boolean> {
  const graph = new Graph();
  const row = graph.input('row', [1, SIDE]);
  const sums = row.matmul(graph.frozen('matrix', [SIDE, SIDE]));
  const products = int8Products([sums], () => true);
  const { bytes, nameOf } = toOnnx([sums], CPU, undefined, products);
  const ones = new Float32Array(SIDE).fill(1);
  const data = Buffer.concat([new Uint8Array(ones.buffer), Buffer.alloc(SIDE * SIDE, LARGEST_LEVEL)]);
  const session = await InferenceSession.create(bytes, {
    intraOpNumThreads: 1,
    externalData: [{ path: ROUNDED_FILE, data }],
  });
  const results = await session.run({ [nameOf(row)]: new Tensor(ones, row.shape) });
  await session.release();
  return Math.round(Number(results[nameOf(sums)]?.data[0])) !== SIDE * LARGEST_LEVEL;
}
