/** What an export may be asked for, beyond the project's own page setup. */
import { z } from 'zod';

/** What a picture file holds. */
export const PICTURE_UNITS = ['sheet', 'pages', 'frames'] as const;
export type PictureUnit = (typeof PICTURE_UNITS)[number];

/** In pixels. */
export const WIDTH_LIMITS = [64, 8000] as const;

export const exportOptionsSchema = z.object({
  /** Of PNG, JPEG and SVG. Without it they hold one sheet, or a webtoon's slices. */
  unit: z.enum(PICTURE_UNITS).optional(),
  width: z.int().min(WIDTH_LIMITS[0]).max(WIDTH_LIMITS[1]).optional(),
});
export type ExportOptions = z.infer<typeof exportOptionsSchema>;

/** "a.pdf", or "12 files, a-01.png to a-12.png". */
export function describeFiles(paths: readonly string[]): string {
  return paths.length > 1 ? `${paths.length} files, ${paths[0]} to ${paths.at(-1)}` : paths.join();
}
