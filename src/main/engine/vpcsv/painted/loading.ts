/** What the painted world's jobs load: pretrained models and a world's weights. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { JobContext } from '../../job';
import type { DownloadOptions } from '../../pretrained/download';
import { MiniLm } from '../../pretrained/minilm';
import { loadResNet } from '../../pretrained/resnet';
import { Weights } from '../../tensor';
import { remembering, type TextEncoder } from '../text';
import { upgraded } from './upgrade';

export const STARTER_WEIGHTS = 'worlds/painted.safetensors';

const downloading = (what: string, job: JobContext): DownloadOptions => ({
  signal: job.signal,
  onProgress: ({ done, total }) => job.progress({ label: `Downloading the ${what} model`, done, total }),
});

let encoder: TextEncoder | undefined;

export async function encoderFor(job: JobContext): Promise<TextEncoder> {
  return (encoder ??= remembering(await MiniLm.load(job.modelsFolder, downloading('text', job))));
}

export function resNetFor(job: JobContext): Promise<Weights> {
  return loadResNet(job.modelsFolder, downloading('picture', job));
}

/** Null stands for the starter. */
export async function weightsFor(bytes: Uint8Array | null, job: JobContext): Promise<Weights> {
  return upgraded(
    Weights.fromSafetensors(bytes ?? (await readFile(join(job.resourcesFolder, STARTER_WEIGHTS)))),
  );
}
