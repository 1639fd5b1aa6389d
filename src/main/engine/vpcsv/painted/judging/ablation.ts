/** The paper's four rows. They share the world's tokenizer and one set of regions, and each transformer starts from nothing. */
import type { Weights } from '../../../tensor';
import type { TextEncoder } from '../../text';
import { cardOf } from '../card';
import { stepClock, type Workshop } from '../teach/phase';
import { teachTransformer, type Groundwork, type Syllabus } from '../teach/teach';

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
    const preset = { ...syllabus.preset, ...parts, ownerMap: false, guidance: false };
    const transformer = steps ?? syllabus.seconds.transformer;
    const weights = await teachTransformer(
      { ...syllabus, preset, base: undefined, seconds: { ...syllabus.seconds, transformer } },
      groundwork,
      encoder,
      steps ? { ...workshop, clock: stepClock() } : workshop,
      { afterStep: ({ seconds }) => onStep(name, seconds / transformer) },
    );
    steps = cardOf(weights).training.transformer?.steps ?? 0;
    yield { name, weights, steps };
  }
}
