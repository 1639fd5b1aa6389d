import { writeFile } from 'node:fs/promises';
import { editionOf } from '../../../shared/pages/edition';
import { pageToSvg } from '../../../shared/pages/page-svg';
import { imageDataUrl } from '../../project/project-file';
import { atWidth, pagesAs, standalone, unitOf } from './drawings';
import { inTurn, type ExportJob } from './job';
import { XML_DECLARATION } from './markup';

const PIXELS_PER_POINT = 96 / 72;

export async function writeSvg(job: ExportJob): Promise<void> {
  const { contents, options } = job;
  const edition = editionOf(contents.project);
  const pages = pagesAs(unitOf(options, edition), edition);
  const paths = await job.files(pages.length);
  await inTurn(pages, 'Drawing', job, (page, index) => {
    const size = atWidth(page, options.width ?? page.width * PIXELS_PER_POINT);
    const svg = standalone(
      pageToSvg(page, edition, (hash) => imageDataUrl(contents, hash)),
      size,
    );
    return writeFile(paths[index] ?? '', XML_DECLARATION + svg);
  });
}
