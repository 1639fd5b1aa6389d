/** Takes in a photo of any common format, known by its content, and gives the copy that a project stores. */
import readExif from 'exif-reader';
import type { Metadata, Sharp } from 'sharp';
import { photoSchema } from '../../shared/document/photo';
import type { OpenedPhoto } from '../../shared/photos/telling';
import { asFileError, FileError } from '../files';
import { fromPixels, openImage, sharp, toRgb, type Size } from './index';
import { refuseIfVast } from './limits';

const FORMATS = ['jpeg', 'png', 'webp', 'heif', 'tiff', 'gif'];
/** Eight inches at 300 dots an inch. */
const PRINT_SIDE = 2400;
const JPEG_QUALITY = 86;
const FINGERPRINT: Size = { width: 8, height: 8 };

/** Throws a `FileError` that names the file. */
export async function openPhoto(name: string, bytes: Uint8Array): Promise<OpenedPhoto> {
  const refuse = (reason: string, cause?: unknown): never => {
    throw new FileError(name, reason, { cause });
  };
  if (bytes.length === 0) refuse('the file is empty.');
  const notAPhoto = 'this is not a JPEG, PNG, WebP, HEIC, AVIF, TIFF or GIF picture, or it is damaged.';
  const metadata = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch((cause: unknown) => refuse(notAPhoto, cause));
  if (!FORMATS.includes(metadata.format)) refuse(notAPhoto);
  const { width, height } = metadata.autoOrient;
  try {
    refuseIfVast({ width, height });
  } catch (error) {
    throw asFileError(name, error);
  }

  const { data, info } = await decode(bytes, metadata)
    .then(storedCopy)
    .catch((cause: unknown) => refuse('the picture is damaged or cut short.', cause));
  const thumbnail = await toRgb(openImage(data), FINGERPRINT, 'fill');
  return {
    image: { bytes: new Uint8Array(data), mediaType: 'image/jpeg', width: info.width, height: info.height },
    photo: photoSchema.parse({
      file: name,
      width,
      height,
      takenAt: captureTime(metadata),
      fingerprint: Buffer.from(thumbnail.data).toString('base64'),
    }),
  };
}

/** sharp reads a HEIC's header, but has no decoder for its pixels. */
async function decode(bytes: Uint8Array, { compression }: Metadata): Promise<Sharp> {
  // Cameras write many files that draw a warning and show perfectly well.
  if (compression !== 'hevc') return sharp(bytes, { autoOrient: true, failOn: 'error' });
  const { default: decodeHeic } = await import('heic-decode');
  const { data, width, height } = await decodeHeic({ buffer: bytes });
  return fromPixels({ data: new Uint8Array(data.buffer), width, height });
}

/** sharp writes no EXIF, GPS or other metadata unless it is asked to. */
function storedCopy(image: Sharp): Promise<{ data: Buffer; info: Size }> {
  return image
    .resize({ width: PRINT_SIDE, height: PRINT_SIDE, fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .toColourspace('srgb')
    .jpeg({ quality: JPEG_QUALITY })
    .toBuffer({ resolveWithObject: true });
}

function captureTime({ exif }: Metadata): string | null {
  try {
    const taken = exif && readExif(exif).Photo?.DateTimeOriginal;
    // A camera whose clock was never set writes zeros.
    return taken && taken.getUTCFullYear() > 1970 ? taken.toISOString().slice(0, 19) : null;
  } catch {
    // Damaged EXIF data costs the photo only its time.
    return null;
  }
}
