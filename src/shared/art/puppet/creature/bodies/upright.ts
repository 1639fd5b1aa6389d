/** Storybook animals and others that walk on two legs. */
import type { Puppet } from '../../../../document/character';
import { darken, mix } from '../../../colour';
import type { Head } from '../../figure';
import { ROSE } from '../../palette';
import { fuse, within } from '../../pen/combine';
import { place, type Drawing, type Mark } from '../../pen/mark';
import { disc, edged, line, lines, oval, patch, ruff, shape, spot, tube } from '../../pen/shapes';
import { at, bearingOf, placed, plus } from '../../pen/vector';
import type { Biped } from '../../rig/biped';
import { bones, bent } from '../../rig/chain';
import { hand } from '../../rig/hand';
import type { Arm, Leg, Proportions, Skeleton } from '../../rig/skeleton';
import { pale } from '../heads/parts';
import { crestColour, underside } from '../heads/scaly';
import { scarf } from './scarf';

/** Parts are drawn on a trunk 60 wide, with the hips at the origin and the neck at y = -80. */
interface Upright {
  size: Proportions;
  belly?: Drawing;
  behind?: Drawing;
  foot?: Mark;
  /** The colour of bare hands. */
  paws?: string;
  /** Has a third pair of limbs. */
  sixLegged?: boolean;
}

const PEAR = 'M0 -84C20 -84 26 -62 30 -32C35 2 22 16 0 16C-22 16 -35 2 -30 -32C-26 -62 -20 -84 0 -84';
const PAW = 'M-10 -2Q0 -8 10 -1Q26 0 25 11L-9 11Q-13 5 -10 -2';
const LONG_FOOT = 'M-10 -2Q0 -6 10 -2Q38 -6 37 11L-9 11Q-13 5 -10 -2';
const WEBBED_FOOT = 'M-7 0L12 1L30 -3L26 4L37 7L28 11L-7 11';

// prettier-ignore
const SLIGHT: Proportions = { trunk: 72, girth: 33, seat: 14, neck: 38, headRadius: 48, arm: 64, armRadius: 8, leg: 56, legRadius: 12, foot: 1 };
// prettier-ignore
const BULKY: Proportions = { trunk: 112, girth: 54, seat: 22, neck: 32, headRadius: 50, arm: 90, armRadius: 15, leg: 68, legRadius: 23, foot: 1.4 };

const tummy = (colour: string): Drawing => spot(7, -26, 19, 32, colour);

function plated(coat: string): Drawing {
  return [
    spot(10, -32, 19, 42, underside(coat)),
    [-50, -36, -22, -8].map((y) => spot(10, y, 15, 0.9, darken(underside(coat), 0.3))),
  ];
}

function saurianTail(coat: string): Drawing {
  return [
    shape(
      'M-22 -74L-38 -70L-28 -58L-43 -50L-31 -40L-46 -30L-36 -20L-50 -24L-52 -8L-64 -18L-65 -4L-30 0',
      crestColour(coat),
    ),
    fuse(tube('-10 -8 -44 12 -70 2 -80 -20', [22, 12, 2], coat)),
  ];
}

function batWing(coat: string): Drawing {
  const web = mix(crestColour(coat), '#ffe9b0', 0.35);
  return [
    shape('M-16 -62Q-30 -104 -52 -112Q-80 -96 -88 -62Q-76 -72 -68 -54Q-56 -66 -48 -46Q-36 -56 -22 -40', web),
    lines('M-52 -110Q-66 -84 -68 -56M-52 -110Q-48 -78 -48 -48', 1.6),
  ];
}

const UPRIGHTS = {
  hare: (coat) => ({
    size: { ...SLIGHT, leg: 60, legRadius: 13 },
    belly: tummy(pale(coat)),
    behind: ruff(-35, -2, 13, 13, 7, pale(coat), 0.3),
    foot: shape(LONG_FOOT, coat),
  }),
  mouse: (coat) => ({
    size: { ...SLIGHT, trunk: 62, leg: 42, arm: 56, legRadius: 10 },
    belly: tummy(pale(coat)),
    behind: tube('-20 4 -62 18 -82 -16 -62 -44 -80 -66', [4.5, 2.5], ROSE),
    foot: shape(PAW, ROSE),
    paws: ROSE,
  }),
  squirrel: (coat) => ({
    size: { ...SLIGHT, trunk: 66, leg: 46, arm: 58 },
    belly: tummy(pale(coat)),
    behind: [
      shape(
        'M-20 10C-84 16 -84 -44 -72 -76C-92 -66 -108 -84 -100 -106C-86 -146 -28 -138 -30 -84Q-32 -44 -16 -20',
        darken(coat, 0.08),
      ),
      line('M-44 -8C-70 -36 -38 -92 -64 -110Q-78 -116 -86 -102', 7, mix(coat, pale(coat), 0.6)),
    ],
  }),
  monkey: (coat) => ({
    size: { ...SLIGHT, girth: 27, arm: 84, leg: 64, legRadius: 10 },
    belly: tummy(mix(coat, '#ffdcb4', 0.8)),
    behind: tube('-20 2 -66 12 -72 -40 -66 -80 -100 -82 -100 -54 -84 -58', [5.5], coat),
    paws: mix(coat, '#ffdcb4', 0.8),
  }),
  bear: (coat) => ({
    size: BULKY,
    belly: tummy(mix(coat, pale(coat), 0.6)),
    behind: oval(-32, -2, 8, 9, coat),
  }),
  frog: (coat) => ({
    size: { ...SLIGHT, trunk: 60, girth: 38, neck: 32, leg: 48, legRadius: 10, armRadius: 7 },
    belly: tummy(underside(coat)),
    foot: shape(WEBBED_FOOT, coat),
  }),
  alien: (coat) => ({
    size: { ...SLIGHT, girth: 26, neck: 42, leg: 62, legRadius: 9, arm: 72, armRadius: 7 },
    belly: [
      patch('M-50 -90L50 -90L50 4L-50 4', '#d8deec'),
      patch('M-50 -20L50 -20L50 -10L-50 -10', darken(coat, 0.4)),
    ],
  }),
  dinosaur: (coat) => ({
    size: { ...BULKY, girth: 48, arm: 62, armRadius: 10, neck: 38, headRadius: 54, leg: 74, stoop: 7 },
    belly: plated(coat),
    behind: saurianTail(coat),
  }),
  dragon: (coat) => ({
    size: { ...BULKY, girth: 47, arm: 78, armRadius: 12, neck: 38 },
    belly: plated(coat),
    behind: [place({ x: 6, y: 0, stretch: -0.85 }, batWing(coat)), saurianTail(coat), batWing(coat)],
  }),
  insect: (coat) => ({
    size: { ...SLIGHT, trunk: 62, girth: 22, armRadius: 5, legRadius: 6, leg: 60, foot: 0.75 },
    behind: [
      edged(0.7, oval(-56, -78, 42, 17, '#e4f5fd', 32), oval(-54, -48, 34, 13, '#e4f5fd', -4)),
      fuse(
        oval(-42, 2, 46, 31, coat, -24),
        [-68, -44].map((x) => spot(x, 6, 6.5, 50, darken(coat, 0.6), -20)),
      ),
    ],
    sixLegged: true,
  }),
} satisfies Record<string, (coat: string) => Upright>;

export type UprightKind = keyof typeof UPRIGHTS;
export const UPRIGHT_KINDS = Object.keys(UPRIGHTS) as UprightKind[];

export function furredArm(arm: Arm, radius: number, coat: string, paws = coat): Drawing {
  return fuse([bones(arm, radius * 1.1, radius * 0.8, coat), hand(arm, Math.max(7, radius * 0.95), paws)]);
}

export function furredLeg(leg: Leg, radius: number, coat: string, foot = shape(PAW, coat)): Drawing {
  return [bones(leg, radius * 1.2, radius * 0.62, coat), place(leg.foot, foot)];
}

export function uprightBody(
  kind: UprightKind,
  { skin: coat, topColour }: Puppet,
  head: Head,
  back: boolean,
): Biped {
  const { size, belly, behind, foot, paws, sixLegged }: Upright = UPRIGHTS[kind](coat);
  const shade = darken(coat, 0.13);
  const torso = shape(PEAR, coat);
  const middleLegs = ({ trunk }: Skeleton): Drawing =>
    [-1, 1].map((side) =>
      fuse(bones(bent(placed(at(side * 24, -16), trunk), 46, side * 72, side * 24), 4, 4.5, shade)),
    );
  return {
    size,
    head,
    behind: ({ trunk }) => place(trunk, behind),
    body: (skeleton) => {
      const { nearLeg, farLeg, trunk } = skeleton;
      const leg = furredLeg(nearLeg, size.legRadius, coat, foot);
      // A raised thigh keeps its outline across the belly; a hanging one melts into it.
      const raised = bearingOf(nearLeg.root, nearLeg.joint) + (trunk.turn ?? 0) > 50;
      return [
        sixLegged && middleLegs(skeleton),
        fuse(furredLeg(farLeg, size.legRadius, shade, foot)),
        fuse([!raised && leg, place(trunk, torso)]),
        !back && place(trunk, within(torso, belly)),
        raised && fuse(leg),
      ];
    },
    arm: (arm, far) => furredArm(arm, size.armRadius, far ? shade : coat, paws),
    shoulder: ({ trunk, nearArm }) =>
      within(place(trunk, torso), disc(plus(nearArm.root, at(0, -4)), size.armRadius * 1.1 + 2, coat)),
    collar: ({ trunk }) =>
      scarf(placed(at(2, -68), trunk), trunk.turn ?? 0, Math.max(23, size.girth * 0.62), topColour),
  };
}
