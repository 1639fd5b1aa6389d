/** How long drawing takes as an author meets it: from a cold command line, and from the window with the engine warm. */
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/launcher/folders.js';
import { drawnEdit, drawRequest, waitingTargets, WINDOW } from '../src/shared/document/drawing';
import type { DrawResult, DrawTarget } from '../src/shared/document/drawing';
import { applyEdit } from '../src/shared/document/edit';
import { emptyProject, type Project } from '../src/shared/document/project';
import { storyEdit } from '../src/shared/document/story';
import { cutIntoFrames } from '../src/shared/story/cut';
import { App, call } from '../tests/e2e/support/app';
import { outputOfCli } from '../tests/e2e/support/cli';
import { MACHINE } from './machine';

const RUNS = 5;

/** Run 0 is not timed: it warms the engine, or downloads the text model. */
async function report(name: string, limit: number, work: (run: number) => Promise<unknown>): Promise<void> {
  await work(0);
  const times: number[] = [];
  for (let run = 1; run <= RUNS; run++) {
    const start = performance.now();
    await work(run);
    times.push(Math.round(performance.now() - start));
  }
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms (target ${limit} ms)`);
}

const example = await readFile(join(ROOT, 'resources', 'examples', 'the-hat-thief.txt'), 'utf8');
const texts = cutIntoFrames(example).slice(0, WINDOW);

/** Every sentence differs from run to run, so that the engine has seen none of them. */
function projectFor(run: number): Project {
  const frames = texts.map((text) => ({ heading: '', text: text.replace(/([.!])/g, ` ${run + 2} times$1`) }));
  return applyEdit(emptyProject(), storyEdit(emptyProject(), { title: '', frames }));
}

const folder = await mkdtemp(join(tmpdir(), 'panelwright-'));
console.log(`Drawing, on ${MACHINE}, ${RUNS} runs each`);

await writeFile(join(folder, 'story.txt'), texts.join('\n\n'));
for (const output of ['story.panels', 'story.pdf']) {
  await report(`Five frames to ${output}, cold command line`, 4000, async () => {
    await outputOfCli(folder, ['draw', 'story.txt', '-o', output, '--force']);
  });
}

const app = await App.launch(join(folder, '.data'));
let drawn = emptyProject();

async function draw(project: Project, targets: DrawTarget[]): Promise<void> {
  const result = await call(app.page, 'runJob', { name: 'draw', request: drawRequest(project, targets) });
  drawn = applyEdit(project, drawnEdit(project, result as DrawResult));
}

await report('Five frames, warm engine', 1000, (run) => {
  const project = projectFor(run);
  return draw(project, waitingTargets(project));
});
await report('One frame regenerated', 100, (run) => {
  const last = Object.keys(drawn.frames).slice(-1);
  return draw(
    drawn,
    last.map((id) => ({ id, take: run + 1, keep: 'pins' })),
  );
});

await app.quit();
await rm(folder, { recursive: true });
