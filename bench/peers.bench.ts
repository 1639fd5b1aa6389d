/**
 * Times Panelwright beside PyTorch and llama.cpp, turn and turn about, on the same weights, inputs and threads.
 * `npm run bench -- peers --rows=caption,rate` runs some rows alone.
 */
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { CPU } from '../src/main/engine/tensor';
import { CLOCKS, type Setting } from './peers/compare';
import { lora } from './peers/lora';
import { painting } from './peers/painting';
import { caption, story } from './peers/photos';
import { tokenizer } from './peers/tokenizer';
import { rate, transformer } from './peers/training';
import { llama, perplexity, writing } from './peers/writing';

const ROWS = { caption, writing, llama, perplexity, story, transformer, lora, tokenizer, painting, rate };
const NAMES = Object.keys(ROWS) as (keyof typeof ROWS)[];

const { values } = parseArgs({
  options: {
    rows: { type: 'string', default: NAMES.join() },
    threads: { type: 'string', default: String(Math.min(availableParallelism(), 8)) },
    rounds: { type: 'string', default: '5' },
    clock: { type: 'string', default: 'wall' },
  },
});
const count = z.coerce.number().int().positive();
const setting: Setting = {
  device: { ...CPU, threads: count.parse(values.threads) },
  rounds: count.parse(values.rounds),
  clock: z.enum(CLOCKS).parse(values.clock),
  folder: await mkdtemp(join(tmpdir(), 'panelwright-')),
};

console.log(
  `Beside the peers, on ${setting.device.threads} threads of ${cpus()[0]?.model}, by ${setting.clock} time\n`,
);
console.log('| Work | Ours | Peer | Ratio: median (least to most) | Target |\n| - | - | - | - | - |');
try {
  for (const name of z.enum(NAMES).array().parse(values.rows.split(','))) await ROWS[name](setting);
} finally {
  await rm(setting.folder, { recursive: true });
}
