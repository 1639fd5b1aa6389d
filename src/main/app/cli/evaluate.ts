import { resolve } from 'node:path';
import { UsageError, type CliCommand, type Options } from './command';
import { evaluateWorld } from './evaluate-world';
import { markdownReport } from './evaluation-report';
import { worldOption } from './worlds';

const MOST_FRAMES = 100_000;

function framesOf({ frames = '200' }: Options): number {
  if (!/^\d+$/.test(frames) || Number(frames) > MOST_FRAMES) {
    throw new UsageError(`--frames must be a whole number up to ${MOST_FRAMES}, not "${frames}".`);
  }
  return Number(frames);
}

export const evaluate: CliCommand = {
  usage: '[--data DIR]',
  summary: 'Measure how well frames show their text',
  inputs: { least: 0, most: 0 },
  options: ['world', 'ablation', 'minutes', 'data', 'weights', 'frames', 'device', 'json'],
  async run(invocation) {
    const { options, engine, watcher } = invocation;
    const world = worldOption(options.ablation ? { world: 'painted', ...options } : options);
    if (world) return evaluateWorld(world, framesOf(options), invocation);
    const data = resolve(options.data ?? '../shared/data');
    const weights = options.weights ? resolve(options.weights) : null;
    const evaluation = await engine.run('evaluate', { data, weights, frames: framesOf(options) }, watcher);
    return options.json ? JSON.stringify(evaluation, null, 2) : markdownReport(evaluation);
  },
};
