import type { Puppet } from '../../../document/character';
import { darken, WHITE } from '../../colour';
import type { Acting, Posed } from '../figure';
import { RED } from '../palette';
import { fuse, within } from '../pen/combine';
import { place, type Drawing } from '../pen/mark';
import { capsule, disc, edged, oval, patch, shape } from '../pen/shapes';
import { at, placed } from '../pen/vector';
import { poseBiped } from '../rig/biped';
import { bones } from '../rig/chain';
import { hand } from '../rig/hand';
import type { Arm, Leg, Proportions, Skeleton } from '../rig/skeleton';
import { capeOf, skirtOf } from './drapery';
import { humanHead } from './head';
import { outfitOf, type Outfit } from './outfits';
import { humanProportions } from './proportions';

const TRUNK = 'M-10 -80Q-27 -78 -28 -60Q-27 -30 -30 0Q0 9 30 0Q28 -30 28 -60Q27 -78 12 -80';
const STOUT_TRUNK = 'M-9 -80Q-25 -78 -27 -58Q-33 -26 -28 0Q0 10 29 0Q37 -26 27 -58Q24 -78 10 -80';
const SHOE = 'M-10 -4Q0 -8 8 -4Q12 0 18 1Q27 3 25 11L-10 11Q-13 4 -10 -4';

/** How much darker the far limbs are, which tells them from the near ones. */
const FAR_SHADE = 0.12;

interface Person {
  puppet: Puppet;
  outfit: Outfit;
  size: Proportions;
}

function drawArm({ puppet, outfit, size }: Person, arm: Arm, far: boolean): Drawing {
  const radius = size.armRadius;
  const { colour, length } = outfit.sleeves;
  const skin = darken(puppet.skin, far ? 0.05 : 0);
  return [
    fuse([
      edged(0.85, bones(arm, radius * 0.92, radius * 0.7, skin)),
      hand(arm, radius * 1.05, outfit.gloves ?? skin),
    ]),
    fuse(bones(arm, radius * 1.15, radius * 0.92, darken(colour, far ? FAR_SHADE : 0), length)),
  ];
}

function drawLegs({ puppet, outfit, size }: Person, { nearLeg, farLeg, trunk }: Skeleton): Drawing {
  const radius = size.legRadius;
  const { trousers } = outfit;
  const seat = trousers && place(trunk, oval(0, 0, 28, (size.seat * 80) / size.trunk, trousers.colour));
  const leg = (limb: Leg, shade: number): Drawing => [
    (trousers?.length ?? 0) < 0.9 &&
      fuse(bones(limb, radius * 0.9, radius * 0.55, darken(puppet.skin, shade / 2))),
    place(
      limb.foot,
      fuse(
        shape(SHOE, darken(outfit.shoes, shade)),
        patch('M-20 7.5L30 7.5L30 20L-20 20', outfit.shoes === RED ? WHITE : darken(outfit.shoes, 0.35)),
      ),
    ),
    trousers &&
      fuse([
        shade > 0 && seat,
        bones(limb, radius * 1.08, radius * 0.78, darken(trousers.colour, shade), trousers.length),
      ]),
  ];
  return [leg(farLeg, FAR_SHADE), leg(nearLeg, 0), edged(0, seat)];
}

export function poseHuman(puppet: Puppet, acting: Acting): Posed {
  const clothes = outfitOf({ ...puppet, ...acting.attire });
  const outfit = { ...clothes, shoes: acting.attire?.shoes ?? clothes.shoes };
  const size = humanProportions(puppet);
  const person = { puppet, outfit, size };
  const torso = shape(puppet.build === 'stout' ? STOUT_TRUNK : TRUNK, outfit.top);

  const body = (skeleton: Skeleton): Drawing => {
    const { trunk, head } = skeleton;
    const skirt = outfit.skirt && skirtOf(outfit.skirt, skeleton, size);
    const neck = capsule(
      placed(at(1, -74), trunk),
      size.armRadius * 1.1,
      head,
      size.armRadius * 1.1,
      darken(puppet.skin, 0.1),
    );
    return [
      drawLegs(person, skeleton),
      neck,
      fuse([skirt?.panels, place(trunk, torso)]),
      skirt?.dye && [skirt.dye, edged(0, place(trunk, torso))],
      place(trunk, within(torso, outfit.pattern)),
      !acting.back && skirt?.apron,
      !acting.back && place(trunk, outfit.trim),
    ];
  };
  return poseBiped(
    {
      size,
      head: humanHead(puppet, acting),
      wheelchair: puppet.wheelchair ? puppet.topColour : undefined,
      behind: (skeleton) => outfit.cape !== undefined && capeOf(outfit.cape, skeleton),
      body,
      arm: (arm, far) => drawArm(person, arm, far),
      shoulder: ({ trunk, nearArm }) =>
        within(place(trunk, torso), disc(nearArm.root, size.armRadius * 1.15 + 4, outfit.sleeves.colour)),
    },
    acting,
  );
}
