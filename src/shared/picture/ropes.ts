/** The rope of somebody who pulls, from their hands to what they pull. */
import { BACKDROP } from '../art/stage';
import { bottomOf, clamp, rightOf, type Point } from '../geometry';
import { handOf, isPosed, type Placed } from './actor';
import { isInTheSky, type Family } from './layout';

export function isHauling(placed: Placed): boolean {
  return placed.role?.acting.hauling === true && isPosed(placed, 'pull');
}

/** The next puller's hands, the near side of a load, or somewhere out of the frame. */
export function ropeEndOf(puller: Placed, families: readonly Family[]): Point {
  const { side, x } = puller.transform;
  const hand = handOf(puller);
  const ahead = (placed: Placed): number => (placed.transform.x - x) * side;
  const [load] = families
    .filter((family) => !isInTheSky(family) && !family.listens && ahead(family.root) > 0)
    .map(({ root }) => root)
    .sort((a, b) => ahead(a) - ahead(b));
  if (!load) return { x: hand.x + side * BACKDROP.width, y: hand.y };
  if (isHauling(load)) return handOf(load);
  const { box } = load;
  const chin = Math.max(
    box.y + box.height * 0.3,
    ...load.faces.map((face) => bottomOf(face) + face.height * 0.3),
  );
  const y = clamp(hand.y, Math.min(chin, bottomOf(box) - 12), bottomOf(box) - 12);
  const edges = [...load.solid, ...load.frontSolid]
    .filter((strip) => strip.y <= y && bottomOf(strip) >= y)
    .map((strip) => (side > 0 ? strip.x : -rightOf(strip)));
  return { x: edges.length > 0 ? side * Math.min(...edges) : load.transform.x, y };
}
