/** The engine's jobs for photos and their story. */
import type { WriterName } from '../../../shared/document/photo';
import type { Caption, ModelStatus, WriteRequest, WriteResult } from '../../../shared/photos/telling';
import type { JobContext } from '../job';
import { missingBytes, type DownloadOptions } from '../pretrained/download';
import { SMOLVLM } from '../pretrained/smolvlm';
import { Captioner } from './captioner';
import { Resident } from './resident';
import { RELEASE_OF, Storyteller } from './storytellers';

const captioner = new Resident<Captioner>();
const storyteller = new Resident<Storyteller>();

function downloading({ signal, progress }: JobContext): DownloadOptions {
  return {
    signal,
    onProgress: ({ model, done, total }) =>
      progress({ label: `Downloading ${model} (${Math.round(total / 1e6)} MB)`, done, total }),
  };
}

export function captionPhoto(picture: Uint8Array, job: JobContext): Promise<Caption> {
  return captioner.use(
    job.modelsFolder,
    async () => Captioner.load(job.modelsFolder, await job.device('captions'), downloading(job)),
    (model) => model.caption(picture, job.signal),
  );
}

export function writeStory(request: WriteRequest, job: JobContext): Promise<WriteResult> {
  const { writer } = request.telling;
  return storyteller.use(
    job.modelsFolder + RELEASE_OF[writer].name,
    async () => Storyteller.load(writer, { ...job, device: await job.device('writer') }, downloading(job)),
    (model) => model.tell(request, job),
  );
}

export async function storyModels(
  writer: WriterName,
  { modelsFolder }: JobContext,
): Promise<{ folder: string; models: ModelStatus[] }> {
  const models = [SMOLVLM, RELEASE_OF[writer]].map(async ({ name, weights, tokenizer }) => ({
    name,
    bytes: weights.size + tokenizer.size,
    missingBytes: (await missingBytes(weights, modelsFolder)) + (await missingBytes(tokenizer, modelsFolder)),
  }));
  return { folder: modelsFolder, models: await Promise.all(models) };
}
