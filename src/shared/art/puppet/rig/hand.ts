import { place, type Mark } from '../pen/mark';
import { capsule, edged, oval } from '../pen/shapes';
import { at, step } from '../pen/vector';
import { endBearing } from './chain';
import type { Arm } from './skeleton';
import type { HandShape } from './stances';

/** Each finger's bearing and length, for a hand of radius 10 that hangs down with its thumb forward. */
// prettier-ignore
const FINGERS: Record<HandShape, [bearing: number, length: number][]> = {
  loose: [[62, 12]],
  fist: [[70, 8]],
  open: [[80, 14], [30, 17], [0, 18], [-30, 16]],
  pointing: [[100, 9], [8, 21]],
};

/** The parts of a hand, to be fused with its arm. */
export function hand(arm: Arm, radius: number, fill: string): Mark[] {
  const bearing = endBearing(arm);
  const fingers = FINGERS[arm.hand].map(([spread, length]) =>
    capsule(step(at(0, 0), spread, 3), 4, step(at(0, 0), spread, length), 3.4, fill),
  );
  const placement = { ...arm.end, turn: -bearing, scale: radius / 10, stretch: bearing < -60 ? -1 : 1 };
  return place(
    placement,
    edged(0.8, arm.hand === 'loose' ? oval(0, 4, 8.8, 12, fill) : oval(0, 1, 9.5, 10, fill), fingers),
  );
}
