/** Reads the art's own markup back as geometry, for silhouettes and for the ink and pencil looks. */
import svgpath from 'svgpath';
import type { Box, Point } from '../geometry';

/** A step of an outline is the numbers of a line, a quadratic curve or a cubic. The first is the start. */
export type Outline = number[][];

export interface Shape {
  outlines: Outline[];
  fill: string | null;
  stroke: string | null;
  width: number;
  opacity: number;
  evenOdd: boolean;
  /** The class that a place gives it, such as `sky`. */
  role: string;
}

export type Span = [from: number, to: number];

type Attributes = Partial<Record<string, string>>;

function pathData(tag: string, attributes: Attributes): string {
  const number = (name: string): number => Number(attributes[name] ?? attributes.r ?? 0);
  if (tag === 'rect') {
    return `M${number('x')} ${number('y')}h${number('width')}v${number('height')}h${-number('width')}z`;
  }
  if (tag !== 'circle' && tag !== 'ellipse') return attributes.d ?? '';
  const arc = `a${number('rx')} ${number('ry')} 0 0 1`;
  return `M${number('cx') - number('rx')} ${number('cy')}${arc} ${2 * number('rx')} 0${arc} ${-2 * number('rx')} 0z`;
}

function outlinesOf(data: string, transform: string): Outline[] {
  const outlines: Outline[] = [];
  const path = svgpath(data).abs().unarc().unshort().transform(transform);
  path.iterate(([verb, ...numbers], _index, x, y) => {
    const outline = outlines.at(-1) ?? [];
    if (verb === 'M') outlines.push([numbers]);
    else if (verb === 'H') outline.push([...numbers, y]);
    else if (verb === 'V') outline.push([x, ...numbers]);
    else outline.push(numbers.length > 0 ? numbers : (outline[0] ?? []));
  });
  return outlines;
}

function scaleOf(transform: string): number {
  const [[x = 0, y = 0] = [], [toX = 1, toY = 0] = []] = outlinesOf('M0 0L1 0', transform)[0] ?? [];
  return Math.hypot(toX - x, toY - y);
}

function shapeOf(tag: string, attributes: Attributes): Shape {
  const { transform = '', fill = '#000000', stroke = 'none', opacity = 1 } = attributes;
  return {
    outlines: outlinesOf(pathData(tag, attributes), transform),
    fill: fill === 'none' ? null : fill,
    stroke: stroke === 'none' ? null : stroke,
    width:
      stroke === 'none' ? 0 : Number(attributes['stroke-width'] ?? 1) * (transform ? scaleOf(transform) : 1),
    opacity: Number(opacity),
    evenOdd: attributes['fill-rule'] === 'evenodd',
    role: attributes.class ?? '',
  };
}

/** From back to front, with every group's attributes and transform applied. */
export function shapesOf(markup: string): Shape[] {
  const shapes: Shape[] = [];
  const groups: Attributes[] = [];
  for (const [, closing, tag = '', rest = ''] of markup.matchAll(/<(\/?)(\w+)([^>]*)>/g)) {
    if (closing) {
      groups.pop();
      continue;
    }
    const own: Attributes = {};
    for (const [, name = '', value] of rest.matchAll(/([\w-]+)="([^"]*)"/g)) own[name] = value;
    const inherited = groups.at(-1);
    const transform = `${inherited?.transform ?? ''} ${own.transform ?? ''}`.trim();
    const attributes = { ...inherited, ...own, transform };
    if (!rest.endsWith('/')) groups.push(attributes);
    else if (tag !== 'g') shapes.push(shapeOf(tag, attributes));
  }
  return shapes;
}

const CURVE_SAMPLES = [0.2, 0.4, 0.6, 0.8, 1];

export function polygonOf(outline: Outline): Point[] {
  const polygon: Point[] = [];
  for (const [ax = 0, ay = 0, bx, by = 0, cx, cy = 0] of outline) {
    const from = polygon.at(-1);
    if (!from || bx === undefined) {
      polygon.push({ x: ax, y: ay });
      continue;
    }
    for (const t of CURVE_SAMPLES) {
      const s = 1 - t;
      const along = (start: number, a: number, b: number, c: number): number =>
        cx === undefined
          ? s * s * start + 2 * s * t * a + t * t * b
          : s * s * s * start + 3 * s * t * (s * a + t * b) + t * t * t * c;
      polygon.push({ x: along(from.x, ax, bx, cx ?? 0), y: along(from.y, ay, by, cy) });
    }
  }
  return polygon;
}

export function boundsOf(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Where a level line crosses the polygons' edges, from left to right, and whether each edge runs up or down. */
export function crossingsAt(
  polygons: readonly Point[][],
  y: number,
  closed = true,
): [x: number, way: number][] {
  const crossings: [number, number][] = [];
  for (const polygon of polygons) {
    let from = closed ? polygon.at(-1) : undefined;
    for (const to of polygon) {
      if (from && from.y <= y !== to.y <= y) {
        crossings.push([from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x), to.y > y ? 1 : -1]);
      }
      from = to;
    }
  }
  return crossings.sort((a, b) => a[0] - b[0]);
}

/** The stretches of a level line that lie inside the polygons. */
export function spansAt(polygons: readonly Point[][], y: number, evenOdd: boolean): Span[] {
  const spans: Span[] = [];
  let [winding, start] = [0, 0];
  for (const [x, way] of crossingsAt(polygons, y)) {
    if (winding === 0) start = x;
    winding = evenOdd ? 1 - winding : winding + way;
    if (winding === 0) spans.push([start, x]);
  }
  return spans;
}
