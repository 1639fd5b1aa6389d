/** PNG and JPEG. */
import { writeFile } from 'node:fs/promises';
import { framePage } from '../../../shared/pages';
import { editionOf, type Edition } from '../../../shared/pages/edition';
import type { PictureUnit } from '../../../shared/pages/export-options';
import type { Page } from '../../../shared/pages/page';
import type { Contents } from '../../project/project-file';
import { withCamera, type RasterFormat } from './camera';
import { atWidth, pagesAs, unitOf } from './drawings';
import { inTurn, type ExportJob } from './job';

/** A 16:9 frame comes out at 1920 by 1080, a page at 200 to the inch, and a webtoon 800 wide. */
export function usualWidth(page: Page, unit: PictureUnit, { setup }: Edition): number {
  if (unit === 'frames') return page.width * 3;
  if (unit === 'sheet') return page.width * Math.min(2, 8000 / Math.max(page.width, page.height));
  return page.width * (setup.layout === 'webtoon' ? 2 : 200 / 72);
}

async function writeRaster(job: ExportJob, format: RasterFormat): Promise<void> {
  const edition = editionOf(job.contents.project);
  const unit = unitOf(job.options, edition);
  const pages = pagesAs(unit, edition);
  const paths = await job.files(pages.length);
  await withCamera(job, edition, (camera) =>
    inTurn(pages, 'Drawing', job, async (page, index) => {
      const size = atWidth(page, job.options.width ?? usualWidth(page, unit, edition));
      await writeFile(paths[index] ?? '', await camera.shoot(page, size, format));
    }),
  );
}

export const writePng = (job: ExportJob): Promise<void> => writeRaster(job, 'png');
export const writeJpeg = (job: ExportJob): Promise<void> => writeRaster(job, 'jpeg');

/** One frame as the board shows it, for the clipboard. */
export function frameAsPng(contents: Contents, id: string, signal: AbortSignal): Promise<Buffer> {
  const edition = editionOf(contents.project);
  const frame = contents.project.frames[id];
  if (!frame) throw new Error('This frame is no longer in the story.');
  const page = framePage(frame, edition, 'balloons');
  return withCamera({ contents, signal }, edition, (camera) =>
    camera.shoot(page, atWidth(page, usualWidth(page, 'frames', edition)), 'png'),
  );
}
