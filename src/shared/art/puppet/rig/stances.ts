/** Every pose, for a body with two arms and two legs. Bearings: 0 is down, 90 forward, 180 up, -90 back. */
import type { Pose } from '../../../vocabulary';

export type Bearings = readonly [upper: number, lower: number];
/** The third number turns the foot, toes down. Without it the foot is flat, or square to a raised shin. */
export type LegPose = readonly [thigh: number, shin: number, foot?: number];

/** A hand that must meet the body whatever its proportions. The offset is in the head's units. */
export interface Touch {
  on: 'mouth' | 'head' | 'chest' | 'hip';
  x: number;
  y: number;
  bend: 1 | -1;
}
export type ArmPose = Bearings | Touch;
export type HandShape = 'loose' | 'fist' | 'open' | 'pointing';

/** Pairs are near, then far. The near limbs are in front of the body and start further back. */
export interface Stance {
  arms: readonly [ArmPose, ArmPose];
  /** Only a pose that leaves these out can be done sitting down. */
  legs?: readonly [LegPose, LegPose];
  hands?: readonly [HandShape, HandShape];
  /** Degrees forward, of the trunk and of the head. */
  lean?: number;
  tilt?: number;
  /** Height above the ground, in leg lengths. */
  lift?: number;
  /** Shoulders and hips are seen more from the side. */
  sideOn?: boolean;
  /** The near arm has nothing to do, so it can be raised to hold something. */
  idle?: boolean;
}

const touch = (on: Touch['on'], x: number, y: number, bend: 1 | -1 = -1): Touch => ({ on, x, y, bend });

const HANGING: Bearings = [-15, -4];
const ON_HIP = touch('hip', 0, 0);
const FISTS = ['fist', 'fist'] as const;
const PALMS = ['open', 'open'] as const;

export const HOLDING_ARM = touch('chest', 46, 8);
// prettier-ignore
export const LEGS = {
  standing: [[-4, -2], [5, 2]],
  seated: [[80, -4], [86, 6]],
  squatting: [[98, -30, 0], [108, -18, 0]],
} as const;

// prettier-ignore
export const STANCES: Record<Pose, Stance> = {
  stand: { arms: [HANGING, [15, 8]], legs: LEGS.standing, idle: true },
  walk: { arms: [[-34, -14], [30, 62]], legs: [[27, 17, -16], [-12, -38, 26]], lean: 4, sideOn: true, idle: true },
  run: { arms: [[-88, -22], [62, 128]], legs: [[68, 26, -26], [-44, -88, 96]], hands: FISTS, lean: 17, tilt: 7, lift: 0.18, sideOn: true, idle: true },
  jump: { arms: [[-108, -135], [112, 138]], legs: [[42, -72], [84, -28, 35]], hands: PALMS, lean: 3, tilt: -6, lift: 0.55 },
  sit: { arms: [[6, 58], [32, 68]], lean: -3, idle: true },
  lie: { arms: [[78, 112], [84, 92]], legs: [[88, 90], [122, 56, -10]], lean: -82, tilt: -62, sideOn: true },
  kneel: { arms: [[4, 55], [35, 62]], legs: [[-6, -92, 150], [86, -4]], lean: 5, tilt: 6, sideOn: true, idle: true },
  crouch: { arms: [[18, 52], [42, 62]], legs: LEGS.squatting, lean: 27, tilt: 10, sideOn: true, idle: true },
  crawl: { arms: [[-6, 6], [26, 22]], legs: [[18, -90, 160], [-22, -96, 160]], lean: 76, tilt: 10, sideOn: true },
  climb: { arms: [[72, 108], [126, 146]], legs: [[108, 14, -30], [34, -4, -10]], hands: FISTS, lean: 2, tilt: -24, lift: 0.18, sideOn: true },
  swim: { arms: [[-138, -96], [88, 92]], legs: [[-66, -88, 150], [-92, -120, 175]], hands: PALMS, lean: 70, tilt: 4, sideOn: true },
  fly: { arms: [[-96, -92], [98, 102]], legs: [[-64, -68, 125], [-48, -104, 150]], hands: FISTS, lean: 62, tilt: 8, lift: 0.45, sideOn: true },
  fall: { arms: [[-78, -128], [122, 160]], legs: [[72, 38], [122, 96]], hands: PALMS, lean: -46, tilt: -34, lift: 0.28 },
  dance: { arms: [[-100, -156], [66, 118]], legs: [[-2, -12, 14], [66, -28, 45]], hands: PALMS, lean: 9, tilt: 15 },
  cheer: { arms: [[-114, -146], [114, 146]], legs: [[-15, -11], [16, 11]], hands: FISTS, tilt: -7 },
  wave: { arms: [HANGING, [94, 150]], hands: ['loose', 'open'], lean: -2, tilt: -6, idle: true },
  point: { arms: [ON_HIP, [92, 95]], hands: ['fist', 'pointing'], lean: 4, idle: true },
  talk: { arms: [[-22, 0], [38, 108]], hands: ['loose', 'open'], lean: 2, tilt: -4, idle: true },
  think: { arms: [touch('mouth', 0, 27), touch('hip', 0, 0, 1)], hands: FISTS, lean: -2, tilt: -9 },
  shrug: { arms: [[-38, -118], [38, 118]], hands: PALMS, tilt: 12 },
  cry: { arms: [touch('head', -25, 25, 1), touch('head', 45, 23)], hands: FISTS, lean: 7, tilt: 13 },
  hide: { arms: [touch('head', -42, 4, 1), touch('head', 54, 2)], legs: LEGS.squatting, hands: PALMS, lean: 30, tilt: 16, sideOn: true },
  hold: { arms: [HOLDING_ARM, [24, 88]], sideOn: true },
  give: { arms: [[62, 88], [68, 98]], hands: PALMS, lean: 10, tilt: 3, sideOn: true },
  reach: { arms: [[-42, -28], [128, 136]], legs: [[-24, -48, 62], [4, 0, 30]], hands: ['loose', 'open'], lean: 11, tilt: -18, idle: true },
  carry: { arms: [[30, 84], [36, 88]], legs: [[22, 10, -10], [-10, -30, 20]], lean: -7, sideOn: true },
  throw: { arms: [[-88, -138], [82, 104]], legs: [[-18, -34, 18], [40, 14, -8]], hands: ['fist', 'open'], lean: -11, tilt: -6 },
  kick: { arms: [[-78, -44], [86, 124]], legs: [[82, 96, -62], [-4, -8]], lean: -17, tilt: 2, sideOn: true, idle: true },
  push: { arms: [[76, 102], [84, 110]], legs: [[-32, -44, 34], [48, -12]], hands: PALMS, lean: 33, tilt: 8, sideOn: true },
  pull: { arms: [[56, 76], [66, 80]], legs: [[32, -14], [46, 42, -30]], hands: FISTS, lean: -27, tilt: -16, sideOn: true },
  eat: { arms: [touch('mouth', 20, 24), [30, 100]], hands: ['fist', 'loose'], tilt: 2 },
  drink: { arms: [touch('mouth', 30, 28), [-20, -8]], lean: -4, tilt: -14, sideOn: true },
  read: { arms: [touch('chest', 12, 18), touch('chest', 66, 12)], tilt: 11, sideOn: true },
  hug: { arms: [[58, 100], [86, 116]], hands: PALMS, lean: 11, tilt: 13, sideOn: true },
  ride: { arms: [[36, 72], [42, 80]], legs: [[58, -14, 8], [72, 12, 0]], hands: FISTS, lean: 11, tilt: 2, sideOn: true },
  phone: { arms: [touch('head', -45, 30, 1), [28, 84]], hands: ['fist', 'open'], tilt: -8 },
  dig: { arms: [[-38, 48], [22, 44]], legs: [[-10, -24, 8], [38, -4]], hands: FISTS, lean: 27, tilt: 20, sideOn: true },
};

/** `sit` with no seat. */
// prettier-ignore
export const ON_THE_GROUND: Stance = { ...STANCES.sit, legs: [[88, 90, -72], [126, 50, -6]], lean: -4 };

/** `lie` for a round body, which settles on its belly. */
// prettier-ignore
export const SETTLED: Stance = { arms: [[-46, -58], [30, 40]], legs: [[80, 84, -20], [84, 88, -20]], lean: 22, tilt: 24 };

/** Down on the knees, with the arms low enough to go round a child. */
// prettier-ignore
export const STOOPING: Stance = { arms: [[36, 78], [52, 88]], legs: [[6, -88, 80], [14, -86, 80]], lean: 14 };
