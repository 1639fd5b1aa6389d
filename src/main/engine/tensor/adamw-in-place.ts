/**
 * AdamW for weights in this process's memory. The runtime copies all that a graph gives, so a graph that gives only
 * gradients copies a third as much as one that gives weights and moments, and has half the nodes.
 */
import { betasOf, decays, EPSILON, type AdamWOptions, type Schedule, type Taught } from './adamw';
import type { Value } from './value';

export interface Descent extends Schedule {
  gradientNorm: number;
  /** The numbers of a weight or a moment, to be changed where they lie. */
  numbersOf(name: string, value: Value): Float32Array;
}

export function descend(
  taught: Taught,
  gradient: Float32Array,
  { gradientNorm, stepSize, shrink, numbersOf }: Descent,
  options: AdamWOptions,
): void {
  const [weights, means, squares] = [
    numbersOf(...taught.weight),
    numbersOf(...taught.mean),
    numbersOf(...taught.square),
  ];
  const [beta1, beta2] = betasOf(options);
  const clip = Math.min(1, options.clipNorm / gradientNorm);
  const [meanRate, squareRate] = [clip * (1 - beta1), clip * clip * (1 - beta2)];
  const kept = decays(taught) ? shrink : 1;
  for (let at = 0; at < gradient.length; at++) {
    const slope = gradient[at] as number;
    const mean = beta1 * (means[at] as number) + meanRate * slope;
    const square = beta2 * (squares[at] as number) + squareRate * slope * slope;
    means[at] = mean;
    squares[at] = square;
    weights[at] = kept * (weights[at] as number) - (stepSize * mean) / (Math.sqrt(square) + EPSILON);
  }
}
