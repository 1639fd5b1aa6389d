/** How far apart families stand across the stage. */
import { STAGE } from '../art/stage';
import { bottomOf, clamp, rightOf, type Box } from '../geometry';
import type { Pose, Shot } from '../vocabulary';
import { isPosed } from './actor';
import { coveredFigures, featuresOf } from './cover';
import { hasFigures, isInTheSky, isScenery, movedTo, nearnessOf, paintOrder, type Family } from './layout';

/** The space between neighbours, least and most, as a share of the smaller one's height. */
const BREATHING: Record<Shot, [least: number, most: number]> = {
  wide: [0.14, 0.5],
  medium: [0.1, 0.26],
  close: [0.08, 0.14],
  insert: [0.08, 0.2],
  shoulder: [0.02, 0.08],
};

/** Poses that reach a neighbour, and how far into its outline. */
const REACHING: Partial<Record<Pose, number>> = {
  hug: 1,
  push: 0.03,
  pull: -0.2,
  give: 0,
  kick: -0.02,
  dig: -0.05,
};

const TUCKED_IN = 0.3;
const CLOSING_STEP = 10;

/** A row wider than this closes ranks. */
const WIDEST_ROW = 1400;

export function isPinned(family: Family): boolean {
  return family.root.piece.pins.includes('position');
}

function solidsOf({ members }: Family): Box[] {
  return members.flatMap(({ solid, frontSolid, faces }) => [...solid, ...frontSolid, ...faces]);
}

/** The least distance between two origins at which none of the left boxes reaches a right one. */
function clearance(left: Family, leftBoxes: Box[], right: Family, rightBoxes: Box[]): number {
  let reach = -Infinity;
  for (const a of leftBoxes) {
    for (const b of rightBoxes) {
      if (a.y < bottomOf(b) && b.y < bottomOf(a)) reach = Math.max(reach, rightOf(a) - b.x);
    }
  }
  return reach + right.origin.x - left.origin.x;
}

function strictClearance(left: Family, right: Family): number {
  const features = ({ members }: Family): Box[] => members.flatMap(({ faces }) => faces.map(featuresOf));
  const order = nearnessOf(left) - nearnessOf(right);
  const isLayered = [...left.members, ...right.members].some(({ piece }) => piece.layer !== 0);
  return Math.max(
    order <= 0 || isLayered ? clearance(left, features(left), right, solidsOf(right)) : 0,
    order >= 0 || isLayered ? clearance(left, solidsOf(left), right, features(right)) : 0,
  );
}

/** The least distance at which both faces show. In a hug a hand may brush a cheek. */
function faceClearance(left: Family, right: Family): number {
  let distance = Math.ceil(strictClearance(left, right) + 1e-6);
  if (!isPosed(left.root, 'hug') && !isPosed(right.root, 'hug')) return distance;
  const shows = (apart: number): boolean =>
    coveredFigures(paintOrder([at(left, 0), at(right, apart)])).length === 0;
  while (distance > CLOSING_STEP && shows(distance - CLOSING_STEP)) distance -= CLOSING_STEP;
  return distance;
}

function reachOf(left: Family, right: Family): number | undefined {
  const reaches = [left, right].flatMap(({ root }, index) => {
    const isFacing = root.transform.side === (index === 0 ? 1 : -1);
    const other = index === 0 ? right : left;
    if (!isFacing || !root.role) return [];
    if (root.role.acting.chair && !hasFigures(other)) return TUCKED_IN;
    return isPosed(root, 'give') && !hasFigures(other) ? [] : (REACHING[root.role.acting.pose] ?? []);
  });
  return reaches.length > 0 && left.element === right.element ? Math.max(...reaches) : undefined;
}

function chestOf({ root, box }: Family): number {
  const [face = box] = root.faces;
  return bottomOf(face) + face.height * 0.45;
}

function headOf({ root }: Family): number {
  return root.faces[0]?.width ?? root.box.width;
}

/** The least and the most distance between the origins of two families. */
function distancesOf(left: Family, right: Family, shot: Shot, areNeighbours: boolean): [number, number] {
  const size = Math.max(110, Math.min(left.box.height, right.box.height));
  const apart = rightOf(left.box) - left.origin.x + right.origin.x - right.box.x;
  const touching = Math.max(clearance(left, solidsOf(left), right, solidsOf(right)), apart * 0.3);
  const reach = areNeighbours ? reachOf(left, right) : undefined;
  if (reach !== undefined && shot !== 'shoulder') {
    const cheekToCheek = (headOf(left) + headOf(right)) * 0.52;
    const contact = Math.max(touching - reach * size, Math.min(touching, cheekToCheek));
    return [contact, contact];
  }
  const [least, most] = BREATHING[shot];
  if (shot === 'close' && left.root.role && right.root.role) {
    // Legs may overlap, out of the frame.
    const cut = Math.max(chestOf(left), chestOf(right));
    const bustOf = (family: Family): Box[] => solidsOf(family).filter(({ y }) => y < cut);
    const near = Math.max(
      clearance(left, bustOf(left), right, bustOf(right)),
      (headOf(left) + headOf(right)) * 0.6,
    );
    return [near + least * size, near + most * size];
  }
  const isBackground = (family: Family): boolean =>
    isInTheSky(family) || (isScenery(family.root) && !hasFigures(family));
  const isFlying = (family: Family): boolean => family.element === 'air' && !isInTheSky(family);
  const inOneLine =
    Math.abs(left.origin.y - right.origin.y) < 60 ||
    [left, right].some((one) => one.listens || isFlying(one));
  if (isBackground(left) !== isBackground(right) || !inOneLine) {
    return [touching * (inOneLine ? 0.97 : 0.88), touching + least * size];
  }
  const clear = (touching + Math.max(apart, touching)) / 2;
  return [clear + least * size, clear + most * size];
}

/** Whole distances from the first family, each as near to what it was as its neighbours allow. */
function offsetsOf(row: Family[], shot: Shot, squeeze: number): number[] {
  const offsets: number[] = [];
  row.forEach((family, index) => {
    const limits = row.slice(0, index).map((left, place) => {
      const from = offsets[place] ?? 0;
      const [least, most] = distancesOf(left, family, shot, place === index - 1);
      const floor = Math.max(1, faceClearance(left, family), least * Math.min(1, squeeze));
      const wanted = clamp(
        family.origin.x - left.origin.x,
        floor,
        squeeze > 1 ? Math.max(floor, most) : floor,
      );
      // The slack keeps rounding errors from moving a row that is already spaced.
      return from + Math.ceil((place === index - 1 ? wanted : floor) - 1e-6);
    });
    offsets.push(Math.max(0, ...limits));
  });
  return offsets;
}

function spread(row: Family[], shot: Shot): number[] {
  let offsets: number[] = [];
  // From at ease, through shoulder to shoulder, to overlapping wherever no face suffers.
  for (const squeeze of [2, 1, 0.8, 0.6, 0]) {
    offsets = offsetsOf(row, shot, squeeze);
    if ((offsets.at(-1) ?? 0) <= WIDEST_ROW * (squeeze > 1 ? 0.65 : 0.85)) break;
  }
  return offsets;
}

function at(family: Family, x: number): Family {
  return movedTo(family, { x, y: family.origin.y });
}

/** With nothing pinned the row keeps its middle, as far as the stage allows. */
function freeRow(row: Family[], shot: Shot): Family[] {
  const offsets = spread(row, shot);
  const width = offsets.at(-1) ?? 0;
  const middle = ((row[0]?.origin.x ?? 0) + (row.at(-1)?.origin.x ?? 0)) / 2;
  const slack = Math.max(0, (STAGE.width - width) / 2 - 160);
  const start = Math.round(clamp(middle, STAGE.width / 2 - slack, STAGE.width / 2 + slack) - width / 2);
  return row.map((family, index) => at(family, start + (offsets[index] ?? 0)));
}

/** Among the author's pins a family stays where it is, or takes the nearest place where it is in nobody's way. */
function pinnedRow(row: Family[], shot: Shot): Family[] {
  const settled = row.filter(isPinned);
  for (const family of row.filter((one) => !isPinned(one))) {
    const barred = settled.map((other): [number, number] => {
      const room = (left: Family, right: Family): number =>
        Math.max(faceClearance(left, right), distancesOf(left, right, shot, true)[0]);
      return [
        Math.floor(other.origin.x - room(family, other)),
        Math.ceil(other.origin.x + room(other, family)),
      ];
    });
    const { x } = family.origin;
    const crossings = (to: number): number =>
      settled.filter(({ origin }) => origin.x < x !== origin.x < to).length;
    const [best = x] = [x, ...barred.flat()]
      .filter((to) => barred.every(([from, until]) => to <= from || to >= until))
      .sort((a, b) => crossings(a) - crossings(b) || Math.abs(a - x) - Math.abs(b - x));
    const staysClear = coveredFigures(paintOrder([...settled, family])).length === 0;
    settled.push(at(family, staysClear && crossings(best) > 0 ? x : best));
  }
  return settled;
}

/** Keeps the families' order from left to right. */
export function spaced(families: readonly Family[], shot: Shot): Family[] {
  const row = families.toSorted((a, b) => a.origin.x - b.origin.x);
  return row.some(isPinned) ? pinnedRow(row, shot) : freeRow(row, shot);
}
