import { DERIVATIVES } from './derivatives';
import { concat } from './functions';
import type { Operator, OperatorSettings } from './operators';
import { inDependencyOrder, operandsOf } from './order';
import { axesOf, describeShape, lengthOf, padShape, sameShape, sizeOf, type Shape } from './shape';
import { constant, type Operation, type Value } from './value';

/** Reverse-mode differentiation. Values that the loss depends on get an entry, in the order they are finished. */
export function backpropagate(loss: Value, values: readonly Value[]): Map<Value, Value> {
  if (sizeOf(loss.shape) !== 1) {
    throw new RangeError(`A loss must be one number, and this one is ${describeShape(loss.shape)}.`);
  }
  const order = inDependencyOrder([loss]);
  const needed = new Set(values);
  for (const value of order) {
    if (operandsOf(value).some((operand) => needed.has(operand))) needed.add(value);
  }

  const gradients = new Map([[loss, constant([1], loss.shape)]]);
  for (const result of order.toReversed()) {
    const gradient = gradients.get(result);
    if (!gradient || result.source.kind !== 'operation') continue;
    const shares = derive(result.source, result, gradient);
    result.source.operands.forEach((operand, index) => {
      const share = shares[index];
      if (!share || !needed.has(operand)) return;
      const summed = sumToShape(share, operand.shape);
      const earlier = gradients.get(operand);
      const total = earlier ? added(earlier, summed) : summed;
      gradients.delete(operand);
      gradients.set(operand, total);
    });
  }
  return gradients;
}

function derive<Name extends Operator>(
  { operator, settings, operands }: Operation<Name>,
  result: Value,
  gradient: Value,
): (Value | undefined)[] {
  return DERIVATIVES[operator]({ gradient, result, settings }, ...operands);
}

function paddingOf({ source }: Value): (OperatorSettings['Pad'] & { inner: Value }) | undefined {
  if (source.kind !== 'operation' || source.operator !== 'Pad') return undefined;
  return { ...(source as Operation<'Pad'>).settings, inner: source.operands[0] as Value };
}

/** The gradients of neighbouring slices are joined, which spares writing and adding their zeros. */
function added(a: Value, b: Value): Value {
  const [first, second] = [a, b].flatMap((each) => paddingOf(each) ?? []).sort((x, y) => x.before - y.before);
  if (
    !first ||
    first.axis !== second?.axis ||
    first.before + lengthOf(first.inner.shape, first.axis) !== second.before
  )
    return a.add(b);
  return concat([first.inner, second.inner], first.axis).pad(first.axis, first.before, second.after);
}

/** Undoes broadcasting: an element that was used many times gets the sum of their gradients. */
function sumToShape(gradient: Value, shape: Shape): Value {
  const padded = padShape(shape, gradient.shape.length);
  const stretched = axesOf(padded).filter((axis) => padded[axis] !== gradient.shape[axis]);
  const rows = sizeOf(gradient.shape) / sizeOf(shape);
  // The runtime is slow to add up whole rows, and quick to multiply them by ones.
  if (rows > 1 && sameShape(gradient.shape.slice(-shape.length), shape)) {
    const ones = constant(new Float32Array(rows).fill(1), [1, rows]);
    return ones.matmul(gradient.reshape([rows, -1])).reshape(shape);
  }
  return gradient.sum(stretched, true).reshape(shape);
}
