/** Where a plan starts: a box for each character, which its cells then gather in. All lengths are in cells. */
import { boxAround, centreOf, type Box } from '../../../../shared/geometry';
import type { Random } from '../../../../shared/random';
import { holdsCell } from '../../../../shared/teaching/regions';
import { HIDDEN } from '../codebook';
import { range } from './batches';
import { centredBox, figuresOwning } from './bearings';
import type { PaintedCard } from './card';
import { boxOfSpot, nearestSpot, usualSpots } from './rendered/spots';

const SEED = { width: 3, height: 2 };
const TRIES = 12;

const apart = (a: Box, b: Box): number => Math.abs(centreOf(a).x - centreOf(b).x);

/** A taught frame's, or where there was none with so many characters, a rendered one's. */
function anyLayout({ layouts, preset }: PaintedCard, count: number, random: Random): Box[] {
  const alike = layouts.filter((layout) => layout.length === count);
  return alike.length > 0
    ? random.pick(alike).map((each) => boxAround(each, each.width, each.height))
    : usualSpots(count, preset, random).map((spot) => boxOfSpot(spot, preset));
}

/** Boxes for `count` more characters, left to right, from the layout that best avoids those `taken`. */
function freeBoxes(card: PaintedCard, count: number, taken: Box[], random: Random): Box[] {
  const nearest = (box: Box): number =>
    Math.min(...taken.map((other) => apart(box, other)), card.preset.columns);
  const choices = range(TRIES).map(() =>
    anyLayout(card, count + taken.length, random)
      .sort((a, b) => nearest(b) - nearest(a))
      .slice(0, count),
  );
  const room = (boxes: Box[]): number => Math.min(...boxes.map(nearest));
  return choices
    .reduce((best, boxes) => (room(boxes) > room(best) ? boxes : best))
    .sort((a, b) => centreOf(a).x - centreOf(b).x);
}

/** From a character's region, or else from its pinned cells, or else from a layout. */
export function boxesFor(
  card: PaintedCard,
  named: readonly number[],
  owners: readonly number[],
  regions: ReadonlyMap<number, Box> | undefined,
  random: Random,
): Map<number, Box> {
  const { preset, hasSpots } = card;
  const pinned = figuresOwning(named, owners, preset.columns);
  const boxes = new Map<number, Box>();
  for (const character of named) {
    const figure = pinned.find((each) => each.character === character);
    const box = regions?.get(character) ?? (figure && centredBox(figure));
    if (box) boxes.set(character, hasSpots ? boxOfSpot(nearestSpot(box, preset), preset) : box);
  }
  const unplaced = named.filter((character) => !boxes.has(character));
  const free = freeBoxes(card, unplaced.length, [...boxes.values()], random);
  return new Map([...boxes, ...free.map((box, index) => [unplaced[index] ?? 0, box] as const)]);
}

/** Pins a few hidden cells for each of these characters, so that the background cannot win them all. */
export function seeded(
  owners: readonly number[],
  boxes: ReadonlyMap<number, Box>,
  columns: number,
): number[] {
  return owners.map((owner, cell) => {
    const seed = [...boxes].find(([, box]) =>
      holdsCell(boxAround(centreOf(box), SEED.width, SEED.height), cell, columns),
    );
    return seed && owner === HIDDEN ? seed[0] + 1 : owner;
  });
}
