/** Fits a stance to a body's proportions and stands it on the ground. */
import { clamp, type Point } from '../../../geometry';
import { HEAD_RADIUS, type Acting } from '../figure';
import { at, distance, ORIGIN, placed, plus, step, type Placement } from '../pen/vector';
import { bent, dragged, endBearing, reaching, shifted, type Chain } from './chain';
import { HOLDING_ARM, LEGS, ON_THE_GROUND, STANCES, STOOPING } from './stances';
import type { ArmPose, HandShape, LegPose, Stance } from './stances';

export interface Proportions {
  /** From the hips to the neck, and half the width. */
  trunk: number;
  girth: number;
  /** How far the trunk hangs below the hips. */
  seat: number;
  /** From the top of the trunk to the head's centre. */
  neck: number;
  headRadius: number;
  arm: number;
  armRadius: number;
  leg: number;
  legRadius: number;
  /** A foot's scale: at 1 the sole is 12 below the ankle and the toe 26 ahead. */
  foot: number;
  /** Degrees of forward bend that an upright pose gains. */
  stoop?: number;
}

export interface Arm extends Chain {
  hand: HandShape;
}

export interface Leg extends Chain {
  foot: Placement;
}

export interface Skeleton {
  /** Places a trunk that is drawn 60 wide, with the hips at the origin and the neck at y = -80. */
  trunk: Placement;
  head: Placement;
  nearArm: Arm;
  farArm: Arm;
  nearLeg: Leg;
  farLeg: Leg;
  contact: Point;
}

const SOLE = [at(-9, 12), at(24, 12)];
/** How far an arm may grow to meet a large head. */
const STRETCH = 1.35;
/** An arm that would fold tighter than this is foreshortened, so that its elbow does not stick out. */
const FOLD = 2;

export function stanceFor(
  { pose, seated, onTheFloor, holding, stooping }: Acting,
  inWheelchair: boolean,
  own?: Stance,
): Stance {
  let stance = own ?? (pose === 'sit' && !seated && !inWheelchair ? ON_THE_GROUND : STANCES[pose]);
  if (stooping) stance = { ...stance, ...STOOPING };
  if (inWheelchair) {
    const wheeling = pose === 'walk' || pose === 'run' || pose === 'ride';
    const arms = wheeling
      ? ([
          [-38, 12],
          [-10, 20],
        ] as const)
      : stance.arms;
    const tilt = clamp(stance.tilt ?? 0, -20, 20);
    stance = { ...stance, arms, legs: LEGS.seated, lean: clamp(stance.lean ?? 0, -6, 20), tilt, lift: 0 };
  }
  const sitting = seated ? LEGS.seated : onTheFloor ? ON_THE_GROUND.legs : undefined;
  const legs = (pose === 'cheer' && sitting) || (stance.legs ?? sitting ?? LEGS.standing);
  return { ...stance, legs, arms: holding && stance.idle ? [HOLDING_ARM, stance.arms[1]] : stance.arms };
}

function withFoot(chain: Chain, scale: number, turn?: number): Leg {
  const shin = endBearing(chain);
  return { ...chain, foot: { ...chain.end, scale, turn: turn ?? (Math.abs(shin) > 30 ? -shin : 0) } };
}

/** The pose with its hips at the origin. */
function assemble(size: Proportions, stance: Stance, mouth: Point): Omit<Skeleton, 'contact'> {
  const stoop = Math.abs(stance.lean ?? 0) < 15 ? (size.stoop ?? 0) : 0;
  const lean = (stance.lean ?? 0) + stoop;
  const tilt = stance.tilt ?? 0;
  const trunk = {
    ...ORIGIN,
    turn: lean,
    scale: size.trunk / 80,
    stretch: size.girth / 30 / (size.trunk / 80),
  };
  const neck = step(ORIGIN, 180 - lean, size.trunk);
  const headScale = size.headRadius / HEAD_RADIUS;
  const head = {
    ...step(neck, 180 - (lean > 0 ? lean * 0.3 + tilt * 0.7 : (lean + tilt) / 2) - stoop, size.neck),
    turn: tilt,
    scale: headScale,
  };
  const spread = stance.sideOn ? 0.4 : 1;

  const arm = (pose: ArmPose, side: number, hand: HandShape = 'loose'): Arm => {
    const across =
      side * spread * (size.girth - size.armRadius * ('on' in pose ? 0.55 : side > 0 ? 1.05 : 0.75));
    const root = placed(at(across, size.armRadius * 1.85 - size.trunk), { ...ORIGIN, turn: lean });
    if (!('on' in pose)) return { ...bent(root, size.arm, ...pose), hand };
    const target = {
      mouth: placed(plus(mouth, pose), head),
      head: placed(pose, head),
      chest: placed(pose, { ...placed(at(8, -44), trunk), scale: size.arm / 90 }),
      hip: placed(at(side * 27, -12), trunk),
    }[pose.on];
    const span = Math.min(distance(root, target), size.arm * STRETCH);
    const length = clamp(size.arm, span, span * FOLD);
    return { ...reaching(root, length, target, pose.bend), hand };
  };
  const leg = ([thigh, shin, foot]: LegPose, side: number): Leg => {
    const root = placed(
      at(side * size.girth * (stance.sideOn && stance.legs !== LEGS.standing ? 0.06 : 0.44), 0),
      { ...ORIGIN, turn: lean },
    );
    return withFoot(bent(root, size.leg, thigh, shin), size.foot, foot);
  };
  const [nearLeg, farLeg] = stance.legs ?? LEGS.standing;
  return {
    trunk,
    head,
    nearArm: arm(stance.arms[0], -1, stance.hands?.[0]),
    farArm: arm(stance.arms[1], 1, stance.hands?.[1]),
    nearLeg: leg(nearLeg, -1),
    farLeg: leg(farLeg, 1),
  };
}

function lowestPoint(parts: Omit<Skeleton, 'contact'>, size: Proportions): number {
  const flanks = [at(-27, -20), at(27, -20), at(-24, -60), at(24, -60)];
  return Math.max(
    size.seat,
    parts.head.y + size.headRadius,
    ...flanks.map((point) => placed(point, parts.trunk).y),
    ...[parts.nearLeg, parts.farLeg].flatMap(({ joint, foot }) => [
      joint.y + size.legRadius,
      ...SOLE.map((point) => placed(point, foot).y),
    ]),
  );
}

export function skeletonOf(
  size: Proportions,
  stance: Stance,
  acting: Acting,
  mouth: Point,
  raised = 0,
): Skeleton {
  const parts = assemble(size, stance, mouth);
  const lying = Math.abs(stance.lean ?? 0) > 45;
  const offset = at(
    lying ? -(parts.head.x + parts.nearLeg.end.x) / 2 : 0,
    -lowestPoint(parts, size) - (stance.lift ?? 0) * Math.max(size.leg, 70) - raised,
  );
  const { reaches = {} } = acting;
  const arm = (limb: Arm, target?: Point): Arm => {
    const chain = shifted(limb, offset);
    const floor = -size.armRadius * 1.3;
    const resting = chain.end.y > floor ? at(chain.end.x, floor) : undefined;
    return { ...dragged(chain, target ?? resting, -1), hand: limb.hand };
  };
  const leg = (limb: Leg, target?: Point): Leg =>
    withFoot(dragged(shifted(limb, offset), target, 1), size.foot, target ? undefined : limb.foot.turn);
  const onHips = !raised && (acting.pose === 'ride' || stance.legs === LEGS.seated);
  return {
    trunk: { ...parts.trunk, ...offset },
    head: { ...parts.head, ...plus(parts.head, offset) },
    nearArm: arm(parts.nearArm, reaches.nearArm),
    farArm: arm(parts.farArm, reaches.farArm),
    nearLeg: leg(parts.nearLeg, reaches.nearLeg),
    farLeg: leg(parts.farLeg, reaches.farLeg),
    contact: onHips ? plus(offset, at(0, size.seat)) : ORIGIN,
  };
}
