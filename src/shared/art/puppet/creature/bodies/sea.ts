/** Sea creatures that are all face and limbs. They take their gestures from the two-legged rig. */
import { darken } from '../../../colour';
import { fuse } from '../../pen/combine';
import { place } from '../../pen/mark';
import { discs, edged, oval, shape, spot, tube } from '../../pen/shapes';
import { at, placed } from '../../pen/vector';
import { bones, endBearing } from '../../rig/chain';
import { SETTLED, STANCES, type Stance } from '../../rig/stances';
import { pale } from '../heads/parts';
import type { Builder } from './odd';

const CLAW = 'M0 -4C-22 2 -20 30 -6 40L-1 20L9 36C22 24 18 0 0 -4';

// prettier-ignore
const ARMS_OUT: Stance = { ...STANCES.stand, arms: [[-70, -130], [70, 130]] };
const SCUTTLING: Stance = { ...ARMS_OUT, legs: STANCES.walk.legs, tilt: 6 };
const STANCES_AT_SEA = {
  stand: ARMS_OUT,
  walk: SCUTTLING,
  run: SCUTTLING,
  swim: SCUTTLING,
  crawl: SCUTTLING,
  lie: SETTLED,
};

const crab: Builder = ({ skin: shell, topColour }, head) => ({
  // prettier-ignore
  size: { trunk: 14, girth: 66, seat: 18, neck: 16, headRadius: 48, arm: 66, armRadius: 7, leg: 38, legRadius: 5, foot: 0.3 },
  head,
  stances: STANCES_AT_SEA,
  legless: true,
  body: ({ head: skull, nearLeg, farLeg }) => [
    [nearLeg, farLeg].map(({ root, end }, far) =>
      [2, 1, 0].map((rank) => {
        const side = far ? 1 : -1;
        const hip = placed(at(side * (24 + rank * 14), 30 - rank * 8), skull);
        const foot = at(
          hip.x + side * (14 + rank * 12) + (end.x - root.x) * (rank === 1 ? -0.4 : 0.4),
          Math.max(end.y, hip.y + 14),
        );
        return fuse(edged(0.8, tube([hip, at(foot.x, hip.y + 6), foot], [5.5, 3], darken(shell, 0.14))));
      }),
    ),
    place(
      skull,
      fuse(
        oval(4, 0, 70, 46, shell),
        spot(6, 46, 54, 14, pale(shell)),
        discs('-44 -16 6, -32 -30 4', topColour),
      ),
    ),
  ],
  arm: (arm, far) => {
    const colour = darken(shell, far ? 0.12 : 0);
    return fuse([
      bones(arm, 6, 5.5, colour),
      place({ ...arm.end, turn: -endBearing(arm), scale: 0.9 }, shape(CLAW, colour)),
    ]);
  },
});

const octopus: Builder = ({ skin, topColour }, head) => ({
  // prettier-ignore
  size: { trunk: 34, girth: 44, seat: 14, neck: 34, headRadius: 52, arm: 84, armRadius: 9, leg: 40, legRadius: 8, foot: 0.6 },
  head,
  stances: STANCES_AT_SEA,
  legless: true,
  body: ({ head: skull, nearLeg, farLeg }) => {
    const tentacles = [-3, 3, -2, 2, -1, 1].map((rank) => {
      const { root, end } = rank < 0 ? nearLeg : farLeg;
      const start = placed(at(rank * 11, 38), skull);
      const low = at(start.x + rank * 9 + (end.x - root.x) * 0.4, Math.max(end.y + 6, start.y + 20));
      const tip = at(low.x + Math.sign(rank) * (10 + Math.abs(rank) * 6), low.y - 4 - Math.abs(rank) * 6);
      return fuse(tube([start, low, tip], [12, 9, 4], darken(skin, (Math.abs(rank) - 1) * 0.07)));
    });
    return [
      tentacles,
      place(skull, fuse(oval(2, -4, 56, 56, skin), discs('-32 -28 7, -14 -44 5, -42 -8 4', topColour))),
    ];
  },
  arm: ({ root, joint, end }, far) =>
    fuse(tube([root, joint, end], [11, 8, 4.5], darken(skin, far ? 0.12 : 0))),
});

export const SEA_BODIES = { crab, octopus };
