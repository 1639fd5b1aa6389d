/** 95% confidence intervals over the test stories, since the frames of one story are not independent. */
import { Random } from '../../../../shared/random';
import type { Estimate } from '../../../../shared/teaching/evaluation';
import { mean, sum } from './labels';

const RESAMPLES = 400;

/** Percentile bootstrap. A resample that the metric is not defined on is left out. */
export function bootstrap<Story>(
  stories: readonly Story[],
  metric: (stories: readonly Story[]) => number,
): Estimate {
  if (stories.length < 2) return { value: metric(stories), low: NaN, high: NaN };
  const random = new Random(1);
  const values = Array.from({ length: RESAMPLES }, () => metric(stories.map(() => random.pick(stories))))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const at = (share: number): number => values[Math.round(share * (values.length - 1))] ?? NaN;
  return { value: metric(stories), low: at(0.025), high: at(0.975) };
}

const GROUPS = 6;
/** Student's t for 95%, by degrees of freedom. */
const T = [NaN, 12.706, 4.303, 3.182, 2.776, 2.571];

/** Leaves out a sixth of the stories at a time: for a metric that is slow, or that repeated stories would bias. */
export function jackknife<Story>(
  stories: readonly Story[],
  metric: (stories: readonly Story[]) => number,
): Estimate {
  const value = metric(stories);
  const groups = Math.min(GROUPS, stories.length);
  if (groups < 2) return { value, low: NaN, high: NaN };
  const values = Array.from({ length: groups }, (_, group) =>
    metric(stories.filter((_, index) => index % groups !== group)),
  );
  const centre = mean(values);
  const margin =
    (T[groups - 1] ?? NaN) *
    Math.sqrt(((groups - 1) / groups) * sum(values.map((each) => (each - centre) ** 2)));
  return { value, low: value - margin, high: value + margin };
}
