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
  integers?: Record<string, number | number[]>;
  floats?: Record<string, number>;
}

export const RUNTIME_DOMAIN = 'com.microsoft';
const FLOAT32 = 1;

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
  Gelu: plain('Gelu'),
  Erf: plain('Erf'),
  Sin: plain('Sin'),
  Cos: plain('Cos'),
  Equal: plain('Equal'),
  Less: plain('Less'),
  Greater: plain('Greater'),
  Where: plain('Where'),
  Gather: plain('Gather'),
  Softmax: plain('Softmax'),
  StopGradient: plain('Identity'),
  CrossEntropy: () => ({ type: 'Identity', operands: 1 }),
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
  LayerNorm: () => ({ type: 'LayerNormalization', floats: { epsilon: NORM_EPSILON } }),
};
