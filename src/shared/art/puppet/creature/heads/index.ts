import type { Puppet } from '../../../../document/character';
import { darken, mix, WHITE } from '../../../colour';
import { blush, eyes, hasLashes, mouth } from '../../face';
import { HEAD_RADIUS, type Acting, type Head } from '../../figure';
import { glasses } from '../../glasses';
import { hatOf } from '../../hats';
import { HAIR_COLOURS, RED, ROSE, WATER } from '../../palette';
import { fuse } from '../../pen/combine';
import { boxOf, marksOf, place } from '../../pen/mark';
import { capsule, discs, edged, shape, slab, spot, tube } from '../../pen/shapes';
import { at } from '../../pen/vector';
import type { Creature } from '../natural';
import { BIRD_HEADS } from './birds';
import { FURRY_HEADS } from './furry';
import { GRAZER_HEADS } from './grazers';
import { IVORY, pair, type Portrait } from './parts';
import { SCALY_HEADS } from './scaly';

const SCREEN = mix(WATER, WHITE, 0.72);

const robot: Portrait = (coat) => ({
  behind: [
    capsule(at(0, -40), 2.5, at(0, -64), 2.5, darken(coat, 0.3)),
    discs('0 -68 8', RED),
    slab(-62, -14, 122, 30, 7, darken(coat, 0.3)),
  ],
  skull: slab(-51, -44, 102, 88, 24, coat),
  features: edged(0.7, slab(-32, -31, 76, 64, 16, SCREEN)),
  eyes: { near: at(-10, -3), far: at(24, -3), skin: SCREEN },
  mouth: { x: 7, y: 17, scale: 0.82 },
  crown: -42,
});

/** The face of a creature that is all one piece: its body draws the head's outline. */
const faceOnly: Portrait = () => ({
  skull: [],
  eyes: { near: at(-9, -4), far: at(27, -4), size: 1.15 },
  mouth: { x: 10, y: 22, scale: 1.05 },
  cheek: at(-24, 16),
});

const monster: Portrait = (coat, mood) => ({
  ...faceOnly(coat, mood),
  hanging: pair(30, -36, 26, tube('0 6 -10 -16 2 -36', [11, 8, 2], IVORY)),
  mouth: { x: 9, y: 21, scale: 1.2, stretch: 1.35 },
  features:
    mood.expression === 'neutral' &&
    !mood.speaking &&
    edged(0.5, shape('M-2 23L6 25L1 34', WHITE), shape('M14 25L22 22L20 33', WHITE)),
});

const PORTRAITS: Record<Creature, Portrait> = {
  ...FURRY_HEADS,
  ...GRAZER_HEADS,
  ...SCALY_HEADS,
  ...BIRD_HEADS,
  robot,
  monster,
  ghost: faceOnly,
  fish: faceOnly,
  crab: faceOnly,
  octopus: faceOnly,
};

export function creatureHead(kind: Creature, puppet: Puppet, { mood, back }: Acting): Head {
  const { skin } = puppet;
  const lashes = hasLashes(puppet);
  const visage = PORTRAITS[kind](skin, mood, !lashes && puppet.age !== 'toddler' && puppet.age !== 'child');
  const { crown = -44, cheek } = visage;
  const style = { skin, lashes, brow: puppet.age === 'old' ? HAIR_COLOURS.white : undefined, ...visage.eyes };
  const outline = boxOf([visage.skull, visage.beak, spot(0, 0, HEAD_RADIUS, HEAD_RADIUS, skin)]);
  const face = [
    cheek && blush(cheek.x, cheek.y, 8, mix(skin, ROSE, 0.45), mood),
    puppet.beard &&
      place(visage.mouth, shape('M-16 12Q0 20 16 12Q14 38 0 48Q-14 38 -16 12', HAIR_COLOURS.white)),
    !visage.beak && mouth(visage.mouth, mood, style.skin),
    visage.features,
    eyes(style, mood),
    visage.beak,
    puppet.glasses && glasses(style),
  ];
  return {
    behind: visage.hanging,
    drawing: [
      back
        ? [marksOf(visage.behind).filter((mark) => mark.edge || mark.pen), fuse(visage.skull)]
        : [visage.behind, fuse(visage.skull, visage.markings), face],
      visage.over,
      place({ x: 0, y: crown + 30, scale: 0.75 }, hatOf(puppet)),
    ],
    mouth: at(visage.mouth.x, visage.mouth.y),
    snout: at(outline.x + outline.width, visage.mouth.y),
    crown,
  };
}
