import { nativeImage } from 'electron';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { clamp } from '../../../shared/geometry';
import { forEachStill } from './animatic';
import { save, type ExportJob } from './job';

/** In milliseconds. Browsers slow a shorter frame down, and the format cannot hold a longer. */
const DELAYS = [20, 655_350] as const;

/** Not with sharp: quitting while its WebAssembly threads are at work, as after a cancel, hangs the process. */
function rgbaOf(png: Uint8Array): Uint8Array {
  const bgra = nativeImage.createFromBuffer(Buffer.from(png)).toBitmap();
  for (let blue = 0; blue < bgra.length; blue += 4) {
    const red = bgra.readUInt8(blue + 2);
    bgra[blue + 2] = bgra.readUInt8(blue);
    bgra[blue] = red;
  }
  return new Uint8Array(bgra);
}

export async function writeGif(job: ExportJob): Promise<void> {
  const gif = GIFEncoder();
  await forEachStill(job, 1.25, async ({ png, size, seconds }) => {
    const pixels = rgbaOf(png);
    const palette = quantize(pixels, 256);
    const delay = clamp(seconds * 1000, ...DELAYS);
    gif.writeFrame(applyPalette(pixels, palette), size.width, size.height, { palette, delay });
  });
  gif.finish();
  await save(job, gif.bytes());
}
