import type { Point } from '../../../geometry';

const RADIANS = Math.PI / 180;

/** Stretches, then turns clockwise by `turn` degrees, then moves to x, y. */
export interface Placement extends Point {
  turn?: number;
  scale?: number;
  /** Multiplies `scale` across only; -1 mirrors. */
  stretch?: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function at(x: number, y: number): Point {
  return { x, y };
}

export function plus(a: Point, b: Point): Point {
  return at(a.x + b.x, a.y + b.y);
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return at(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** Bearings are a hanging limb's: 0 is down, 90 forward, 180 up and -90 back. */
export function step(from: Point, bearing: number, length: number): Point {
  return at(from.x + Math.sin(bearing * RADIANS) * length, from.y + Math.cos(bearing * RADIANS) * length);
}

export function bearingOf(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.y - from.y) / RADIANS;
}

export function placer({ x, y, turn = 0, scale = 1, stretch = 1 }: Placement): (point: Point) => Point {
  const cos = Math.cos(turn * RADIANS) * scale;
  const sin = Math.sin(turn * RADIANS) * scale;
  return (point) =>
    at(x + point.x * stretch * cos - point.y * sin, y + point.x * stretch * sin + point.y * cos);
}

export function placed(point: Point, placement: Placement): Point {
  return placer(placement)(point);
}

/** Positive when `point` lies clockwise of the line from `a` to `b`. */
export function sideOf(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/** Each item with the one after it. */
export function pairs<Item>(items: readonly Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index] as Item, item]);
}
