/** `evaluate --world`: a painted world's scores, or the ablation's. */
import { resolve } from 'node:path';
import {
  PUBLISHED_METRICS,
  STAGED_METRICS,
  type Estimate,
  type WorldEvaluation,
} from '../../../shared/teaching/evaluation';
import { counted } from '../../../shared/words';
import type { StoredWorld } from '../../project/worlds';
import type { Invocation } from './command';
import { markdownTable } from './evaluation-report';
import { minutesOf } from './worlds';

const ABLATION_MINUTES = 10;

function cell(estimate?: Estimate): string {
  if (!estimate || Number.isNaN(estimate.value)) return '';
  const { value, low, high } = estimate;
  return Number.isNaN(low) ? value.toFixed(3) : `${value.toFixed(3)} (${low.toFixed(2)}–${high.toFixed(2)})`;
}

function markdown({ rows, stories, frames, features, regionOverlap, steps }: WorldEvaluation): string {
  const metrics = Object.entries({ ...PUBLISHED_METRICS, ...STAGED_METRICS }) as [
    keyof (typeof rows)[number]['scores'],
    string,
  ][];
  const lines = metrics.map(([metric, label]) => [label, ...rows.map(({ scores }) => cell(scores[metric]))]);
  const sample =
    stories > 1
      ? `${stories} stories, with 95% intervals over the stories`
      : 'one story, which gives no intervals';
  return [
    markdownTable(
      ['', ...rows.map(({ name }) => name)],
      lines.filter((line) => line.slice(1).some(Boolean)),
    ),
    `${counted(frames, 'held-out frame')} in ${sample}. Features: ${features}.`,
    ...(regionOverlap ? [`Grad-CAM regions against the true masks: IoU ${cell(regionOverlap)}.`] : []),
    ...(steps ? [`Each row was taught for ${steps} steps.`] : []),
  ].join('\n\n');
}

/** The world's own scores, or the full method's, as plain numbers before the whole evaluation. */
function json(evaluation: WorldEvaluation): string {
  const { scores = {} } = evaluation.rows.at(evaluation.steps ? -2 : 0) ?? {};
  const values = Object.entries<Estimate>(scores).map(([metric, { value }]) => [metric, value]);
  return JSON.stringify({ ...Object.fromEntries(values), ...evaluation }, null, 2);
}

export async function evaluateWorld(
  { world, weights }: StoredWorld,
  frames: number,
  { options, engine, watcher }: Invocation,
): Promise<string> {
  const folder = options.data ? resolve(options.data) : null;
  const ablation = options.ablation ? minutesOf(options, ABLATION_MINUTES) : null;
  const request = {
    world,
    weights,
    folder,
    frames: Math.max(1, frames),
    ablation,
  };
  return (options.json ? json : markdown)(await engine.run('evaluateWorld', request, watcher));
}
