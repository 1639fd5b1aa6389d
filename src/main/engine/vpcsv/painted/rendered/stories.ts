/** Makes up five-frame stories for a cast, with their pictures and the truth about each. */
import { WINDOW } from '../../../../../shared/document/drawing';
import type { Box } from '../../../../../shared/geometry';
import { hashSeed, Random } from '../../../../../shared/random';
import { stagedCaption } from '../../../../../shared/teaching/captions';
import { RGB, RGBA, type Pixels } from '../../../../images';
import { range } from '../batches';
import { cellsOf, frameSize, type Grid } from '../presets';
import type { TaughtFrame } from '../teach/frames';
import type { Cutouts } from './cutouts';
import { boxOfSpot, variedSpots, type Spot } from './spots';

/** How many figures a frame has, each entry as likely as any other. */
const CROWDS = [0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3];
/** How often a later frame moves to another place, and how often one that stays names its place again. */
const MOVES = 0.15;
const RENAMES = 0.5;
/** As a share of the frame's height. */
const GROUND = 0.95;
/** A cell is a character's when at least this share of it shows the character. */
const COVERED = 0.25;

export interface RenderedFigure {
  character: number;
  pose: string;
  spot: Spot;
}

export interface RenderedFrame extends TaughtFrame {
  boxes: ReadonlyMap<number, Box>;
  place: string;
  figures: RenderedFigure[];
  /** For each character, the cells that show it. */
  masks: number[][];
}

export interface Rendering {
  stories: number;
  /** Stories of different seeds are drawn independently. */
  seed: string;
}

/** Lays a figure over the pixels, facing the middle, and marks where it is opaque. */
function paste(
  { data, width, height }: Pixels,
  shows: Int8Array,
  art: Pixels,
  { character, spot }: RenderedFigure,
  patch: number,
): void {
  const [x, ground] = [spot.column * patch, Math.round(GROUND * height) - spot.lift * patch];
  const [left, top] = [x - Math.floor(art.width / 2), ground - art.height];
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
  const backToFront = figures.toSorted(
    ({ spot: a }, { spot: b }) => b.lift - a.lift || a.size - b.size || a.column - b.column,
  );
  for (const figure of backToFront) {
    const art = cutouts.cast[figure.character]?.poses[figure.pose]?.[figure.spot.size];
    if (art) paste({ data: pixels, width, height }, shows, art, figure, grid.patch);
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

export function renderStories(cutouts: Cutouts, grid: Grid, { stories, seed }: Rendering): RenderedFrame[] {
  const places = Object.keys(cutouts.places);
  return range(stories).flatMap((story) => {
    const random = new Random(hashSeed(seed, story));
    let place = '';
    return range(WINDOW).map((index) => {
      const moves = index === 0 || random.next() < MOVES;
      if (moves) place = random.pick(places);
      const cast = random.shuffled([...cutouts.cast.entries()]).slice(0, random.pick(CROWDS));
      const spots = random.shuffled(variedSpots(cast.length, grid, random));
      const figures = cast.map(([character, { name, poses }], figure) => ({
        character,
        name,
        pose: random.pick(Object.keys(poses)),
        spot: spots[figure] as Spot,
      }));
      const caption = stagedCaption(figures, moves || random.next() < RENAMES ? place : undefined);
      return {
        story: `${seed} ${story}`,
        caption,
        place,
        figures,
        boxes: new Map(figures.map(({ character, spot }) => [character, boxOfSpot(spot, grid)])),
        ...compose(cutouts, grid, place, figures),
      };
    });
  });
}
