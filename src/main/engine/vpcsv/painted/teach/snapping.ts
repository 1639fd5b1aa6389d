/**
 * Moves each figure that is in front of a held backdrop by a few pixels, so that its middle is on the grid. One
 * drawing is then always cut into the same patches, and takes a few codes where it would take hundreds.
 */
import { charactersNamed } from '../../../../../shared/teaching/names';
import { RGB } from '../../../../images';
import { boundsOf } from '../../../../images/mask';
import { frameSize, type Grid, type Preset } from '../presets';
import { likelyBackdrops, unlikeness } from './backdrops';
import type { TaughtFrame } from './frames';
import { NOISE, silhouettesIn, type Silhouette } from './silhouettes';

/** How far along the frame's pixels a figure moves. It does not move in a direction in which the frame's edge cuts it. */
function shiftOf(figure: Silhouette, grid: Grid): number {
  const [{ width, height }, { patch }] = [frameSize(grid), grid];
  const bounds = boundsOf(figure, width);
  if (!bounds) return 0;
  const along = (placeOf: (pixel: number) => number, start: number, length: number, side: number): number => {
    const middle = figure.reduce((sum, pixel) => sum + placeOf(pixel), 0) / figure.length;
    const nearest = Math.round(patch * Math.round(middle / patch) - middle);
    const fits = (by: number): boolean => start + by > 0 && start + length + by < side;
    return fits(0) ? ([nearest, nearest - Math.sign(nearest) * patch].find(fits) ?? 0) : 0;
  };
  const across = along((pixel) => pixel % width, bounds.left, bounds.width, width);
  return across + width * along((pixel) => Math.floor(pixel / width), bounds.top, bounds.height, height);
}

function snapped(
  frame: Uint8Array,
  backdrop: Uint8Array,
  figures: readonly Silhouette[],
  grid: Grid,
): Uint8Array {
  const moved = frame.slice();
  const copy = (source: Uint8Array, figure: Silhouette, shift: number): void => {
    for (const pixel of figure) {
      for (let at = pixel * RGB; at < (pixel + 1) * RGB; at++) moved[at + shift * RGB] = source[at] as number;
    }
  };
  for (const figure of figures) copy(backdrop, figure, 0);
  for (const figure of figures) copy(frame, figure, shiftOf(figure, grid));
  return moved;
}

/** Snaps these frames, or others like them. Rendered figures are on the grid already, and an unknown backdrop is left alone. */
export function snapperFor(
  frames: readonly TaughtFrame[],
  cast: readonly string[],
  preset: Preset,
): (frame: TaughtFrame) => TaughtFrame {
  const pictures = frames.filter(({ boxes }) => !boxes).map(({ pixels }) => pixels);
  const backdrops = pictures.length > 0 ? likelyBackdrops(pictures, preset.tokenizer.backdrops, preset) : [];
  const held = backdrops.filter(({ isPlain }) => isPlain.includes(true));
  return (frame) => {
    const { pixels, caption } = frame;
    const [likest] = held
      .map((backdrop) => ({ ...backdrop, away: unlikeness(pixels, backdrop.pixels) }))
      .sort((a, b) => a.away - b.away);
    if (!likest || likest.away > NOISE / 2) return frame;
    const figures = silhouettesIn(pixels, likest, charactersNamed(caption, cast).length, preset);
    return figures.length > 0 ? { ...frame, pixels: snapped(pixels, likest.pixels, figures, preset) } : frame;
  };
}
