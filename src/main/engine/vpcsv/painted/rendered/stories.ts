/** Makes up five-frame stories for a cast, with their pictures and the truth about each. */
import { WINDOW } from '../../../../../shared/document/drawing';
import { hashSeed, Random } from '../../../../../shared/random';
import { stagedCaption } from '../../../../../shared/teaching/captions';
import { RGB, RGBA, type Pixels } from '../../../../images';
import { range } from '../batches';
import { cellsOf, frameSize, type Grid } from '../presets';
import type { TaughtFrame } from '../teach/frames';
import type { Cutouts } from './cutouts';

/** How many figures a frame has, each entry as likely as any other. */
const CROWDS = [0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3];
/** How often a later frame moves to another place, and how often one that stays names its place again. */
const MOVES = 0.15;
const RENAMES = 0.5;
/** As shares of the frame: the ground line, the least distance between figures, and from the sides. */
const GROUND = 0.95;
const APART = 0.3;
const MARGIN = 0.125;
/** A cell is a character's when at least this share of it shows the character. */
const COVERED = 0.25;

export interface RenderedFigure {
  character: number;
  pose: string;
  /** In pixels. */
  x: number;
}

export interface RenderedFrame extends TaughtFrame {
  place: string;
  figures: RenderedFigure[];
  /** For each character, the cells that show it. */
  masks: number[][];
}

export interface Rendering {
  stories: number;
  /** Stories of different seeds are drawn independently. */
  seed: string;
  /** Figures stand on multiples of this many pixels. On the token grid, the default, they are learnt far sooner. */
  pitch?: number;
}

function positions(count: number, width: number, pitch: number, random: Random): number[] {
  const steps = (share: number): number => Math.ceil((share * width) / pitch);
  const spare = Math.max(0, width / pitch - 2 * steps(MARGIN) - (count - 1) * steps(APART));
  const offsets = range(count)
    .map(() => random.int(spare + 1))
    .sort((a, b) => a - b);
  return random.shuffled(
    offsets.map((offset, index) => pitch * (steps(MARGIN) + offset + index * steps(APART))),
  );
}

/** Lays a figure over the pixels, facing the middle, and marks where it is opaque. */
function paste(
  { data, width, height }: Pixels,
  shows: Int8Array,
  art: Pixels,
  { character, x }: RenderedFigure,
): void {
  const [left, top] = [x - Math.floor(art.width / 2), Math.round(GROUND * height) - art.height];
  const mirrored = x > width / 2;
  for (let row = Math.max(0, -top); row < art.height; row++) {
    for (let column = Math.max(0, -left); column < Math.min(art.width, width - left); column++) {
      const from = (row * art.width + (mirrored ? art.width - 1 - column : column)) * RGBA;
      const opacity = (art.data[from + RGB] ?? 0) / 255;
      if (opacity === 0) continue;
      const pixel = (top + row) * width + left + column;
      if (opacity > 0.5) shows[pixel] = character;
      for (let channel = 0, to = pixel * RGB; channel < RGB; channel++, to++) {
        data[to] = Math.round((data[to] ?? 0) * (1 - opacity) + (art.data[from + channel] ?? 0) * opacity);
      }
    }
  }
}

function compose(
  cutouts: Cutouts,
  grid: Grid,
  place: string,
  figures: RenderedFigure[],
): Pick<RenderedFrame, 'pixels' | 'masks'> {
  const { width, height } = frameSize(grid);
  const pixels = (cutouts.places[place]?.data ?? new Uint8Array(width * height * RGB)).slice();
  const shows = new Int8Array(width * height).fill(-1);
  for (const figure of figures) {
    const art = cutouts.cast[figure.character]?.poses[figure.pose];
    if (art) paste({ data: pixels, width, height }, shows, art, figure);
  }
  const counts = cutouts.cast.map(() => new Uint16Array(cellsOf(grid)));
  for (let pixel = 0; pixel < shows.length; pixel++) {
    const character = shows[pixel] ?? -1;
    const count = character >= 0 && counts[character];
    if (!count) continue;
    const cell =
      Math.floor(pixel / width / grid.patch) * grid.columns + Math.floor((pixel % width) / grid.patch);
    count[cell] = (count[cell] ?? 0) + 1;
  }
  const masks = counts.map((count) =>
    range(count.length).filter((cell) => (count[cell] ?? 0) >= COVERED * grid.patch ** 2),
  );
  return { pixels, masks };
}

export function renderStories(
  cutouts: Cutouts,
  grid: Grid,
  { stories, seed, pitch = grid.patch }: Rendering,
): RenderedFrame[] {
  const places = Object.keys(cutouts.places);
  return range(stories).flatMap((story) => {
    const random = new Random(hashSeed(seed, story));
    let place = '';
    return range(WINDOW).map((index) => {
      const moves = index === 0 || random.next() < MOVES;
      if (moves) place = random.pick(places);
      const cast = random.shuffled([...cutouts.cast.entries()]).slice(0, random.pick(CROWDS));
      const xs = positions(cast.length, frameSize(grid).width, pitch, random);
      const figures = cast.map(([character, { name, poses }], figure) => ({
        character,
        name,
        pose: random.pick(Object.keys(poses)),
        x: xs[figure] ?? 0,
      }));
      const caption = stagedCaption(figures, moves || random.next() < RENAMES ? place : undefined);
      return {
        story: `${seed} ${story}`,
        caption,
        place,
        figures,
        ...compose(cutouts, grid, place, figures),
      };
    });
  });
}
