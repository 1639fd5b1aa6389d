/** Where a plan starts. Left alone, sampling can let the background win, so every character gets a few cells first. */
import { boxAround, centreOf, type Box, type Point } from '../../../../shared/geometry';
import type { Random } from '../../../../shared/random';
import { cellsOwnedBy, holdsCell } from '../../../../shared/teaching/regions';
import { HIDDEN } from '../codebook';
import { range } from './batches';
import type { PaintedCard } from './card';
import { middleOf } from './windows';

/** In cells. A region that the author has drawn is seeded over this share of its height, if that is more. */
const SEED = { width: 3, height: 2, share: 0.4 };
const TRIES = 12;

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Places for `count` more characters, left to right, from the taught layout that best avoids those `taken`. */
function freePlaces(
  { layouts, preset }: PaintedCard,
  count: number,
  taken: Point[],
  random: Random,
): Point[] {
  const all = count + taken.length;
  const spread = range(all).map((index) => ({
    x: ((index + 0.5) * preset.columns) / all,
    y: preset.rows / 2,
  }));
  const alike = layouts.filter((layout) => layout.length === all);
  const nearest = (point: Point): number =>
    Math.min(...taken.map((other) => apart(point, other)), preset.columns);
  const choices = range(TRIES).map(() =>
    (alike.length > 0 ? random.pick(alike) : spread)
      .toSorted((a, b) => nearest(b) - nearest(a))
      .slice(0, count),
  );
  const room = (places: Point[]): number => Math.min(...places.map(nearest));
  return choices
    .reduce((best, places) => (room(places) > room(best) ? places : best))
    .sort((a, b) => a.x - b.x);
}

/** `regions` are in cells. Cells whose owner is already known are left as they are. */
export function seeded(
  card: PaintedCard,
  owners: readonly number[],
  named: readonly number[],
  regions: ReadonlyMap<number, Box>,
  random: Random,
): number[] {
  const { columns } = card.preset;
  const seeds = new Map<number, Box>();
  const taken: Point[] = [];
  const unplaced: number[] = [];
  for (const character of named) {
    const [region, kept] = [regions.get(character), cellsOwnedBy(owners, character)];
    if (region) {
      const height = Math.max(SEED.height, SEED.share * region.height);
      seeds.set(
        character,
        boxAround(centreOf(region), Math.max(1, Math.min(SEED.width, region.width)), height),
      );
      taken.push(centreOf(region));
    } else if (kept.length > 0) taken.push(middleOf(kept, columns));
    else unplaced.push(character);
  }
  for (const [index, place] of freePlaces(card, unplaced.length, taken, random).entries()) {
    seeds.set(unplaced[index] ?? 0, boxAround(place, SEED.width, SEED.height));
  }
  return owners.map((owner, cell) => {
    const seed = owner === HIDDEN && [...seeds].find(([, box]) => holdsCell(box, cell, columns));
    return seed ? seed[0] + 1 : owner;
  });
}
