/** Finds the paper in a scan or a photo, and its colour at each point: it is seldom white, and never evenly lit. */
import { RGB, RGBA, type Pixels } from './index';
import { boundsOf, eachNeighbour, isOnEdge, partsOf, spread } from './mask';

const CELLS_ACROSS = 128;
/** In levels of 255. Paper is light and nearly grey, and shade changes it only a little from one cell to the next. */
const DARKEST_PAPER = 110;
const STRONGEST_TINT = 60;
const LARGEST_STEP = 6;
/** How far the hue of a second patch of paper may be from that of the first. */
const LARGEST_TINT_CHANGE = 14;
const LEAST_SHARE = 0.06;
const SMOOTHING_PASSES = 30;

type Colour = number[];

function cellColours({ data, width, height }: Pixels, side: number, columns: number): Colour[] {
  const sums = Array.from({ length: columns * Math.ceil(height / side) }, () => ({
    red: 0,
    green: 0,
    blue: 0,
    count: 0,
  }));
  for (let pixel = 0; pixel < width * height; pixel++) {
    const sum = sums[Math.floor(pixel / width / side) * columns + Math.floor((pixel % width) / side)];
    if (!sum) continue;
    sum.red += data[pixel * RGBA] ?? 0;
    sum.green += data[pixel * RGBA + 1] ?? 0;
    sum.blue += data[pixel * RGBA + 2] ?? 0;
    sum.count++;
  }
  return sums.map(({ red, green, blue, count }) => [red / count, green / count, blue / count]);
}

function difference(a: Colour = [], b: Colour = []): number {
  return Math.max(...a.map((level, channel) => Math.abs(level - (b[channel] ?? 0))));
}

function mean(colours: Colour[]): Colour {
  return Array.from(
    { length: RGB },
    (_, channel) => colours.reduce((sum, colour) => sum + (colour[channel] ?? 0), 0) / colours.length,
  );
}

/** The even, light patch that reaches furthest, which is the one round the drawing, and those like it at the edges. */
function paperCells(colours: Colour[], columns: number): number[] {
  const isPale = (colour: Colour): boolean =>
    Math.max(...colour) >= DARKEST_PAPER && Math.max(...colour) - Math.min(...colour) <= STRONGEST_TINT;
  const pale = Uint8Array.from(colours, (colour) => Number(isPale(colour)));
  const patches = partsOf(pale, columns, (a, b) => difference(colours[a], colours[b]) <= LARGEST_STEP)
    .filter((cells) => cells.length > CELLS_ACROSS / 8)
    .map((cells) => {
      const { width = 0, height = 0 } = boundsOf(cells, columns) ?? {};
      const colour = mean(cells.map((cell) => colours[cell] ?? []));
      const brightest = Math.max(...colour);
      // A grey table reaches further than the sheet on it, but is darker.
      return {
        cells,
        claim: width * height * brightest ** 4,
        tint: colour.map((level) => (level / brightest) * 255),
      };
    })
    .sort((a, b) => b.claim - a.claim);
  const [main] = patches;
  const isAtEdge = (cells: number[]): boolean =>
    cells.some((cell) => isOnEdge(cell, columns, colours.length));
  return patches
    .filter(
      (patch) =>
        patch === main ||
        (isAtEdge(patch.cells) && difference(patch.tint, main?.tint) <= LARGEST_TINT_CHANGE),
    )
    .flatMap(({ cells }) => cells);
}

/** Gives the paper's colour under any pixel, also under the drawing. Null for a picture that is not on paper. */
export function paperColourOf(pixels: Pixels): ((pixel: number) => Colour) | null {
  const { width, height } = pixels;
  const side = Math.ceil(Math.max(width, height) / CELLS_ACROSS);
  const columns = Math.ceil(width / side);
  const colours = cellColours(pixels, side, columns);
  const paper = paperCells(colours, columns);
  if (paper.length < colours.length * LEAST_SHARE) return null;

  const seen = new Uint8Array(colours.length);
  for (const cell of paper) seen[cell] = 1;
  const hidden: number[] = [];
  spread(seen, columns, Infinity, (to, from) => {
    colours[to] = colours[from] ?? [];
    return hidden.push(to) > 0;
  });
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (const cell of hidden) {
      const around: Colour[] = [];
      eachNeighbour(cell, columns, colours.length, (next) => around.push(colours[next] ?? []));
      colours[cell] = mean(around);
    }
  }
  return (pixel) =>
    colours[Math.floor(pixel / width / side) * columns + Math.floor((pixel % width) / side)] ?? [];
}
