/** The stories' grounding, relating and non-redundancy beside the published recipe and a plain template, and the stories themselves. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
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
import { Storyteller } from '../src/main/engine/storygen/storytellers';
import { chooseSubjects } from '../src/main/engine/storygen/subjects';
import { plainSentence } from '../src/main/engine/storygen/template';
import { CPU } from '../src/main/engine/tensor';
import { openPhoto } from '../src/main/images/photo';
import { tellingSchema, TONES, type Feature, type WriterName } from '../src/shared/document/photo';
import { Random } from '../src/shared/random';

const PHOTOS = '../shared/data/photos';
/** The first photos by name were looked at while the writer was made, so they are not reported on. */
const DEVELOPMENT_PHOTOS = 11;

interface Seen {
  file: string;
  features: Feature[];
  /** The nouns of the captions that people wrote. */
  peoplesNouns: Set<string>;
}

const { values: options } = parseArgs({
  options: {
    sets: { type: 'string', default: '30' },
    writers: { type: 'string', default: 'taught,recipe,free' },
    threads: { type: 'string' },
  },
});
const surroundings = {
  modelsFolder: defaultModelsFolder(),
  resourcesFolder: 'resources',
  device: { ...CPU, threads: Number(options.threads) || undefined },
};
const nounsOf = (features: Feature[]): Set<string> => new Set(features.map(({ noun }) => headOf(noun)));

async function see(captioner: Captioner, folder: string, from: number): Promise<Seen[]> {
  const lines = readFileSync(join(PHOTOS, 'captioned/captions.jsonl'), 'utf8').trim().split('\n');
  const labels = lines.map((line) => JSON.parse(line) as { file_name: string; captions: string[] });
  const seen: Seen[] = [];
  for (const file of readdirSync(join(PHOTOS, folder))
    .filter((name) => name.endsWith('.jpg'))
    .sort()
    .slice(from)) {
    const { image } = await openPhoto(file, readFileSync(join(PHOTOS, folder, file)));
    const { caption, features } = await captioner.caption(image.bytes);
    const captions = labels.find(({ file_name }) => file_name === file)?.captions ?? [];
    seen.push({ file, features, peoplesNouns: nounsOf(captions.flatMap(featuresOf)) });
    console.log(`${file}: ${caption}`);
  }
  return seen;
}

async function tell(
  teller: Storyteller,
  writer: WriterName,
  album: Seen[],
  seed: number,
  tone = TONES[seed % TONES.length],
): Promise<string[]> {
  const photos = album.map(({ file, features }) => ({ id: file, features, kept: null, told: null }));
  const request = { photos, seed, telling: tellingSchema.parse({ writer, tone }) };
  const { title, parts } = await teller.tell(request, {
    signal: new AbortController().signal,
    progress: () => undefined,
  });
  const texts = parts.map(({ text }) => text);
  console.log([`\n## ${writer}, seed ${seed}, ${tone}: ${title}`, ...texts].join('\n'));
  return texts;
}

function scoresOf(albums: Seen[][], stories: string[][]): Record<string, number> {
  const average = (metric: (photos: ToldPhoto[]) => number, nouns: (seen: Seen) => Set<string>): number => {
    const told = albums.map((album, set) =>
      album.map((seen, at) => ({ text: stories[set]?.[at] ?? '', nouns: nouns(seen) })),
    );
    return Number(mean(told.map(metric)).toFixed(3));
  };
  const own = ({ features }: Seen): Set<string> => nounsOf(features);
  const peoples = ({ peoplesNouns }: Seen): Set<string> => peoplesNouns;
  return {
    'grounding, people’s nouns': average(grounding, peoples),
    'grounding, own features': average(grounding, own),
    'relating, own features': average(relating, own),
    'relating, people’s nouns': average(relating, peoples),
    'non-redundancy': average(nonRedundancy, own),
  };
}

if (existsSync(PHOTOS)) {
  const captioner = await Captioner.load(surroundings.modelsFolder, surroundings.device);
  const [pool, walk] = [
    await see(captioner, 'captioned', DEVELOPMENT_PHOTOS),
    await see(captioner, 'walk', 0),
  ];
  await captioner.dispose();

  const random = new Random(1);
  const albums = Array.from({ length: Number(options.sets) }, (_, set) =>
    random.shuffled(pool).slice(0, 3 + (set % 7)),
  );
  const filledIn = albums.map((album) =>
    chooseSubjects(album.map(({ features }) => features)).map(plainSentence),
  );
  const table = { template: scoresOf(albums, filledIn) };
  for (const writer of tellingSchema.shape.writer.array().parse(options.writers.split(','))) {
    const teller = await Storyteller.load(writer, surroundings);
    await tell(teller, writer, walk, 1, 'diary');
    const stories: string[][] = [];
    for (const [set, album] of albums.entries()) stories.push(await tell(teller, writer, album, set + 1));
    console.table(Object.assign(table, { [writer]: scoresOf(albums, stories) }));
    await teller.dispose();
  }
} else {
  console.log(`Stories are not measured, as ${PHOTOS} is absent.`);
}
