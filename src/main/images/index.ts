/** Decoding, resizing, rasterising and encoding, for the main process and the engine. */
import type { Sharp } from 'sharp';
import { sharp } from './sharp';

export { sharp };

export interface Size {
  width: number;
  height: number;
}

/** Rows from the top, a byte for each channel: red, green, blue and perhaps alpha. */
export interface Pixels extends Size {
  data: Uint8Array;
}

export const RGB = 3;
export const RGBA = 4;

export function fromPixels({ data, width, height }: Pixels): Sharp {
  const channels = data.length === width * height * RGB ? RGB : RGBA;
  return sharp(data, { raw: { width, height, channels } });
}

async function toPixels(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
  return { data: new Uint8Array(data), width: info.width, height: info.height };
}

/** RGB on white, cropped or stretched to the size. */
export function toRgb(image: Sharp, size: Size, fit: 'cover' | 'fill' = 'cover'): Promise<Pixels> {
  return toPixels(
    image.resize({ width: size.width, height: size.height, fit }).flatten({ background: '#fff' }),
  );
}

export function toRgba(image: Sharp): Promise<Pixels> {
  return toPixels(image.ensureAlpha());
}

/** Opens a picture's bytes, turned upright, or SVG markup. The markup's text is not drawn. */
export function openImage(source: Uint8Array | string): Sharp {
  return sharp(typeof source === 'string' ? Buffer.from(source) : source, { autoOrient: true });
}

export async function toPng(pixels: Pixels): Promise<Uint8Array> {
  return new Uint8Array(await fromPixels(pixels).png().toBuffer());
}
