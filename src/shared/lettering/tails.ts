import { boxAround, centreOf, distance, holds, type Box, type Point } from '../geometry';

export type Segment = [from: Point, to: Point];

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where a line from outside towards the mouth meets the head, which is taken for an oval. */
export function tipAt(head: Box, mouth: Point, from: Point): Point {
  const centre = centreOf(head);
  const isInside = ({ x, y }: Point): boolean =>
    Math.hypot((x - centre.x) / head.width, (y - centre.y) / head.height) < 0.5;
  let [outside, inside] = [0, 1];
  for (let halving = 0; halving < 8; halving++) {
    const middle = (outside + inside) / 2;
    if (isInside(between(from, mouth, middle))) inside = middle;
    else outside = middle;
  }
  return between(from, mouth, outside);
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
  const reach = boxAround(centreOf(box), box.width * 0.9, box.height * 0.9);
  const steps = Math.min(24, Math.ceil(distance(from, to) / 14));
  for (let step = 1; step <= steps; step++) if (holds(reach, between(from, to, step / steps))) return true;
  return false;
}
