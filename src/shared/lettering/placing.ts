/** Finds each balloon the best free place, one after another. Lengths are in the frame's own units. */
import { hasSpeaker, type Balloon } from '../document/balloon';
import {
  bottomOf,
  boxAround,
  centreOf,
  clamp,
  distance,
  grown,
  overlapArea,
  rightOf,
  type Box,
  type Point,
} from '../geometry';
import { toStage } from '../picture/scene';
import type { TextSetting } from './setting';
import { cross, passesThrough, tipAt, tipOffstage, type Segment } from './tails';

export interface Speaker {
  head: Box;
  mouth: Point;
}

export interface Surroundings {
  frame: Box;
  /** Never covered. */
  faces: Box[];
  /** Better left clear: each piece's box, and the parts of it that are painted. */
  bodies: { box: Box; solid: Box[] }[];
  speakers: Map<string, Speaker>;
  rightToLeft: boolean;
}

export interface Entry {
  /** Among the frame's balloons. */
  index: number;
  balloon: Balloon;
  /** The best first. */
  settings: TextSetting[];
}

export interface Placing extends Omit<Entry, 'settings'> {
  setting: TextSetting;
  box: Box;
  tail: Point | null;
  /** Its tail crosses something, or it is read out of turn. */
  isAwkward: boolean;
  /** Lower is neater. */
  cost: number;
}

/** A pull upwards, above `ceiling` if possible, to leave room for the balloons that follow. */
export interface Haste {
  strength: number;
  ceiling: number;
}

export const MARGIN = 10;
const GAP = 6;
const COLUMNS = 18;
const ROWS = 14;

/** Costs, in units of straying: for each step from the text's best shape, and for a tangle. */
const RESHAPING = 30;
const AWKWARD = 1e5;

/** Below the other, or level with it and further along. */
function readsAfter(box: Box, earlier: Box, rightToLeft: boolean): boolean {
  const isFurther = rightToLeft ? centreOf(box).x < earlier.x : centreOf(box).x > rightOf(earlier);
  return box.y >= earlier.y + (isFurther ? -1 : Math.min(earlier.height * 0.7, 90));
}

function tailOf(balloon: Balloon, box: Box, around: Surroundings): Point | null {
  if (!hasSpeaker(balloon.kind)) return null;
  if (balloon.tail) return toStage(around.frame, balloon.tail);
  const speaker = around.speakers.get(balloon.speaker ?? '');
  return speaker ? tipAt(speaker.head, speaker.mouth, centreOf(box)) : tipOffstage(box, around.frame);
}

/** How far the box is from where a letterer would put it. */
function strayingOf({ kind, speaker }: Balloon, box: Box, tail: Point | null, around: Surroundings): number {
  const { frame, rightToLeft } = around;
  const centre = centreOf(box);
  if (kind === 'caption') return box.y * 1.5 + (rightToLeft ? frame.width - rightOf(box) : box.x);
  if (!tail) return distance(centre, { x: frame.width / 2, y: frame.height * 0.35 }) * 0.5;
  const edge = { x: clamp(tail.x, box.x, rightOf(box)), y: clamp(tail.y, box.y, bottomOf(box)) };
  const length = distance(edge, tail);
  const { head, mouth } = around.speakers.get(speaker ?? '') ?? {};
  const shortness = Math.max(0, 42 - length) * 5;
  if (!head || !mouth) return shortness + length + Math.abs(box.y - frame.height * 0.08) * 0.6;
  const belowEyes = Math.max(0, centre.y - head.y);
  const { x } = centreOf(head);
  const aside = Math.abs(centre.x - x - Math.sign(mouth.x - x) * head.width * 0.6);
  return (
    shortness + length * 0.7 + belowEyes * 1.3 + aside * 0.2 + Math.abs(centre.x - frame.width / 2) * 0.06
  );
}

function tanglesOf(box: Box, tail: Point | null, earlier: readonly Placing[], around: Surroundings): number {
  const line: Segment | null = tail && [centreOf(box), tail];
  const overFaces = line
    ? around.faces.filter((face) => passesThrough(line, grown(face, -face.height * 0.1))).length
    : 0;
  const overOthers = earlier.filter((other) => {
    const theirs: Segment | null = other.tail && [centreOf(other.box), other.tail];
    return (
      (line && passesThrough(line, other.box)) ||
      (theirs && (passesThrough(theirs, box) || (line && cross(line, theirs))))
    );
  });
  return overFaces + overOthers.length;
}

function hiddenArea(box: Box, { bodies }: Surroundings): number {
  let area = 0;
  for (const body of bodies) {
    if (overlapArea(box, body.box) > 0) for (const strip of body.solid) area += overlapArea(box, strip);
  }
  return area;
}

function* boxesFor({ width, height }: TextSetting, frame: Box): Generator<Box> {
  const [spareX, spareY] = [frame.width - 2 * MARGIN - width, frame.height - 2 * MARGIN - height];
  for (let row = 0; row <= ROWS && spareX >= -1e-6 && spareY >= 0; row++) {
    for (let column = 0; column <= COLUMNS; column++) {
      // The rows are closer at the top, where most balloons go.
      yield {
        x: MARGIN + (spareX * column) / COLUMNS,
        y: MARGIN + spareY * (row / ROWS) ** 1.4,
        width,
        height,
      };
    }
  }
}

export function placeFreely(
  entry: Entry,
  earlier: readonly Placing[],
  around: Surroundings,
  haste: Haste,
): Placing | undefined {
  const { index, balloon } = entry;
  const taken = [...around.faces, ...earlier.map(({ box }) => grown(box, GAP))];
  const before = earlier.filter(
    (other) => other.index < index && other.balloon.kind !== 'sound' && !other.balloon.centre,
  );
  let best: Placing | undefined;
  let lowest = Infinity;
  for (const [rank, setting] of entry.settings.entries()) {
    for (const box of boxesFor(setting, around.frame)) {
      const rise = haste.strength * Math.max(0, bottomOf(box) - haste.ceiling);
      // The boxes come row by row, so no later one can do better.
      if (rise + rank * RESHAPING >= lowest) break;
      if (taken.some((other) => overlapArea(box, other) > 0)) continue;
      const tail = tailOf(balloon, box, around);
      const pull =
        rise + haste.strength * 0.1 * (around.rightToLeft ? around.frame.width - rightOf(box) : box.x);
      let cost = rank * RESHAPING + strayingOf(balloon, box, tail, around);
      if (cost + pull >= lowest) continue;
      const isOutOfTurn =
        balloon.kind !== 'sound' && !before.every((other) => readsAfter(box, other.box, around.rightToLeft));
      if (isOutOfTurn && lowest < AWKWARD) continue;
      const flaws = tanglesOf(box, tail, earlier, around) + (isOutOfTurn ? 3 : 0);
      cost += flaws * AWKWARD + hiddenArea(box, around) / 45;
      if (cost + pull >= lowest) continue;
      lowest = cost + pull;
      best = { index, balloon, setting, box, tail, isAwkward: flaws > 0, cost };
    }
  }
  return best;
}

/** Where the author put it, moved only as far as keeps its text inside the frame. */
export function placeAt(
  centre: Point,
  { index, balloon, settings }: Entry,
  around: Surroundings,
): Placing | undefined {
  const { frame } = around;
  const setting = settings.find(({ width, height }) => width <= frame.width + 1e-6 && height <= frame.height);
  if (!setting) return undefined;
  const wanted = boxAround(toStage(frame, centre), setting.width, setting.height);
  const box = {
    ...wanted,
    x: clamp(wanted.x, 0, frame.width - wanted.width),
    y: clamp(wanted.y, 0, frame.height - wanted.height),
  };
  return { index, balloon, setting, box, tail: tailOf(balloon, box, around), isAwkward: false, cost: 0 };
}
