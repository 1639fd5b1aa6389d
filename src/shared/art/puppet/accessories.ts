/** The small thing that makes a pose readable when the story gives the figure nothing to hold. */
import type { Point } from '../../geometry';
import type { Pose } from '../../vocabulary';
import { darken, lighten, WHITE } from '../colour';
import type { Acting } from './figure';
import { CHARCOAL, CLOTH_COLOURS, GOLD, PAPER, RED, ROPE, STEEL, WATER, WOOD } from './palette';
import { fuse } from './pen/combine';
import { place, type Drawing } from './pen/mark';
import { capsule, disc, discs, edged, line, lines, oval, patch, shape, slab, tube } from './pen/shapes';
import { at, bearingOf, between, distance, plus, step } from './pen/vector';

export interface Grasp {
  hand: Point;
  otherHand: Point;
  mouth: Point;
  scale: number;
}

const EARTH = '#93653f';
const CARDBOARD = '#dba969';

function book({ hand, otherHand, scale }: Grasp): Drawing {
  const cover = CLOTH_COLOURS.blue;
  return place(
    { ...between(hand, otherHand), scale, turn: -4 },
    shape('M-29 -30Q-12 -38 0 -26Q12 -38 29 -32L28 0L-28 0', PAPER),
    shape('M-33 -27L0 -20L0 18L-31 10', cover),
    shape('M33 -29L0 -20L0 18L31 8', lighten(cover, 0.2)),
    lines('M9 -12L24 -16M9 -4L20 -7', 2.6, PAPER),
  );
}

function bowl(food: string): Drawing {
  return [
    fuse(discs('-11 -9 9, 1 -13 11, 12 -9 8', food)),
    fuse(
      shape('M-23 -8L23 -8C22 16 -22 16 -23 -8', CLOTH_COLOURS.teal),
      patch('M-30 -3L30 -3L30 1L-30 1', WHITE),
    ),
  ];
}

function mound(x: number, scale: number): Drawing {
  return place(
    { x, y: 0, scale },
    shape('M-20 -2Q-8 -14 4 -12Q20 -36 38 -16Q48 -12 52 -2', EARTH),
    edged(0.6, discs('34 -44 4, 48 -34 3, 22 -54 3', EARTH)),
  );
}

function meal({ hand, otherHand, mouth, scale }: Grasp): Drawing {
  const bite = between(mouth, hand, 0.25);
  return [
    place({ ...plus(otherHand, at(4, -10 * scale)), scale }, bowl(PAPER)),
    edged(0.6, fuse([capsule(hand, 2.5, bite, 2.5, STEEL), oval(bite.x, bite.y, 8, 6, STEEL)])),
  ];
}

function cup({ hand, mouth, scale }: Grasp): Drawing {
  return place(
    { ...between(hand, plus(mouth, at(19, 2)), 0.9), scale: scale * 0.9, turn: -72 },
    fuse(shape('M-14 -19L14 -19L11 21L-11 21', WATER), patch('M-20 -24L20 -24L20 -12L-20 -12', WHITE)),
  );
}

function phone({ hand, scale }: Grasp): Drawing {
  return place(
    { ...hand, scale, turn: -16 },
    slab(-9, -33, 21, 42, 5, CHARCOAL),
    edged(0, slab(-5, -29, 13, 30, 2, WATER)),
  );
}

function spade({ hand, otherHand, scale }: Grasp): Drawing {
  const tip = at(Math.max(otherHand.x, hand.x) + 20 * scale - otherHand.y * 0.55, -6);
  const grip = between(hand, otherHand);
  const bearing = bearingOf(grip, tip);
  const top = step(grip, bearing, -distance(hand, otherHand) / 2 - 14);
  return [
    capsule(top, 4, step(tip, bearing, -30 * scale), 4, WOOD),
    place({ ...tip, scale, turn: -bearing }, shape('M-14 -40L14 -40L14 -14Q10 0 0 2Q-10 0 -14 -14', STEEL)),
    mound(tip.x, scale),
  ];
}

function parcel({ hand, scale }: Pick<Grasp, 'hand' | 'scale'>): Drawing {
  return place(
    { ...hand, scale },
    fuse(
      slab(-14, -42, 62, 48, 3, CARDBOARD),
      patch('M11 -50L23 -50L23 -24L11 -24', lighten(CARDBOARD, 0.5)),
    ),
    line('M28 -4L40 -4', 2.4, darken(CARDBOARD, 0.5)),
  );
}

function gift({ hand, scale }: Grasp): Drawing {
  return place(
    { ...plus(hand, at(12 * scale, -6 * scale)), scale },
    edged(0.7, oval(-7, -34, 8, 5, GOLD, 30), oval(7, -34, 8, 5, GOLD, -30)),
    fuse(slab(-17, -29, 34, 29, 3, CLOTH_COLOURS.pink), patch('M-4 -40L4 -40L4 10L-4 10', GOLD)),
  );
}

function rope({ hand, otherHand }: Grasp): Drawing {
  const guide = [
    plus(hand, at(-16, 34)),
    plus(hand, at(-14, 2)),
    hand,
    otherHand,
    plus(otherHand, at(75, 4)),
  ];
  return edged(0.7, tube(guide, [3.6], ROPE));
}

function ball({ hand, scale }: Grasp): Drawing {
  return disc(plus(hand, at(4 * scale, -13 * scale)), 14 * scale, RED);
}

const ACCESSORIES: Partial<Record<Pose, (grasp: Grasp) => Drawing>> = {
  read: book,
  eat: meal,
  drink: cup,
  phone,
  dig: spade,
  carry: parcel,
  give: gift,
  pull: rope,
  throw: ball,
};

export function accessoryFor({ pose, holding }: Acting, grasp: Grasp): Drawing {
  return !holding && ACCESSORIES[pose]?.(grasp);
}

/** Food or water on the ground, for an animal that lowers its head to it. */
export function troughFor({ pose, holding }: Acting, { mouth, scale }: Grasp): Drawing {
  if (holding) return false;
  const spotOnGround = { x: mouth.x + 12, y: -11 * scale, scale };
  if (pose === 'eat') return place({ ...spotOnGround, stretch: 1.4 }, bowl(CLOTH_COLOURS.orange));
  return (
    pose === 'drink' &&
    place(spotOnGround, edged(0.7, oval(0, 2, 46, 9, WATER)), line('M-18 2Q0 7 18 2', 2.4, WHITE))
  );
}

/** A four-legged animal digs with its paws and carries on its back. */
export function beastAccessoryFor(acting: Acting, grasp: Grasp, back: Point): Drawing {
  const { mouth, scale } = grasp;
  if (acting.pose === 'dig') return mound(mouth.x + 14, scale * 1.1);
  if (acting.pose === 'carry' && !acting.holding)
    return parcel({ hand: plus(back, at(-26 * scale, -2)), scale });
  return troughFor(acting, grasp) || accessoryFor(acting, grasp);
}
