/** `npm run train`: remakes the cut-out world's weights. Run it again to resume. */
import { rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { defaultModelsFolder } from '../src/main/engine/pretrained/download';
import { MiniLm } from '../src/main/engine/pretrained/minilm';
import { Devices } from '../src/main/engine/tensor';
import { remakeWeights } from '../src/main/engine/vpcsv/cutout/remake';
import { SHIPPED_WEIGHTS } from '../src/main/engine/vpcsv/cutout/world';
import { remembering } from '../src/main/engine/vpcsv/text';
import { PLACES, POSES } from '../src/shared/vocabulary';

const REPORT_STEPS = 100;

const { values: options } = parseArgs({
  options: {
    out: { type: 'string', default: `resources/${SHIPPED_WEIGHTS}` },
    steps: { type: 'string', default: '8000' },
    withhold: { type: 'string', default: '' },
  },
});

const indicesIn = (list: readonly string[]): number[] =>
  list.flatMap((name, index) => (options.withhold.split(',').includes(name) ? [index] : []));

const checkpoint = `${options.out}.checkpoint`;
const sums = new Map<string, number>();

const weights = await remakeWeights({
  corpus: 'resources/corpus',
  checkpoint,
  steps: Number(options.steps),
  withheld: { pose: indicesIn(POSES), place: indicesIn(PLACES) },
  encoder: remembering(await MiniLm.load(defaultModelsFolder())),
  device: await new Devices('auto').deviceFor('learning'),
  onStep({ step, losses }) {
    for (const [name, loss] of Object.entries(losses)) sums.set(name, (sums.get(name) ?? 0) + loss);
    if (step % REPORT_STEPS > 0) return;
    console.error(
      `step ${step}`,
      ...[...sums].map(([name, sum]) => `${name} ${(sum / REPORT_STEPS).toFixed(3)}`),
    );
    sums.clear();
  },
});
await writeFile(options.out, weights.toSafetensors('F16'));
await rm(checkpoint, { force: true });
