import type { Kind, Puppet } from '../../../document/character';
import { isOneOf } from '../../../vocabulary';
import type { Acting, Head, Posed } from '../figure';
import { poseBiped, type Biped } from '../rig/biped';

import { BIRD_KINDS, birdBody } from './bodies/bird';
import { HOOFED } from './bodies/hoofed';
import { ODD_BODIES } from './bodies/odd';
import { PAWED } from './bodies/pawed';
import { poseQuadruped } from './bodies/quadruped';
import { SEA_BODIES } from './bodies/sea';
import { poseSnake } from './bodies/snake';
import { UPRIGHT_KINDS, uprightBody } from './bodies/upright';
import { creatureHead } from './heads';
import type { Creature } from './natural';

const BEASTS = { ...HOOFED, ...PAWED };
type BeastKind = keyof typeof BEASTS;

/** It goes on four legs. */
export function isBeast(kind: Kind): kind is BeastKind {
  return kind in BEASTS;
}

function bipedOf(
  kind: Exclude<Creature, BeastKind | 'snake'>,
  puppet: Puppet,
  head: Head,
  acting: Acting,
): Biped {
  const back = acting.back ?? false;
  if (isOneOf(UPRIGHT_KINDS, kind)) return uprightBody(kind, puppet, head, back);
  if (isOneOf(BIRD_KINDS, kind)) return birdBody(kind, puppet, head, back, acting.pose === 'fly');
  return { ...ODD_BODIES, ...SEA_BODIES }[kind](puppet, head, back);
}

export function poseCreature(kind: Creature, puppet: Puppet, acting: Acting): Posed {
  // A body that is always seen from the side keeps its face, since a blank head would not read as turned away.
  const sideOn = kind === 'snake' || kind === 'fish' || isBeast(kind);
  const head = creatureHead(kind, puppet, sideOn ? { ...acting, back: false } : acting);
  if (kind === 'snake') return poseSnake(puppet, head, acting);
  if (isBeast(kind)) return poseQuadruped(BEASTS[kind](puppet.skin), puppet, head, acting);
  const biped = bipedOf(kind, puppet, head, acting);
  return poseBiped(
    {
      ...biped,
      collar: acting.wild ? undefined : biped.collar,
      wheelchair: puppet.wheelchair && !biped.legless ? puppet.topColour : undefined,
    },
    acting,
  );
}
