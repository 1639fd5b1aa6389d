/** What the rest of a frame tells a figure that stands by itself. */
import type { Wardrobe } from '../document/project';
import { isFigure, type Figure, type Piece, type Staging } from '../document/staging';
import type { Place, Pose } from '../vocabulary';
import { standingHeight, type Acting } from './cutouts/figure';

const PLACES_WITH_CHAIRS: readonly Place[] = ['classroom', 'office', 'cafe', 'kitchen', 'library'];
const TABLES = /^(table|desk|piano)$/;

/** What is done sitting down, where there is a table. */
export const AT_TABLE: readonly Pose[] = ['sit', 'eat', 'drink'];

/** Below this share of a hugger's height, the other is too small to be hugged standing up. */
const STOOPS_BELOW = 0.78;

export function isTable(piece: Piece): boolean {
  return !isFigure(piece) && TABLES.test(piece.name);
}

function hugsSomebodySmall(figure: Figure, figures: readonly Figure[], wardrobe: Wardrobe): boolean {
  if (figure.pose !== 'hug') return false;
  const heightOf = ({ id, scale }: Figure): number => {
    const puppet = wardrobe.characters[id]?.puppet;
    return puppet ? standingHeight(puppet) * scale : Infinity;
  };
  const others = figures.filter((other) => other !== figure && other.anchor === 'ground');
  const huggers = others.filter(({ pose }) => pose === 'hug');
  const partners = huggers.length > 0 ? huggers : others;
  return partners.length > 0 && partners.every((other) => heightOf(other) < heightOf(figure) * STOOPS_BELOW);
}

export function cuesFor(
  figure: Figure,
  { place, props, figures }: Staging,
  wardrobe: Wardrobe,
): Partial<Acting> {
  const { pose, anchor } = figure;
  // The thrown thing is in the air already, so the puppet must not draw a ball of its own.
  if (pose === 'throw' && props.some((prop) => prop.anchor === 'air')) return { holding: true };
  if (hugsSomebodySmall(figure, figures, wardrobe)) return { stooping: true };
  const sits = props.some(isTable)
    ? AT_TABLE.includes(pose)
    : pose === 'sit' && PLACES_WITH_CHAIRS.includes(place);
  const puppet = wardrobe.characters[figure.id]?.puppet;
  const needsChair = sits && anchor === 'ground' && puppet?.kind === 'human' && !puppet.wheelchair;
  return needsChair ? { seated: true, chair: true } : {};
}

/** The listener in a shot over the shoulder. */
export function turnedAway({ pose, pins }: Figure): Partial<Acting> {
  return { back: true, pose: pins.includes('pose') ? pose : 'stand' };
}
