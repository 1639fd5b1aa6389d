/** A limb of two bones. */
import { clamp, type Point } from '../../../geometry';
import type { Mark } from '../pen/mark';
import { capsule } from '../pen/shapes';
import { bearingOf, between, distance, plus, sideOf, step } from '../pen/vector';

export interface Chain {
  root: Point;
  joint: Point;
  end: Point;
}

export function bent(root: Point, length: number, upper: number, lower: number): Chain {
  const joint = step(root, upper, length / 2);
  return { root, joint, end: step(joint, lower, length / 2) };
}

/** Inverse kinematics. With `bend` 1 the joint swings forward of a hanging limb, like a knee; with -1, back. */
export function reaching(root: Point, length: number, target: Point, bend: number): Chain {
  const aim = bearingOf(root, target);
  const fold = (Math.acos(clamp(distance(root, target) / length, 0, 1)) * 180 * bend) / Math.PI;
  return bent(root, length, aim + fold, aim - fold);
}

/** The limb dragged towards a target, its joint still bending the same way. */
export function dragged(chain: Chain, target: Point | undefined, usualBend: number): Chain {
  if (!target) return chain;
  const { root, joint, end } = chain;
  const length = distance(root, joint) * 2;
  const isStraight = distance(root, end) > length * 0.98;
  return reaching(root, length, target, isStraight ? usualBend : -Math.sign(sideOf(root, end, joint)));
}

export function shifted({ root, joint, end }: Chain, offset: Point): Chain {
  return { root: plus(root, offset), joint: plus(joint, offset), end: plus(end, offset) };
}

export function pointAlong({ root, joint, end }: Chain, share: number): Point {
  return share <= 0.5 ? between(root, joint, share * 2) : between(joint, end, share * 2 - 1);
}

export function endBearing({ joint, end }: Chain): number {
  return bearingOf(joint, end);
}

/** The limb's flesh, or with `share` below 1 a sleeve that ends that far along it. Fuse the result. */
export function bones(chain: Chain, rootRadius: number, endRadius: number, fill: string, share = 1): Mark[] {
  const radius = (along: number): number => rootRadius + (endRadius - rootRadius) * along;
  const last = (from: Point, fromRadius: number): Mark =>
    capsule(from, fromRadius, pointAlong(chain, share), radius(share), fill, share < 1);
  if (share <= 0.5) return [last(chain.root, rootRadius)];
  return [capsule(chain.root, rootRadius, chain.joint, radius(0.5), fill), last(chain.joint, radius(0.5))];
}
