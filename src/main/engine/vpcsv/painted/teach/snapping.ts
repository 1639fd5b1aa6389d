/**
 * Moves each figure that is in front of a held backdrop by a few pixels, so that its middle is on the grid. One
 * drawing is then always cut into the same patches, and takes a few codes where it would take hundreds.
 */
import { clamp } from '../../../../../shared/geometry';
import { hashSeed, Random } from '../../../../../shared/random';
import { charactersNamed } from '../../../../../shared/teaching/names';
import { RGB } from '../../../../images';
import { boundsOf } from '../../../../images/mask';
import { frameSize, type Grid, type Preset } from '../presets';
import { likelyBackdrops, unlikeness } from './backdrops';
import type { TaughtFrame } from './frames';
import { breathe, type Workshop } from './phase';
import { NOISE, silhouettesIn, type Silhouette } from './silhouettes';

/** With `random`, the figures also stray. A frame that has none to move is given back as it is. */
export type Snapper = (frame: TaughtFrame, random?: Random) => TaughtFrame;

const STRAYS = [-2, -1, 0, 1, 2];
/** Of each frame. Finding the regions in more would take time from training. */
const MOST_VERSIONS = 5;
/** What bounds the memory of further versions. */
const MOST_WITH_VERSIONS = 3000;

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

/** Further shifts of whole cells sideways, which keep each figure in the frame and off the others. */
function straysOf(
  figures: readonly Silhouette[],
  shifts: readonly number[],
  grid: Grid,
  random: Random,
): number[] {
  const { width } = frameSize(grid);
  const spans = figures.map((figure, index) => {
    const { left = 0, width: across = 0 } =
      boundsOf(
        figure.map((pixel) => pixel + (shifts[index] ?? 0)),
        width,
      ) ?? {};
    return { left, right: left + across };
  });
  return spans.map((span) => {
    const isFree = (by: number): boolean =>
      Math.min(span.left, span.left + by) > 0 &&
      Math.max(span.right, span.right + by) < width &&
      spans.every(
        (other) => other === span || other.right <= span.left + by || other.left >= span.right + by,
      );
    const by = random.pick(
      STRAYS.map((cells) => cells * grid.patch).filter((each) => each === 0 || isFree(each)),
    );
    Object.assign(span, { left: span.left + by, right: span.right + by });
    return by;
  });
}

function snapped(
  frame: Uint8Array,
  backdrop: Uint8Array,
  figures: readonly Silhouette[],
  grid: Grid,
  random?: Random,
): Uint8Array {
  const shifts = figures.map((figure) => shiftOf(figure, grid));
  const strays = random ? straysOf(figures, shifts, grid, random) : [];
  const moved = frame.slice();
  const copy = (source: Uint8Array, figure: Silhouette, shift: number): void => {
    for (const pixel of figure) {
      for (let at = pixel * RGB; at < (pixel + 1) * RGB; at++) moved[at + shift * RGB] = source[at] as number;
    }
  };
  for (const figure of figures) copy(backdrop, figure, 0);
  for (const [index, figure] of figures.entries())
    copy(frame, figure, (shifts[index] ?? 0) + (strays[index] ?? 0));
  return moved;
}

/** Snaps these frames, or others like them. Rendered figures are on the grid already, and an unknown backdrop is left alone. */
export function snapperFor(frames: readonly TaughtFrame[], cast: readonly string[], preset: Preset): Snapper {
  const pictures = frames.filter(({ boxes }) => !boxes).map(({ pixels }) => pixels);
  const backdrops = pictures.length > 0 ? likelyBackdrops(pictures, preset.tokenizer.backdrops, preset) : [];
  const held = backdrops.filter(({ isPlain }) => isPlain.includes(true));
  return (frame, random) => {
    const { pixels, caption } = frame;
    const [likest] = held
      .map((backdrop) => ({ ...backdrop, away: unlikeness(pixels, backdrop.pixels) }))
      .sort((a, b) => a.away - b.away);
    if (!likest || likest.away > NOISE / 2) return frame;
    const figures = silhouettesIn(pixels, likest, charactersNamed(caption, cast).length, preset);
    return figures.length > 0
      ? { ...frame, pixels: snapped(pixels, likest.pixels, figures, preset, random) }
      : frame;
  };
}

/** All the frames snapped, and then versions with strayed figures, up to `most`. A few hundred alone are learnt by heart. */
export async function versionsOf(
  frames: readonly TaughtFrame[],
  snap: Snapper,
  most: number,
  workshop: Pick<Workshop, 'seed' | 'signal'>,
): Promise<TaughtFrame[]> {
  const random = new Random(hashSeed(workshop.seed, 'versions'));
  const count = clamp(Math.floor(Math.min(most, MOST_WITH_VERSIONS) / frames.length), 1, MOST_VERSIONS);
  const all: TaughtFrame[] = [];
  for (let version = 0; version < count; version++) {
    for (const frame of frames) {
      const moved = snap(frame, version > 0 ? random : undefined);
      if (version === 0 || moved !== frame) all.push({ ...moved, story: `${version} ${frame.story}` });
      await breathe(workshop);
    }
  }
  return all;
}
