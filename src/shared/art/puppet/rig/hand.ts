import { place, type Mark } from '../pen/mark';
import { capsule, oval } from '../pen/shapes';
import { at, step } from '../pen/vector';
import { endBearing } from './chain';
import type { Arm } from './skeleton';
import type { HandShape } from './stances';

/** Each finger's bearing and length, for a hand of radius 10 that hangs down with its thumb forward. */
// prettier-ignore
const FINGERS: Record<HandShape, [bearing: number, length: number][]> = {
  loose: [[68, 10], [14, 10], [-14, 10]],
  fist: [[70, 7.5]],
  open: [[82, 12], [28, 15], [0, 16], [-28, 14]],
  pointing: [[95, 8], [10, 19]],
};

/** The parts of a hand, to be fused with its arm. */
export function hand(arm: Arm, radius: number, fill: string): Mark[] {
  const bearing = endBearing(arm);
  const fingers = FINGERS[arm.hand].map(([spread, length]) =>
    capsule(step(at(0, 0), spread, 3), 4.4, step(at(0, 0), spread, length), 3.4, fill),
  );
  const placement = { ...arm.end, turn: -bearing, scale: radius / 10, stretch: bearing < -60 ? -1 : 1 };
  return place(placement, oval(0, 1, 9.5, 10, fill), fingers);
}
