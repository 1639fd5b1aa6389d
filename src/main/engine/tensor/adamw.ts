import { concat, where } from './functions';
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
  const weights = new Map([...weightsBehind([loss])].filter(([, { source }]) => !('frozen' in source)));
  const gradients = backpropagate(loss, [...weights.values()]);
  const taught = [...weights].flatMap(([name, weight]) => {
    const gradient = gradients.get(weight);
    return gradient ? [{ name, weight, gradient, squared: gradient.mul(gradient) }] : [];
  });
  if (taught.length === 0) throw new Error('The loss depends on no weight, so there is nothing to train.');

  const gradientNorm = concat(
    taught.map(({ squared }) => squared.sum().reshape([1])),
    0,
  )
    .sum()
    .sqrt();
  const clip = where(gradientNorm.greater(clipNorm), graph.constant([clipNorm], []).div(gradientNorm), 1);
  // Clipping is folded into these two scalars, which saves a pass over every gradient.
  const meanRate = clip.mul(1 - beta1);
  const squareRate = clip.mul(clip).mul(1 - beta2);
  const stepSize = graph.input(STEP_SIZE, []);
  const shrink = graph.input(SHRINK, []);

  const updates = new Map<string, Value>();
  for (const { name, weight, gradient, squared } of taught) {
    const moment = (kind: string, beta: number, news: Value): Value => {
      const key = `${OPTIMISER_PREFIX}${kind}/${name}`;
      const next = graph.weight(key, weight.shape, { fill: 0 }).mul(beta).add(news);
      updates.set(key, next);
      return next;
    };
    const mean = moment('mean', beta1, gradient.mul(meanRate));
    const square = moment('square', beta2, squared.mul(squareRate));
    const decayed = weight.shape.length >= 2 ? weight.mul(shrink) : weight;
    updates.set(name, decayed.sub(mean.mul(stepSize).div(square.sqrt().add(EPSILON))));
  }
  return { gradientNorm, updates };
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
