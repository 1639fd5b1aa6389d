/** Poses and draws a four-legged body. */
import type { Puppet } from '../../../../document/character';
import { clamp, type Point } from '../../../../geometry';
import { darken } from '../../../colour';
import { beastAccessoryFor } from '../../accessories';
import { HEAD_RADIUS, type Acting, type Head, type Posed } from '../../figure';
import { CHARCOAL } from '../../palette';
import { fuse, within } from '../../pen/combine';
import { boxOf, place, type Drawing, type Mark } from '../../pen/mark';
import { capsule, disc, discs, edged, lines, shape } from '../../pen/shapes';
import {
  at,
  bearingOf,
  between,
  distance,
  ORIGIN,
  placed,
  plus,
  step,
  type Placement,
} from '../../pen/vector';
import { bent, bones, dragged, endBearing, pointAlong, reaching, type Chain } from '../../rig/chain';
import { IVORY } from '../heads/parts';
import type { Beast } from './beast';
import { levelled, POSTURES, STOOPING, type Footing, type Posture } from './postures';
import { scarf } from './scarf';

const BARREL = 'M-8 -35C22 -36 60 -50 60 0C60 34 36 43 8 41C-24 39 -61 38 -61 -4C-61 -46 -30 -39 -8 -35';
/** Where the legs grow from that barrel. */
const ROOT = at(36, 12);
/** Feet for a leg of radius 10 that ends at the origin. */
const FEET = {
  paws: 'M-7 -5Q0 -8 7 -5C16 -4 17 8 9 8L-3 8C-10 8 -10 0 -7 -5',
  hooves: 'M-7.5 -3L7.5 -3L10 8L-8 8',
  stumps: 'M-9 -4L9 -4Q11 4 10 8L-9.5 8',
};

interface Frame {
  barrel: Placement;
  chest: Point;
  head: Placement;
  nearArm: Chain;
  farArm: Chain;
  nearLeg: Chain;
  farLeg: Chain;
}

function barrelOf(beast: Beast, posture: Posture): Placement {
  const scale = beast.depth / 40;
  const resting = (40 - ROOT.y) * scale;
  const standing = beast.leg + beast.legRadius * 0.8;
  const height = (share: number): number =>
    resting + share * (standing - resting) + Math.max(0, share - 1) * 30;
  const span = (ROOT.x * beast.length) / 30;
  const slope =
    (Math.asin(clamp((height(posture.shoulders) - height(posture.hips)) / span, -0.6, 0.9)) * 180) / Math.PI;
  const turn = -(posture.rear ?? slope);
  const tipped = { ...ORIGIN, turn, scale, stretch: beast.length / 60 / scale };
  return { ...tipped, y: -height(posture.hips) - placed(at(-ROOT.x, ROOT.y), tipped).y };
}

function frameOf(beast: Beast, posture: Posture, { reaches = {} }: Acting, mouth: Point): Frame {
  const barrel = barrelOf(beast, posture);
  const chest = placed(at(36, -8), barrel);
  const { stoop = 0, tilt = 0, rear = 0 } = posture;
  const low = -beast.headRadius - 16;
  const centre =
    stoop === 'ground'
      ? at(
          chest.x + Math.sqrt(Math.max(beast.neck ** 2 - (low - chest.y) ** 2, beast.headRadius ** 2 * 1.3)),
          low,
        )
      : step(chest, Math.min(215, beast.neckBearing + rear * (rear > 90 ? 0.7 : 0.45)) - stoop, beast.neck);
  const head = {
    x: centre.x,
    y: Math.min(centre.y, -beast.headRadius),
    turn: tilt,
    scale: beast.headRadius / HEAD_RADIUS,
  };

  const limb = (footing: Footing, end: number, far: boolean, target?: Point): Chain => {
    // A rearing animal's paw that is flung backwards starts from its back, or it would cross the throat.
    const flung = end > 0 && rear > 30 && typeof footing === 'object' && footing[0] < 0;
    const root = plus(
      placed(flung ? at(ROOT.x, -20) : at(end * ROOT.x, ROOT.y), barrel),
      at(far ? beast.legRadius * 1.3 : 0, 0),
    );
    const bend = end > 0 ? 1 : -1;
    const reach = (goal: Point, way: number): Chain =>
      reaching(
        root,
        clamp(distance(root, goal), beast.leg * (end > 0 ? 1 : 1.025), beast.leg * 1.45),
        goal,
        way,
      );
    if (typeof footing === 'number')
      return dragged(reach(at(root.x + footing * beast.leg, -beast.legRadius * 0.8), -1), target, bend);
    if (typeof footing === 'string')
      return dragged(
        reach(placed(footing === 'ear' ? at(-36, 24) : plus(mouth, at(-8, 20)), head), -1),
        target,
        bend,
      );
    return dragged(
      bent(root, Math.max(beast.leg, end > 0 ? beast.depth * 1.3 + (rear > 30 ? 20 : 0) : 0), ...footing),
      target,
      bend,
    );
  };
  return {
    barrel,
    chest,
    head,
    nearArm: limb(posture.fore[0], 1, false, reaches.nearArm),
    farArm: limb(posture.fore[1], 1, true, reaches.farArm),
    nearLeg: limb(posture.hind[0], -1, false, reaches.nearLeg),
    farLeg: limb(posture.hind[1], -1, true, reaches.farLeg),
  };
}

function bandsAlong(from: Point, to: Point, bands: Drawing): Drawing {
  const count = Math.floor(distance(from, to) / 22);
  return Array.from({ length: count }, (_, index) =>
    place(
      {
        ...between(from, to, (index + 0.7) / count),
        turn: -bearingOf(from, to),
        stretch: index % 2 ? -1 : 1,
      },
      bands,
    ),
  );
}

/** A leg's shapes, still to be fused, and the stripes or toenails that go over them. */
function legOf(
  beast: Beast,
  limb: Chain,
  coat: string,
  thigh: number,
  shade = 0,
): { shapes: Drawing; trim: Drawing } {
  const { legRadius, feet, legColour = coat } = beast;
  const planted = limb.end.y > -legRadius * 1.1 && Math.abs(endBearing(limb)) < 70;
  const foot = { ...limb.end, turn: planted ? 0 : -endBearing(limb), scale: legRadius / 10 };
  const footColour = darken(beast.footColour ?? (feet === 'hooves' ? CHARCOAL : legColour), shade);
  const flesh = bones(
    limb,
    legRadius * thigh,
    legRadius * (feet === 'stumps' ? 0.85 : 0.72),
    darken(legColour, shade),
  );
  const toes = {
    paws: lines('M4 4L4 8M9 4L9 7.5', 1.4),
    hooves: [],
    stumps: edged(0, discs('-4 5.5 2.2, 1.5 5.5 2.2, 7 5.5 2.2', IVORY)),
  };
  return {
    shapes: [flesh, place(foot, shape(FEET[feet], footColour))],
    trim: [
      within(flesh.slice(1), bandsAlong(limb.joint, pointAlong(limb, 0.85), beast.bands)),
      place(foot, toes[feet]),
    ],
  };
}

function apart({ shapes, trim }: ReturnType<typeof legOf>): Drawing {
  return [fuse(shapes), trim];
}

/** The tail, raised as far as it must be to clear the ground. */
function tailOf(beast: Beast, barrel: Placement, wag: number): Drawing {
  const tail = place({ ...placed(at(-54, -14), barrel), turn: (barrel.turn ?? 0) + wag }, beast.tail);
  const { y, height } = boxOf(tail);
  return y + height > 6 && wag < 120 ? tailOf(beast, barrel, wag + 15) : tail;
}

function maneOf(beast: Beast, { chest, head }: Frame): Drawing {
  const { mane, neckRadius } = beast;
  if (mane === undefined) return false;
  const behind = bearingOf(chest, head) + 90;
  const count = Math.round(distance(chest, head) / 15);
  const tuft = (index: number): Mark =>
    disc(step(between(chest, head, 0.16 + index / count), behind, neckRadius * 1.3), neckRadius * 0.66, mane);
  return fuse(Array.from({ length: count + 1 }, (_, index) => tuft(index)));
}

export function poseQuadruped(
  beast: Beast,
  { skin: coat, topColour }: Puppet,
  head: Head,
  acting: Acting,
): Posed {
  const posture = levelled(acting.stooping ? STOOPING : POSTURES[acting.pose], beast.steepest);
  const frame = frameOf(beast, posture, acting, head.mouth);
  const { barrel, chest, nearArm, farArm, nearLeg, farLeg } = frame;
  const haunch = beast.legColour === undefined && beast.feet !== 'stumps' ? 1.75 : 1.15;
  const trunk = place(barrel, shape(BARREL, coat));
  const neck = capsule(chest, beast.neckRadius * 1.2, frame.head, beast.neckRadius * 0.85, coat);
  const tail = beast.tail && tailOf(beast, barrel, posture.wag ?? 0);
  const fore = legOf(beast, nearArm, coat, 1.2);
  const hind = legOf(beast, nearLeg, coat, haunch);
  const foreleg = apart(fore);
  // A leg that hangs from the barrel melts into it; one that crosses it keeps its outline.
  const crossing = !beast.cover && ((posture.rear ?? 0) > 30 || posture.shoulders === 0);
  const folded = !beast.cover && posture.hips === 0;
  const atFace = typeof posture.fore[0] === 'string';
  const shoulder = within(trunk, disc(plus(nearArm.root, at(-2, -3)), beast.legRadius * 1.2 + 3, coat));

  const mouth = placed(head.mouth, frame.head);
  const hand = posture.mouthful ? placed(plus(head.mouth, at(18, 22)), frame.head) : nearArm.end;
  const grasp = {
    hand,
    otherHand: posture.mouthful ? plus(hand, at(10, 0)) : farArm.end,
    mouth,
    scale: frame.head.scale ?? 1,
  };
  const top = placed(at(beast.cover ? -6 : -18, beast.cover ? -52 : -38), barrel);
  const accessory = beastAccessoryFor(acting, grasp, top);
  const throat = step(
    frame.head,
    bearingOf(frame.head, chest),
    Math.min(beast.headRadius * 1.02, distance(frame.head, chest)),
  );
  const topmost = atFace || (!!accessory && !posture.mouthful && crossing);
  const drawing = [
    [tail, apart(legOf(beast, farLeg, coat, haunch, 0.15)), apart(legOf(beast, farArm, coat, 1.2, 0.15))],
    [place(barrel, beast.ridge), maneOf(beast, frame)],
    fuse([!folded && hind.shapes, !crossing && fore.shapes, neck, trunk]),
    [
      hind.trim,
      fore.trim,
      within(neck, bandsAlong(between(chest, frame.head, 0.15), frame.head, beast.bands)),
    ],
    [within(trunk, place(barrel, beast.markings)), place(barrel, beast.cover)],
    [folded && apart(hind), crossing && !topmost && [foreleg, shoulder]],
    !acting.wild &&
      scarf(
        throat,
        (180 - bearingOf(chest, frame.head)) * 0.5,
        Math.min(beast.neckRadius + 4, 29),
        topColour,
      ),
    [place(frame.head, head.behind, head.drawing), accessory, topmost && foreleg],
  ];
  return {
    drawing,
    holder: !posture.mouthful && foreleg,
    head,
    headPlacement: frame.head,
    hand,
    contact: ORIGIN,
    top,
    ends: { nearArm: nearArm.end, farArm: farArm.end, nearLeg: nearLeg.end, farLeg: farLeg.end },
  };
}
