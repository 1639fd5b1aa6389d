import { between, bottomOf, centreOf, clamp, rightOf, type Box, type Point } from '../geometry';

export type Segment = [from: Point, to: Point];

/** Where a line from outside towards the mouth meets the head, which is taken for an oval. */
export function tipAt(head: Box, mouth: Point, from: Point): Point {
  const centre = centreOf(head);
  const inHeads = ({ x, y }: Point): Point => ({
    x: (x - centre.x) / head.width,
    y: (y - centre.y) / head.height,
  });
  const [start, end] = [inHeads(from), inHeads(mouth)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const [a, b, c] = [dx * dx + dy * dy, start.x * dx + start.y * dy, start.x ** 2 + start.y ** 2 - 0.25];
  const share = (-b - Math.sqrt(Math.max(0, b * b - a * c))) / (a || 1);
  return between(from, mouth, clamp(share, 0, 1));
}

/** The nearer side of the frame, a little below the balloon. */
export function tipOffstage(box: Box, frame: Box): Point {
  const { x, y } = centreOf(box);
  return { x: x < frame.width / 2 ? 0 : frame.width, y: Math.min(frame.height, y + box.height * 0.55) };
}

export function cross([a, b]: Segment, [c, e]: Segment): boolean {
  const side = (from: Point, to: Point, point: Point): number =>
    Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
  return side(a, b, c) * side(a, b, e) < 0 && side(c, e, a) * side(c, e, b) < 0;
}

export function passesThrough([from, to]: Segment, box: Box): boolean {
  const within = (start: number, end: number, low: number, high: number): [number, number] => {
    const [a, b] = [(low - start) / (end - start || 1e-9), (high - start) / (end - start || 1e-9)];
    return a < b ? [a, b] : [b, a];
  };
  const [acrossFrom, acrossTo] = within(from.x, to.x, box.x, rightOf(box));
  const [downFrom, downTo] = within(from.y, to.y, box.y, bottomOf(box));
  return Math.max(0, acrossFrom, downFrom) < Math.min(1, acrossTo, downTo);
}
