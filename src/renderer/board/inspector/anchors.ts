/** The ways in which a piece can stand in its frame: on the ground, held by someone, in a boat. */
import type { Wardrobe } from '../../../shared/document/project';
import { isFigure, piecesOf, type Piece, type Staging } from '../../../shared/document/staging';
import { changePiece, setPins } from '../../../shared/edits/pieces';
import { arrange } from '../../../shared/picture/arrange';
import { ELEMENTS, RELATIONS, type Anchor } from '../../../shared/vocabulary';
import { nameOf } from '../labels';

export interface AnchorChoice extends Pick<Piece, 'anchor' | 'target'> {
  label: string;
}

const WORDS: Record<Anchor, string> = {
  ground: 'On the ground',
  air: 'In the air',
  water: 'In the water',
  held: 'Held by',
  worn: 'Worn by',
  on: 'On',
  in: 'In',
  under: 'Under',
  behind: 'Behind',
};

function makesSense(piece: Piece, anchor: Anchor, other: Piece): boolean {
  if (piece.anchor === anchor && piece.target === other.id) return true;
  if (other.id === piece.id || other.target === piece.id) return false;
  if (anchor === 'worn') return isFigure(other) && !isFigure(piece);
  return isFigure(other) ? anchor !== 'in' && anchor !== 'under' : anchor !== 'held';
}

export function anchorChoices(piece: Piece, staging: Staging, wardrobe: Wardrobe): AnchorChoice[] {
  const relations = piecesOf(staging).flatMap((other) =>
    RELATIONS.filter((anchor) => makesSense(piece, anchor, other)).map((anchor) => ({
      anchor,
      target: other.id,
      label: `${WORDS[anchor]} ${nameOf(other, wardrobe)}`,
    })),
  );
  return [...ELEMENTS.map((anchor) => ({ anchor, target: null, label: WORDS[anchor] })), ...relations];
}

/** Lets the piece find its place on its new anchor, and pins it there. */
export function withAnchor(
  staging: Staging,
  piece: Piece,
  { anchor, target }: AnchorChoice,
  wardrobe: Wardrobe,
): Staging {
  const others = piece.pins.filter((pin) => pin !== 'position');
  const loose = setPins(changePiece(staging, piece.id, { anchor, target }), piece.id, others);
  return changePiece(arrange(loose, wardrobe), piece.id, { anchor, target });
}
