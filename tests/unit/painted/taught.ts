import { Weights } from '../../../src/main/engine/tensor';
import { cellsOf, type Preset } from '../../../src/main/engine/vpcsv/painted/presets';
import { renderStories, type RenderedFrame } from '../../../src/main/engine/vpcsv/painted/rendered/stories';
import { examplesOf } from '../../../src/main/engine/vpcsv/painted/teach/examples';
import { runPhase, type Workshop } from '../../../src/main/engine/vpcsv/painted/teach/phase';
import {
  teachTransformer,
  type Groundwork,
  type Observer,
  type Syllabus,
} from '../../../src/main/engine/vpcsv/painted/teach/teach';
import { tokenizerCourse } from '../../../src/main/engine/vpcsv/painted/teach/tokenizer-course';
import { Tokenizer } from '../../../src/main/engine/vpcsv/painted/tokenizer';
import { blocks, device, toyEncoder, workshop } from './support';

export const CAST = ['Ruby', 'Sky'];

/** The preset's own method, heads and patches, with networks small enough for a test. */
export function narrowed(preset: Preset, more: Partial<Preset> = {}): Preset {
  return {
    ...preset,
    columns: 8,
    rows: 4,
    codes: 16,
    tokenizer: { width: 24, blocks: 1, backdrops: Math.min(3, preset.tokenizer.backdrops) },
    transformer: { width: 8 * preset.scopes.length, textLayers: 1, tokenLayers: 2 },
    batchSize: 128,
    learningRate: 5e-3,
    ...more,
  };
}

/** Teaches on the true masks, so that no ResNet is needed. */
export async function taught(
  preset: Preset,
  steps: number,
  place: Workshop = workshop(),
  observer: Observer = {},
): Promise<{ weights: Weights; frames: RenderedFrame[]; syllabus: Syllabus; groundwork: Groundwork }> {
  const frames = renderStories(blocks(preset), preset, { stories: 4, seed: 'test' });
  const course = tokenizerCourse(
    preset,
    frames.map(({ pixels }) => pixels),
  );
  const tokenizer = await runPhase(
    { name: 'tokenizer', seconds: 20, initial: Weights.random(1), ...course },
    place,
  );
  const heats = frames.map(({ figures, masks }) =>
    figures.map(({ character }) => ({
      character,
      heat: Array.from({ length: cellsOf(preset) }, (_, cell) => Number(masks[character].includes(cell))),
    })),
  );
  const syllabus = {
    preset,
    cast: CAST,
    frames,
    staged: null,
    gamma: 0.5,
    seconds: { classifier: 0, tokenizer: 0, transformer: steps },
  };
  const examples = await examplesOf(syllabus, heats, await Tokenizer.of(preset, tokenizer, device), place);
  const groundwork = { classifier: Weights.random(1), tokenizer, examples };
  const weights = await teachTransformer(syllabus, groundwork, toyEncoder, place, observer);
  return { weights, frames, syllabus, groundwork };
}
