/** The paper's four rows. They share one tokenizer and one set of regions, and everything starts from nothing. */
import type { Weights } from '../../../tensor';
import type { TextEncoder } from '../../text';
import { cardOf } from '../card';
import { PRESETS, type Preset } from '../presets';
import { stepClock, type Workshop } from '../teach/phase';
import { teachTransformer, type Groundwork, type Syllabus } from '../teach/teach';

/** The paper's frames, codes and decoding, with a transformer that a CPU can teach in minutes. */
export const ABLATION_PRESET: Preset = {
  ...PRESETS.paper,
  transformer: PRESETS.quick.transformer,
  scopes: ['local', 'local', 'strided', 'frame'],
  together: 1,
  dropout: 0,
  batchSize: 1024,
  learningRate: PRESETS.quick.learningRate,
};

const ROWS = {
  'One stage': { planning: false, alignment: false },
  '+ planning': { planning: true, alignment: false },
  '+ alignment': { planning: false, alignment: true },
  'Both (VP-CSV)': { planning: true, alignment: true },
};

/** The first row is taught for the syllabus's time. The rest take as many steps, of as many tokens. */
export async function* ablationRows(
  syllabus: Syllabus,
  groundwork: Groundwork,
  encoder: TextEncoder,
  workshop: Workshop,
  onStep: (row: string, share: number) => void,
): AsyncGenerator<{ name: string; weights: Weights; steps: number }> {
  let steps: number | undefined;
  for (const [name, parts] of Object.entries(ROWS)) {
    const preset = { ...syllabus.preset, ...parts };
    const transformer = steps ?? syllabus.seconds.transformer;
    const weights = await teachTransformer(
      { ...syllabus, preset, seconds: { ...syllabus.seconds, transformer } },
      groundwork,
      encoder,
      steps ? { ...workshop, clock: stepClock() } : workshop,
      { afterStep: ({ seconds }) => onStep(name, seconds / transformer) },
    );
    steps = cardOf(weights).training.transformer?.steps ?? 0;
    yield { name, weights, steps };
  }
}
