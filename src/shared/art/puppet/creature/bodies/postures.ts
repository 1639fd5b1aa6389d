/** Every pose, for a body with four legs. */
import type { Pose } from '../../../../vocabulary';
import type { Bearings } from '../../rig/stances';

/** A foot on the ground so many leg lengths ahead of its shoulder or hip, a leg in the air, or a paw at the face. */
export type Footing = number | Bearings | 'chin' | 'ear';

export interface Posture {
  /** The height of the hips and shoulders: 0 with the belly on the ground, 1 standing. */
  hips: number;
  shoulders: number;
  /** Degrees nose up, if not what those heights give. */
  rear?: number;
  /** Near, then far. */
  fore: readonly [Footing, Footing];
  hind: readonly [Footing, Footing];
  /** Degrees that the neck is lowered by, or down to the ground. */
  stoop?: number | 'ground';
  tilt?: number;
  /** Degrees that the tail is raised by. */
  wag?: number;
  /** Carries things in its mouth, since all its legs are busy. */
  mouthful?: boolean;
}

// prettier-ignore
const BASES = {
  standing: { hips: 1, shoulders: 1, fore: [0, 0.08], hind: [-0.06, 0.04] },
  walking: { hips: 0.9, shoulders: 0.92, fore: [-0.32, [42, -8]], hind: [0.3, -0.42], mouthful: true },
  sitting: { hips: 0, shoulders: 1, rear: 42, fore: [0.08, 0.2], hind: [[112, 55], [112, 60]], wag: 30 },
  lying: { hips: 0, shoulders: 0, fore: [[68, 90], [74, 90]], hind: [[66, 90], [70, 90]], wag: -25 },
  rearing: { hips: 0.9, shoulders: 1, rear: 56, fore: [[80, 30], [105, 55]], hind: [0, 0.42], wag: 40 },
  bowing: { hips: 0.95, shoulders: 0.1, fore: [0.75, 0.9], hind: [-0.1, 0.05], wag: 10 },
} as const satisfies Record<string, Posture>;

const { standing, walking, sitting, lying, rearing, bowing } = BASES;

// prettier-ignore
export const POSTURES: Record<Pose, Posture> = {
  stand: { ...standing, mouthful: true },
  walk: walking,
  run: { hips: 1.1, shoulders: 1.15, fore: [[72, 58], [50, 8]], hind: [[-52, -78], [-28, -62]], stoop: 16, tilt: 3, wag: -12, mouthful: true },
  jump: { hips: 1.7, shoulders: 1, rear: 24, fore: [[104, 30], [118, 52]], hind: [[-30, -52], [-14, -40]], tilt: -10, mouthful: true },
  sit: sitting,
  lie: { ...lying, stoop: 34, tilt: 10 },
  kneel: { ...bowing, shoulders: 0.3, fore: [[30, -88], 0.7], stoop: 8, tilt: 10 },
  crouch: { hips: 0.5, shoulders: 0.25, fore: [0.35, 0.55], hind: [0.05, 0.2], stoop: 34, wag: -20, mouthful: true },
  crawl: { hips: 0.3, shoulders: 0.25, fore: [0.1, 0.85], hind: [-0.75, 0.2], stoop: 42, wag: -30, mouthful: true },
  climb: { ...rearing, hips: 1.15, rear: 68, fore: [[78, 100], [108, 126]], hind: [[100, 10], [10, -10]], tilt: -20, wag: 10, mouthful: true },
  swim: { hips: 0.8, shoulders: 1, rear: 12, fore: [[70, -15], [95, 50]], hind: [[-45, -85], [-10, -60]], tilt: -8, mouthful: true },
  fly: { hips: 1.5, shoulders: 1, rear: 10, fore: [[92, 98], [102, 108]], hind: [[-72, -84], [-60, -76]], stoop: 6, tilt: -6, mouthful: true },
  fall: { hips: 1.2, shoulders: 1, rear: 104, fore: [[100, 140], [128, 165]], hind: [[70, 105], [110, 135]], tilt: -38, wag: 30 },
  dance: { ...rearing, rear: 66, fore: [[60, 10], [118, 150]], hind: [0.05, [88, 10]], tilt: -14 },
  cheer: { ...rearing, rear: 72, fore: [[-98, -130], [100, 126]], hind: [-0.2, 0.35], tilt: -10 },
  wave: { ...sitting, fore: [0.08, [92, 140]], tilt: -8 },
  point: { ...standing, fore: [0, [88, 92]] },
  talk: { ...standing, fore: [0, [58, 20]], tilt: -7 },
  think: { ...sitting, fore: ['chin', 0.2], tilt: -11 },
  shrug: { ...sitting, rear: 66, fore: [[-50, -100], [58, 112]], tilt: 13 },
  cry: { ...sitting, fore: ['chin', 0.2], stoop: 14, tilt: 14, wag: 0 },
  hide: { ...bowing, hips: 0.6, shoulders: 0, fore: ['ear', 0.9], stoop: 'ground', tilt: 10, wag: -40 },
  hold: { ...sitting, rear: 58, fore: [[58, 96], [64, 100]] },
  give: { ...sitting, fore: [[76, 92], 0.2], tilt: 6 },
  reach: { ...rearing, fore: [[70, 25], [112, 128]], tilt: -22 },
  carry: walking,
  throw: { ...rearing, rear: 64, fore: [[-78, -112], [80, 60]], hind: [-0.25, 0.5], tilt: -6 },
  kick: { hips: 1.45, shoulders: 0.95, fore: [0.1, 0.25], hind: [[-88, -104], [-62, -84]], stoop: 10, wag: 30 },
  push: { hips: 0.8, shoulders: 1, rear: 26, fore: [[84, 100], [92, 108]], hind: [-0.55, -0.15], stoop: -8, tilt: 8 },
  pull: { hips: 0.6, shoulders: 0.7, fore: [0.62, 0.7], hind: [0.3, 0.5], stoop: 4, tilt: -10, mouthful: true },
  eat: { ...standing, shoulders: 0.75, fore: [-0.05, 0.25], stoop: 'ground', tilt: 16, mouthful: true },
  drink: { ...bowing, shoulders: 0.5, fore: [0.2, 0.5], stoop: 'ground', tilt: 20, mouthful: true },
  read: { ...sitting, rear: 58, fore: [[50, 88], [76, 96]], tilt: 13 },
  hug: { ...rearing, rear: 52, fore: [[72, 104], [98, 128]], tilt: 13 },
  ride: { ...sitting, rear: 56, fore: [[58, 74], [64, 80]] },
  phone: { ...sitting, fore: ['ear', 0.2], tilt: -9 },
  dig: { ...bowing, shoulders: 0.5, fore: [[-10, -60], 0.7], stoop: 30, tilt: 20, wag: 25 },
};

/** The same gesture from a body that stays on its feet, as one in a shell must. Only a fall tips it over. */
export function levelled(posture: Posture, steepest = Infinity): Posture {
  const { rear = 0, fore, hips } = posture;
  if (rear <= steepest || rear > 90) return posture;
  const forward = (footing: Footing): Footing =>
    typeof footing === 'object' && footing[0] < 0 ? [70, 120] : footing;
  return {
    ...posture,
    hips: Math.max(hips, 0.6),
    rear: steepest,
    fore: [forward(fore[0]), forward(fore[1])],
    hind: standing.hind,
  };
}

/** Lying down, with a paw out to a smaller friend. */
export const STOOPING: Posture = {
  ...lying,
  fore: [
    [80, 110],
    [74, 90],
  ],
  stoop: 14,
  tilt: 13,
};
