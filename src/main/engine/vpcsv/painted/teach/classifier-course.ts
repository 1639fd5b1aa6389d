/** How a classifier is taught: the world's own, and the judges that score it. */
import type { Graph, Value } from '../../../tensor';
import { range, stack } from '../batches';
import { classifierLoss, type Sight } from '../classifier';
import type { Phase } from './phase';

const BATCH = 16;
const LEARNING_RATE = 1e-2;

export interface Labelled {
  features: Float32Array;
  /** The labels that apply. */
  labels: readonly number[];
}

export function classifierCourse(
  sight: Sight,
  labels: number,
  frames: readonly Labelled[],
): Pick<Phase, 'optimiser' | 'begin'> {
  const network = (g: Graph): Record<string, Value> => ({ loss: classifierLoss(g, sight, BATCH, labels) });
  return {
    optimiser: { weightDecay: 0.1, clipNorm: 1 },
    begin:
      (trainer) =>
      async ({ random, rate }) => {
        const batch = range(BATCH).map(() => random.pick(frames));
        const feeds = {
          features: stack(batch.map(({ features }) => features)),
          labels: stack(
            batch.map((frame) => range(labels).map((label) => Number(frame.labels.includes(label)))),
          ),
        };
        return (await trainer.step('', network, feeds, LEARNING_RATE * rate)).loss?.[0] ?? NaN;
      },
  };
}
