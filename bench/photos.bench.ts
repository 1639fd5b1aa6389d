/** How long five photos take to become a story, from a cold start, and the memory that they need. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App } from '../tests/e2e/support/app';
import { outputOfCli } from '../tests/e2e/support/cli';
import { drop, megabytesOf, walkPhotos } from '../tests/e2e/support/photos';
import { MACHINE } from './machine';

const PHOTOS = 5;
const TARGET = 'target 15 s';

const files = (await walkPhotos()).slice(0, PHOTOS);
const folder = await mkdtemp(join(tmpdir(), 'panelwright-'));

async function seconds(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

async function tell(photos: string[]): Promise<void> {
  await outputOfCli(folder, ['tell', ...photos, '-o', 'story.pdf', '--force']);
}

// Untimed, since the first run downloads the models and keeps their int8 copies.
await tell(files.slice(0, 1));
console.log(`${PHOTOS} photos, on ${MACHINE}`);
console.log(`tell, from starting to a PDF: ${await seconds(() => tell(files))} (${TARGET})`);

const app = await App.launch(join(folder, '.data'));
const told = await seconds(async () => {
  await drop(app.page, files);
  await app.page.getByRole('button', { name: 'Write again' }).waitFor({ timeout: 0 });
});
console.log(`The window, from the drop to the last sentence: ${told} (${TARGET})`);
console.log(
  `Each process's peak memory, summed: ${await megabytesOf(app, 'peakWorkingSetSize')} MB (target 2,500 MB)`,
);
await app.quit();
await rm(folder, { recursive: true, force: true });
