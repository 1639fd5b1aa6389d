/** Birds use the two-legged rig, with wings for arms. */
import type { Puppet } from '../../../../document/character';
import { darken, WHITE } from '../../../colour';
import type { Head } from '../../figure';
import { fuse } from '../../pen/combine';
import { place, type Drawing } from '../../pen/mark';
import { edged, lines, oval, shape, spot, tube } from '../../pen/shapes';
import { at, bearingOf, distance, placed } from '../../pen/vector';
import type { Biped } from '../../rig/biped';
import { bones } from '../../rig/chain';
import type { Arm, Leg, Proportions } from '../../rig/skeleton';
import { SETTLED, STANCES, type Stance } from '../../rig/stances';
import { HORN } from '../heads/birds';
import { pale } from '../heads/parts';
import { scarf } from './scarf';

interface Plumage {
  torso: string;
  breast?: Drawing;
  tail?: Drawing;
  webbed?: boolean;
  size?: Partial<Proportions>;
}

const EGG = 'M0 -90C22 -90 32 -56 32 -22C32 14 18 28 0 28C-18 28 -32 14 -32 -22C-32 -56 -22 -90 0 -90';
const PLUMP =
  'M4 -90C24 -90 34 -56 34 -24C34 14 16 28 -4 28C-30 28 -44 0 -50 -44Q-32 -36 -22 -52Q-16 -90 4 -90';
const WING = 'M-12 0C-14 -16 14 -16 15 2Q20 36 4 68Q-3 68 -4 56Q-13 60 -13 46Q-22 46 -19 32Q-16 14 -12 0';
const FLIPPER = 'M-10 0C-10 -14 11 -14 11 0Q16 36 0 68Q-16 40 -10 0';
const TOES = 'M-3 4L3 4L20 2L21 6L10 8L22 9L21 12L-11 12L-11 8L-3 8';
const WEB = 'M-5 4L4 3L26 2L23 7L29 12L-6 12';

// prettier-ignore
const SIZE: Proportions = { trunk: 58, girth: 44, seat: 20, neck: 26, headRadius: 44, arm: 56, armRadius: 13, leg: 40, legRadius: 4, foot: 1 };

const fan = (colour: string, ...turns: number[]): Drawing =>
  turns.map((turn) => place({ x: -22, y: -4, turn }, oval(-22, 0, 24, 11, colour)));

const PLUMAGES = {
  bird: (coat) => ({
    torso: EGG,
    breast: spot(14, -22, 22, 52, pale(coat)),
    tail: fan(darken(coat, 0.2), 42, 18, -6),
  }),
  owl: (coat) => ({
    torso: EGG,
    breast: [
      spot(8, -18, 21, 44, pale(coat)),
      [at(0, -30), at(14, -30), at(7, -12), at(20, -12), at(0, 4), at(14, 4)].map(({ x, y }) =>
        spot(x, y, 2.6, 4, coat),
      ),
    ],
    tail: fan(darken(coat, 0.2), -30),
    size: { trunk: 66, headRadius: 48, leg: 32, seat: 23 },
  }),
  hen: (coat) => ({
    torso: PLUMP,
    breast: spot(18, -18, 18, 40, pale(coat)),
    tail: ['-34 -20 -44 -84 -62 -86', '-36 -14 -58 -62 -70 -50'].map((guide) =>
      tube(guide, [9, 11, 4], darken(coat, 0.3)),
    ),
    size: { trunk: 66, girth: 48, headRadius: 38, leg: 46, seat: 23 },
  }),
  duck: () => ({ torso: PLUMP, webbed: true, size: { neck: 32, headRadius: 41, leg: 36 } }),
  penguin: (coat) => ({
    torso: EGG,
    breast: spot(8, -26, 22, 56, WHITE),
    tail: shape('M-24 0L-42 24L-14 22', coat),
    webbed: true,
    size: { trunk: 82, seat: 28, leg: 30, neck: 22, arm: 64 },
  }),
} satisfies Record<string, (coat: string) => Plumage>;

export type BirdKind = keyof typeof PLUMAGES;
export const BIRD_KINDS = Object.keys(PLUMAGES) as BirdKind[];

// prettier-ignore
const FLYING: Stance = { arms: [[-128, -136], [104, 112]], legs: [[-46, -70], [-36, -60]], lean: 30, tilt: 4, lift: 0.6 };
// prettier-ignore
const PECKING: Stance = { arms: [[-92, -100], [-80, -80]], legs: [[-8, 4], [16, 0]], lean: 74, tilt: 36, sideOn: true };
// prettier-ignore
const AFLOAT: Stance = { arms: [[-50, -62], [-20, -20]], legs: [[-60, -90], [-50, -80]], lean: 14 };
// prettier-ignore
const PERCHED: Stance = { ...STANCES.stand, arms: [[-16, -26], [8, 4]] };

export function birdBody(
  kind: BirdKind,
  { skin: coat, topColour }: Puppet,
  head: Head,
  back: boolean,
  flying: boolean,
): Biped {
  const plumage: Plumage = PLUMAGES[kind](coat);
  const size = { ...SIZE, ...plumage.size };
  const leg = (limb: Leg): Drawing =>
    fuse(edged(0.75, bones(limb, 3.4, 3, HORN), place(limb.foot, shape(plumage.webbed ? WEB : TOES, HORN))));
  const wing = ({ root, end }: Arm, far: boolean): Drawing => {
    const span = Math.max(46, distance(root, end) + 8) * (flying ? 1.35 : 1);
    const bearing = bearingOf(root, end);
    const colour = darken(coat, far ? 0.16 : 0.07);
    return place(
      { ...root, turn: -bearing, scale: span / 66, stretch: bearing < -70 ? -1 : 1 },
      kind === 'penguin'
        ? shape(FLIPPER, colour)
        : [shape(WING, colour), lines('M-4 56L-1 38M-13 46L-8 30', 2)],
    );
  };
  return {
    size,
    head,
    pecks: true,
    stances: {
      stand: PERCHED,
      fly: FLYING,
      lie: SETTLED,
      crawl: STANCES.crouch,
      eat: PECKING,
      drink: PECKING,
      ...(kind !== 'penguin' && { swim: AFLOAT }),
    },
    behind: ({ trunk }) => place(trunk, plumage.tail),
    body: ({ trunk, nearLeg, farLeg }) => [
      leg(farLeg),
      leg(nearLeg),
      place(trunk, fuse(shape(plumage.torso, coat), !back && plumage.breast)),
    ],
    arm: wing,
    collar: ({ head: skull }) => scarf(placed(at(0, 44), skull), skull.turn ?? 0, 27, topColour),
  };
}
