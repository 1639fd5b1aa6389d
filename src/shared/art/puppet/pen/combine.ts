/** Shapes made from other shapes. */
import type { Point } from '../../../geometry';
import { flatten, marksOf, type Drawing, type Mark } from './mark';
import { at, between, pairs, sideOf } from './vector';

/** How far a shape may press into the ground. */
const GIVE = 2;

function edgesOf(polygon: readonly Point[]): [Point, Point][] {
  return pairs([...polygon, ...polygon.slice(0, 1)]);
}

/** The part of any polygon that lies inside a convex one (Sutherland and Hodgman). */
function intersect(subject: Point[], convex: Point[]): Point[] {
  const edges = edgesOf(convex);
  const winding = Math.sign(edges.reduce((area, [a, b]) => area + a.x * b.y - b.x * a.y, 0));
  let polygon = subject;
  for (const [a, b] of edges) {
    const kept: Point[] = [];
    let from = polygon.at(-1);
    if (!from) break;
    let before = sideOf(a, b, from) * winding;
    for (const to of polygon) {
      const after = sideOf(a, b, to) * winding;
      if (before * after < 0) kept.push(between(from, to, before / (before - after)));
      if (after >= 0) kept.push(to);
      from = to;
      before = after;
    }
    polygon = kept;
  }
  return polygon;
}

/** Convex markings, cut to the shapes that they lie on. */
export function within(shapes: Drawing, ...markings: Drawing[]): Mark[] {
  const stencils = marksOf(markings);
  const outlines = stencils.length ? marksOf(shapes).map(flatten) : [];
  return stencils.flatMap((marking) => {
    const stencil = flatten(marking);
    return outlines
      .map((outline) => intersect(outline, stencil))
      .filter((polygon) => polygon.length > 2)
      .map((polygon) => ({ steps: polygon.map((point) => [point]), fill: marking.fill, edge: 0 }));
  });
}

/** Shapes that share one outline, with convex markings that stop at it. */
export function fuse(shapes: Drawing, ...markings: Drawing[]): Mark[] {
  const parts = marksOf(shapes);
  return [
    ...parts.filter((part) => part.edge).map((part) => ({ ...part, edge: part.edge * 1.8 })),
    ...parts.map((part) => ({ ...part, edge: 0 })),
    ...within(parts, markings),
  ];
}

/** The corners of the tightest convex polygon round some points (Andrew's monotone chain). */
export function hull(points: readonly Point[]): Point[] {
  const half = (ordered: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    const turnsBack = (point: Point, [a, b] = chain.slice(-2)): boolean =>
      !!a && !!b && sideOf(a, b, point) <= 0;
    for (const point of ordered) {
      while (turnsBack(point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** Presses flat whatever would sink below y = 0, as a tail or a skirt lies on the floor. */
export function grounded(drawing: Drawing): Mark[] {
  const press = (point: Point): Point => (point.y > 0 ? at(point.x, Math.min(GIVE, point.y)) : point);
  return marksOf(drawing).map((mark) => ({ ...mark, steps: mark.steps.map((points) => points.map(press)) }));
}
