/** Draws each frame with all its words, for the formats that play. */
import type { WebContents } from 'electron';
import { framePage } from '../../../shared/pages';
import { editionOf } from '../../../shared/pages/edition';
import type { Size } from '../../../shared/pages/page';
import { withCamera } from './camera';
import { inTurn, type ExportJob } from './job';

export interface Still {
  png: Buffer;
  /** The hidden page that drew it. */
  page: WebContents;
  size: Size;
  /** In seconds. */
  start: number;
  seconds: number;
}

/** Video codecs want even sides. */
const even = (pixels: number): number => Math.round(pixels / 2) * 2;

/** `scale` is the pixels to a point where no width is asked for; a 16:9 frame is 640 points wide. */
export async function forEachStill(
  job: ExportJob,
  scale: number,
  use: (still: Still) => Promise<void>,
): Promise<void> {
  const edition = editionOf(job.contents.project);
  let start = 0;
  await withCamera(job, edition, (camera) =>
    inTurn(edition.frames, 'Filming', job, async (frame) => {
      const page = framePage(frame, edition, 'all');
      const width = job.options.width ?? page.width * scale;
      const size = { width: even(width), height: even(width / edition.aspectRatio) };
      const png = await camera.shoot(page, size, 'png');
      await use({ png, page: camera.page, size, start, seconds: frame.seconds });
      start += frame.seconds;
    }),
  );
}
