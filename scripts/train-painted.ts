/**
 * `npm run script -- scripts/train-painted.ts [--minutes N] [--from starter] [--keep-codes] [--seed N]`: remakes the
 * starter world, or teaches it further, on the frames of that seed. Run it again to resume.
 */
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { defaultModelsFolder } from '../src/main/engine/pretrained/download';
import { Devices } from '../src/main/engine/tensor';
import { STARTER_WEIGHTS } from '../src/main/engine/vpcsv/painted/loading';
import { teach } from '../src/main/engine/vpcsv/painted/teach/job';
import { ProgressLine } from '../src/main/app/cli/progress';
import { STARTER_CAST, STARTER_WORLD } from '../src/shared/teaching/starter';
import { teachRequestSchema } from '../src/shared/teaching/teaching';

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: `resources/${STARTER_WEIGHTS}` },
    minutes: { type: 'string', default: '60' },
    from: { type: 'string', default: 'nothing' },
    'keep-codes': { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
  },
});

const line = new ProgressLine();
const { weights, scores } = await teach(
  teachRequestSchema.parse({
    source: { characters: STARTER_CAST },
    name: STARTER_WORLD.name,
    minutes: Number(options.minutes),
    base: options.from,
    keepsCodes: options['keep-codes'],
    seed: Number(options.seed),
  }),
  {
    signal: new AbortController().signal,
    progress: (report) => line.show(report),
    device: (model) => new Devices('auto').deviceFor(model),
    modelsFolder: defaultModelsFolder(),
    resourcesFolder: 'resources',
  },
);
line.clear();
await writeFile(options.out, weights);
console.log(scores);
