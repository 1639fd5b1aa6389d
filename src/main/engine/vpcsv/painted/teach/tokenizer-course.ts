/** How the VQ-VAE is taught. */
import type { Random } from '../../../../../shared/random';
import type { Results, Trainer } from '../../../tensor';
import { range, stack } from '../batches';
import { cellsOf, type Preset } from '../presets';
import { CODE_VECTORS, CODE_WIDTH, VqVae } from '../tokenizer';
import type { Phase } from './phase';

const LEARNING_RATE = 2e-3;
const MUDDLED_SHARE = 0.02;

/** A code that no patch chose for `idle` steps is restarted, looking `every` so often, `until` this share of the time. */
const RESTART = { idle: 120, every: 20, until: 0.6, most: 48 };

/** Moves idle codes onto the patches that were drawn worst. */
async function restartIdleCodes(
  trainer: Trainer,
  lastUsed: number[],
  results: Results,
  random: Random,
): Promise<void> {
  const { errors = [], encoding = [] } = results;
  const idle = range(lastUsed.length).filter((code) => trainer.steps - (lastUsed[code] ?? 0) > RESTART.idle);
  const stored = (await trainer.weights()).tensors.get(CODE_VECTORS);
  if (!stored || idle.length === 0) return;
  const data = stored.data.slice();
  const worst = range(errors.length).sort((a, b) => (errors[b] ?? 0) - (errors[a] ?? 0));
  const patches = random.shuffled(worst.slice(0, 3 * RESTART.most));
  for (const [index, code] of idle.slice(0, Math.min(RESTART.most, patches.length)).entries()) {
    const start = (patches[index] ?? 0) * CODE_WIDTH;
    // Equal patches must not give equal codes, of which both would be nearest.
    const nearby = range(CODE_WIDTH).map((axis) => (encoding[start + axis] ?? 0) + 0.005 * random.normal());
    data.set(nearby, code * CODE_WIDTH);
    lastUsed[code] = trainer.steps;
  }
  trainer.assign(CODE_VECTORS, { shape: stored.shape, data });
}

export function tokenizerCourse(
  preset: Preset,
  frames: readonly Uint8Array[],
  keepsCodes = false,
): Pick<Phase, 'optimiser' | 'begin'> {
  const cells = cellsOf(preset);
  const batch = Math.ceil((preset.batchSize * 2) / 3 / cells);
  return {
    optimiser: { weightDecay: 0.01, clipNorm: 0.1, beta2: 0.98 },
    begin: (trainer) => {
      const lastUsed = JSON.parse(trainer.metadata.lastUsed ?? 'null') as number[] | null;
      const used = lastUsed ?? range(preset.codes).fill(0);
      return async ({ random, rate, progress }) => {
        const feeds = {
          pixels: stack(range(batch).map(() => random.pick(frames))),
          muddled: Float32Array.from({ length: batch * cells }, () => Number(random.next() < MUDDLED_SHARE)),
        };
        const results = await trainer.step(
          '',
          (g) => new VqVae(g, preset, batch).loss(keepsCodes),
          feeds,
          LEARNING_RATE * rate,
        );
        for (const code of results.indices ?? []) used[code] = trainer.steps;
        if (!keepsCodes && progress < RESTART.until && trainer.steps % RESTART.every === 0) {
          await restartIdleCodes(trainer, used, results, random);
        }
        trainer.metadata.lastUsed = JSON.stringify(used);
        return results.reconstruction?.[0] ?? NaN;
      };
    },
  };
}
