import {
  addAt,
  attention,
  concat,
  convolve,
  crossEntropy,
  maxPool,
  mixture,
  rotation,
  where,
  type Feeds,
  type Network,
  type Value,
} from '../../../src/main/engine/tensor';
import { spread } from '../../../src/main/engine/tensor/convolution';
import type { Operator } from '../../../src/main/engine/tensor/operators';
import { sizeOf } from '../../../src/main/engine/tensor/shape';
import { constant, product } from '../../../src/main/engine/tensor/value';
import { Random } from '../../../src/shared/random';

export interface Case {
  shapes: number[][];
  build: (...inputs: Value[]) => Value;
}

const of = (shapes: number[][], build: Case['build']): Case => ({ shapes, build });
const unary = (build: Case['build']): Case[] => [of([[2, 3]], build)];
const broadcasting = (build: Case['build']): Case[] => [
  of(
    [
      [2, 3],
      [2, 3],
    ],
    build,
  ),
  of(
    [
      [2, 1, 3],
      [4, 1],
    ],
    build,
  ),
  of([[], [5]], build),
];
const positive = (x: Value): Value => x.mul(x).add(0.5);
const ids = (list: number[], shape: number[]): Value => constant(list, shape, 'int32');

export const OPERATOR_CASES: Record<Operator, Case[]> = {
  Add: broadcasting((a, b) => a.add(b)),
  Sub: broadcasting((a, b) => a.sub(b)),
  Mul: broadcasting((a, b) => a.mul(b)),
  Div: broadcasting((a, b) => a.div(positive(b))),
  Neg: unary((x) => x.neg()),
  Exp: unary((x) => x.exp()),
  Log: unary((x) => positive(x).log()),
  Sqrt: unary((x) => positive(x).sqrt()),
  Tanh: unary((x) => x.tanh()),
  Sigmoid: unary((x) => x.sigmoid()),
  Relu: unary((x) => x.relu()),
  Gelu: [of([[3, 8]], (x) => x.mul(3).gelu())],
  Step: unary((x) => x.mul(x.step())),
  Sin: unary((x) => x.sin()),
  Cos: unary((x) => x.cos()),
  Equal: unary((x) => x.mul(ids([0, 1, 0], [3]).equal(0).toFloat())),
  Less: unary((x) => x.mul(x.less(0).toFloat())),
  Greater: unary((x) => x.mul(x.greater(0).toFloat())),
  Cast: unary((x) => x.mul(ids([1, 2, 3], [3]).toFloat())),
  // Shifting a softmax changes nothing, so the stopped path has no slope to miss.
  StopGradient: unary((x) => x.sub(x.sum().stopGradient()).softmax()),
  Where: [of([[2, 3], [3]], (a, b) => where(a.greater(0), a, b))],
  Reshape: unary((x) => x.reshape([3, -1])),
  Expand: [of([[3, 1]], (x) => x.broadcastTo([2, 3, 4]))],
  Transpose: [of([[2, 3, 4]], (x) => x.transpose([1, -1, 0]))],
  Slice: [of([[2, 5]], (x) => x.slice(-1, 1, 3)), of([[4, 2]], (x) => x.slice(0, -1, 4))],
  Pad: unary((x) => x.pad(1, 2, 1)),
  Concat: [
    of(
      [
        [2, 1],
        [2, 3],
      ],
      (a, b) => concat([a, b, a], -1),
    ),
  ],
  Conv: [{ padding: 1 }, { stride: 2, padding: 1 }, { dilation: 2 }].map((sliding) =>
    of(
      [
        [2, 2, 5, 6],
        [3, 2, 3, 3],
      ],
      (pictures, kernels) => convolve(pictures, kernels, sliding).mul(0.1),
    ),
  ),
  ConvTranspose: [
    of(
      [
        [1, 3, 3, 3],
        [3, 2, 3, 3],
      ],
      (maps, kernels) => spread(maps, kernels, { stride: 2, padding: 1, dilation: 1 }, [1, 2, 5, 6]).mul(0.1),
    ),
  ],
  Gather: [
    of([[4, 3]], (table) => table.gather(ids([3, 0, 3, 1], [2, 2]))),
    of([[4]], (table) => table.gather(ids([2, 2, 0], [3]))),
  ],
  ScatterAdd: [of([[3, 4], [3]], (rows, amounts) => addAt(rows, ids([2, -1, 0], [3]), amounts))],
  ReduceSum: [undefined, 0, -1, [0, 2]].map((axes) => of([[2, 3, 4]], (x) => x.sum(axes))),
  ReduceMax: [0, -1].map((axis) => of([[2, 3]], (x) => x.max(axis))),
  MatMul: [
    of(
      [
        [2, 3, 4],
        [4, 2],
      ],
      (a, b) => a.matmul(b),
    ),
    of(
      [
        [2, 1, 2, 3],
        [3, 3, 2],
      ],
      (a, b) => a.matmul(b),
    ),
    of(
      [
        [2, 3],
        [2, 3, 4],
      ],
      (a, b) => a.matmul(b),
    ),
    of(
      [
        [2, 3, 2],
        [2, 3, 4],
      ],
      (a, b) => product(a, b, { flipLeft: true }),
    ),
    of(
      [
        [2, 3],
        [4, 3],
      ],
      (a, b) => product(a, b, { flipRight: true }),
    ),
    of(
      [
        [3, 2],
        [4, 3],
      ],
      (a, b) => product(a, b, { flipLeft: true, flipRight: true }),
    ),
  ],
  Softmax: unary((x) => x.softmax()),
  CrossEntropy: [of([[3, 4]], (logits) => crossEntropy(logits, ids([2, -1, 0], [3])))],
  Mixture: [
    of(
      [
        [2, 4, 8],
        [2, 8, 1],
      ],
      mixture,
    ),
    of(
      [
        [3, 2],
        [2, 3],
      ],
      mixture,
    ),
  ],
  Rotate: [of([[3, 8]], rotation(constant([0, 0, 1, 0.3, 2, 0.6], [3, 2])))],
  RmsNorm: [[5], [2, 2, 5]].map((shape) => of([shape, [5]], (x, gain) => x.rmsNorm(gain))),
  LayerNorm: [of([[2, 2, 5], [5], [5]], (x, gain, bias) => x.layerNorm(gain, bias))],
};

const COMPOSITE_CASES: Record<string, Case[]> = {
  maxPool: [of([[1, 2, 4, 4]], (x) => maxPool(x.add(2), 3, { stride: 2, padding: 1 }))],
  'neighbouring slices': [
    of([[2, 6]], (x) =>
      concat([x.slice(1, 1, 2).exp(), x.slice(1, 2, 4), x.slice(1, 5, 6), x.slice(1, 0, 1)], 1),
    ),
  ],
  mean: unary((x) => x.mean(0)),
  logSoftmax: unary((x) => x.logSoftmax()),
  attention: [
    of(
      [
        [2, 2, 3, 2],
        [2, 2, 4, 2],
        [2, 2, 4, 3],
        [2, 1, 4],
      ],
      attention,
    ),
  ],
};

export const ALL_CASES = Object.entries({ ...OPERATOR_CASES, ...COMPOSITE_CASES });

/** The case's result, a loss that weighs each of its elements differently, and the gradient for each input. */
export function networkOf({ shapes, build }: Case): Network {
  return (g) => {
    const inputs = shapes.map((shape, index) => g.input(`${index}`, shape));
    const result = build(...inputs);
    const loss = result.mul(g.constant(spreadNumbers(sizeOf(result.shape), -1), result.shape)).sum();
    return { result, loss, ...Object.fromEntries(g.gradients(loss, inputs).entries()) };
  };
}

export function feedsOf({ shapes }: Case): Feeds {
  return Object.fromEntries(shapes.map((shape, index) => [index, spreadNumbers(sizeOf(shape), index)]));
}

/** Shuffled numbers within ±1.2 that are apart from zero and from each other, so no nudge crosses a kink. */
function spreadNumbers(count: number, seed: number): Float32Array {
  const numbers = Array.from({ length: count }, (_, index) => (-1) ** index * (0.2 + index / count));
  return Float32Array.from(new Random(seed).shuffled(numbers));
}
