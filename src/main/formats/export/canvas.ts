/** Turns pages into pixels, with the same renderer as the window. */
import type { WebContents } from 'electron';
import type { Edition } from '../../../shared/pages/edition';
import type { Page, Size } from '../../../shared/pages/page';
import { standaloneSvg } from './drawings';
import { inPage, withHiddenPage } from './hidden-page';
import type { ExportJob } from './job';

export type RasterType = 'image/png' | 'image/jpeg';

const MOST_PIXELS = 120e6;
const LONGEST_SIDE = 32_000;
const JPEG_QUALITY = 0.92;

declare global {
  /** The one element of the page that the functions below run in. */
  const easel: HTMLCanvasElement;
}

async function paint(svg: string, { width, height }: Size): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode();
  Object.assign(easel, { width, height });
  easel.getContext('2d', { alpha: false, willReadFrequently: true })?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
}

/** `toBlob` would wait for idle time, which a hidden page is slow to get. */
async function encode(type: RasterType, quality: number): Promise<string> {
  return easel.toDataURL(type, quality);
}

async function readPixels(): Promise<Uint8ClampedArray> {
  return (
    easel.getContext('2d')?.getImageData(0, 0, easel.width, easel.height).data ?? new Uint8ClampedArray()
  );
}

export class Canvas {
  constructor(
    readonly page: WebContents,
    private readonly svgOf: (page: Page, size: Size) => string,
  ) {}

  async draw(page: Page, size: Size): Promise<void> {
    if (size.width * size.height > MOST_PIXELS || size.height > LONGEST_SIDE) {
      throw new Error(`${size.width} by ${size.height} pixels is too large. Choose a smaller width.`);
    }
    await inPage(this.page, paint, this.svgOf(page, size), size);
  }

  async encoded(type: RasterType): Promise<Buffer> {
    const url = await inPage(this.page, encode, type, JPEG_QUALITY);
    return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
  }

  /** Red, green, blue and alpha. */
  pixels(): Promise<Uint8ClampedArray> {
    return inPage(this.page, readPixels);
  }
}

export function withCanvas<Result>(
  { contents, signal }: Pick<ExportJob, 'contents' | 'signal'>,
  edition: Edition,
  use: (canvas: Canvas) => Promise<Result>,
): Promise<Result> {
  const html = '<!doctype html><canvas id="easel" hidden></canvas>';
  return withHiddenPage({ html, contents, signal }, (page) =>
    use(new Canvas(page, (drawn, size) => standaloneSvg(drawn, edition, contents, size))),
  );
}
