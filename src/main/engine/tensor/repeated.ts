/** Runs a network many times while only some of its inputs change. All that the others settle is worked out once. */
import type { Feeds, Results } from './executable';
import { Graph, type Network } from './graph';
import { inDependencyOrder, operandsOf } from './order';
import { compile } from './program';
import { release } from './release';
import type { Device } from './seat';
import { Value } from './value';
import type { Weights } from './weights';

/** Disposing of it frees what was settled, which spares the garbage collector a walk of the heap. */
export interface Repetition extends Disposable {
  /** Takes the inputs that change. Carried ones stay on a GPU from one run to the next. */
  run(changed: Feeds): Promise<Results>;
}

export interface RepeatedProgram {
  /** Takes the inputs that stay the same. */
  given(feeds: Feeds): Promise<Repetition>;
  dispose(): Promise<void>;
}

interface Halves {
  /** What the first half hands to the second, by the name of the input that takes it. */
  settled: Record<string, Value>;
  /** The second half's counterpart of a value. */
  later(value: Value): Value;
}

function halve(roots: readonly Value[], changes: (input: string) => boolean): Halves {
  const settled: Halves['settled'] = {};
  /** Those that depend on any input. The rest are constants, which the runtime folds in either half. */
  const fed = new Set<Value>();
  const counterparts = new Map<Value, Value>();
  const changing = new Set<Value>();
  const later = (value: Value): Value => {
    if (!counterparts.has(value) && fed.has(value) && value.source.kind === 'operation') {
      const name = `settled.${counterparts.size}`;
      settled[name] = value;
      counterparts.set(value, new Value({ kind: 'input', name }, value.shape, value.dtype));
    }
    return counterparts.get(value) ?? value;
  };
  for (const value of inDependencyOrder(roots)) {
    const { source, shape, dtype } = value;
    const operands = operandsOf(value);
    if (source.kind === 'input' || operands.some((operand) => fed.has(operand))) fed.add(value);
    if (source.kind === 'input' && changes(source.name)) changing.add(value);
    if (source.kind !== 'operation' || !operands.some((operand) => changing.has(operand))) continue;
    changing.add(value);
    counterparts.set(value, new Value({ ...source, operands: operands.map(later) }, shape, dtype));
  }
  roots.forEach(later);
  return { settled, later };
}

export async function compileRepeated(
  network: Network,
  weights: Weights,
  device: Device,
  changes: (input: string) => boolean,
): Promise<RepeatedProgram> {
  const whole = new Graph();
  const outputs = network(whole);
  const { settled, later } = halve([...Object.values(outputs), ...whole.carried.values()], changes);
  const rest: Network = (g) => {
    for (const [input, next] of whole.carried) g.carry(input, later(next));
    return Object.fromEntries(Object.entries(outputs).map(([name, value]) => [name, later(value)]));
  };
  const first = await compile(() => settled, weights, device);
  const second = await compile(rest, weights, device).catch(async (error: unknown) => {
    await first.dispose();
    throw error;
  });
  return {
    async given(feeds) {
      const handed = await first.run(feeds);
      return {
        run: (changed) => second.run({ ...feeds, ...handed, ...changed }, { series: handed }),
        [Symbol.dispose]: () => Object.values(handed).forEach(release),
      };
    },
    async dispose() {
      await first.dispose();
      await second.dispose();
    },
  };
}
