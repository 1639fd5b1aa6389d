import { darken } from '../../colour';
import { CHARCOAL, STEEL } from '../palette';
import { fuse } from '../pen/combine';
import type { Drawing } from '../pen/mark';
import { capsule, disc, INK, lineThrough, slab } from '../pen/shapes';
import { at, pairs, step } from '../pen/vector';
import type { Point } from '../../../geometry';
import type { Proportions, Skeleton } from './skeleton';

/** How far the footrest keeps the feet off the ground. */
export const FOOTREST = 18;

function wheel(hub: Point, radius: number): Drawing {
  const ring = (size: number, width: number, colour: string): Drawing => {
    const circle = disc(hub, size, colour);
    return { ...circle, fill: null, pen: { colour, width } };
  };
  const spokes = [0, 30, 60, 90, 120, 150].map((bearing) =>
    lineThrough([step(hub, bearing, radius - 5), step(hub, bearing, 5 - radius)], 1.8, STEEL),
  );
  return [
    spokes,
    ring(radius - 5, 10, INK),
    ring(radius - 7, 3, STEEL),
    ring(radius * 0.7, 3, INK),
    disc(hub, 6, STEEL),
  ];
}

/** A chair built round whoever sits in it: the frame goes behind them and the near wheel in front. */
export function wheelchair(
  { trunk }: Skeleton,
  size: Proportions,
  colour: string,
): { frame: Drawing; wheel: Drawing } {
  const seat = trunk.y + size.seat + 3;
  const back = trunk.x - size.girth - 6;
  const knee = trunk.x + size.leg * 0.42;
  const handle = trunk.y - size.trunk * 0.62;
  const radius = Math.max(30, -seat * 0.6);
  const tubing = [
    at(back - 24, handle),
    at(back - 4, handle),
    at(back, seat),
    at(knee - 10, seat),
    at(knee, 3 - FOOTREST),
    at(knee + size.girth + 26, 3 - FOOTREST),
  ];
  return {
    frame: [
      disc(at(knee, -10), 9, CHARCOAL),
      fuse(pairs(tubing).map(([a, b]) => capsule(a, 3, b, 3, colour))),
      slab(back - 4, handle + 6, 16, seat - handle - 6, 6, darken(colour, 0.55)),
    ],
    wheel: wheel(at(trunk.x - size.girth * 0.45, -radius), radius),
  };
}
