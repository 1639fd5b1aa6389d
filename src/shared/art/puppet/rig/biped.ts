/** Layers the parts of any two-legged body over a posed skeleton. */
import type { Pose } from '../../../vocabulary';
import { accessoryFor, troughFor } from '../accessories';
import type { Acting, Head, Posed } from '../figure';
import { place, type Drawing } from '../pen/mark';
import { at, placed } from '../pen/vector';
import { skeletonOf, stanceFor, type Arm, type Proportions, type Skeleton } from './skeleton';
import type { Stance } from './stances';
import { FOOTREST, wheelchair } from './wheelchair';

export interface Biped {
  size: Proportions;
  head: Head;
  /** The frame's colour, for one who uses a wheelchair. */
  wheelchair?: string;
  /** Poses that this body does its own way. */
  stances?: Partial<Record<Pose, Stance>>;
  /** Eats and drinks from the ground. */
  pecks?: boolean;
  /** Has no feet that could be dragged. */
  legless?: boolean;
  /** Worn over the shoulders and under the chin. */
  collar?(skeleton: Skeleton): Drawing;
  /** A tail, wings or a cape. */
  behind?(skeleton: Skeleton): Drawing;
  /** Both legs and the trunk, since clothes and fur join them in different ways. */
  body(skeleton: Skeleton): Drawing;
  arm(arm: Arm, far: boolean): Drawing;
  /** Hides the near arm's outline where it grows from the trunk. */
  shoulder?(skeleton: Skeleton): Drawing;
}

export function poseBiped(biped: Biped, acting: Acting): Posed {
  const { size, head } = biped;
  const { pose, back } = acting;
  const leavesChair = pose === 'lie' || pose === 'swim' || acting.seated;
  const chairColour = leavesChair ? undefined : biped.wheelchair;
  const stance = stanceFor(acting, chairColour !== undefined, biped.stances?.[pose]);
  const skeleton = skeletonOf(size, stance, acting, head.mouth, chairColour ? FOOTREST : 0);
  const { nearArm, farArm } = skeleton;
  const chair = chairColour === undefined ? undefined : wheelchair(skeleton, size, chairColour);

  const near = biped.arm(nearArm, false);
  const far = biped.arm(farArm, true);
  const [nearTouches, farTouches] = stance.arms.map(
    (arm) => 'on' in arm && (arm.on === 'head' || arm.on === 'mouth'),
  );
  const hair = place(skeleton.head, head.behind);
  const face = place(skeleton.head, head.drawing);
  const behind = biped.behind?.(skeleton);
  const grasp = {
    hand: nearArm.end,
    otherHand: farArm.end,
    mouth: placed(head.mouth, skeleton.head),
    scale: Math.sqrt(size.arm / 100),
  };
  const accessory = (biped.pecks && troughFor(acting, grasp)) || accessoryFor(acting, grasp);
  const collar = biped.collar?.(skeleton);
  const body = biped.body(skeleton);
  const nearIsTopmost = nearTouches || accessory || acting.reaches?.nearArm;
  const drawing = back
    ? [
        accessory,
        far,
        body,
        near,
        biped.shoulder?.(skeleton),
        behind,
        chair?.frame,
        chair?.wheel,
        collar,
        hair,
        face,
      ]
    : [
        [hair, behind, !farTouches && far, chair?.frame, body, chair?.wheel],
        !nearIsTopmost && [near, biped.shoulder?.(skeleton)],
        [collar, face, farTouches && far, accessory, !!nearIsTopmost && near],
      ];
  return {
    drawing,
    holder: !back && near,
    head,
    headPlacement: skeleton.head,
    hand: nearArm.end,
    contact: skeleton.contact,
    top:
      Math.abs(stance.lean ?? 0) > 45
        ? placed(at(Math.sign(stance.lean ?? 0) * -28, -30), skeleton.trunk)
        : placed(at(0, head.crown), skeleton.head),
    ends: {
      nearArm: nearArm.end,
      farArm: farArm.end,
      ...(!biped.legless && { nearLeg: skeleton.nearLeg.end, farLeg: skeleton.farLeg.end }),
    },
  };
}
