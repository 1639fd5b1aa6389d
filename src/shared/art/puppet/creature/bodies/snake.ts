/** A snake is one line from tail to head, and gestures with its tail. */
import type { Puppet } from '../../../../document/character';
import type { Pose } from '../../../../vocabulary';
import { darken } from '../../../colour';
import { accessoryFor } from '../../accessories';
import type { Acting, Head, Posed } from '../../figure';
import { fuse } from '../../pen/combine';
import { parsePoints, place } from '../../pen/mark';
import { smoothed, spot, tube } from '../../pen/shapes';
import { at, bearingOf, between, ORIGIN, pairs, placed, plus } from '../../pen/vector';
import { STANCES } from '../../rig/stances';
import { scarf } from './scarf';

const SPINES = {
  coiled: '-118 -46 -104 -14 -50 -16 62 -12 62 -46 -44 -40 -38 -78 14 -92 6 -146',
  gesturing: '92 -92 96 -48 76 -14 10 -16 -76 -12 -70 -54 4 -44 4 -84 -26 -104 -8 -150',
  waving: '98 -156 78 -112 108 -58 70 -12 0 -16 -76 -12 -68 -56 2 -46 0 -90 -30 -112 -10 -160',
  slithering: '-168 -22 -132 -4 -96 -58 -54 0 -10 -62 30 0 78 -18 84 -92',
  darting: '-190 -30 -146 -6 -100 -46 -50 -6 0 -48 48 -12 112 -60',
  resting: '-150 -12 -104 -12 -60 -34 -14 -10 34 -18 84 -42',
  leaping: '-128 -50 -104 -96 -66 -66 -44 -138 6 -106 56 -172',
  rising: '-60 -12 -4 -14 26 -52 -26 -90 24 -134 -6 -170 10 -214',
  cowering: '-100 -18 -50 -14 70 -12 66 -48 -62 -38 -50 -72 14 -72',
};

// prettier-ignore
const POSES_BY_SPINE: [keyof typeof SPINES, Pose[]][] = [
  ['coiled', ['stand', 'sit', 'ride', 'talk', 'cry']],
  ['waving', ['wave', 'cheer', 'throw', 'shrug']],
  ['slithering', ['walk', 'push', 'swim']],
  ['darting', ['run', 'crawl']],
  ['resting', ['lie']],
  ['leaping', ['jump', 'fly', 'fall']],
  ['rising', ['climb', 'reach', 'dance']],
  ['cowering', ['hide', 'crouch', 'kneel']],
];

export function poseSnake({ skin, topColour }: Puppet, head: Head, acting: Acting): Posed {
  const listed = POSES_BY_SPINE.find(([, poses]) => poses.includes(acting.pose))?.[0] ?? 'gesturing';
  const guide = parsePoints(SPINES[acting.holding && listed === 'coiled' ? 'gesturing' : listed]);
  const [tip = ORIGIN] = guide;
  const [neck = ORIGIN, centre = ORIGIN] = guide.slice(-2);
  const headPlacement = {
    ...centre,
    turn: (STANCES[acting.pose].tilt ?? 0) * (listed === 'resting' ? 0 : 1),
    scale: 0.9,
  };
  const blotches = pairs(smoothed(guide))
    .filter((_, index) => index % 2 && index > 5)
    .map(([a, b]) => spot(a.x, a.y, 8, 6, darken(skin, 0.28), -bearingOf(a, b)));
  const mouth = placed(head.mouth, headPlacement);
  const hand = acting.pose === 'phone' ? plus(centre, at(-40, 24)) : tip;
  return {
    drawing: [
      fuse(tube(guide, [3, 13, 16, 17, 16, 15], skin)),
      blotches,
      scarf(between(centre, neck, 0.7), (180 - bearingOf(neck, centre)) * 0.6, 21, topColour),
      place(headPlacement, head.drawing),
      accessoryFor(acting, {
        hand: acting.pose === 'drink' || acting.pose === 'eat' ? plus(mouth, at(22, 18)) : hand,
        otherHand: hand,
        mouth,
        scale: 0.9,
      }),
    ],
    holder: false,
    head,
    headPlacement,
    hand: tip,
    contact: ORIGIN,
    top: placed(at(0, head.crown), headPlacement),
    ends: {},
  };
}
