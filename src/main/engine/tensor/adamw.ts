import { concat, linear, where } from './functions';
import { backpropagate } from './gradients';
import { weightsBehind } from './order';
import type { Graph } from './graph';
import type { Value } from './value';

export interface AdamWOptions {
  /** Applies to matrices only, so gains and biases do not shrink. */
  weightDecay: number;
  /** Gradients are scaled down together when their norm passes this. */
  clipNorm: number;
  beta1?: number;
  beta2?: number;
}

export interface AdamWStep {
  gradientNorm: Value;
  /** The next value of each weight and moment that changes, by name. */
  updates: Map<string, Value>;
}

/** Starts the names of the optimiser's own inputs and state. */
export const OPTIMISER_PREFIX = 'adamw/';

const EPSILON = 1e-8;
const DEFAULT_BETAS = { beta1: 0.9, beta2: 0.95 };
const STEP_SIZE = `${OPTIMISER_PREFIX}stepSize`;
const SHRINK = `${OPTIMISER_PREFIX}shrink`;

/** Extends a graph from its loss to the next weights and moments: backward pass, clipping and AdamW. */
export function adamWStep(graph: Graph, loss: Value, options: AdamWOptions): AdamWStep {
  const { beta1 = DEFAULT_BETAS.beta1, beta2 = DEFAULT_BETAS.beta2, clipNorm } = options;
  const weights = [...weightsBehind([loss]).values()].filter(({ source }) => !('frozen' in source));
  // In this order each gradient is taken while its operands are still in the processor's cache.
  const taught = [...backpropagate(loss, weights)].flatMap(([weight, gradient]) =>
    weight.source.kind === 'weight' ? [{ name: weight.source.name, weight, gradient }] : [],
  );
  if (taught.length === 0) throw new Error('The loss depends on no weight, so there is nothing to train.');

  const gradientNorm = concat(
    taught.map(({ gradient }) => squaredLength(gradient)),
    0,
  )
    .sum()
    .sqrt();
  const clip = where(gradientNorm.greater(clipNorm), graph.constant([clipNorm], []).div(gradientNorm), 1);
  // Clipping is folded into this scalar, which saves a pass over every gradient.
  const meanRate = clip.mul(1 - beta1);
  const squareRate = (1 - beta2) / (1 - beta1) ** 2;
  const stepSize = graph.input(STEP_SIZE, []);
  const shrink = graph.input(SHRINK, []);

  const updates = new Map<string, Value>();
  for (const { name, weight, gradient } of taught) {
    const moment = (kind: string, beta: number, news: Value): Value => {
      const key = `${OPTIMISER_PREFIX}${kind}/${name}`;
      const next = graph.weight(key, weight.shape, { fill: 0 }).mul(beta).add(news);
      updates.set(key, next);
      return next;
    };
    const share = gradient.mul(meanRate);
    const mean = moment('mean', beta1, share);
    const square = moment('square', beta2, share.mul(share).mul(squareRate));
    const decayed = weight.shape.length >= 2 ? weight.mul(shrink) : weight;
    updates.set(name, decayed.sub(mean.mul(stepSize).div(square.sqrt().add(EPSILON))));
  }
  return { gradientNorm, updates };
}

/** As [1, 1]. A product reads the numbers once, and writes no squares. */
function squaredLength(value: Value): Value {
  const row = value.reshape([1, -1]);
  return linear(row, row);
}

/** The optimiser's inputs for a step, counted from 1. The step size carries Adam's bias correction. */
export function adamWFeeds(
  step: number,
  learningRate: number,
  options: AdamWOptions,
): Record<string, Float32Array> {
  const { beta1 = DEFAULT_BETAS.beta1, beta2 = DEFAULT_BETAS.beta2, weightDecay } = options;
  return {
    [STEP_SIZE]: Float32Array.of((learningRate * Math.sqrt(1 - beta2 ** step)) / (1 - beta1 ** step)),
    [SHRINK]: Float32Array.of(1 - learningRate * weightDecay),
  };
}
