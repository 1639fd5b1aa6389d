/** PDF and the printer, which get the same pages. */
import type { BrowserWindow } from 'electron';
import { imageUrl } from '../../../shared/ipc/images';
import type { Watcher } from '../../../shared/ipc/jobs';
import { printedPagesOf } from '../../../shared/pages';
import { editionOf, type Edition } from '../../../shared/pages/edition';
import type { Page } from '../../../shared/pages/page';
import { pageToSvg } from '../../../shared/pages/page-svg';
import type { Contents } from '../../project/project-file';
import { embeddedFonts } from './fonts';
import { withHiddenPage } from './hidden-page';
import { inTurn, save, type ExportJob } from './job';
import { htmlDocument } from './markup';

const STYLE =
  'body{margin:0}div{break-after:page;contain:strict}div:last-child{break-after:auto}div>svg{display:block}';

/** Pages of each size get a named `@page`, since a webtoon's differ. */
async function printable(pages: Page[], edition: Edition, watcher: Watcher): Promise<string> {
  const nameOf = ({ height }: Page): string => `h${Math.round(height)}`;
  const drawings = await inTurn(pages, 'Laying out pages', watcher, (page) =>
    pageToSvg(page, edition, imageUrl),
  );
  const rules = pages.map((page) => {
    const [name, width, height] = [nameOf(page), `${page.width}pt`, `${page.height}pt`];
    return `@page ${name}{size:${width} ${height};margin:0}.${name}{page:${name};width:${width};height:${height}}`;
  });
  const body = pages.map((page, index) => `<div class="${nameOf(page)}">${drawings[index]}</div>`);
  return htmlDocument(edition, STYLE + [...new Set(rules)].join('') + embeddedFonts(drawings), body.join(''));
}

export async function writePdf(job: ExportJob): Promise<void> {
  const { contents, signal } = job;
  const edition = editionOf(contents.project);
  const html = await printable(printedPagesOf(edition), edition, job);
  job.progress({ label: 'Writing the PDF', done: 0, total: 0 });
  const pdf = await withHiddenPage({ html, contents, signal }, (page) =>
    page.printToPDF({ preferCSSPageSize: true, printBackground: true }),
  );
  await save(job, pdf);
}

const MICRONS_PER_POINT = 25_400 / 72;

/** Shows the system's print dialog. Gives false if the author cancels it. */
export async function print(contents: Contents, parent: BrowserWindow, watcher: Watcher): Promise<boolean> {
  const edition = editionOf(contents.project);
  const pages = printedPagesOf(edition);
  const [first] = pages;
  if (!first) throw new Error('The story has no frames to print.');
  const [width = 0, height = 0] = [first.width, first.height]
    .map((side) => Math.round(side * MICRONS_PER_POINT))
    .sort((a, b) => a - b);
  const options = {
    printBackground: true,
    landscape: first.width > first.height,
    pageSize: { width, height },
    margins: { marginType: 'none' as const },
    ...(edition.setup.booklet && { duplexMode: 'shortEdge' as const }),
  };
  const html = await printable(pages, edition, watcher);
  return withHiddenPage(
    { html, contents, signal: watcher.signal, parent },
    (page) =>
      new Promise<boolean>((resolve, reject) =>
        page.print(options, (isPrinted, reason) =>
          isPrinted || /cancel/i.test(reason)
            ? resolve(isPrinted)
            : reject(new Error(`Could not print: ${reason}.`)),
        ),
      ),
  );
}
