import { backpropagate } from './gradients';
import type { Dtype } from './operators';
import { describeShape, sameShape, type Shape } from './shape';
import { constant, toValue, Value, type Init } from './value';

/** A network names its inputs and weights on the graph, and returns its outputs. */
export type Network = (graph: Graph) => Record<string, Value>;

/** Gives a network its inputs, weights and constants. The same name always gives the same value. */
export class Graph {
  /** Each carried input's next value. */
  readonly carried = new Map<Value, Value>();
  private readonly inputs = new Map<string, Value>();
  private readonly weights = new Map<string, Value>();
  /** How many examples the network said that a trainer may share out. */
  batch = 1;

  constructor(private readonly examples?: number) {}

  /**
   * Lets a trainer share a batch between threads, and gives how many of its examples this graph is to take. An input
   * that grows with that number gets their part of its feed. Outputs of no axes are summed over the portions.
   */
  portionOf(batch: number): number {
    this.batch = batch;
    return this.examples ?? batch;
  }

  input(name: string, shape: Shape, dtype: Dtype = 'float32'): Value {
    return declare(this.inputs, name, new Value({ kind: 'input', name }, [...shape], dtype));
  }

  weight(name: string, shape: Shape, init: Init): Value {
    return declare(this.weights, name, new Value({ kind: 'weight', name, init }, [...shape]));
  }

  /** A pretrained weight, which training leaves as it is. */
  frozen(name: string, shape: Shape): Value {
    return declare(
      this.weights,
      name,
      new Value({ kind: 'weight', name, init: { fill: 0 }, frozen: true }, [...shape]),
    );
  }

  /** Says what a series of runs will feed an input next, so that a GPU can keep that. Gives `next`. */
  carry(input: Value, next: Value): Value {
    this.carried.set(input, next);
    return next;
  }

  constant(data: ArrayLike<number>, shape: Shape, dtype: Dtype = 'float32'): Value {
    return constant(data, shape, dtype);
  }

  /** The gradient of a one-number loss with respect to each value; zeros where the loss ignores it. */
  gradients(loss: Value, values: readonly Value[]): Value[] {
    const gradients = backpropagate(loss, values);
    return values.map((value) => gradients.get(value) ?? toValue(0).broadcastTo(value.shape));
  }
}

function declare(known: Map<string, Value>, name: string, value: Value): Value {
  const first = known.get(name) ?? value;
  if (!sameShape(first.shape, value.shape) || first.dtype !== value.dtype) {
    const [was, now] = [first, value].map(({ dtype, shape }) => `${dtype} ${describeShape(shape)}`);
    throw new RangeError(`"${name}" is declared both as ${was} and as ${now}.`);
  }
  known.set(name, first);
  return first;
}
