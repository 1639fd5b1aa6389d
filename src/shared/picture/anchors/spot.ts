/** Each relation offers spots for a piece, best first. The first that hides no face is taken. */
import { bottomOf, type Point } from '../../geometry';
import type { Actor, Placed } from '../actor';
import { shifted, type Transform } from '../transform';

export interface Spot {
  transform: Transform;
  /** Where it is painted: behind its host, between the host's two coats, or over both. */
  order: 'behind' | 'between' | 'over';
  sunkTo?: number;
  tether?: Point;
  /** It stands on the ground, and so has a shadow. */
  standing?: boolean;
}

export interface Attachment {
  guest: Actor;
  host: Placed;
  /** All that hang from the host in the same way, the guest among them. */
  company: Actor[];
  /** How large things are at the host's depth. */
  perspective: number;
  /** The ground's level, unless the host is in the air or in water. */
  ground: number | null;
}

/** The spot itself, and then by steps up to dx and dy away. */
export function sliding(spot: Spot, dx: number, dy: number, steps = 10): Spot[] {
  return Array.from({ length: steps + 1 }, (_, step) => ({
    ...spot,
    transform: shifted(spot.transform, (dx * step) / steps, (dy * step) / steps),
  }));
}

export function naturalScale({ guest, perspective }: Attachment): number {
  return guest.piece.scale * perspective;
}

/** The guest's own scale, or a smaller one that keeps `length` of its art within `room`. */
export function scaleWithin({ guest, perspective }: Attachment, length: number, room: number): number {
  return guest.piece.scale * Math.min(perspective, room / length);
}

export function rankOf({ guest, company }: Attachment): number {
  return company.indexOf(guest);
}

export function statureOf(placed: Placed): number {
  return placed.stature * placed.transform.scale;
}

export function footOf({ box, transform }: Placed): Point {
  return { x: transform.x, y: bottomOf(box) };
}
