/** What a frame's text names and nothing shows, and the edits that give it a picture. */
import { propInfo } from '../art/props/catalogue';
import { standInFor } from '../art/stand-in';
import { newId, type Image } from '../document/basics';
import type { Character, Puppet } from '../document/character';
import { put, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import { ownPropSchema, type OwnProp, type Project } from '../document/project';
import { changeFrames } from './frames';
import { newProp, putPiece } from './pieces';
import { stagingIn } from './setting';

export interface MissingArt {
  noun: string;
  /** The one whose species it is; none for a thing. */
  character?: Character;
}

export function missingArt({ reading, staging }: Frame, characters: Project['characters']): MissingArt[] {
  const nouns = new Set(reading?.things.filter(({ prop }) => !prop).map(({ noun }) => noun));
  const species = (staging?.figures ?? []).flatMap(({ id }) => {
    const character = characters[id];
    const isMissing = character?.unknownKind && character.drawings.length === 0 && !standInFor(character);
    return isMissing ? [{ noun: character.unknownKind ?? '', character }] : [];
  });
  return [...species, ...[...nouns].map((noun) => ({ noun }))];
}

/** The prop is put into the frame that asked for it, and every frame that names it is drawn again. */
export function supplyProp(project: Project, frameId: string, noun: string, art: OwnProp['art']): Edit {
  const id = Object.values(project.props).find(({ name }) => name === noun)?.id ?? newId();
  const metres = typeof art === 'string' ? propInfo(art)?.metres : undefined;
  const naming = Object.values(project.frames).filter(
    (frame) => frame.id === frameId || frame.reading?.things.some((thing) => thing.noun === noun),
  );
  const redrawn = (frame: Frame): Partial<Frame> => {
    const staging = stagingIn(frame);
    const isDue = frame.id === frameId && !staging.props.some(({ name }) => name === noun);
    return { reading: null, staging: isDue ? putPiece(staging, newProp(staging, noun)) : frame.staging };
  };
  return [
    put(project, 'props', ownPropSchema.parse({ id, name: noun, art, metres })),
    ...changeFrames(
      project,
      naming.map((frame) => frame.id),
      redrawn,
    ),
  ];
}

export function supplySpecies(project: Project, character: Character, art: Puppet | Image): Edit {
  const look: Partial<Character> =
    'hash' in art ? { drawings: [{ pose: 'stand', image: art }] } : { puppet: art };
  return [put(project, 'characters', { ...character, ...look, unknownKind: null, edited: true })];
}
