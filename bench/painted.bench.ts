/** How long the starter takes to paint five frames, and Grad-CAM to look at one. */
import { defaultModelsFolder } from '../src/main/engine/pretrained/download';
import type { JobContext } from '../src/main/engine/job';
import { CPU } from '../src/main/engine/tensor';
import { cardOf } from '../src/main/engine/vpcsv/painted/card';
import { Backbone, Classifier } from '../src/main/engine/vpcsv/painted/classifier';
import { paintFrames } from '../src/main/engine/vpcsv/painted/judging/attempts';
import { encoderFor, resNetFor, weightsFor } from '../src/main/engine/vpcsv/painted/loading';
import { frameSize } from '../src/main/engine/vpcsv/painted/presets';
import { cutoutsOf } from '../src/main/engine/vpcsv/painted/rendered/cutouts';
import { renderStories } from '../src/main/engine/vpcsv/painted/rendered/stories';
import { storiesOf } from '../src/main/engine/vpcsv/painted/teach/frames';
import { regionSight } from '../src/main/engine/vpcsv/painted/teach/regions';
import { PaintedWorld } from '../src/main/engine/vpcsv/painted/world';
import { RENDERED_PLACES } from '../src/shared/teaching/captions';
import { STARTER_CAST } from '../src/shared/teaching/starter';

/** The median of each item's time, by the clock and on all cores together. */
async function report<Item>(
  label: string,
  items: Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const times = { clock: [] as number[], processor: [] as number[] };
  for (const item of items) {
    const [start, usage] = [performance.now(), process.cpuUsage()];
    await work(item);
    const { user, system } = process.cpuUsage(usage);
    times.clock.push(performance.now() - start);
    times.processor.push((user + system) / 1000);
  }
  const median = (values: number[]): string =>
    (values.sort((a, b) => a - b)[values.length >> 1] ?? NaN).toFixed(0);
  console.log(`${label}: ${median(times.clock)} ms (${median(times.processor)} ms of processor time)`);
}

const job: JobContext = {
  signal: new AbortController().signal,
  progress: () => undefined,
  device: () => Promise.resolve(CPU),
  modelsFolder: defaultModelsFolder(),
  resourcesFolder: 'resources',
};
const weights = await weightsFor(null, job);
const { preset, cast } = cardOf(weights);
const cutouts = await cutoutsOf(STARTER_CAST, RENDERED_PLACES, frameSize(preset));
const frames = renderStories(cutouts, preset, { stories: 7, seed: 'bench' });

const world = await PaintedWorld.of(weights, await encoderFor(job), CPU);
await report('Painting five frames', storiesOf(frames), (story) => paintFrames(world, story, job.signal));

const backbone = await Backbone.of(regionSight(preset), await resNetFor(job), CPU);
const classifier = await Classifier.of(regionSight(preset), cast.length, weights, CPU);
await report('Grad-CAM of one frame', frames, async ({ pixels }) =>
  classifier.look(await backbone.features(pixels)),
);
