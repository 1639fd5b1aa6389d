/** Where a plan starts: a middle for each character, which its cells then gather round. */
import { boxAround, centreOf, type Box, type Point } from '../../../../shared/geometry';
import type { Random } from '../../../../shared/random';
import { cellsOwnedBy, holdsCell } from '../../../../shared/teaching/regions';
import { HIDDEN } from '../codebook';
import { range } from './batches';
import type { PaintedCard } from './card';
import { middleOf } from './windows';

/** In cells. */
const SEED = { width: 3, height: 2 };
const TRIES = 12;

const apart = (a: Point, b: Point): number => Math.abs(a.x - b.x);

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

/** From a character's region, which is in cells, or else from its pinned cells, or else from a taught layout. */
export function middlesFor(
  card: PaintedCard,
  named: readonly number[],
  owners: readonly number[],
  regions: ReadonlyMap<number, Box> | undefined,
  random: Random,
): Map<number, Point> {
  const middles = new Map<number, Point>();
  for (const character of named) {
    const [region, kept] = [regions?.get(character), cellsOwnedBy(owners, character)];
    if (region) middles.set(character, centreOf(region));
    else if (kept.length > 0) middles.set(character, middleOf(kept, card.preset.columns));
  }
  const unplaced = named.filter((character) => !middles.has(character));
  const places = freePlaces(card, unplaced.length, [...middles.values()], random);
  return new Map([...middles, ...places.map((place, index) => [unplaced[index] ?? 0, place] as const)]);
}

/** Pins a few hidden cells for each of these characters, so that the background cannot win them all. */
export function seeded(
  owners: readonly number[],
  middles: readonly (readonly [number, Point])[],
  columns: number,
): number[] {
  return owners.map((owner, cell) => {
    const seed = middles.find(([, middle]) =>
      holdsCell(boxAround(middle, SEED.width, SEED.height), cell, columns),
    );
    return seed && owner === HIDDEN ? seed[0] + 1 : owner;
  });
}
