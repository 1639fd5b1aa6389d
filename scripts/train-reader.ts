/** Remakes the weights by which the reader settles pronouns, speakers and its cast. */
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { learnWeights } from '../src/main/engine/reading/learning/learn';
import { parseNoted } from '../src/main/engine/reading/learning/noted';

const FOLDER = 'resources/corpus/stories';
const WEIGHTS = 'src/main/engine/reading/judge/weights.generated.json';

const names = (await readdir(FOLDER)).sort();
const files = await Promise.all(
  names.map(async (name) => parseNoted(await readFile(join(FOLDER, name), 'utf8'), name)),
);
await writeFile(WEIGHTS, `${JSON.stringify(learnWeights(files.flat()))}\n`);
