/** How long a cold command line takes to export 100 comic pages of a drawn story as a PDF. */
import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/launcher/folders.js';
import { cutIntoFrames } from '../src/shared/story/cut';
import { LOOKS } from '../src/shared/vocabulary';
import { outputOfCli } from '../tests/e2e/support/cli';
import { MACHINE } from './machine';

const FRAMES = 560;
const EXAMPLES = join(ROOT, 'resources', 'examples');

const folder = await mkdtemp(join(tmpdir(), 'panelwright-'));

const cli = (...args: string[]): Promise<string> => outputOfCli(folder, args);

const names = (await readdir(EXAMPLES)).filter((name) => name.endsWith('.txt'));
const examples = await Promise.all(names.map((name) => readFile(join(EXAMPLES, name), 'utf8')));
const texts = examples.flatMap((example) => cutIntoFrames(example));
const story = Array.from({ length: FRAMES }, (_, index) => texts[index % texts.length]);
await writeFile(join(folder, 'long.txt'), story.join('\n\n'));
await cli('draw', 'long.txt', '-o', 'long.panels');

console.log(`Exporting ${FRAMES} frames, on ${MACHINE}`);
for (const look of LOOKS) {
  const pdf = join(folder, `${look}.pdf`);
  const start = performance.now();
  await cli('export', 'long.panels', '-o', pdf, '--look', look);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const pages = /Pages: +(\d+)/.exec(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' }))?.[1];
  const megabytes = ((await stat(pdf)).size / 1e6).toFixed(1);
  console.log(`${look}: ${pages} pages in ${seconds} s, ${megabytes} MB (target 15 s for 100 pages)`);
}
await rm(folder, { recursive: true });
