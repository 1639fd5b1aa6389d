/** How the Board tab holds up with 1,000 frames: opening, typing, dragging, scrolling and memory. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { ROOT } from '../scripts/launcher/folders.js';
import { applyEdit } from '../src/shared/document/edit';
import { framesInOrder, type Project } from '../src/shared/document/project';
import { insertFrames } from '../src/shared/edits/frames';
import { stagingIn } from '../src/shared/edits/setting';
import { Random } from '../src/shared/random';
import { EXPRESSIONS, PLACES, POSES } from '../src/shared/vocabulary';
import { createProjectFile, ProjectFile } from '../src/main/project/project-file';
import { App } from '../tests/e2e/support/app';
import { outputOfCli } from '../tests/e2e/support/cli';
import { MACHINE } from './machine';

const FRAMES = 1000;
const FRAMES_IN_A_SCENE = 8;
const TICKS = 180;
const SCROLL_PIXELS_A_TICK = 25;

/** The example's frames over and over, each acted differently so that no picture is like another. */
function lengthened(project: Project): Project {
  const drawn = framesInOrder(project);
  const random = new Random(1);
  const added = Array.from({ length: FRAMES - drawn.length }, (_, index) => {
    const source = random.pick(drawn);
    const { id, ...frame } = source;
    const place = PLACES[Math.floor(index / FRAMES_IN_A_SCENE) % PLACES.length] ?? 'park';
    const figures = stagingIn(source).figures.map((figure) => ({
      ...figure,
      pose: random.pick(POSES),
      expression: random.pick(EXPRESSIONS),
    }));
    return { ...frame, staging: { ...stagingIn(source), place, figures } };
  });
  return applyEdit(project, insertFrames(project, drawn.length, added));
}

function report(name: string, times: number[], target: string): void {
  const at = (share: number): string =>
    (times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? 0).toFixed(1);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms (target ${target})`);
}

/** From each key going down to the end of the next paint. */
async function keystrokes(page: Page, text: string): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const found: number[] = [];
    addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => found.push(performance.now() - timeStamp))),
    );
    return found;
  });
  await page.keyboard.type(text, { delay: 120 });
  return times.jsonValue();
}

/** The time between paints while something moves at every one: a scroll, or with no axis the pointer. */
function ticks(target: Locator, axis?: 'left' | 'top'): Promise<number[]> {
  return target.evaluate(
    async (element, { side, count, pixels }) => {
      const { x, y } = element.getBoundingClientRect();
      const times: number[] = [];
      if (!side)
        element.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, clientX: x, clientY: y }));
      for (let last = await new Promise(requestAnimationFrame); times.length < count;) {
        const clientX = x + 80 * Math.sin(times.length / 10);
        if (side) element.scrollBy({ [side]: pixels });
        else element.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, clientX, clientY: y }));
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      dispatchEvent(new PointerEvent('pointerup'));
      return times;
    },
    { side: axis, count: TICKS, pixels: SCROLL_PIXELS_A_TICK },
  );
}

const folder = await mkdtemp(join(tmpdir(), 'panelwright-'));
const example = join(ROOT, 'resources', 'examples', 'the-hat-thief.txt');
await outputOfCli(folder, ['draw', example, '-o', 'short.panels']);
const short = new ProjectFile(join(folder, 'short.panels'));
const path = join(folder, 'long.panels');
createProjectFile(path, { project: lengthened(short.project), image: () => undefined });
short.close();
console.log(`A board of ${FRAMES} frames, on ${MACHINE}`);

const start = performance.now();
const app = await App.launch(join(folder, '.data'), { files: [path] });
const { page } = app;
const stage = page.getByRole('application', { name: 'Stage' });
await stage.waitFor();
console.log(`Starting and opening: ${Math.round(performance.now() - start)} ms (target 2000 ms)`);

const SMOOTH = '16.7 ms';
await page.getByRole('textbox', { name: 'Frame 1 text' }).press('ControlOrMeta+End');
report('A keystroke', await keystrokes(page, ' Mia ran ahead to look for shells by the water.'), '30 ms');
await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
report('Dragging a figure', await ticks(stage.getByRole('button', { name: /^Mia/ }).locator('span')), SMOOTH);
report('Scrolling the story', await ticks(page.locator('[data-story] > div'), 'top'), SMOOTH);
report('Scrolling the filmstrip', await ticks(page.getByRole('listbox'), 'left'), SMOOTH);

const kilobytes = await app.electron.evaluate((electron) =>
  electron.app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0),
);
console.log(`Memory, summed over all processes: ${Math.round(kilobytes / 1024)} MB (target 1024 MB)`);
await app.quit();
await rm(folder, { recursive: true, force: true });
