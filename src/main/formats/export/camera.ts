/** Turns pages into pixels, with the same renderer as the window. */
import type { WebContents } from 'electron';
import { imageUrl } from '../../../shared/ipc/images';
import type { Edition } from '../../../shared/pages/edition';
import type { Page, Size } from '../../../shared/pages/page';
import { pageToSvg } from '../../../shared/pages/page-svg';
import { standalone } from './drawings';
import { inPage, untilLoaded, withHiddenPage } from './hidden-page';
import type { ExportJob } from './job';

export type RasterFormat = 'png' | 'jpeg';

export interface Camera {
  page: WebContents;
  shoot(page: Page, size: Size, format: RasterFormat): Promise<Buffer>;
}

const MOST_PIXELS = 100e6;
const LONGEST_SIDE = 16_000;
const JPEG_QUALITY = 92;

/** The drawing goes into the document, since as an image it would be painted before its fallback fonts had loaded. */
async function shoot(page: WebContents, svg: string, size: Size, format: RasterFormat): Promise<Buffer> {
  if (size.width * size.height > MOST_PIXELS || size.height > LONGEST_SIDE) {
    throw new Error(`${size.width} by ${size.height} pixels is too large. Choose a smaller width.`);
  }
  await page.debugger.sendCommand('Emulation.setDeviceMetricsOverride', {
    ...size,
    deviceScaleFactor: 1,
    mobile: false,
  });
  await inPage(page, async (markup) => void (document.body.innerHTML = markup), svg);
  await untilLoaded(page);
  const request = { format, ...(format === 'jpeg' && { quality: JPEG_QUALITY }) };
  const { data } = (await page.debugger.sendCommand('Page.captureScreenshot', request)) as { data: string };
  return Buffer.from(data, 'base64');
}

export function withCamera<Result>(
  { contents, signal }: Pick<ExportJob, 'contents' | 'signal'>,
  edition: Edition,
  use: (camera: Camera) => Promise<Result>,
): Promise<Result> {
  const html = '<!doctype html><style>body{margin:0;overflow:hidden}body>svg{display:block}</style><body>';
  return withHiddenPage({ html, contents, signal }, (page) => {
    page.debugger.attach();
    return use({
      page,
      shoot: (drawn, size, format) =>
        shoot(page, standalone(pageToSvg(drawn, edition, imageUrl), size), size, format),
    });
  });
}
