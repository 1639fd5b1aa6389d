/** The transformer's training batches that are timed. */
import type { Feeds, Network } from '../../src/main/engine/tensor';
import { STAGES, TEXT_WIDTH, type Codebook, type Window } from '../../src/main/engine/vpcsv/codebook';
import { CUTOUT_RECIPE } from '../../src/main/engine/vpcsv/cutout/course';
import { nameFeeds, storyFeeds, taughtFeeds } from '../../src/main/engine/vpcsv/feeds';
import { bothStages, lessonFeeds } from '../../src/main/engine/vpcsv/masking';
import { range } from '../../src/main/engine/vpcsv/painted/batches';
import { paintedCodebook } from '../../src/main/engine/vpcsv/painted/codebook';
import { cellsOf, PRESETS } from '../../src/main/engine/vpcsv/painted/presets';
import type { Sizes } from '../../src/main/engine/vpcsv/inputs';
import { lossNetwork } from '../../src/main/engine/vpcsv/training';
import type { TransformerConfig } from '../../src/main/engine/vpcsv/transformer';
import { Random } from '../../src/shared/random';

const WORDS_IN_A_FRAME = 32;

export interface Batch {
  name: string;
  codebook: Codebook;
  config: TransformerConfig;
  sizes: Sizes;
  frames: number;
  /** Steps in a round, so that one lasts about a second. */
  steps: number;
}

/** As large as the preset's own. */
function painted(name: 'quick' | 'full', steps: number): Batch {
  const preset = PRESETS[name];
  const { together: frames, transformer: config } = preset;
  const windows = preset.batchSize / (frames * cellsOf(preset));
  const sizes = {
    windows,
    words: frames * WORDS_IN_A_FRAME,
    tokens: frames * cellsOf(preset),
    passes: 1,
    wholeFrames: frames,
  };
  return {
    name: `the ${name} painted world`,
    codebook: paintedCodebook(preset),
    config,
    sizes,
    frames,
    steps,
  };
}

export const PAINTED = [painted('quick', 10), painted('full', 1)];
export const CUT_OUT: Batch = {
  ...CUTOUT_RECIPE,
  name: 'the cut-out world',
  sizes: { windows: 15, words: 128, tokens: 40, passes: STAGES.length },
  frames: 4,
  steps: 6,
};

/** The time of a step does not depend on what the windows hold, so they are made up. */
export async function feedsOf({ codebook, sizes, frames }: Batch): Promise<Feeds> {
  const random = new Random(1);
  const vector = (): Float32Array => new Float32Array(TEXT_WIDTH).map(() => 0.05 * random.normal());
  const values = (): Record<string, number> =>
    Object.fromEntries(codebook.fields.map(({ name, size }) => [name, random.int(size)]));
  const windows = range(sizes.windows).map((): Window =>
    range(frames).map(() => ({
      words: range(sizes.words / frames).map((at) => ({
        state: vector(),
        meaning: vector(),
        flags: [0],
        ties: [[String(at)]],
      })),
      tokens: range(sizes.tokens / frames).map((seat) => ({
        stage: 'completion',
        seat,
        track: String(seat),
        flags: [random.int(codebook.tokenFlags)],
        values: values(),
        previous: values(),
      })),
      expected: [1, 2, 3],
    })),
  );
  return {
    ...(await nameFeeds(codebook, () => Promise.resolve(vector()))),
    ...taughtFeeds(codebook, () => true),
    ...storyFeeds(codebook, windows, sizes),
    ...lessonFeeds(codebook, windows, sizes, random, (...given) => bothStages(...given).slice(-sizes.passes)),
  };
}

export const networkOf = (batch: Batch): Network => lossNetwork({ ...batch, dropout: 0 }, batch.sizes);
