/** `npm run train:writer`: remakes the writer's LoRA from the example stories. `OUT.partial` shows how far it has got. */
import { rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { openRelease } from '../src/main/engine/pretrained/causal';
import { Decoder } from '../src/main/engine/pretrained/decoder';
import { defaultModelsFolder } from '../src/main/engine/pretrained/download';
import { SMOLLM, smolLm } from '../src/main/engine/pretrained/smollm';
import { continuer } from '../src/main/engine/storygen/continuing';
import { EXAMPLES_FOLDER, inventPhotos, lessonOf, readExamples } from '../src/main/engine/storygen/examples';
import { SHIPPED_LORA, teachLora, withLora, type Lesson } from '../src/main/engine/storygen/lora';
import { listOf, relate, textOfCorpus, type Continue } from '../src/main/engine/storygen/relational';
import { CPU, Weights } from '../src/main/engine/tensor';
import { Random } from '../src/shared/random';

const REPORT_STEPS = 25;
/** Notes make a lesson longer, and teach little, so only this share of lessons has them. */
const NOTES_SHARE = 0.2;
/** The model continues this many of the notes' sentences. After that, its continuations are used again. */
const FRESH_CONTINUATIONS = 30;

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: `resources/${SHIPPED_LORA}` },
    epochs: { type: 'string', default: '4' },
    threads: { type: 'string' },
  },
});

const random = new Random(1);
const device = { ...CPU, threads: Number(options.threads) || undefined };
const { weights, vocabulary } = await openRelease(SMOLLM, defaultModelsFolder());
const examples = await readExamples(`resources/${EXAMPLES_FOLDER}`);

async function makeLessons(): Promise<Lesson[]> {
  const decoder = await Decoder.load(smolLm(), weights, device, { capacity: 128 });
  const continueAfresh = continuer({ decoder, vocabulary }, random);
  const continuations: string[] = [];
  const continueFrom: Continue = async (sentence) => {
    if (continuations.length < FRESH_CONTINUATIONS) continuations.push(await continueAfresh(sentence));
    return random.pick(continuations);
  };
  const lessons: Lesson[] = [];
  for (let epoch = 0; epoch < Number(options.epochs); epoch++) {
    for (const example of random.shuffled(examples)) {
      const photos = inventPhotos(example, random);
      const k = random.next() < NOTES_SHARE ? 3 : 0;
      const corpus = await relate(listOf(photos.flat()), { alpha: 0.5, k }, continueFrom, random);
      lessons.push(lessonOf(example, photos, textOfCorpus(corpus), random));
    }
  }
  await decoder.dispose();
  return lessons;
}

const save = (lora: Weights, path: string): Promise<void> => writeFile(path, lora.toSafetensors('F16'));

const lessons = await makeLessons();
let sum = 0;
const lora = await teachLora(withLora(weights, Weights.random(1)), vocabulary, device, {
  lessons,
  learningRate: 2e-3,
  async onStep(step, loss, snapshot) {
    sum += loss;
    if (step % REPORT_STEPS > 0) return;
    console.error(`step ${step} of ${lessons.length}: loss ${(sum / REPORT_STEPS).toFixed(3)}`);
    sum = 0;
    await save(await snapshot(), `${options.out}.partial`);
  },
});
await save(lora, options.out);
await rm(`${options.out}.partial`, { force: true });
