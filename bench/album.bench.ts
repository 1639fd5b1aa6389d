/** 200 photos of 12 megapixels come into the window: its memory and its pauses, and then their story, stopped part-way. */
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { featuresOf } from '../src/main/engine/storygen/features';
import { openImage } from '../src/main/images';
import { framesInOrder, type Project } from '../src/shared/document/project';
import { changePhoto } from '../src/shared/edits/photos';
import { App, call, untilCommitted } from '../tests/e2e/support/app';
import { drop, megabytesOf, walkPhotos } from '../tests/e2e/support/photos';
import { MACHINE } from './machine';

const PHOTOS = 200;
const SIZE = { width: 4000, height: 3000 };
const MEMORY_EVERY = 25;
const PARTS_BEFORE_STOP = 12;
/** The album is captioned with these after its first few photos, since the rest would take minutes and show nothing new. */
const CAPTIONS = [
  'A stone bridge.',
  'A red tractor in a field.',
  'A goat.',
  'A fountain in a square.',
  'A bell tower.',
];
const PATIENTLY = { timeout: 0 };

const folder = await mkdtemp(join(tmpdir(), 'panelwright-'));
const album = join(folder, 'album');
await mkdir(album);
const originals = await Promise.all((await walkPhotos()).map((path) => readFile(path)));
for (let index = 0; index < PHOTOS; index++) {
  // Each is another crop of a small photo, enlarged.
  const shift = 8 * Math.floor(index / originals.length);
  await openImage(originals[index % originals.length] ?? '')
    .extract({ left: shift, top: shift, width: 400, height: 300 })
    .resize({ ...SIZE, kernel: 'linear' })
    .jpeg({ quality: 98, optimiseCoding: false })
    .toFile(join(album, `${index + 1}.jpg`));
}

console.log(`${PHOTOS} photos of 12 MP, on ${MACHINE}`);
const app = await App.launch(join(folder, '.data'));
const { page } = app;
const button = (name: string): ReturnType<typeof page.getByRole> =>
  page.getByRole('button', { name, exact: true });
const stored = async (): Promise<Project> => {
  await untilCommitted(page);
  return (await call(page, 'project')).project;
};
const untilDone = (label: string, count: number): Promise<unknown> =>
  page.waitForFunction(
    (wanted) =>
      (document.querySelector<HTMLProgressElement>(`progress[aria-label="${wanted.label}"]`)?.value ?? 0) >=
      wanted.count,
    { label, count },
    { ...PATIENTLY, polling: 100 },
  );

const pauses = await page.evaluateHandle(() => {
  const found: number[] = [];
  new PerformanceObserver((list) => found.push(...list.getEntries().map(({ duration }) => duration))).observe(
    { type: 'longtask' },
  );
  return found;
});
const start = performance.now();
await drop(page, [album]);
for (let count = MEMORY_EVERY; count <= PHOTOS; count += MEMORY_EVERY) {
  await untilDone('Opening photos', Math.min(count, PHOTOS - 3));
  console.log(`About ${count} in: ${await megabytesOf(app, 'workingSetSize')} MB, all processes together`);
}
await page.getByRole('heading', { name: `${PHOTOS} photos` }).waitFor(PATIENTLY);
const long = await pauses.jsonValue();
console.log(`All in after ${Math.round((performance.now() - start) / 1000)} s`);
console.log(
  `The page was busy for over 50 ms ${long.length} times, and at most for ${Math.round(Math.max(0, ...long))} ms`,
);

await untilDone('Looking at the photos', 2);
await button('Stop').click();
const project = await stored();
const uncaptioned = framesInOrder(project).filter(({ photo }) => !photo?.caption);
console.log(`Stopped while captioning: ${PHOTOS - uncaptioned.length} captions kept`);
const captioned = uncaptioned.flatMap(({ id }, index) => {
  const caption = CAPTIONS[index % CAPTIONS.length] ?? '';
  return changePhoto(project, id, () => ({ caption, features: featuresOf(caption) }));
});
await call(page, 'commit', captioned);
await app.reload();
await button('Photos').click();
await page.getByRole('button', { name: /^Write the/ }).click();
await untilDone('Writing', PARTS_BEFORE_STOP);
await button('Stop').click();
await button('Write the rest').waitFor();
const kept = framesInOrder(await stored()).filter(({ text }) => text).length;
console.log(`Stopped after ${PARTS_BEFORE_STOP} parts were written: ${kept} parts kept in the project`);
await app.quit();
await rm(folder, { recursive: true, force: true });
