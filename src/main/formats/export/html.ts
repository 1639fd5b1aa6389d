/** A web page that needs no other file and runs no script. */
import { pagesOf } from '../../../shared/pages';
import { editionOf } from '../../../shared/pages/edition';
import { pageToSvg } from '../../../shared/pages/page-svg';
import { imageDataUrl } from '../../project/project-file';
import { embeddedFonts } from './fonts';
import { inTurn, save, type ExportJob } from './job';
import { htmlDocument, textElement, titleOf } from './markup';

const STYLE = `
body{margin:0;background:#2b2733}
main{display:grid;gap:20px;max-width:var(--width);margin:auto;padding:20px 0}
main.webtoon{gap:0;padding:0}
section{content-visibility:auto}
section>svg{display:block;width:100%;height:100%}
h1{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
@media print{body{background:none}main{display:block;padding:0}section{break-inside:avoid;content-visibility:visible}}
`;
const PIXELS_PER_POINT = 1.5;

export async function writeHtml(job: ExportJob): Promise<void> {
  const { contents } = job;
  const edition = editionOf(contents.project);
  const sections = await inTurn(pagesOf(edition), 'Drawing pages', job, (page, index) => {
    const svg = pageToSvg(page, edition, (hash) => imageDataUrl(contents, hash));
    return `<section aria-label="Page ${index + 1}" style="aspect-ratio:${page.width}/${page.height}">${svg}</section>\n`;
  });
  const width = Math.round(edition.page.width * PIXELS_PER_POINT);
  const heading = textElement('h1', titleOf(edition));
  const body = `<main class="${edition.setup.layout}" style="--width:${width}px">${heading}\n${sections.join('')}</main>`;
  await save(job, htmlDocument(edition, STYLE + embeddedFonts(sections), body));
}
