import type { Box } from '../../geometry';
import { crossingsAt, polygonOf, shapesOf, spansAt, type Span } from '../shapes';

const BANDS = 16;

/** Thinner lines, such as whiskers and a cage's bars, hide nothing. */
const THINNEST_SOLID_LINE = 9;

function merged(spans: Span[]): Span[] {
  const runs: Span[] = [];
  for (const [from, to] of spans.sort((a, b) => a[0] - b[0])) {
    const last = runs.at(-1);
    if (last && from <= last[1] + 2) last[1] = Math.max(last[1], to);
    else runs.push([from, to]);
  }
  return runs;
}

/** What the art really hides, as level strips. Its box alone would count the air under a table. */
export function silhouetteOf(markup: string, box: Box): Box[] {
  const shapes = shapesOf(markup)
    .filter(({ fill, width, opacity }) => (fill || width >= THINNEST_SOLID_LINE) && opacity > 0.6)
    .map((shape) => ({ ...shape, polygons: shape.outlines.map(polygonOf) }));
  const height = box.height / BANDS;
  return Array.from({ length: BANDS }, (_, band) => box.y + band * height).flatMap((y) => {
    const spans = shapes.flatMap(({ polygons, fill, width, evenOdd }) =>
      fill
        ? spansAt(polygons, y + height / 2, evenOdd)
        : crossingsAt(polygons, y + height / 2, false).map(([x]): Span => [x - width / 2, x + width / 2]),
    );
    return merged(spans).map(([from, to]) => ({ x: from, y, width: to - from, height }));
  });
}
