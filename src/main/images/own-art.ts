/** Makes a picture file into a backdrop, or into a cut-out with no background and no margins. */
import type { Sharp } from 'sharp';
import type { OpenedArt } from '../../shared/cast/intake';
import { asFileError, FileError } from '../files';
import { fromPixels, openImage, RGB, RGBA, sharp, toRgba, type Pixels } from './index';
import { admitPicture } from './limits';
import { boundsOf } from './mask';
import { withoutPaper } from './paper';
import { openPhoto } from './photo';

const CUTOUT_SIDE = 1400;
const VECTOR_SIDE = 2400;
/** Out of 255. A fainter pixel is a stray, and counts as margin. */
const FAINTEST_ALPHA = 16;
/** A picture with more of its pixels clear than this has been cut out already. */
const CLEAR_SHARE = 0.02;

function* shownPixels({ data }: Pixels): Generator<number> {
  for (let pixel = 0; pixel < data.length / RGBA; pixel++)
    if ((data[pixel * RGBA + RGB] ?? 0) >= FAINTEST_ALPHA) yield pixel;
}

function isCutOut(pixels: Pixels): boolean {
  return Int32Array.from(shownPixels(pixels)).length < pixels.width * pixels.height * (1 - CLEAR_SHARE);
}

function within(image: Sharp, side: number, withoutEnlargement = true): Sharp {
  return image.resize({ width: side, height: side, fit: 'inside', withoutEnlargement });
}

/** Throws a `FileError` that names the file. */
export async function openArt({
  name,
  bytes,
  cutOut,
}: {
  name: string;
  bytes: Uint8Array;
  cutOut: boolean;
}): Promise<OpenedArt> {
  const damaged = (cause: unknown): never => {
    throw new FileError(name, 'the picture is damaged or cut short.', { cause });
  };
  try {
    admitPicture(bytes);
  } catch (error) {
    throw asFileError(name, error);
  }
  // Whatever is wrong with a file that has no header, `openPhoto` has the words for it.
  const header =
    bytes.length > 0
      ? await sharp(bytes)
          .metadata()
          .catch(() => null)
      : null;
  const isVector = header?.format === 'svg';
  const source = isVector
    ? await within(openImage(bytes), VECTOR_SIDE, false).png().toBuffer().catch(damaged)
    : bytes;
  if (!cutOut) {
    const { image } = await openPhoto(name, source);
    return { ...image, bytes: new Uint8Array(image.bytes), mediaType: 'image/jpeg' };
  }

  const keepsAlpha = isVector || (header?.hasAlpha && header.compression !== 'hevc');
  const decodable = keepsAlpha ? source : (await openPhoto(name, source)).image.bytes;
  const whole = await toRgba(within(openImage(decodable), CUTOUT_SIDE)).catch(damaged);
  const pixels = isCutOut(whole) ? whole : withoutPaper(whole);
  const bounds = boundsOf(shownPixels(pixels), pixels.width);
  if (!bounds) throw new FileError(name, 'the picture is blank.');
  const scale = (header?.autoOrient.width ?? whole.width) / whole.width;
  const png = await fromPixels(pixels).extract(bounds).png().toBuffer();
  return {
    bytes: new Uint8Array(png),
    mediaType: 'image/png',
    width: bounds.width * scale,
    height: bounds.height * scale,
  };
}
