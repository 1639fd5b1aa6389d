/** Cuts a drawing out of its paper. What its outline encloses stays, so eyes and a white shirt are not holes. */
import { clamp } from '../../shared/geometry';
import { RGB, RGBA, type Pixels } from './index';
import { isOnEdge, partsOf, spread } from './mask';
import { paperColourOf } from './paper-colour';

/** As shares of the paper's own level: grain stays under the first, and a line is solid from the second. */
const FAINTEST_INK = 0.1;
const SOLID_INK = 0.3;
/** A gap in the outline of up to twice this share of the picture's longer side is closed. */
const GAP = 0.008;
/** A mark is dust if the largest is this many times its size. */
const DUST = 400;
const WHITE_POINT = 0.95;

/** The marks that belong to the drawing: not dust, and not the table that shows at the photo's corners. */
function drawingIn(ink: Uint8Array, width: number): Uint8Array {
  const corners = new Set([0, width - 1, ink.length - width, ink.length - 1]);
  const marks = partsOf(ink, width).sort((a, b) => b.length - a.length);
  const inner = marks.filter((mark) => !mark.some((pixel) => corners.has(pixel)));
  const isSubstantial = (inner[0]?.length ?? 0) * DUST > ink.length;
  const kept = isSubstantial ? inner : marks;
  const drawing = new Uint8Array(ink.length);
  for (const mark of kept) {
    if (mark.length * DUST > (kept[0]?.length ?? 0)) for (const pixel of mark) drawing[pixel] = 1;
  }
  return drawing;
}

/** Thickens the lines, floods in from the edges, and then gives back what the thickening took. */
function outsideOf(drawing: Uint8Array, { width, height }: Pixels): Uint8Array {
  const reach = Math.ceil(Math.max(width, height) * GAP);
  const walls = spread(drawing, width, reach);
  const isEdge = (pixel: number): boolean => isOnEdge(pixel, width, walls.length);
  const flooded = spread(
    walls.map((wall, pixel) => Number(!wall && isEdge(pixel))),
    width,
    Infinity,
    (to) => !walls[to],
  );
  return spread(flooded, width, 2 * reach, (to) => !drawing[to]);
}

/** Takes and gives RGBA. A picture that is not on paper comes back as it was. */
export function withoutPaper(pixels: Pixels): Pixels {
  const paperAt = paperColourOf(pixels);
  if (!paperAt) return pixels;
  const { width, height } = pixels;
  const data = pixels.data.slice();
  const strength = new Float32Array(width * height);
  for (let pixel = 0; pixel < strength.length; pixel++) {
    const paper = paperAt(pixel);
    let strongest = 0;
    for (let channel = 0; channel < RGB; channel++) {
      const share = (data[pixel * RGBA + channel] ?? 0) / (paper[channel] ?? 1);
      data[pixel * RGBA + channel] = Math.min(255, (share / WHITE_POINT) * 255);
      strongest = Math.max(strongest, 1 - share);
    }
    strength[pixel] = strongest;
  }

  const ink = new Uint8Array(strength.length).map((_, pixel) =>
    Number((strength[pixel] ?? 0) > FAINTEST_INK),
  );
  const outside = outsideOf(drawingIn(ink, width), pixels);
  const rim = spread(outside, width, 1);
  for (let pixel = 0; pixel < strength.length; pixel++) {
    if (rim[pixel])
      data[pixel * RGBA + RGB] = outside[pixel] ? 0 : 255 * clamp((strength[pixel] ?? 0) / SOLID_INK, 0, 1);
  }
  return { data, width, height };
}
