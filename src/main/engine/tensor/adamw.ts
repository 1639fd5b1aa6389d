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

type Named = readonly [name: string, value: Value];

export interface Taught {
  weight: Named;
  mean: Named;
  square: Named;
  gradient: Value;
}

/** What changes from step to step. The step size carries Adam's bias correction. */
export interface Schedule {
  stepSize: number;
  shrink: number;
}

/** Starts the names of the optimiser's own inputs and state. */
export const OPTIMISER_PREFIX = 'adamw/';
export const EPSILON = 1e-8;

const STEP_SIZE = `${OPTIMISER_PREFIX}stepSize`;
const SHRINK = `${OPTIMISER_PREFIX}shrink`;

export const betasOf = ({ beta1 = 0.9, beta2 = 0.95 }: AdamWOptions): [number, number] => [beta1, beta2];

export const decays = ({ weight: [, { shape }] }: Taught): boolean => shape.length >= 2;

/** The gradient of each weight that is not frozen. */
export function taughtBy(graph: Graph, loss: Value): Taught[] {
  const weights = [...weightsBehind([loss]).values()].filter(({ source }) => !('frozen' in source));
  // In this order each gradient is taken while its operands are still in the processor's cache.
  const taught = [...backpropagate(loss, weights)].flatMap(([weight, gradient]): Taught[] => {
    if (weight.source.kind !== 'weight') return [];
    const { name } = weight.source;
    const moment = (key: string): Named => [key, graph.weight(key, weight.shape, { fill: 0 })];
    const [mean, square] = [
      moment(`${OPTIMISER_PREFIX}mean/${name}`),
      moment(`${OPTIMISER_PREFIX}square/${name}`),
    ];
    return [{ weight: [name, weight], mean, square, gradient }];
  });
  if (taught.length === 0) throw new Error('The loss depends on no weight, so there is nothing to train.');
  return taught;
}

/** As [1]. It is summed in two steps, since a GPU gives one sum to a single thread. */
function squaredLength(value: Value): Value {
  const rows = value.reshape([-1, value.shape.at(-1) ?? 1]);
  return rows.mul(rows).sum(0).sum().reshape([1]);
}

export function gradientNormOf(taught: readonly Taught[]): Value {
  return concat(
    taught.map(({ gradient }) => squaredLength(gradient)),
    0,
  )
    .sum()
    .sqrt();
}

/** Extends a graph with clipping and AdamW. Gives the next value of each weight and moment, by name. */
export function adamWUpdates(
  graph: Graph,
  taught: readonly Taught[],
  gradientNorm: Value,
  options: AdamWOptions,
): Map<string, Value> {
  const { clipNorm } = options;
  const [beta1, beta2] = betasOf(options);
  const clip = where(gradientNorm.greater(clipNorm), graph.constant([clipNorm], []).div(gradientNorm), 1);
  // Clipping is folded into this scalar, which saves a pass over every gradient.
  const meanRate = clip.mul(1 - beta1);
  const squareRate = (1 - beta2) / (1 - beta1) ** 2;
  const stepSize = graph.input(STEP_SIZE, []);
  const shrink = graph.input(SHRINK, []);

  const updates = new Map<string, Value>();
  const moved = ([name, moment]: Named, beta: number, news: Value): Value => {
    const next = moment.mul(beta).add(news);
    updates.set(name, next);
    return next;
  };
  for (const each of taught) {
    const [name, weight] = each.weight;
    const share = each.gradient.mul(meanRate);
    const mean = moved(each.mean, beta1, share);
    const square = moved(each.square, beta2, share.mul(share).mul(squareRate));
    const decayed = decays(each) ? weight.mul(shrink) : weight;
    updates.set(name, decayed.sub(mean.mul(stepSize).div(square.sqrt().add(EPSILON))));
  }
  return updates;
}

/** For a step counted from 1. */
export function scheduleOf(step: number, learningRate: number, options: AdamWOptions): Schedule {
  const [beta1, beta2] = betasOf(options);
  return {
    stepSize: (learningRate * Math.sqrt(1 - beta2 ** step)) / (1 - beta1 ** step),
    shrink: 1 - learningRate * options.weightDecay,
  };
}

export function adamWFeeds({ stepSize, shrink }: Schedule): Record<string, Float32Array> {
  return { [STEP_SIZE]: Float32Array.of(stepSize), [SHRINK]: Float32Array.of(shrink) };
}
