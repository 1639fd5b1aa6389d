import { KINDS } from '../../document/character';
import { centreOf } from '../../geometry';
import { isOneOf } from '../../vocabulary';
import { drawPuppet } from '../puppet';
import { designPuppet } from '../puppet/design';
import type { Guise, PropArt } from '../stage';
import { propInfo, type PropInfo } from './catalogue';
import { drawOwn } from './drawn';
import { drawEmoji } from './emoji';
import { stand } from './fit';

/** For animals whose emoji is only a face, or too plain to show large. */
function drawAnimal({ picture }: PropInfo, colour: string | null): PropArt | undefined {
  if (!isOneOf(KINDS, picture.name)) return undefined;
  const puppet = designPuppet({ kind: picture.name, age: 'adult' }, { pronoun: 'it', seed: 0 }, []);
  const figure = drawPuppet(
    { ...puppet, skin: colour ?? puppet.skin },
    { pose: 'stand', expression: 'neutral', wild: true },
  );
  const centre = centreOf(figure.box);
  return stand({ ...figure, grip: centre, inside: centre }, picture.scale);
}

const PAINTERS = { emoji: drawEmoji, drawn: drawOwn, puppet: drawAnimal };

/** A prop from the catalogue at its size on the stage, with its main colour changed if one is given. */
export function drawProp(name: string, colour: string | null, guise: Guise = {}): PropArt | undefined {
  const info = propInfo(name);
  return info && PAINTERS[info.picture.source](info, colour ?? info.picture.colour, guise);
}
