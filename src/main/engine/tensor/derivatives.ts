import { convolve, kernelGradient, spread } from './convolution';
import { oneHot, where } from './functions';
import { NORM_EPSILON, type Operator, type OperatorSettings } from './operators';
import { lengthOf } from './shape';
import { product, toValue, type Value } from './value';

interface Context<Name extends Operator> {
  /** The gradient of the loss with respect to the result. */
  gradient: Value;
  result: Value;
  settings: OperatorSettings[Name];
}

/** Gives each operand's gradient, before broadcast axes are summed away. One that is left out has none. */
type Derivative<Name extends Operator> = (
  context: Context<Name>,
  ...operands: Value[]
) => (Value | undefined)[];

const none = (): [] => [];

export const DERIVATIVES: { [Name in Operator]: Derivative<Name> } = {
  Add: ({ gradient }) => [gradient, gradient],
  Sub: ({ gradient }) => [gradient, gradient.neg()],
  Mul: ({ gradient }, a, b) => [gradient.mul(b), gradient.mul(a)],
  Div: ({ gradient, result }, _, divisor) => {
    const share = gradient.div(divisor);
    return [share, share.mul(result).neg()];
  },

  Neg: ({ gradient }) => [gradient.neg()],
  Exp: ({ gradient, result }) => [gradient.mul(result)],
  Log: ({ gradient }, x) => [gradient.div(x)],
  Sqrt: ({ gradient, result }) => [gradient.div(result.mul(2))],
  Tanh: ({ gradient, result }) => [gradient.mul(toValue(1).sub(result.mul(result)))],
  Sigmoid: ({ gradient, result }) => [gradient.mul(result).mul(toValue(1).sub(result))],
  Relu: ({ gradient }, x) => [gradient.mul(x.greater(0).toFloat())],
  Gelu: ({ gradient }, x) => {
    const u = x.mul(Math.SQRT1_2);
    return [
      gradient.mul(
        u
          .erf()
          .add(u.mul(erfSlope(u)))
          .add(1)
          .mul(0.5),
      ),
    ];
  },
  Erf: ({ gradient }, x) => [gradient.mul(erfSlope(x))],
  Sin: ({ gradient }, x) => [gradient.mul(x.cos())],
  Cos: ({ gradient }, x) => [gradient.mul(x.sin()).neg()],

  Equal: none,
  Less: none,
  Greater: none,
  Cast: none,
  StopGradient: none,
  Where: ({ gradient }, condition) => [
    undefined,
    where(condition, gradient, 0),
    where(condition, 0, gradient),
  ],

  Reshape: ({ gradient }, x) => [gradient.reshape(x.shape)],
  Expand: ({ gradient }) => [gradient],
  Transpose: ({ gradient, settings: { perm } }) => [
    gradient.transpose(perm.map((_, axis) => perm.indexOf(axis))),
  ],
  Slice: ({ gradient, settings: { axis, start, end } }, x) => [
    gradient.pad(axis, start, lengthOf(x.shape, axis) - end),
  ],
  Pad: ({ gradient, settings: { axis, before } }, x) => [
    gradient.slice(axis, before, before + lengthOf(x.shape, axis)),
  ],
  Concat: ({ gradient, settings: { axis } }, ...parts) => {
    let end = 0;
    return parts.map((part) => {
      const start = end;
      end += lengthOf(part.shape, axis);
      return gradient.slice(axis, start, end);
    });
  },
  // A product with one-hot rows adds up repeated ids in a fixed order, which a scatter does not.
  Gather: ({ gradient }, table, ids) => {
    const chosen = oneHot(ids.reshape([-1]), lengthOf(table.shape, 0));
    const rows = gradient.reshape([lengthOf(chosen.shape, 0), -1]);
    return [product(chosen, rows, { flipLeft: true }).reshape(table.shape)];
  },

  ReduceSum: ({ gradient }, x) => [gradient.broadcastTo(x.shape)],
  ReduceMax: ({ gradient, result, settings: { axes } }, x) => {
    const winners = x.equal(result).toFloat();
    return [winners.mul(gradient.div(winners.sum(axes, true)))];
  },

  MatMul: ({ gradient, settings: { flipLeft, flipRight } }, left, right) => [
    flipLeft
      ? product(right, gradient, { flipLeft: flipRight, flipRight: true })
      : product(gradient, right, { flipRight: !flipRight }),
    flipRight
      ? product(gradient, left, { flipLeft: true, flipRight: flipLeft })
      : product(left, gradient, { flipLeft: !flipLeft }),
  ],
  Conv: ({ gradient, settings }, pictures, kernels) => [
    spread(gradient, kernels, settings, pictures.shape),
    kernelGradient(pictures, gradient, settings, kernels.shape),
  ],
  ConvTranspose: ({ gradient, settings }, maps, kernels) => [
    convolve(gradient, kernels, settings),
    kernelGradient(gradient, maps, settings, kernels.shape),
  ],
  Softmax: ({ gradient, result }) => [result.mul(gradient.sub(gradient.mul(result).sum(-1, true)))],
  CrossEntropy: ({ gradient }, _, logits, ids) => [
    undefined,
    logits
      .softmax()
      .sub(oneHot(ids, lengthOf(logits.shape, -1)))
      .mul(gradient.reshape([...ids.shape, 1])),
  ],
  RmsNorm: ({ gradient }, x, gain) => rmsNormGradients(gradient, x, gain),
  // Layer normalisation is RMS normalisation of the centred input, plus a bias.
  LayerNorm: ({ gradient }, x, gain) => {
    const [ofCentred, ofGain] = rmsNormGradients(gradient, centre(x), gain);
    return [centre(ofCentred), ofGain, gradient];
  },
};

function centre(x: Value): Value {
  return x.sub(x.mean(-1, true));
}

function rmsNormGradients(gradient: Value, x: Value, gain: Value): [ofX: Value, ofGain: Value] {
  const scale = toValue(1).div(x.mul(x).mean(-1, true).add(NORM_EPSILON).sqrt());
  const normal = x.mul(scale);
  const ofGain = gradient.mul(normal);
  const alongNormal = ofGain.matmul(gain.reshape([-1, 1])).div(lengthOf(x.shape, -1));
  return [gradient.mul(gain).sub(normal.mul(alongNormal)).mul(scale), ofGain];
}

/** 2 / sqrt(pi) * exp(-x²), with the factor moved into the exponent to save a pass. */
function erfSlope(x: Value): Value {
  return toValue(Math.log(2 / Math.sqrt(Math.PI)))
    .sub(x.mul(x))
    .exp();
}
