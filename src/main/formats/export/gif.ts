import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { clamp } from '../../../shared/geometry';
import { forEachStill } from './animatic';
import { save, type ExportJob } from './job';

/** In milliseconds. Browsers slow a shorter frame down, and the format cannot hold a longer. */
const DELAYS = [20, 655_350] as const;

export async function writeGif(job: ExportJob): Promise<void> {
  const gif = GIFEncoder();
  await forEachStill(job, 1.25, async ({ canvas, size, seconds }) => {
    // The encoder reads the whole buffer behind the pixels, so they need one of their own.
    const pixels = (await canvas.pixels()).slice();
    const palette = quantize(pixels, 256);
    const delay = clamp(seconds * 1000, ...DELAYS);
    gif.writeFrame(applyPalette(pixels, palette), size.width, size.height, { palette, delay });
  });
  gif.finish();
  await save(job, gif.bytes());
}
