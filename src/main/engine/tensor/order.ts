import type { Value } from './value';

export function operandsOf({ source }: Value): readonly Value[] {
  return source.kind === 'operation' ? source.operands : [];
}

/** Everything that the roots depend on, and the roots, each after its operands, and all taken left to right. */
export function inDependencyOrder(roots: readonly Value[], needs = operandsOf): Value[] {
  const ordered = new Set<Value>();
  // A stack of our own, because a deep network's backward pass would overflow the call stack.
  const stack = roots.toReversed();
  for (let value = stack.pop(); value; value = stack.pop()) {
    const waiting = needs(value).filter((operand) => !ordered.has(operand));
    if (waiting.length === 0) ordered.add(value);
    else stack.push(value, ...waiting.toReversed());
  }
  return [...ordered];
}

/** The weights that the roots depend on, by name. */
export function weightsBehind(roots: readonly Value[]): Map<string, Value> {
  const weights = new Map<string, Value>();
  for (const value of inDependencyOrder(roots)) {
    if (value.source.kind === 'weight') weights.set(value.source.name, value);
  }
  return weights;
}
