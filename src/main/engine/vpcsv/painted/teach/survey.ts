/** The jobs that show the author a folder before it is taught. */
import { castCounts, obstacleTo, outlookFor } from '../../../../../shared/teaching/advice';
import type {
  FolderSource,
  FolderSurvey,
  RegionSurvey,
  Source,
} from '../../../../../shared/teaching/teaching';
import { listCaptionedFrames, readFramePixels } from '../../../../formats/captioned';
import { toPng } from '../../../../images';
import type { JobContext } from '../../../job';
import { evenly } from '../batches';
import { resNetFor } from '../loading';
import { frameSize, PRESETS } from '../presets';
import { castFor, loadMaterial } from './frames';
import { wallClock } from './phase';
import { findRegions } from './regions';
import { sampleOf } from './reporter';

const PREVIEW = { frames: 200, seconds: 4, shown: 12 };

/** Opens no picture, so it is quick enough to run again whenever a caption is fixed. */
export async function surveyFolder(source: FolderSource): Promise<FolderSurvey> {
  const { layout, frames, skipped } = await listCaptionedFrames(source.folder, source.captions);
  const captions = frames.map(({ caption }) => caption);
  const cast = castFor(source, captions);
  return {
    layout,
    frames: frames.map(({ id, caption }) => ({ id, caption })),
    cast: castCounts(captions, cast),
    skipped,
    obstacle: obstacleTo(captions, cast),
    outlook: outlookFor(frames.length),
  };
}

/** PNGs, cropped as teaching crops them; null for one that cannot be read. */
export async function folderPictures({
  folder,
  ids,
}: {
  folder: string;
  ids: string[];
}): Promise<(Uint8Array | null)[]> {
  const frames = new Map((await listCaptionedFrames(folder)).frames.map((frame) => [frame.id, frame]));
  const pictures: (Uint8Array | null)[] = [];
  for (const frame of ids.map((id) => frames.get(id))) {
    pictures.push(
      frame ? await readFramePixels(folder, frame, frameSize(PRESETS.quick)).then(toPng, () => null) : null,
    );
  }
  return pictures;
}

/** Grad-CAM from a classifier that is taught for a few seconds. */
export async function surveyRegions(source: Source, job: JobContext): Promise<RegionSurvey> {
  const { signal } = job;
  const preset = PRESETS.quick;
  const reporting =
    (label: string) =>
    (done: number): void =>
      job.progress({ label, done, total: 1 });
  const most = { taught: PREVIEW.frames, heldOut: 1 };
  const material = await loadMaterial(source, {
    grid: preset,
    most,
    signal,
    afterFrame: reporting('Reading the frames'),
    notice: () => undefined,
  });
  const [cast, frames] = [material.cast.map(({ name }) => name), material.taught];
  const survey = {
    preset,
    cast,
    frames,
    seconds: PREVIEW.seconds,
    afterFrame: reporting('Looking at the frames'),
  };
  const { heats } = await findRegions(survey, await resNetFor(job), {
    device: await job.device('teaching'),
    signal,
    seed: 1,
    clock: wallClock,
  });
  const peopled = frames
    .map((frame, index) => ({ ...frame, heats: heats[index] ?? [] }))
    .filter((frame) => frame.heats.length > 0);
  const shown = evenly(peopled, PREVIEW.shown).map(async (frame) => ({
    ...(await sampleOf(frame.caption, frame.pixels, preset)),
    heats: frame.heats.map(({ character, heat }) => ({ character, heat: Array.from(heat) })),
  }));
  return { cast, columns: preset.columns, rows: preset.rows, frames: await Promise.all(shown) };
}
