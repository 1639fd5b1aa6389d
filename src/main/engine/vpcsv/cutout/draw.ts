/** The engine's `draw` job. */
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { DrawnFrame, DrawResult } from '../../../../shared/document/drawing';
import type { JobRequest } from '../../../../shared/ipc/jobs';
import type { JobContext } from '../../job';
import { MiniLm } from '../../pretrained/minilm';
import { Weights } from '../../tensor';
import { remembering } from '../text';
import { drawStory, storyOf } from './story';
import { CutoutWorld, SHIPPED_WEIGHTS } from './world';

async function loadShippedWorld(job: JobContext): Promise<CutoutWorld> {
  const minilm = await MiniLm.load(job.modelsFolder, {
    onProgress: ({ done, total }) => job.progress({ label: 'Downloading the text model', done, total }),
  });
  return CutoutWorld.load(
    join(job.resourcesFolder, SHIPPED_WEIGHTS),
    remembering(minilm),
    await job.device('staging'),
  );
}

let shipped: Promise<CutoutWorld> | undefined;

/** Loads once. A failure is forgotten, since the network may be back for the next job. */
export function shippedWorld(job: JobContext): Promise<CutoutWorld> {
  return (shipped ??= loadShippedWorld(job).catch((error: unknown) => {
    shipped = undefined;
    throw error;
  }));
}

let lastLearned: { hash: string; world: CutoutWorld } | undefined;

async function learnedWorld(
  { hash, bytes }: { hash: string; bytes: Uint8Array },
  job: JobContext,
): Promise<CutoutWorld> {
  if (lastLearned?.hash === hash) return lastLearned.world;
  const { encoder } = await shippedWorld(job);
  const world = await CutoutWorld.of(Weights.fromSafetensors(bytes), encoder, await job.device('staging'));
  lastLearned = { hash, world };
  return world;
}

export async function drawFrames(request: JobRequest<'draw'>, job: JobContext): Promise<DrawResult> {
  const world = await (request.learned ? learnedWorld(request.learned, job) : shippedWorld(job));
  const story = storyOf(request);
  const frames: DrawnFrame[] = [];
  for await (const frame of drawStory(story, request.targets, { world, seed: request.seed })) {
    frames.push(frame);
    job.progress({ label: 'Drawing', done: frames.length, total: request.targets.length });
    // The runtime holds the thread while it runs, so a cancel arrives only here.
    await setImmediate();
    job.signal.throwIfAborted();
  }
  return { characters: story.characters, frames };
}
