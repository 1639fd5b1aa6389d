/** The generator's corpus as training data, which the paper proposes: the writer's LoRA is taught further on it. */
import type { Watcher } from '../../../shared/ipc/jobs';
import type { Corpus } from '../../../shared/photos/telling';
import type { Vocabulary } from '../pretrained/causal';
import type { Device, Weights } from '../tensor';
import { LESSON_TOKENS, packLessons } from './lessons';
import { teachLora } from './lora';
import { textOf } from './relational';

/** A corpus for teaching has this many times the passages of one for a prompt. */
export const TEACHING_K_FACTOR = 16;
const EPOCHS = 2;
/** Low, so that the writer takes on the album's words and keeps its craft. */
const LEARNING_RATE = 1e-4;

/** `writer` holds SmolLM2 and its LoRA. Gives the new LoRA. */
export async function teachCorpus(
  writer: Weights,
  vocabulary: Vocabulary,
  device: Device,
  { passages }: Corpus,
  { signal, progress }: Watcher,
): Promise<Weights> {
  const prompt = vocabulary.encode('Notes:');
  const epoch = await packLessons(
    passages.map((passage) => ({
      prompt,
      answer: vocabulary.encode(` ${textOf(passage)}`).slice(0, LESSON_TOKENS - prompt.length),
    })),
  );
  const lessons = Array.from({ length: EPOCHS }, () => epoch).flat();
  return teachLora(writer, device, {
    lessons,
    learningRate: LEARNING_RATE,
    signal,
    onStep: (done) => progress({ label: 'Teaching the writer these photos', done, total: lessons.length }),
  });
}
