/** Takes the author's pictures into the project. */
import { drawProp } from '../../shared/art/props';
import { STAGE } from '../../shared/art/stage';
import { element } from '../../shared/art/svg';
import type { Image } from '../../shared/document/basics';
import type { Box } from '../../shared/geometry';
import type { Client } from '../../shared/ipc/client';
import { MAX_IMAGE_MEGABYTES, storedImageSchema } from '../../shared/ipc/images';
import { viewBoxOf } from '../../shared/picture/markup';
import { isOneOf } from '../../shared/vocabulary';
import { messageOf } from '../state/notices.svelte';
import { pickFiles } from './arrivals';

const MEDIA_TYPES = storedImageSchema.shape.mediaType.options;

async function decodeImage(blob: Blob): Promise<HTMLImageElement> {
  const image = document.createElement('img');
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

/** Rejects with one line that names the file. */
export async function storeImage(shell: Client, file: File): Promise<Image> {
  const refuse = (cause: string): never => {
    throw new Error(`${file.name}: ${cause}`);
  };
  const mediaType = file.type;
  if (!isOneOf(MEDIA_TYPES, mediaType)) return refuse('this is not a PNG, JPEG, WebP, GIF or SVG picture.');
  if (file.size > MAX_IMAGE_MEGABYTES * 2 ** 20) refuse(`this picture is over ${MAX_IMAGE_MEGABYTES} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  await shell.call('admitPicture', bytes).catch((error: unknown) => refuse(messageOf(error)));
  const { width, height } = await decodeImage(file).catch(() => refuse('this picture is damaged.'));
  return shell.call('addImage', { mediaType, bytes, width, height });
}

/** Markup as a picture file that shows one box of it. */
export function svgFile(name: string, markup: string, box: Box): File {
  const size = { width: Math.ceil(box.width), height: Math.ceil(box.height) };
  const svg = element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...size, viewBox: viewBoxOf(box) },
    markup,
  );
  return new File([svg], name, { type: 'image/svg+xml' });
}

/** One of the catalogue's props as a picture file, which a character can take as its drawing. */
export function catalogueFile(name: string): File {
  const art = drawProp(name, null);
  return svgFile(name, art ? art.svg + art.front : '', art?.box ?? STAGE);
}

/** Gives no files if the author cancels. */
export function pickImages({ multiple = false } = {}): Promise<File[]> {
  return pickFiles({ accept: MEDIA_TYPES.join(), multiple });
}
