/** Puts the author's art, and the cast of another project, to use. Whatever has a name that is known takes that one's place. */
import type { Artwork } from '../cast/intake';
import { distinctAliases, findCharacter, findNamed, isSameName } from '../cast/names';
import { newId } from '../document/basics';
import type { Character } from '../document/character';
import type { Edit } from '../document/edit';
import type { Project, Wardrobe } from '../document/project';
import { nearestDrawing } from '../picture/cutouts/nearest-pose';
import type { Pose } from '../vocabulary';
import { newCharacter, putCharacter } from './characters';
import { newLocation, putLocation } from './locations';
import { propWith, putProp } from './props';
import { inTurn } from './recast';

type Drawing = Character['drawings'][number];

/** A drawing's longer side, against that of the standing one. Outside this, it was scanned or photographed at another scale. */
const BELIEVABLE = [0.55, 1.45] as const;
const LOW_POSES: readonly Pose[] = ['sit', 'kneel', 'crouch', 'crawl', 'hide'];
const LOW = 0.75;

function inProportion(drawings: Drawing[]): Drawing[] {
  const sideOf = ({ image }: Drawing): number => Math.max(image.width, image.height);
  const standing = nearestDrawing(drawings, 'stand');
  return drawings.map((drawing) => {
    const { pose, image } = drawing;
    const ratio = sideOf(drawing) / sideOf(standing ?? drawing);
    if (ratio >= BELIEVABLE[0] && ratio <= BELIEVABLE[1]) return drawing;
    const scale = (LOW_POSES.includes(pose) ? LOW : 1) / ratio;
    return { pose, image: { ...image, width: image.width * scale, height: image.height * scale } };
  });
}

/** Of several drawings of one pose, the first is used and the rest are spares. */
export function isSpare(drawings: readonly Drawing[], drawing: Drawing): boolean {
  return drawings.find(({ pose }) => pose === drawing.pose) !== drawing;
}

/** A new drawing is used for the pose that it names. One that names none stands, unless another does. */
export function withDrawings(
  character: Character,
  added: readonly Pick<Artwork, 'pose' | 'image'>[],
): Character {
  const named = added.flatMap(({ pose, image }) => (pose ? { pose, image } : []));
  const unnamed = added.filter(({ pose }) => !pose).map(({ image }): Drawing => ({ pose: 'stand', image }));
  const all = [...named, ...character.drawings, ...unnamed];
  const distinct = all.filter((one) => all.find(({ image }) => image.hash === one.image.hash) === one);
  return { ...character, drawings: inProportion(distinct), unknownKind: null };
}

export function artEdit(
  project: Project,
  artworks: readonly Artwork[],
  idOf: (artwork: Artwork) => string = newId,
): Edit {
  const use =
    (artwork: Artwork) =>
    (now: Project): Edit => {
      const { role, name, image } = artwork;
      const namesakes = artworks.filter((other) => other.role === role && isSameName(other.name, name));
      if (namesakes[0] !== artwork) return [];
      const id = idOf(artwork);
      if (role === 'prop')
        return putProp(now, { ...propWith(now, name, image), id: findNamed(now.props, name)?.id ?? id });
      if (role === 'place')
        return putLocation(now, {
          ...(findNamed(now.locations, name) ?? { ...newLocation(now, name), id }),
          image,
        });
      return putCharacter(
        now,
        withDrawings(findCharacter(now.characters, name) ?? { ...newCharacter(now, name), id }, namesakes),
      );
    };
  return inTurn(project, artworks.map(use));
}

export function borrowEdit(project: Project, { characters, locations, props }: Wardrobe): Edit {
  const idIn = (rows: Readonly<Record<string, { id: string; name: string }>>, name: string): string =>
    findNamed(rows, name)?.id ?? newId();
  return inTurn(project, [
    ...Object.values(characters).map((one) => (now: Project) => {
      const { id = newId(), aliases = [], narrator = false } = findNamed(now.characters, one.name) ?? {};
      return putCharacter(now, {
        ...one,
        id,
        narrator,
        aliases: distinctAliases(one.name, [...aliases, ...one.aliases]),
      });
    }),
    ...Object.values(locations).map(
      (one) => (now: Project) => putLocation(now, { ...one, id: idIn(now.locations, one.name) }),
    ),
    ...Object.values(props).map(
      (one) => (now: Project) => putProp(now, { ...one, id: idIn(now.props, one.name) }),
    ),
  ]);
}
