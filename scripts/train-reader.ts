/** Remakes the weights by which the reader settles pronouns, speakers and its cast. */
import { writeFile } from 'node:fs/promises';
import { learnWeights } from '../src/main/engine/reading/learning/learn';
import { loadStories } from '../src/main/engine/vpcsv/cutout/corpus/load';

const weights = learnWeights(await loadStories('resources/corpus/stories'));
await writeFile('src/main/engine/reading/judge/weights.generated.json', `${JSON.stringify(weights)}\n`);
