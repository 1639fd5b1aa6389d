import { NORM_EPSILON, type Operator, type OperatorSettings, type Sliding } from './operators';
import type { Processor } from './processor';
import { leftOpen, type Shape } from './shape';

/** One ONNX node, less the names of its operands and result. */
export interface OnnxNode {
  type: string;
  domain?: string;
  /** How many of the operands it reads, if not all. */
  operands?: number;
  /** For each operand, whether a Transpose must first swap its last two axes. */
  flips?: boolean[];
  /** Lists of integers that the node takes as further operands. */
  lists?: Shape[];
  /** Where they go among the operands, if not last. */
  listsAt?: number;
  integers?: Record<string, number | number[]>;
  floats?: Record<string, number>;
  strings?: Record<string, string>;
}

export const RUNTIME_DOMAIN = 'com.microsoft';
const FLOAT32 = 1;
/** A ramp this steep is a step, which takes one pass where a comparison and a cast take two slow ones. */
const STEEP = 1e30;

type Lowering<Name extends Operator> = (
  settings: OperatorSettings[Name],
  resultShape: Shape,
  processor: Processor,
) => OnnxNode;

const plain = (type: string) => (): OnnxNode => ({ type });

const slidingAttributes = ({ stride, padding, dilation }: Sliding): Record<string, number[]> => ({
  strides: [stride, stride],
  pads: [padding, padding, padding, padding],
  dilations: [dilation, dilation],
});

/** Only nodes that the WebGPU provider has are used, so nothing falls back to the CPU. */
export const LOWERINGS: { [Name in Operator]: Lowering<Name> } = {
  Add: plain('Add'),
  Sub: plain('Sub'),
  Mul: plain('Mul'),
  Div: plain('Div'),
  Neg: plain('Neg'),
  Exp: plain('Exp'),
  Log: plain('Log'),
  Sqrt: plain('Sqrt'),
  Tanh: plain('Tanh'),
  Sigmoid: plain('Sigmoid'),
  Relu: plain('Relu'),
  Step: () => ({ type: 'HardSigmoid', floats: { alpha: STEEP, beta: 0 } }),
  Gelu: () => ({ type: 'FastGelu', domain: RUNTIME_DOMAIN }),
  Sin: plain('Sin'),
  Cos: plain('Cos'),
  Equal: plain('Equal'),
  Less: plain('Less'),
  Greater: plain('Greater'),
  Where: plain('Where'),
  Gather: plain('Gather'),
  ScatterAdd: () => ({ type: 'ScatterElements', strings: { reduction: 'add' } }),
  Softmax: plain('Softmax'),
  StopGradient: plain('Identity'),
  CrossEntropy: () => ({ type: 'Identity', operands: 1 }),
  Mixture: () => ({ type: 'Identity', operands: 1 }),
  // The list says that the first row has the first angles.
  Rotate: ({ heads }) => ({
    type: 'RotaryEmbedding',
    domain: RUNTIME_DOMAIN,
    lists: [[0]],
    listsAt: 1,
    integers: { num_heads: heads },
  }),
  Cast: () => ({ type: 'Cast', integers: { to: FLOAT32 } }),
  Reshape: (_, shape) => ({ type: 'Reshape', lists: [leftOpen(shape)] }),
  Expand: (_, shape) => ({ type: 'Expand', lists: [shape] }),
  Transpose: ({ perm }) => ({ type: 'Transpose', integers: { perm } }),
  Slice: ({ axis, start, end }) => ({ type: 'Slice', lists: [[start], [end], [axis]] }),
  Pad: ({ axis, before, after }, shape) => {
    const zeros = shape.map(() => 0);
    return { type: 'Pad', lists: [[...zeros.with(axis, before), ...zeros.with(axis, after)]] };
  },
  Concat: ({ axis }) => ({ type: 'Concat', integers: { axis } }),
  ReduceSum: ({ axes }) => ({ type: 'ReduceSum', lists: [axes] }),
  ReduceMax: ({ axes }) => ({ type: 'ReduceMax', lists: [axes] }),
  // WebGPU has no FusedMatMul.
  MatMul: ({ flipLeft, flipRight }, _, processor) =>
    processor.kind === 'cpu' && (flipLeft || flipRight)
      ? {
          type: 'FusedMatMul',
          domain: RUNTIME_DOMAIN,
          integers: { transA: Number(flipLeft), transB: Number(flipRight) },
        }
      : { type: 'MatMul', flips: [flipLeft, flipRight] },
  Conv: (sliding) => ({ type: 'Conv', integers: slidingAttributes(sliding) }),
  ConvTranspose: (settings) => ({
    type: 'ConvTranspose',
    integers: { ...slidingAttributes(settings), output_padding: settings.extra },
  }),
  RmsNorm: () => ({ type: 'SimplifiedLayerNormalization', floats: { epsilon: NORM_EPSILON } }),
  LayerNorm: ({ epsilon }) => ({ type: 'LayerNormalization', floats: { epsilon } }),
};
