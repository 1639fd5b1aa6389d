type NoSettings = Record<string, never>;

export type Dtype = 'float32' | 'int32' | 'bool';

export type Elementwise =
  'Neg' | 'Exp' | 'Log' | 'Sqrt' | 'Tanh' | 'Sigmoid' | 'Relu' | 'Step' | 'Gelu' | 'Sin' | 'Cos';
export type Arithmetic = 'Add' | 'Sub' | 'Mul' | 'Div';
export type Comparison = 'Equal' | 'Less' | 'Greater';
export type Reduction = 'ReduceSum' | 'ReduceMax';

/** How a kernel moves over a picture, the same along both axes. */
export interface Sliding {
  stride: number;
  padding: number;
  dilation: number;
}

type Plain =
  | Elementwise
  | Arithmetic
  | Comparison
  | 'Where'
  | 'Cast'
  | 'Softmax'
  | 'Gather'
  | 'ScatterAdd'
  | 'Reshape'
  | 'Expand';

/**
 * The closed table of operators, with the settings of each. The derivatives, the ONNX lowerings and the
 * gradient tests are records over its keys, so an operator that lacks one of them does not compile.
 */
export interface OperatorSettings
  extends Record<Plain | 'StopGradient' | 'RmsNorm', NoSettings>, Record<Reduction, { axes: number[] }> {
  /** A flipped side has its last two axes swapped first. Left rows that `areEven` share one scale in 8 bits. */
  MatMul: { flipLeft: boolean; flipRight: boolean; areEven: boolean };
  /** Takes losses, and the logits and ids that they came from, and gives the losses a shorter way back. */
  CrossEntropy: NoSettings;
  /** Likewise for values that were mixed by a softmax: takes the mixture, the scores, their softmax and the values. */
  Mixture: NoSettings;
  /** Takes [1, T, heads × d], and the cosines and sines [T, d / 2] of the angles. */
  Rotate: { heads: number };
  LayerNorm: { epsilon: number };
  Transpose: { perm: number[] };
  Slice: { axis: number; start: number; end: number };
  Pad: { axis: number; before: number; after: number };
  Concat: { axis: number };
  Conv: Sliding;
  /** `extra` rows and columns end the result, where the convolution's stride left them unread. */
  ConvTranspose: Sliding & { extra: number[] };
}

export type Operator = keyof OperatorSettings;

/** Added to the variance in layer and RMS normalisation. */
export const NORM_EPSILON = 1e-5;
