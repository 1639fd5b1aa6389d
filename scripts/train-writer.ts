/**
 * `npm run train:writer`: remakes the writer's LoRA, first on the examples of voice and then on those of plots.
 * `--from FILE` goes on from a LoRA with the plots alone. `OUT.partial` shows how far it has got.
 */
import { readFile, rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { openRelease } from '../src/main/engine/pretrained/causal';
import { Decoder } from '../src/main/engine/pretrained/decoder';
import { defaultModelsFolder } from '../src/main/engine/pretrained/download';
import { SMOLLM, smolLm } from '../src/main/engine/pretrained/smollm';
import { continuer } from '../src/main/engine/storygen/continuing';
import { notesLine } from '../src/main/engine/storygen/format';
import { packLessons } from '../src/main/engine/storygen/lessons';
import { SHIPPED_LORA, teachLora, withLora } from '../src/main/engine/storygen/lora';
import { listOf, relate, textOfCorpus } from '../src/main/engine/storygen/relational';
import { CPU, Weights } from '../src/main/engine/tensor';
import { Random } from '../src/shared/random';
import { readAsides, readExamples, tellAside, tellExample, type Cued } from './writer/examples';

const REPORT_STEPS = 25;
/** Notes take room and teach little, so only this share of lessons opens with them. */
const NOTES_SHARE = 0.3;
const NOTED_PHOTOS = 4;
/** The model continues this many sentences, and the notes use those again and again. */
const CONTINUATIONS = 12;

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: `resources/${SHIPPED_LORA}` },
    from: { type: 'string' },
    epochs: { type: 'string', default: '6' },
    rate: { type: 'string', default: '0.002' },
    seed: { type: 'string', default: '1' },
    threads: { type: 'string' },
  },
});

const random = new Random(Number(options.seed));
const device = { ...CPU, threads: Number(options.threads) || undefined };
const { weights, vocabulary } = await openRelease(SMOLLM, defaultModelsFolder());
const decoder = await Decoder.load(smolLm(), weights, device, { capacity: 128 });
const continueAfresh = continuer({ decoder, vocabulary }, random);
const continuations: string[] = [];

async function continueFrom(sentence: string): Promise<string> {
  if (continuations.length < CONTINUATIONS) continuations.push(await continueAfresh(sentence));
  return random.pick(continuations);
}

async function notesOn(next: readonly Cued[]): Promise<number[]> {
  const list = listOf(next.slice(0, NOTED_PHOTOS).flatMap(({ features }) => features));
  const corpus = await relate(
    list,
    { alpha: 0.5, k: random.next() < NOTES_SHARE ? 3 : 0 },
    continueFrom,
    random,
  );
  return vocabulary.encode(notesLine(textOfCorpus(corpus)));
}

const save = (lora: Weights, path: string): Promise<void> => writeFile(path, lora.toSafetensors('F16'));

async function teach(start: Weights, epochs: Cued[][]): Promise<Weights> {
  const exercises = epochs
    .flatMap((epoch) => random.shuffled(epoch))
    .map((cued) => ({
      ...cued,
      prompt: vocabulary.encode(cued.cue),
      answer: vocabulary.encode(`${cued.text}\n`),
    }));
  const lessons = await packLessons(exercises, notesOn);
  let sum = 0;
  return teachLora(withLora(weights, start), device, {
    lessons,
    learningRate: Number(options.rate),
    async onStep(step, loss, snapshot) {
      sum += loss;
      if (step % REPORT_STEPS > 0) return;
      console.error(`step ${step} of ${lessons.length}: loss ${(sum / REPORT_STEPS).toFixed(3)}`);
      sum = 0;
      await save(await snapshot(), `${options.out}.partial`);
    },
  });
}

const told = (set: 'voice' | 'plots'): Cued[] =>
  readExamples(set).flatMap((example) => tellExample(example, random));
const asides = (): Cued[] => readAsides().flatMap((line) => tellAside(line, random));

const voiced = options.from
  ? Weights.fromSafetensors(await readFile(options.from))
  : await teach(Weights.random(1), [told('voice')]);
// Middles are most of a long story and a small part of the examples, so each epoch has them twice.
const middles = (): Cued[] => told('plots').filter(({ beat }) => beat === 'Middle');
const epochs = Array.from({ length: Number(options.epochs) }, () => [
  ...told('plots'),
  ...middles(),
  ...asides(),
]);
await save(await teach(voiced, epochs), options.out);
await decoder.dispose();
await rm(`${options.out}.partial`, { force: true });
