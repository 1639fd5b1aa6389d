/** A comic book archive: the pages as pictures, and a ComicInfo.xml that libraries read. */
import { strToU8, zipSync } from 'fflate';
import { pagesOf } from '../../../shared/pages';
import { editionOf, type Edition } from '../../../shared/pages/edition';
import type { Size } from '../../../shared/pages/page';
import { withCamera } from './camera';
import { ordinal } from './destination';
import { atWidth } from './drawings';
import { inTurn, save, type ExportJob } from './job';
import { textElement, titleOf, XML_DECLARATION } from './markup';
import { usualWidth } from './raster';

interface Scan extends Size {
  bytes: Uint8Array;
}

/** The schema fixes the order of the elements. */
function comicInfo(scans: Scan[], edition: Edition): string {
  const { author, language, look, setup, wardrobe } = edition;
  const pages = scans.map(({ width, height, bytes }, index) => {
    const type = index === 0 && setup.titlePage ? 'FrontCover' : 'Story';
    return `<Page Image="${index}" Type="${type}" ImageSize="${bytes.length}" ImageWidth="${width}" ImageHeight="${height}"/>`;
  });
  const elements = [
    textElement('Title', titleOf(edition)),
    textElement('Writer', author),
    textElement('PageCount', scans.length),
    textElement('LanguageISO', language),
    textElement('BlackAndWhite', look === 'colour' ? 'No' : 'Yes'),
    textElement('Manga', setup.rightToLeft ? 'YesAndRightToLeft' : 'No'),
    textElement(
      'Characters',
      Object.values(wardrobe.characters)
        .map(({ name }) => name)
        .join(', '),
    ),
    `<Pages>${pages.join('')}</Pages>`,
  ];
  return `${XML_DECLARATION}<ComicInfo>\n${elements.filter(Boolean).join('\n')}\n</ComicInfo>\n`;
}

export async function writeCbz(job: ExportJob): Promise<void> {
  const edition = editionOf(job.contents.project);
  const scans = await withCamera(job, edition, (camera) =>
    inTurn(pagesOf(edition), 'Drawing pages', job, async (page): Promise<Scan> => {
      const size = atWidth(page, job.options.width ?? usualWidth(page, 'pages', edition));
      return { ...size, bytes: await camera.shoot(page, size, 'jpeg') };
    }),
  );
  const files = scans.map(({ bytes }, index) => [`page-${ordinal(index, scans.length)}.jpg`, bytes] as const);
  const info = strToU8(comicInfo(scans, edition));
  await save(job, zipSync({ ...Object.fromEntries(files), 'ComicInfo.xml': info }, { level: 0 }));
}
