/** How the VQ-VAE is taught. */
import type { Random } from '../../../../../shared/random';
import type { Results, Trainer } from '../../../tensor';
import { range, stack } from '../batches';
import { cellsOf, type Preset } from '../presets';
import { BACKDROPS, centred, CODE_VECTORS, CODE_WIDTH, VOTES, VqVae } from '../vq-vae';
import { likelyBackdrops } from './backdrops';
import type { Phase } from './phase';

const LEARNING_RATE = 1e-3;
const MUDDLED_SHARE = 0.02;

/** Idle codes are restarted, looking `every` so many steps, `until` this share of the time. */
const RESTART = { every: 10, until: 0.6, most: 100 };

/** The steps that a code may go unchosen: few at first, when most are idle, and later enough to spare the rare ones. */
const patience = (steps: number): number => Math.min(200, 20 + steps / 20);

/** Moves idle codes onto the patches that were drawn worst. */
async function restartIdleCodes(
  trainer: Trainer,
  lastUsed: number[],
  results: Results,
  random: Random,
): Promise<void> {
  const { errors = [], encoding = [] } = results;
  const idle = range(lastUsed.length).filter(
    (code) => trainer.steps - (lastUsed[code] ?? 0) > patience(trainer.steps),
  );
  const stored = idle.length > 0 && (await trainer.weights()).tensors.get(CODE_VECTORS);
  if (!stored) return;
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

/** Those of a world that is being fine-tuned are replaced, and how it chose among them is forgotten. */
function hangBackdrops(trainer: Trainer, preset: Preset, frames: readonly Uint8Array[]): void {
  const { backdrops, width } = preset.tokenizer;
  if (backdrops === 0) return;
  const data = stack(likelyBackdrops(frames, backdrops, preset).map(({ pixels }) => pixels)).map(centred);
  trainer.assign(BACKDROPS, { shape: [backdrops, data.length / backdrops], data });
  trainer.assign(VOTES, { shape: [width, backdrops], data: new Float32Array(width * backdrops) });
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
      if (trainer.steps === 0 && !keepsCodes) hangBackdrops(trainer, preset, frames);
      const lastUsed = JSON.parse(trainer.metadata.lastUsed ?? 'null') as number[] | null;
      const used = lastUsed ?? range(preset.codes).fill(0);
      return async ({ random, rate, progress }) => {
        const feeds = {
          pixels: stack(range(batch).map(() => random.pick(frames))),
          muddled: Float32Array.from({ length: batch * cells }, () => Number(random.next() < MUDDLED_SHARE)),
        };
        const results = await trainer.step(
          '',
          (g) => new VqVae(g, preset, g.portionOf(batch)).loss(batch, keepsCodes),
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
