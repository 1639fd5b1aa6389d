/**
 * Puppets are drawn as geometry and become SVG last. So a part can be scaled without thickening its outline,
 * markings can be cut to a body without clip paths, and the bounding box is known.
 */
import type { Box, Point } from '../../../geometry';
import { OUTLINE } from '../../stage';
import { round } from '../../svg';
import { at, between, ORIGIN, placer, type Placement } from './vector';

/** A path step: 1 point is a line, 2 a quadratic curve and 3 a cubic. The first step is the start. */
type Step = readonly Point[];

export interface Mark {
  steps: readonly Step[];
  /** A mark with no fill is an open line. */
  fill: string | null;
  /** How many house outlines thick its edge is, whatever its scale. */
  edge: number;
  /** A line's colour, and a width that scales with it. */
  pen?: { colour: string; width: number };
}

/** Marks from back to front. `false` and `undefined` draw nothing, so that parts can be conditional. */
export type Drawing = Mark | false | undefined | readonly Drawing[];

const VERBS = ['', 'L', 'Q', 'C'];
const SAMPLES_PER_CURVE = 6;

/** Reads one absolute subpath in which every step names its verb: M, L, Q or C. */
export function parseSteps(data: string): Step[] {
  return data
    .split(/[MLQC]/)
    .slice(1)
    .map((numbers) => parsePoints(numbers));
}

export function parsePoints(numbers: string): Point[] {
  const values = numbers.trim().split(/[ ,]+/).map(Number);
  return values.filter((_, index) => index % 2 === 0).map((x, index) => at(x, values[index * 2 + 1] ?? 0));
}

export function marksOf(drawing: Drawing, into: Mark[] = []): Mark[] {
  if (!drawing) return into;
  if ('steps' in drawing) into.push(drawing);
  else for (const part of drawing) marksOf(part, into);
  return into;
}

export function place(placement: Placement, ...drawing: Drawing[]): Mark[] {
  const move = placer(placement);
  return marksOf(drawing).map(({ steps, fill, edge, pen }) => ({
    steps: steps.map((points) => points.map(move)),
    fill,
    edge,
    pen: pen && { colour: pen.colour, width: pen.width * (placement.scale ?? 1) },
  }));
}

/** The mark's path as a polygon. */
export function flatten(mark: Mark): Point[] {
  const polygon: Point[] = [];
  let from = ORIGIN;
  for (const [a = from, b, c] of mark.steps) {
    for (let sample = 1; b && sample < SAMPLES_PER_CURVE; sample++) {
      const t = sample / SAMPLES_PER_CURVE;
      const middle = between(a, b, t);
      const early = between(between(from, a, t), middle, t);
      polygon.push(c ? between(early, between(middle, between(b, c, t), t), t) : early);
    }
    from = c ?? b ?? a;
    polygon.push(from);
  }
  return polygon;
}

function strokeWidth(mark: Mark, outline: number): number {
  return mark.pen?.width ?? mark.edge * outline;
}

export function boxOf(drawing: Drawing, outline: number = OUTLINE.width): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const mark of marksOf(drawing)) {
    const margin = strokeWidth(mark, outline) / 2;
    for (const { x, y } of flatten(mark)) {
      left = Math.min(left, x - margin);
      top = Math.min(top, y - margin);
      right = Math.max(right, x + margin);
      bottom = Math.max(bottom, y + margin);
    }
  }
  return { x: round(left), y: round(top), width: round(right - left), height: round(bottom - top) };
}

function markToSvg(mark: Mark, outline: number): string {
  let data = '';
  for (const points of mark.steps) {
    data += data ? VERBS[points.length] : 'M';
    data += points.map(({ x, y }) => `${round(x)} ${round(y)}`).join(' ');
  }
  const width = round(strokeWidth(mark, outline));
  const stroke = width ? ` stroke="${mark.pen?.colour ?? OUTLINE.colour}" stroke-width="${width}"` : '';
  return `<path d="${data}${mark.fill ? 'Z' : ''}" fill="${mark.fill ?? 'none'}"${stroke}/>`;
}

export function toSvg(drawing: Drawing, outline: number): string {
  const paths = marksOf(drawing).map((mark) => markToSvg(mark, outline));
  return paths.length ? `<g stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</g>` : '';
}
