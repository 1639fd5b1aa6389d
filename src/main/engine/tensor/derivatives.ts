import { convolve, kernelGradient, spread } from './convolution';
import { addAt, oneHot, where } from './functions';
import { NORM_EPSILON, type Operator, type OperatorSettings } from './operators';
import { lastTwoSwapped, lengthOf, sizeOf } from './shape';
import { apply, product, toValue, type Value } from './value';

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

/** GELU is x · sigmoid(steepness · (x + cubic · x³)). */
const GELU = { steepness: 2 * Math.sqrt(2 / Math.PI), cubic: 0.044715 };
const FLIP_RATIO = 4;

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
  Relu: ({ gradient, result }) => [gradient.mul(result.step())],
  Gelu: ({ gradient }, x) => {
    const cubic = x.mul(x).mul(GELU.cubic);
    const gate = x.mul(cubic.add(1)).mul(GELU.steepness).sigmoid();
    const bend = x.mul(cubic.mul(3).add(1)).mul(GELU.steepness);
    return [gradient.mul(gate).mul(toValue(1).sub(gate).mul(bend).add(1))];
  },
  Sin: ({ gradient }, x) => [gradient.mul(x.cos())],
  Cos: ({ gradient }, x) => [gradient.mul(x.sin()).neg()],

  Step: none,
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
  // A product with one-hot rows adds up repeated ids in a fixed order, which a scatter on a GPU does not.
  Gather: ({ gradient }, table, ids) => {
    const chosen = oneHot(ids.reshape([-1]), lengthOf(table.shape, 0));
    return [overRows(chosen, gradient.reshape([lengthOf(chosen.shape, 0), -1])).reshape(table.shape)];
  },
  ScatterAdd: ({ gradient }, _, places) => [gradient, undefined, gradient.gather(places)],

  ReduceSum: ({ gradient }, x) => [gradient.broadcastTo(x.shape)],
  ReduceMax: ({ gradient, result, settings: { axes } }, x) => {
    const winners = x.equal(result).toFloat();
    return [winners.mul(gradient.div(winners.sum(axes, true)))];
  },

  MatMul: ({ gradient, settings: { flipLeft, flipRight } }, left, right) => {
    if (flipLeft) {
      return [
        product(right, gradient, { flipLeft: flipRight, flipRight: true }),
        flipRight ? product(gradient, left, { flipLeft: true, flipRight: true }) : product(left, gradient),
      ];
    }
    return [
      product(gradient, right, { flipRight: !flipRight }),
      flipRight ? overRows(gradient, left) : overRows(left, gradient),
    ];
  },
  Conv: ({ gradient, settings }, pictures, kernels) => [
    spread(gradient, kernels, settings, pictures.shape),
    kernelGradient(pictures, gradient, settings, kernels.shape),
  ],
  ConvTranspose: ({ gradient, settings }, maps, kernels) => [
    convolve(gradient, kernels, settings),
    kernelGradient(gradient, maps, settings, kernels.shape),
  ],
  Softmax: ({ gradient, result }) => [result.mul(gradient.sub(gradient.mul(result).sum(-1, true)))],
  // A softmax's gradient needs a sum over each row, which is far shorter when it is taken from the mixture.
  Mixture: ({ gradient, result }, _, __, shares, values) => [
    undefined,
    product(gradient, values, { flipRight: true }).sub(gradient.mul(result).sum(-1, true)).mul(shares),
    undefined,
    overRows(shares, gradient),
  ],
  CrossEntropy: ({ gradient }, _, logits, ids) => [
    undefined,
    addAt(logits.softmax().mul(gradient.reshape([...ids.shape, 1])), ids, gradient.neg()),
  ],
  Rotate: ({ gradient, settings }, _, cos, sin) => [
    apply('Rotate', settings, [gradient, cos, sin.neg()], gradient.shape),
  ],
  RmsNorm: ({ gradient }, x, gain) => rmsNormGradients(gradient, x, gain, NORM_EPSILON),
  // Layer normalisation is RMS normalisation of the centred input, plus a bias.
  LayerNorm: ({ gradient, settings }, x, gain) => {
    const [ofCentred, ofGain] = rmsNormGradients(gradient, centre(x), gain, settings.epsilon);
    return [centre(ofCentred), ofGain, gradient];
  },
};

/** aᵀb. The runtime is slow to read a left side flipped, so a much smaller b goes there, and the result is flipped. */
function overRows(a: Value, b: Value): Value {
  if (sizeOf(a.shape) < FLIP_RATIO * sizeOf(b.shape)) return product(a, b, { flipLeft: true });
  const flipped = product(b, a, { flipLeft: true });
  return flipped.transpose(lastTwoSwapped(flipped.shape));
}

function centre(x: Value): Value {
  return x.sub(x.mean(-1, true));
}

function rmsNormGradients(
  gradient: Value,
  x: Value,
  gain: Value,
  epsilon: number,
): [ofX: Value, ofGain: Value] {
  const scale = toValue(1).div(x.mul(x).mean(-1, true).add(epsilon).sqrt());
  const width = lengthOf(x.shape, -1);
  const overlaps = gradient.mul(x);
  const alongX = overlaps.matmul(gain.reshape([-1, 1])).mul(scale.mul(scale).mul(scale).div(width));
  const ofGain = scale.reshape([1, -1]).matmul(overlaps.reshape([-1, width]));
  return [gradient.mul(gain).mul(scale).sub(x.mul(alongX)), ofGain];
}
