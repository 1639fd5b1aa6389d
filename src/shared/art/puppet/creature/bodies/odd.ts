/** Bodies of their own that still take their gestures from the two-legged rig. */
import type { Puppet } from '../../../../document/character';
import { darken, lighten, mix } from '../../../colour';
import type { Head } from '../../figure';
import { GOLD, STEEL } from '../../palette';
import { fuse, hull } from '../../pen/combine';
import { flatten, marksOf, place, type Drawing } from '../../pen/mark';
import {
  capsule,
  disc,
  discs,
  edged,
  lines,
  oval,
  rounded,
  ruff,
  shape,
  slab,
  spot,
  tube,
} from '../../pen/shapes';
import { at, bearingOf, between, placed, plus } from '../../pen/vector';
import type { Biped } from '../../rig/biped';
import { bones, pointAlong } from '../../rig/chain';
import { hand } from '../../rig/hand';
import type { Leg, Skeleton } from '../../rig/skeleton';
import { SETTLED, STANCES } from '../../rig/stances';
import { pale } from '../heads/parts';
import { furredArm, furredLeg } from './upright';

export type Builder = (puppet: Puppet, head: Head, back: boolean) => Biped;

const robot: Builder = ({ skin: metal, topColour }, head, back) => {
  const joints = darken(metal, 0.32);
  const leg = (limb: Leg): Drawing => [
    fuse(bones(limb, 8.5, 8, joints)),
    edged(0.8, disc(limb.joint, 10, metal)),
    place(limb.foot, shape('M-13 11L-12 -4Q22 -12 25 11', topColour)),
  ];
  return {
    // prettier-ignore
    size: { trunk: 78, girth: 35, seat: 12, neck: 48, headRadius: 48, arm: 80, armRadius: 8, leg: 80, legRadius: 10, foot: 1.1 },
    head,
    body: ({ trunk, head: skull, nearLeg, farLeg }) => [
      [leg(farLeg), leg(nearLeg), capsule(placed(at(0, -70), trunk), 10, skull, 10, joints)],
      place(trunk, slab(-22, -10, 44, 22, 8, joints), slab(-30, -79, 60, 78, 14, metal)),
      !back &&
        place(
          trunk,
          edged(0.7, slab(-10, -62, 32, 32, 6, topColour), oval(6, -46, 7, 8, lighten(GOLD, 0.4))),
          lines('M-6 -20L18 -20M-6 -13L18 -13', 2.2, joints),
        ),
    ],
    arm: (arm) => [
      fuse(bones(arm, 6.5, 6, joints)),
      edged(0.8, disc(arm.root, 11, metal), disc(arm.joint, 7.5, metal)),
      fuse(hand(arm, 10, mix(metal, STEEL, 0.5))),
    ],
  };
};

const monster: Builder = ({ skin: fur, topColour }, head, back) => ({
  // prettier-ignore
  size: { trunk: 76, girth: 56, seat: 26, neck: 20, headRadius: 52, arm: 84, armRadius: 12, leg: 58, legRadius: 17, foot: 1.3 },
  head,
  body: ({ trunk, head: skull, nearLeg, farLeg }) => [
    [fuse(furredLeg(farLeg, 17, darken(fur, 0.13))), fuse(furredLeg(nearLeg, 17, fur))],
    fuse([
      place(trunk, ruff(0, -30, 31, 56, 16, fur, 0.13)),
      place(skull, ruff(0, 2, 52, 48, 14, fur, 0.15)),
    ]),
    !back && place(trunk, edged(0, ruff(5, -12, 17, 28, 10, mix(topColour, pale(fur), 0.45), 0.18))),
  ],
  arm: (arm, far) => furredArm(arm, 12, darken(fur, far ? 0.13 : 0)),
});

const ghost: Builder = ({ skin: sheet, topColour }, head, back) => ({
  // prettier-ignore
  size: { trunk: 62, girth: 46, seat: 30, neck: 24, headRadius: 52, arm: 58, armRadius: 11, leg: 74, legRadius: 12, foot: 1 },
  head,
  stances: {
    stand: {
      ...STANCES.stand,
      arms: [
        [-48, -62],
        [52, 66],
      ],
    },
  },
  legless: true,
  body: ({ trunk, head: skull, nearLeg, farLeg }) => {
    const hem = between(pointAlong(nearLeg, 0.6), pointAlong(farLeg, 0.6));
    const turn = -bearingOf(skull, hem);
    const edge = { ...hem, turn };
    const dome = marksOf(place(skull, oval(0, 0, 50, 48, sheet))).flatMap(flatten);
    const cloth = rounded(hull([...dome, placed(at(-60, 0), edge), placed(at(54, 0), edge)]), 8, sheet);
    const frill = shape(
      'M-58 -12L52 -12Q62 26 40 18Q30 8 24 14Q10 30 -2 14Q-8 8 -16 16Q-30 28 -40 12Q-56 22 -76 12Q-62 6 -58 -12',
      sheet,
    );
    return [
      fuse([cloth, place(edge, frill)]),
      !back &&
        place(
          { ...placed(at(6, -44), trunk), turn: trunk.turn },
          edged(
            0.7,
            shape('M0 0L-16 -9L-16 9', topColour),
            shape('M0 0L16 -9L16 9', topColour),
            discs('0 0 4', topColour),
          ),
        ),
    ];
  },
  arm: ({ root, joint, end }, far) =>
    fuse(tube([root, joint, end], [12, 11, 7], darken(sheet, far ? 0.08 : 0))),
});

const spider: Builder = ({ skin: coat, topColour }, head) => {
  /** Three legs fan out on each side, and share the lift and some of the stride of the rig's one. */
  const legs = ({ trunk }: Skeleton, limb: Leg, side: number): Drawing =>
    [2, 1, 0].map((rank) => {
      const root = placed(at(side * 18, 8 - rank * 14), trunk);
      const stride = (limb.end.x - limb.root.x) * (rank === 1 ? -0.3 : 0.3);
      const foot = at(trunk.x + side * (44 + rank * 28) + stride, limb.end.y);
      const knee = at(foot.x - side * 4, Math.min(root.y, foot.y - 20) - 4 - rank * 9);
      const colour = darken(coat, 0.08 + rank * 0.06);
      return fuse(
        edged(
          0.8,
          tube([root, knee, foot], [4.6, 3.6], colour),
          oval(foot.x + side * 3, foot.y, 8, 5, colour),
        ),
      );
    });
  return {
    // prettier-ignore
    size: { trunk: 50, girth: 48, seat: 24, neck: 28, headRadius: 46, arm: 74, armRadius: 5, leg: 52, legRadius: 5, foot: 0.45 },
    head,
    stances: {
      stand: {
        ...STANCES.stand,
        arms: [
          [-96, -40],
          [96, 40],
        ],
      },
      lie: SETTLED,
      crawl: { ...STANCES.walk, lean: 30 },
    },
    legless: true,
    body: (skeleton) => [
      legs(skeleton, skeleton.farLeg, 1),
      legs(skeleton, skeleton.nearLeg, -1),
      place(
        skeleton.trunk,
        fuse(
          oval(0, -24, 32, 64, coat),
          [-22, 8].map((y) => spot(0, y, 50, 7, topColour)),
        ),
      ),
    ],
    arm: (arm) => furredArm(arm, 4.5, coat),
  };
};

const fish: Builder = ({ skin: scales, topColour }, head) => {
  const fins = lighten(scales, 0.35);
  const level = {
    arms: [
      [-50, -60],
      [40, 50],
    ],
    legs: STANCES.stand.legs,
    idle: true,
  } as const;
  return {
    // prettier-ignore
    size: { trunk: 10, girth: 36, seat: 20, neck: 22, headRadius: 50, arm: 56, armRadius: 11, leg: 46, legRadius: 5, foot: 0.3 },
    head,
    stances: {
      stand: level,
      swim: level,
      lie: SETTLED,
      fall: { ...STANCES.fall, lift: 1 },
      walk: { ...level, tilt: -6 },
      run: { ...level, tilt: 8 },
      jump: { ...level, tilt: -42, lift: 0.9 },
      fly: { ...STANCES.cheer, tilt: -18, lift: 0.6 },
    },
    legless: true,
    body: ({ head: skull }) =>
      place(
        skull,
        [
          shape('M-72 0Q-92 -40 -122 -42Q-120 -14 -108 0Q-120 14 -122 42Q-92 40 -72 0', fins),
          lines('M-88 -6L-108 -24M-88 6L-108 24', 2),
        ],
        [shape('M-52 -32Q-50 -74 -14 -70Q8 -62 14 -42', fins), shape('M-48 28Q-52 56 -30 58L-16 40', fins)],
        fuse(
          shape('M-84 0C-56 -58 52 -66 56 2C52 64 -56 56 -84 0', scales),
          spot(0, 52, 64, 22, pale(scales)),
          [
            spot(-62, 0, 4.5, 56, pale(scales)),
            spot(-42, 0, 9, 56, pale(scales)),
            spot(-42, 0, 5, 56, topColour),
          ],
        ),
      ),
    arm: ({ root, end }, far) =>
      place(
        { ...plus(root, at(far ? 20 : 0, -4)), turn: -bearingOf(root, end), scale: 0.9 },
        shape('M-5 0Q0 -6 5 0Q20 22 13 36Q0 44 -13 36Q-20 22 -5 0', darken(fins, far ? 0.15 : 0)),
        lines('M-3 16L-6 32M3 16L6 32', 1.8),
      ),
  };
};

export const ODD_BODIES = { robot, monster, ghost, spider, fish };
