/** A fixed-layout EPUB 3, whose pages stay vectors and whose text stays text. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { imageUrl } from '../../../shared/ipc/images';
import { pagesOf } from '../../../shared/pages';
import { editionOf, type Edition } from '../../../shared/pages/edition';
import type { Page } from '../../../shared/pages/page';
import { pageToSvg } from '../../../shared/pages/page-svg';
import { titlePage } from '../../../shared/pages/titles';
import type { Contents } from '../../project/project-file';
import { withCamera, type Camera } from './camera';
import { ordinal } from './destination';
import { atWidth } from './drawings';
import {
  CONTAINER,
  navigation,
  PACKAGE_PATH,
  packageDocument,
  XHTML,
  xhtmlDocument,
  type Resource,
} from './epub-package';
import { fontFace, subsetsFor } from './fonts';
import { inPage } from './hidden-page';
import { inTurn, save, type ExportJob } from './job';

const PIXELS_PER_POINT = 2;
const COVER_WIDTH = 1400;
const STYLE = 'html,body{margin:0;height:100%}body>svg{display:block;width:100%;height:100%}';

/** EPUB's SVG is version 1.1, which has these only in other forms. */
function asSvg11(svg: string): string {
  return svg.replace(/<[a-z][^>]*>/g, (tag) =>
    tag.replace(' href=', ' xlink:href=').replace(/ (paint-order|filter)="([^"]*)"/, ' style="$1:$2"'),
  );
}

function pageDocument(page: Page, svg: string, edition: Edition): string {
  const { width, height } = atWidth(page, page.width * PIXELS_PER_POINT);
  const head = `<meta name="viewport" content="width=${width}, height=${height}"/><link rel="stylesheet" href="style.css"/>`;
  return xhtmlDocument(edition, head, asSvg11(svg));
}

/** Runs in the page. Not with sharp: quitting while its WebAssembly threads are at work hangs the process. */
async function asPngDataUrl(src: string): Promise<string> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.toDataURL();
}

/** Older reading systems have no WebP. */
async function pictureResource(hash: string, contents: Contents, { page }: Camera): Promise<Resource[]> {
  const image = contents.image(hash);
  if (!image) return [];
  const name = pictureName(hash, contents);
  if (image.mediaType !== 'image/webp') return [{ name, mediaType: image.mediaType, data: image.bytes }];
  const [, base64 = ''] = (await inPage(page, asPngDataUrl, imageUrl(hash))).split(',');
  return [{ name, mediaType: 'image/png', data: Buffer.from(base64, 'base64') }];
}

function pictureName(hash: string, contents: Contents): string {
  const type = contents.image(hash)?.mediaType.match(/jpeg|gif|svg/)?.[0];
  return `picture-${hash.slice(0, 16)}.${type ?? 'png'}`;
}

async function coverOf(edition: Edition, camera: Camera): Promise<Resource> {
  const page = titlePage(edition);
  const data = await camera.shoot(page, atWidth(page, COVER_WIDTH), 'jpeg');
  return { name: 'cover.jpg', mediaType: 'image/jpeg', properties: 'cover-image', data };
}

export async function writeEpub(job: ExportJob): Promise<void> {
  const { contents } = job;
  const edition = editionOf(contents.project);
  const laidOut = pagesOf(edition);
  const hashes = new Set<string>();
  const urlOf = (hash: string): string => {
    hashes.add(hash);
    return pictureName(hash, contents);
  };
  const pages = await inTurn(laidOut, 'Drawing pages', job, (page, index) => ({
    name: `page-${ordinal(index, laidOut.length)}.xhtml`,
    mediaType: XHTML,
    properties: 'svg' as const,
    data: pageDocument(page, pageToSvg(page, edition, urlOf), edition),
  }));
  const { cover, pictures } = await withCamera(job, edition, async (camera) => ({
    cover: await coverOf(edition, camera),
    pictures: await inTurn([...hashes], 'Adding pictures', job, (hash) =>
      pictureResource(hash, contents, camera),
    ),
  }));
  const subsets = subsetsFor(pages.map(({ data }) => data));
  const faces = subsets.map((subset) => fontFace(subset, basename(subset.path)));
  const resources: Resource[] = [
    navigation(pages, edition),
    cover,
    { name: 'style.css', mediaType: 'text/css', data: [STYLE, ...faces].join('\n') },
    ...subsets.map(({ path }) => ({
      name: basename(path),
      mediaType: 'font/woff2',
      data: readFileSync(path),
    })),
    ...pictures.flat(),
    ...pages,
  ];

  const archive: Zippable = {
    mimetype: [strToU8('application/epub+zip'), { level: 0 }],
    'META-INF/container.xml': strToU8(CONTAINER),
    [PACKAGE_PATH]: strToU8(packageDocument(resources, pages, edition)),
  };
  for (const { name, data } of resources) {
    archive[`EPUB/${name}`] = typeof data === 'string' ? strToU8(data) : [data, { level: 0 }];
  }
  await save(job, zipSync(archive));
}
