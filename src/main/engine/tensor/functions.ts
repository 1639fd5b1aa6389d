import { broadcastShapes, describeShape, lengthOf, resolveAxis, sameShape, sizeOf } from './shape';
import { apply, constant, expectDtype, product, toValue, type Operand, type Value } from './value';

export function concat(values: readonly Value[], along: number): Value {
  const [first, ...rest] = values;
  if (!first) throw new RangeError('There is nothing to concatenate.');
  if (rest.length === 0) return first;
  const axis = resolveAxis(first.shape, along);
  for (const { shape } of rest) {
    if (!sameShape(shape.with(axis, 0), first.shape.with(axis, 0))) {
      throw new RangeError(
        `${describeShape(first.shape)} and ${describeShape(shape)} do not join on axis ${along}.`,
      );
    }
  }
  const length = values.reduce((total, value) => total + lengthOf(value.shape, axis), 0);
  return apply('Concat', { axis }, values, first.shape.with(axis, length), first.dtype);
}

/** Rows times a matrix that is stored as PyTorch stores it, [outputs, inputs]. */
export function linear(rows: Value, matrix: Value, { areEven = false } = {}): Value {
  return product(rows, matrix, { flipRight: true, areEven });
}

/**
 * Rotary positions, for rows [..., heads × d]: turns each pair of a head's numbers, half the head apart, by its
 * angle in [..., d / 2].
 */
export function rotation(angles: Value): (rows: Value) => Value {
  const pairs = lengthOf(angles.shape, -1);
  const listed = angles.reshape([-1, pairs]);
  const turn = [listed.cos(), listed.sin()];
  return (rows) => {
    const width = lengthOf(rows.shape, -1);
    const all = rows.reshape([1, -1, width]);
    return apply('Rotate', { heads: width / (2 * pairs) }, [all, ...turn], all.shape).reshape(rows.shape);
  };
}

export function where(condition: Value, ifTrue: Operand, ifFalse: Operand): Value {
  const dtype = [ifTrue, ifFalse].find((operand) => typeof operand !== 'number')?.dtype;
  const [yes, no] = [toValue(ifTrue, dtype), toValue(ifFalse, dtype)];
  expectDtype('Where', condition, 'bool');
  expectDtype('Where', no, yes.dtype);
  const shape = broadcastShapes(condition.shape, broadcastShapes(yes.shape, no.shape));
  return apply('Where', {}, [condition, yes, no], shape, dtype);
}

/** Adds a last axis of `classes`. An id outside them gives a row of zeros. */
export function oneHot(ids: Value, classes: number): Value {
  const everyId = constant(
    Array.from({ length: classes }, (_, id) => id),
    [classes],
    ids.dtype,
  );
  return ids
    .reshape([...ids.shape, 1])
    .equal(everyId)
    .toFloat();
}

/**
 * Scaled dot-product attention of queries [B, H, N, d] over keys and values [B, H, M, d].
 * The bias broadcasts to [B, H, N, M]; -1e9 hides a key.
 */
export function attention(queries: Value, keys: Value, values: Value, bias?: Value): Value {
  const scaled = queries.mul(1 / Math.sqrt(lengthOf(queries.shape, -1)));
  const scores = product(scaled, keys, { flipRight: true });
  return mixture(bias ? scores.add(bias) : scores, values);
}

/** The softmax of the scores, times the values. */
export function mixture(scores: Value, values: Value): Value {
  const shares = scores.softmax();
  const mixed = product(shares, values);
  return apply('Mixture', {}, [mixed, scores, shares, values], mixed.shape);
}

/** Where each id is in its own row, with the rows laid end to end. An id of -1 gives the row's first place. */
function placesOf(ids: Value, classes: number): Value {
  const rowStarts = Array.from({ length: sizeOf(ids.shape) }, (_, row) => row * classes);
  return where(ids.greater(-1), ids, 0).add(constant(rowStarts, ids.shape, 'int32'));
}

/** Adds each row's amount to the one number that its id names. An id of -1 adds nothing. */
export function addAt(rows: Value, ids: Value, amounts: Value): Value {
  const added = amounts.reshape(ids.shape).mul(ids.greater(-1).toFloat());
  const flat = [rows, placesOf(ids, lengthOf(rows.shape, -1)), added].map((each) => each.reshape([-1]));
  return apply('ScatterAdd', {}, flat, [sizeOf(rows.shape)]).reshape(rows.shape);
}

/** The loss at each position of `ids`, in nats. An id of -1 costs nothing. Logits must be finite. */
export function crossEntropy(logits: Value, ids: Value): Value {
  const [positions, classes] = [logits.shape.slice(0, -1), lengthOf(logits.shape, -1)];
  const given = ids.reshape(positions);
  const isAsked = given.greater(-1);
  const chosen = logits.reshape([-1]).gather(placesOf(given, classes));
  // The log of the sum of exponentials, by way of the softmax, which is quick and which the gradient needs too.
  const logTotal = logits.max(-1).sub(logits.softmax().max(-1).log());
  return apply('CrossEntropy', {}, [logTotal.sub(chosen), logits, given], positions).mul(isAsked.toFloat());
}
