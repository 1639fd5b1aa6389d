/** Operators on pictures [N, C, H, W], with kernels [out, C, height, width]. */
import type { Sliding } from './operators';
import { describeShape, lengthOf, type Shape } from './shape';
import { apply, constant, type Value } from './value';

const PICTURE_AXES = [2, 3];
const SWAP_FIRST_AXES = [1, 0, 2, 3];

/** How far the kernel can travel along an axis of the padded picture. */
function travel(pictures: Shape, kernels: Shape, axis: number, { padding, dilation }: Sliding): number {
  return lengthOf(pictures, axis) + 2 * padding - dilation * (lengthOf(kernels, axis) - 1) - 1;
}

export function convolve(
  pictures: Value,
  kernels: Value,
  { stride = 1, padding = 0, dilation = 1 }: Partial<Sliding> = {},
): Value {
  if (pictures.shape[1] !== kernels.shape[1]) {
    throw new RangeError(
      `Kernels of ${describeShape(kernels.shape)} do not fit ${describeShape(pictures.shape)}.`,
    );
  }
  const sliding = { stride, padding, dilation };
  const sides = PICTURE_AXES.map(
    (axis) => Math.floor(travel(pictures.shape, kernels.shape, axis, sliding) / stride) + 1,
  );
  const shape = [lengthOf(pictures.shape, 0), lengthOf(kernels.shape, 0), ...sides];
  return apply('Conv', sliding, [pictures, kernels], shape);
}

/** The transpose of a convolution of pictures of that shape: its gradient with respect to them. */
export function spread(maps: Value, kernels: Value, sliding: Sliding, pictures: Shape): Value {
  const extra = PICTURE_AXES.map((axis) => travel(pictures, kernels.shape, axis, sliding) % sliding.stride);
  return apply('ConvTranspose', { ...sliding, extra }, [maps, kernels], [...pictures]);
}

/** The maps' gradient slides over the pictures, with the batch in the place of the channels. */
export function kernelGradient(pictures: Value, gradient: Value, sliding: Sliding, kernels: Shape): Value {
  const swapped = { stride: sliding.dilation, padding: sliding.padding, dilation: sliding.stride };
  return convolve(pictures.transpose(SWAP_FIRST_AXES), gradient.transpose(SWAP_FIRST_AXES), swapped)
    .transpose(SWAP_FIRST_AXES)
    .slice(2, 0, lengthOf(kernels, 2))
    .slice(3, 0, lengthOf(kernels, 3));
}

/** The largest value in each square window. Padding is zero, which suits what a ReLU gives. */
export function maxPool(pictures: Value, side: number, sliding: Partial<Sliding>): Value {
  const taps = side * side;
  const identity = Array.from({ length: taps * taps }, (_, index) => Number(index % (taps + 1) === 0));
  const planes = pictures.reshape([-1, 1, ...pictures.shape.slice(2)]);
  const windows = convolve(planes, constant(identity, [taps, 1, side, side]), sliding);
  return windows.max(1).reshape([...pictures.shape.slice(0, 2), ...windows.shape.slice(2)]);
}
