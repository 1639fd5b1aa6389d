/** The backdrops behind a set of frames: the frames are put in groups that look alike, and each group's figures left out. */
import { RGB } from '../../../../images';
import { evenly, range } from '../batches';
import { cellsOf, type Grid } from '../presets';

const MOST_FRAMES = 160;
const PROBES = 400;
/** So many frames may agree on a cell though a figure is in it. */
const BY_CHANCE = 3;
/** A level that differs by more than this is not noise. */
export const VISIBLE = 24;

export interface Backdrop {
  pixels: Uint8Array;
  /** For each cell, whether this recurs there and nothing else does. */
  isPlain: boolean[];
}

/** The median difference at a few hundred places, which figures in front of one backdrop hardly change. */
export function unlikeness(a: Uint8Array, b: Uint8Array): number {
  const stride = Math.floor(a.length / PROBES) | 1;
  const differences = new Uint8Array(PROBES).map((_, probe) => {
    const at = (probe * stride) % a.length;
    return Math.abs((a[at] ?? 0) - (b[at] ?? 0));
  });
  return differences.sort()[PROBES >> 1] ?? 0;
}

/** Where each of a cell's levels is in a frame. */
function levelsOf(cell: number, { columns, patch }: Grid): number[] {
  const [row, line] = [patch * RGB, columns * patch * RGB];
  const corner = Math.floor(cell / columns) * patch * line + (cell % columns) * row;
  return range(patch * row).map((at) => corner + Math.floor(at / row) * line + (at % row));
}

/** The sets of frames that are the same at these levels, largest first. */
function campsOf(frames: readonly Uint8Array[], levels: readonly number[]): Uint8Array[][] {
  const camps: Uint8Array[][] = [];
  for (const frame of frames) {
    const camp = camps.find(([leader = frame]) =>
      levels.every((at) => Math.abs((frame[at] as number) - (leader[at] as number)) <= VISIBLE),
    );
    if (camp) camp.push(frame);
    else camps.push([frame]);
  }
  return camps.sort((a, b) => b.length - a.length);
}

/** Each cell is the mean of the most frames that agree on it, or else of all. A plain mean keeps the figures' ghosts. */
function behind(frames: readonly Uint8Array[], grid: Grid): Backdrop {
  const pixels = new Uint8Array(frames[0]?.length ?? 0);
  const isPlain = range(cellsOf(grid)).map((cell) => {
    const levels = levelsOf(cell, grid);
    const [most = [], next = []] = campsOf(frames, levels);
    const shown = most.length > 1 ? most : frames;
    for (const at of levels)
      pixels[at] = Math.round(shown.reduce((sum, frame) => sum + (frame[at] as number), 0) / shown.length);
    return most.length > BY_CHANCE && next.length <= BY_CHANCE;
  });
  return { pixels, isPlain };
}

/** Each group gathers round the frame that is least like those chosen before it. */
export function likelyBackdrops(all: readonly Uint8Array[], count: number, grid: Grid): Backdrop[] {
  const frames = evenly(all, MOST_FRAMES).map((pixels) => ({ pixels, group: 0, away: Infinity }));
  const founders = range(count).map((group) => {
    const { pixels } = frames.reduce((best, frame) => (frame.away > best.away ? frame : best));
    for (const frame of frames) {
      const away = unlikeness(frame.pixels, pixels);
      if (away < frame.away) Object.assign(frame, { group, away });
    }
    return pixels;
  });
  return founders.map((founder, group) => {
    const members = frames.filter((frame) => frame.group === group).map(({ pixels }) => pixels);
    return behind(members.length > 0 ? members : [founder], grid);
  });
}
