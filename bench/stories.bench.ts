/**
 * The stories' grounding, relating and non-redundancy beside the published recipe and a plain template, and the stories
 * themselves. `--keep FOLDER` saves the captions and stories there, and takes the captions from there on the next run.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readExamples } from '../scripts/writer/examples';
import { defaultModelsFolder } from '../src/main/engine/pretrained/download';
import { Captioner } from '../src/main/engine/storygen/captioner';
import { featuresOf } from '../src/main/engine/storygen/features';
import { headOf } from '../src/main/engine/storygen/kinds';
import {
  grounding,
  mean,
  nonRedundancy,
  relating,
  type ToldPhoto,
} from '../src/main/engine/storygen/metrics';
import { sentencesOf } from '../src/main/engine/storygen/sentences';
import { Storyteller } from '../src/main/engine/storygen/storytellers';
import { chooseSubjects } from '../src/main/engine/storygen/subjects';
import { plainSentence } from '../src/main/engine/storygen/template';
import { CPU } from '../src/main/engine/tensor';
import { openPhoto } from '../src/main/images/photo';
import { tellingSchema, TONES, type Telling } from '../src/shared/document/photo';
import { Random } from '../src/shared/random';

const PHOTOS = '../shared/data/photos';
/** The writer is tuned on the first photos by name, so they are not reported on. `--tuning` tells those instead. */
const TUNING_PHOTOS = 11;

interface Seen {
  file: string;
  caption: string;
}

interface Story {
  title: string;
  texts: string[];
}

const { values: options } = parseArgs({
  options: {
    sets: { type: 'string', default: '30' },
    writers: { type: 'string', default: 'taught,recipe' },
    threads: { type: 'string' },
    keep: { type: 'string' },
    tuning: { type: 'boolean', default: false },
  },
});
const surroundings = {
  modelsFolder: defaultModelsFolder(),
  resourcesFolder: 'resources',
  device: { ...CPU, threads: Number(options.threads) || undefined },
};

function keep(name: string, contents: unknown): void {
  if (!options.keep) return;
  mkdirSync(options.keep, { recursive: true });
  writeFileSync(join(options.keep, `${name}.json`), JSON.stringify(contents, null, 1));
}

async function see(name: string, folder: string, from: number, to?: number): Promise<Seen[]> {
  const kept = options.keep && join(options.keep, `${name}.json`);
  if (kept && existsSync(kept)) return JSON.parse(readFileSync(kept, 'utf8')) as Seen[];
  const captioner = await Captioner.load(surroundings.modelsFolder, surroundings.device);
  const files = readdirSync(join(PHOTOS, folder)).filter((file) => file.endsWith('.jpg'));
  const seen: Seen[] = [];
  for (const file of files.sort().slice(from, to)) {
    const { image } = await openPhoto(file, readFileSync(join(PHOTOS, folder, file)));
    seen.push({ file, caption: (await captioner.caption(image.bytes)).caption });
  }
  await captioner.dispose();
  keep(name, seen);
  return seen;
}

async function tell(
  teller: Storyteller,
  album: Seen[],
  seed: number,
  telling: Partial<Telling>,
): Promise<Story> {
  const photos = album.map(({ file, caption }) => ({
    id: file,
    features: featuresOf(caption),
    kept: null,
    told: null,
  }));
  const watcher = { signal: new AbortController().signal, progress: () => undefined };
  const { title, parts } = await teller.tell(
    { photos, seed, telling: tellingSchema.parse(telling) },
    watcher,
  );
  const texts = parts.map(({ text }) => text);
  console.log([`\n## ${telling.writer}, seed ${seed}, ${telling.tone}: ${title}`, ...texts].join('\n'));
  return { title, texts };
}

/** The sentences of the example stories, each as a pattern that any words in its gaps match. */
function examplePatterns(): RegExp[] {
  const passages = readExamples('plots').flatMap(({ lines }) => lines.flatMap((line) => line.passages));
  return passages
    .flatMap((passage) => sentencesOf(passage.replaceAll('{where}', '').replace(/\{\w+\}/g, 'GAP')))
    .map((sentence) => new RegExp(`^${sentence.replace(/[.?]/g, '\\$&').replaceAll('GAP', '[^,]+')}$`));
}

function scoresOf(albums: Seen[][], stories: Story[]): Record<string, string> {
  const lines = readFileSync(join(PHOTOS, 'captioned/captions.jsonl'), 'utf8').trim().split('\n');
  const labels = lines.map((line) => JSON.parse(line) as { file_name: string; captions: string[] });
  const own = ({ caption }: Seen): string[] => [caption];
  const peoples = ({ file }: Seen): string[] =>
    labels.find(({ file_name }) => file_name === file)?.captions ?? [];
  const average = (metric: (photos: ToldPhoto[]) => number, captionsOf: typeof own): string => {
    const told = albums.map((album, set) =>
      album.map((seen, at) => ({
        text: stories[set]?.texts[at] ?? '',
        nouns: new Set(
          captionsOf(seen)
            .flatMap(featuresOf)
            .map(({ noun }) => headOf(noun)),
        ),
      })),
    );
    return mean(told.map(metric)).toFixed(3);
  };
  const patterns = examplePatterns();
  const sentences = stories.flatMap(({ texts }) => texts.flatMap(sentencesOf));
  return {
    'grounding, people’s nouns': average(grounding, peoples),
    'grounding, own features': average(grounding, own),
    'relating, own features': average(relating, own),
    'relating, people’s nouns': average(relating, peoples),
    'non-redundancy': average(nonRedundancy, own),
    'worded as an example': mean(
      sentences.map((text) => Number(patterns.some((each) => each.test(text)))),
    ).toFixed(3),
  };
}

if (existsSync(PHOTOS)) {
  const pool = options.tuning
    ? await see('tuning-captions', 'captioned', 0, TUNING_PHOTOS)
    : await see('captions', 'captioned', TUNING_PHOTOS);
  const walk = options.tuning ? [] : await see('walk-captions', 'walk', 0);
  const random = new Random(1);
  const albums = Array.from({ length: Number(options.sets) }, (_, set) =>
    random.shuffled(pool).slice(0, 3 + (set % 7)),
  );
  const filledIn = albums.map((album) => ({
    title: '',
    texts: chooseSubjects(album.map(({ caption }) => featuresOf(caption))).map(plainSentence),
  }));
  const told: Record<string, Story[]> = { template: filledIn };
  for (const writer of tellingSchema.shape.writer.array().parse(options.writers.split(','))) {
    const teller = await Storyteller.load(writer, surroundings);
    if (walk.length > 0) await tell(teller, walk, 1, { writer, tone: 'diary' });
    const stories: Story[] = (told[writer] = []);
    for (const [set, album] of albums.entries())
      stories.push(await tell(teller, album, set + 1, { writer, tone: TONES[set % TONES.length] }));
    await teller.dispose();
  }
  keep('stories', { albums, told });
  console.table(
    Object.fromEntries(Object.entries(told).map(([name, stories]) => [name, scoresOf(albums, stories)])),
  );
} else {
  console.log(`Stories are not measured, as ${PHOTOS} is absent.`);
}
