import type { Stroke } from '../document/frame';
import { clamp, type Point } from '../geometry';

/** As a fraction of the frame's height. */
const ERASER_RADIUS = 0.02;

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(from.x + along * dx - point.x, from.y + along * dy - point.y);
}

/** Without the strokes that the eraser touches on its way from one point to another. */
export function erase(strokes: Stroke[], from: Point, to: Point, aspectRatio: number): Stroke[] {
  const square = (x: number, y: number): Point => ({ x: x * aspectRatio, y });
  const [start, end] = [square(from.x, from.y), square(to.x, to.y)];
  const steps = Math.ceil(Math.hypot(end.x - start.x, end.y - start.y) / ERASER_RADIUS) || 1;
  const path = Array.from({ length: steps + 1 }, (_, step) => ({
    x: start.x + ((end.x - start.x) * step) / steps,
    y: start.y + ((end.y - start.y) * step) / steps,
  }));
  const isTouched = ({ points, width }: Stroke): boolean =>
    points
      .map(([x, y]) => square(x, y))
      .some((corner, index, line) =>
        path.some(
          (at) => distanceToSegment(at, line[index - 1] ?? corner, corner) < ERASER_RADIUS + width / 2,
        ),
      );
  const kept = strokes.filter((stroke) => !isTouched(stroke));
  return kept.length < strokes.length ? kept : strokes;
}
