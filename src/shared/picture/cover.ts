/** Whether one piece hides another's face. */
import { bottomOf, grown, overlapArea, type Box } from '../geometry';
import type { Placed } from './actor';

/** A piece is painted in two coats, so that others can go between them. */
export interface Coat {
  placed: Placed;
  part: 'svg' | 'front';
}

/** A cup may touch the lips, and a hat the brow. */
const MOST_HIDDEN = 0.12;

/** The eyes and mouth, without the hair and ears. */
export function featuresOf(face: Box): Box {
  return grown(face, -0.14 * face.height);
}

export function hiddenShare(box: Box, solid: readonly Box[]): number {
  return solid.reduce((area, strip) => area + overlapArea(box, strip), 0) / (box.width * box.height);
}

function solidOf({ placed, part }: Coat): Box[] {
  return part === 'svg' ? placed.solid : placed.frontSolid;
}

function hides(over: Coat, { piece, faces }: Placed): boolean {
  const { placed } = over;
  const isEyewear =
    placed.follows === piece.id && placed.piece.anchor === 'worn' && placed.info?.worn === 'face';
  if (placed.piece.id === piece.id || isEyewear) return false;
  return faces.some((face) => hiddenShare(featuresOf(face), solidOf(over)) > MOST_HIDDEN);
}

function isDrowned({ faces, sunkTo }: Placed): boolean {
  return sunkTo !== null && faces.some((face) => bottomOf(featuresOf(face)) > sunkTo);
}

/** The figures whose faces do not show, when the coats are painted in this order. */
export function coveredFigures(coats: readonly Coat[]): Placed[] {
  return coats
    .filter(
      ({ placed, part }, index) =>
        part === 'svg' && (isDrowned(placed) || coats.slice(index + 1).some((over) => hides(over, placed))),
    )
    .map(({ placed }) => placed);
}
