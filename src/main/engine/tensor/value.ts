import {
  NORM_EPSILON,
  type Arithmetic,
  type Comparison,
  type Dtype,
  type Elementwise,
  type Operator,
  type OperatorSettings,
  type Reduction,
} from './operators';
import {
  axesOf,
  broadcastShapes,
  describeShape,
  lengthOf,
  productShape,
  resolveAxis,
  resolveReshape,
  sameShape,
  sizeOf,
  type Shape,
} from './shape';

export type Init = { std: number } | { fill: number };

export interface Operation<Name extends Operator = Operator> {
  kind: 'operation';
  operator: Name;
  settings: OperatorSettings[Name];
  operands: readonly Value[];
}

export type Source =
  | { kind: 'input'; name: string }
  | { kind: 'weight'; name: string; init: Init; frozen?: true }
  | { kind: 'constant'; data: ArrayLike<number> }
  | Operation;

/** A number stands for a scalar, which broadcasts. */
export type Operand = Value | number;

type Axes = number | readonly number[];

/** A symbolic tensor: a static shape and the recipe for its contents. Nothing is computed until a graph runs. */
export class Value {
  constructor(
    readonly source: Source,
    readonly shape: number[],
    readonly dtype: Dtype = 'float32',
  ) {}

  add(other: Operand): Value {
    return this.combine('Add', other);
  }

  sub(other: Operand): Value {
    return this.combine('Sub', other);
  }

  mul(other: Operand): Value {
    return this.combine('Mul', other);
  }

  div(other: Operand): Value {
    return this.combine('Div', other);
  }

  equal(other: Operand): Value {
    return this.combine('Equal', other, 'bool');
  }

  less(other: Operand): Value {
    return this.combine('Less', other, 'bool');
  }

  greater(other: Operand): Value {
    return this.combine('Greater', other, 'bool');
  }

  neg(): Value {
    return this.map('Neg');
  }

  exp(): Value {
    return this.map('Exp');
  }

  log(): Value {
    return this.map('Log');
  }

  sqrt(): Value {
    return this.map('Sqrt');
  }

  tanh(): Value {
    return this.map('Tanh');
  }

  sigmoid(): Value {
    return this.map('Sigmoid');
  }

  relu(): Value {
    return this.map('Relu');
  }

  /** 1 where it is above 0, and otherwise 0. */
  step(): Value {
    return this.map('Step');
  }

  /** In its form with tanh, which is the one that GPT-2 and SigLIP were trained with. */
  gelu(): Value {
    return this.map('Gelu');
  }

  sin(): Value {
    return this.map('Sin');
  }

  cos(): Value {
    return this.map('Cos');
  }

  /** Over the last axis. */
  softmax(): Value {
    return this.map('Softmax');
  }

  /** Over the last axis. */
  logSoftmax(): Value {
    const shifted = this.sub(this.max(-1, true).stopGradient());
    return shifted.sub(shifted.exp().sum(-1, true).log());
  }

  stopGradient(): Value {
    return this.map('StopGradient');
  }

  toFloat(): Value {
    return this.dtype === 'float32' ? this : apply('Cast', {}, [this], this.shape, 'float32');
  }

  /** A batched matrix product. A batch times a single matrix runs as one flat product. */
  matmul(other: Value): Value {
    if (other.shape.length > 2 || this.shape.length === 2) return product(this, other);
    const rows = this.reshape([-1, lengthOf(this.shape, -1)]);
    return product(rows, other).reshape([...this.shape.slice(0, -1), -1]);
  }

  /** One length may be -1, for whatever is left. */
  reshape(target: Shape): Value {
    const shape = resolveReshape(this.shape, target);
    const [before] =
      'operator' in this.source && this.source.operator === 'Reshape' ? this.source.operands : [];
    if (sameShape(shape, this.shape)) return this;
    // The runtime spends time on every node, so two in a row become one.
    return before?.reshape(shape) ?? apply('Reshape', {}, [this], shape, this.dtype);
  }

  broadcastTo(target: Shape): Value {
    const shape = broadcastShapes(this.shape, target);
    return sameShape(shape, this.shape) ? this : apply('Expand', {}, [this], shape, this.dtype);
  }

  transpose(order: readonly number[]): Value {
    const perm = order.map((axis) => resolveAxis(this.shape, axis));
    if (!sameShape(perm.toSorted(), axesOf(this.shape))) {
      throw new RangeError(
        `${describeShape(order)} does not reorder the axes of ${describeShape(this.shape)}.`,
      );
    }
    const shape = perm.map((axis) => lengthOf(this.shape, axis));
    return apply('Transpose', { perm }, [this], shape, this.dtype);
  }

  /** From `from` up to, but not including, `to`. Negative positions count from the end. */
  slice(along: number, from: number, to: number): Value {
    const axis = resolveAxis(this.shape, along);
    const length = lengthOf(this.shape, axis);
    const [start, end] = [from < 0 ? from + length : from, to < 0 ? to + length : to];
    if (start < 0 || end <= start || end > length) {
      throw new RangeError(`Axis ${along} of ${describeShape(this.shape)} has no range ${from} to ${to}.`);
    }
    if (end - start === length) return this;
    return apply('Slice', { axis, start, end }, [this], this.shape.with(axis, end - start), this.dtype);
  }

  /** Adds zeros at both ends of an axis. */
  pad(along: number, before: number, after: number): Value {
    if (before + after === 0) return this;
    const axis = resolveAxis(this.shape, along);
    const shape = this.shape.with(axis, before + lengthOf(this.shape, axis) + after);
    return apply('Pad', { axis, before, after }, [this], shape, this.dtype);
  }

  /** Rows of this table, one for each id. Ids run from 0. */
  gather(ids: Value): Value {
    expectDtype('Gather', ids, 'int32');
    return apply('Gather', {}, [this, ids], [...ids.shape, ...this.shape.slice(1)], this.dtype);
  }

  sum(axes?: Axes, keepDims = false): Value {
    return this.reduce('ReduceSum', axes, keepDims);
  }

  mean(axes?: Axes, keepDims = false): Value {
    const total = this.sum(axes, keepDims);
    return total.mul(sizeOf(total.shape) / sizeOf(this.shape));
  }

  max(axes?: Axes, keepDims = false): Value {
    return this.reduce('ReduceMax', axes, keepDims);
  }

  /** Over the last axis. */
  layerNorm(gain: Value, bias: Value, epsilon = NORM_EPSILON): Value {
    const width = [lengthOf(this.shape, -1)];
    return apply('LayerNorm', { epsilon }, [this, gain.reshape(width), bias.reshape(width)], this.shape);
  }

  /** Over the last axis. */
  rmsNorm(gain: Value): Value {
    return apply('RmsNorm', {}, [this, gain.reshape([lengthOf(this.shape, -1)])], this.shape);
  }

  private map(operator: Elementwise | 'Softmax' | 'StopGradient'): Value {
    return apply(operator, {}, [this], this.shape, this.dtype);
  }

  private combine(operator: Arithmetic | Comparison, operand: Operand, dtype = this.dtype): Value {
    const other = toValue(operand, this.dtype);
    expectDtype(operator, other, this.dtype);
    return apply(operator, {}, [this, other], broadcastShapes(this.shape, other.shape), dtype);
  }

  private reduce(operator: Reduction, along: Axes | undefined, keepDims: boolean): Value {
    const axes = [along ?? axesOf(this.shape)].flat().map((axis) => resolveAxis(this.shape, axis));
    const kept = this.shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
    const reduced = sameShape(kept, this.shape) ? this : apply(operator, { axes }, [this], kept, this.dtype);
    return keepDims ? reduced : reduced.reshape(kept.filter((_, axis) => !axes.includes(axis)));
  }
}

export function apply<Name extends Operator>(
  operator: Name,
  settings: OperatorSettings[Name],
  operands: readonly Value[],
  shape: number[],
  dtype: Dtype = 'float32',
): Value {
  return new Value({ kind: 'operation', operator, settings, operands }, shape, dtype);
}

/** A matrix product that can read either side with its last two axes swapped, which costs no copy. */
export function product(
  left: Value,
  right: Value,
  { flipLeft = false, flipRight = false, areEven = false } = {},
): Value {
  const shape = productShape(left.shape, right.shape, flipLeft, flipRight);
  return apply('MatMul', { flipLeft, flipRight, areEven }, [left, right], shape);
}

export function constant(data: ArrayLike<number>, shape: Shape, dtype: Dtype = 'float32'): Value {
  if (data.length !== sizeOf(shape)) {
    throw new RangeError(`${data.length} numbers do not fill ${describeShape(shape)}.`);
  }
  return new Value({ kind: 'constant', data }, [...shape], dtype);
}

export function toValue(operand: Operand, dtype: Dtype = 'float32'): Value {
  return typeof operand === 'number' ? constant([operand], [], dtype) : operand;
}

export function expectDtype(user: string, value: Value, dtype: Dtype): void {
  if (value.dtype !== dtype)
    throw new TypeError(`${user} needs ${dtype} here, and was given ${value.dtype}.`);
}
