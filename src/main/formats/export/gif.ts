import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { clamp } from '../../../shared/geometry';
import { openImage, toRgba } from '../../images';
import { forEachStill } from './animatic';
import { save, type ExportJob } from './job';

/** In milliseconds. Browsers slow a shorter frame down, and the format cannot hold a longer. */
const DELAYS = [20, 655_350] as const;

export async function writeGif(job: ExportJob): Promise<void> {
  const gif = GIFEncoder();
  await forEachStill(job, 1.25, async ({ png, size, seconds }) => {
    const pixels = (await toRgba(openImage(png))).data;
    const palette = quantize(pixels, 256);
    const delay = clamp(seconds * 1000, ...DELAYS);
    gif.writeFrame(applyPalette(pixels, palette), size.width, size.height, { palette, delay });
  });
  gif.finish();
  await save(job, gif.bytes());
}
