/** All that an author waits for, on a usual board and on one of ten times its size. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/launcher/folders.js';
import { loadStories } from '../src/main/engine/vpcsv/cutout/corpus/load';
import { App, untilCommitted } from '../tests/e2e/support/app';
import { outputOfCli } from '../tests/e2e/support/cli';
import { MACHINE } from './machine';

const SIZES = [20, 200];
const EXPORTS = 'panels pdf png jpg svg cbz epub html gif mp4 webm fountain csv'.split(' ');
const REPEATS = 15;

const folder = await mkdtemp(join(tmpdir(), 'panelwright-'));
const table: Record<string, Record<string, number>> = {};

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Notes the median of `runs` measurements, and the slowest. */
async function note(name: string, size: number, measure: () => Promise<number>, runs = 1): Promise<void> {
  const times: number[] = [];
  while (times.length < runs) times.push(Math.round(await measure()));
  times.sort((a, b) => a - b);
  (table[name] ??= {})[`${size} frames`] = times[runs >> 1] ?? NaN;
  if (runs > 1) (table[`${name}, slowest`] ??= {})[`${size} frames`] = times.at(-1) ?? NaN;
}

const time = (name: string, size: number, work: () => Promise<unknown>, runs = 1): Promise<void> =>
  note(name, size, () => millisecondsOf(work), runs);

/** From a click until nothing is busy and the screen shows it. Timed in the page, as Playwright's own calls take long. */
const millisecondsToSettle = (button: HTMLElement): Promise<number> =>
  new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (document.querySelector('[aria-busy=true]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { subtree: true, attributeFilter: ['aria-busy'] });
    button.click();
  });

const cli = (...args: string[]): Promise<string> => outputOfCli(folder, args);

async function timeWindow(project: string, size: number): Promise<void> {
  let app: App | undefined;
  await time('window: start and open', size, async () => {
    app = await App.launch(join(folder, `.data-${size}`), { files: [join(folder, project)] });
    await app.page.getByRole('application', { name: 'Stage' }).waitFor();
  });
  if (!app) return;
  const { page } = app;
  const regenerate = (): Promise<number> =>
    page.getByRole('button', { name: 'Regenerate', exact: true }).evaluate(millisecondsToSettle);
  await note('window: first regenerate, which starts the engine', size, regenerate);
  await note('window: regenerate and save', size, regenerate, REPEATS);
  const retitle = async (): Promise<void> => {
    await page.getByRole('textbox', { name: 'Title' }).press('x');
    await untilCommitted(page);
  };
  await time('window: an edit saved', size, retitle, REPEATS);
  await app.quit();
}

const stories = await loadStories(join(ROOT, 'resources', 'corpus', 'stories'));
const texts = stories.flatMap(({ frames }) => frames.map(({ text }) => text));
// Untimed, since a first run may download the text model and choose a device.
await writeFile(join(folder, 'first.txt'), texts[0] ?? '');
await cli('draw', 'first.txt', '-o', 'first.panels');

for (const size of SIZES) {
  const project = `${size}.panels`;
  await writeFile(join(folder, `${size}.txt`), texts.slice(0, size).join('\n\n'));
  await time('import and draw', size, () => cli('draw', `${size}.txt`, '-o', project));
  await timeWindow(project, size);
  for (const format of EXPORTS) {
    await time(`export .${format}`, size, () => cli('export', project, '-o', `out-${size}.${format}`));
  }
}

console.log(`Milliseconds, on ${MACHINE}`);
console.table(table);
await rm(folder, { recursive: true });
