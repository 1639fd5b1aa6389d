import { HORIZON } from '../art/stage';
import type { Wardrobe } from '../document/project';
import type { Staging } from '../document/staging';
import { overlapArea, type Box } from '../geometry';
import type { Placed } from './actor';
import { viewOf } from './camera';
import { coveredFigures } from './cover';
import { touches } from './family';
import { familiesOf, paintOrder, settingOf } from './layout';

/** A face may be out of the frame only with the whole figure, as in an insert. */
function isCropped({ faces, box }: Placed, view: Box): boolean {
  const isWhole = (face: Box): boolean => overlapArea(face, view) > face.width * face.height * 0.99;
  return overlapArea(box, view) > 0 && !faces.every(isWhole);
}

/** What is wrong with the picture, judged from its geometry: one line for each fault, such as "covered face: Mia". */
export function faultsOf(staging: Staging, wardrobe: Wardrobe, aspectRatio: number): string[] {
  const families = familiesOf(staging, wardrobe);
  const view = viewOf(staging, families, aspectRatio);
  const horizon = HORIZON[settingOf(staging, wardrobe).indoors ? 'indoors' : 'outdoors'];
  const figures = families.flatMap(({ members }) => members.filter(({ role }) => role));
  const floating = families.flatMap(({ root, members, element, origin }) =>
    members.filter((member) => {
      const host = members.find(({ piece }) => piece.id === member.follows);
      return (
        member.role &&
        (host ? !touches(member, host) : member === root && element === 'ground' && origin.y < horizon)
      );
    }),
  );
  const ids = staging.figures.map(({ id }) => id);
  const faults = {
    'covered face': coveredFigures(paintOrder(families)),
    'cropped face': figures.filter((figure) => isCropped(figure, view)),
    'floating figure': floating,
    'character twice': figures.filter(({ piece }) => ids.indexOf(piece.id) !== ids.lastIndexOf(piece.id)),
  };
  return Object.entries(faults).flatMap(([fault, found]) =>
    found.map(({ role }) => `${fault}: ${role?.character.name}`),
  );
}
