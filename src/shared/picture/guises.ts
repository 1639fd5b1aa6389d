/** Which of its drawings a prop takes, and when it needs none because its host shows it. */
import { PLACE_INFO } from '../art/places/info';
import { FILLINGS } from '../art/props/fillings';
import type { Guise } from '../art/stage';
import type { Wardrobe } from '../document/project';
import { isFigure, type Piece } from '../document/staging';
import type { Place, Relation } from '../vocabulary';
import { isDrawnByPuppet } from './attire';
import { ownProp } from './cutouts/prop';
import { isServedWith } from './implied';

const NOWHERE_TO_BUILD: readonly Place[] = ['neutral', 'sea', 'underwater', 'sky', 'space', 'cave'];

/** A door or a window there is drawn with a house round it. */
export function isOpenGround(place: Place): boolean {
  return !PLACE_INFO[place].indoors && !NOWHERE_TO_BUILD.includes(place);
}

function useOf(piece: Piece, name: string, guests: readonly Piece[], place: Place): Guise['use'] {
  const figures = (relation: Relation): number =>
    guests.filter((guest) => isFigure(guest) && guest.anchor === relation).length;
  if (name === 'door' || name === 'window' || name === 'wall') {
    if (piece.anchor !== 'ground') return undefined;
    return PLACE_INFO[place].indoors ? 'indoors' : isOpenGround(place) ? 'outdoors' : undefined;
  }
  if (name === 'bed' || name === 'rocket') return figures('in') > 1 ? 'shared' : undefined;
  if (name !== 'blanket' && name !== 'towel' && name !== 'branch') return undefined;
  if (figures('under') > 0) return 'covering';
  return figures('on') > 0 || (name === 'blanket' && guests.length > 0) ? 'sat' : undefined;
}

export function guiseOf(piece: Piece, guests: readonly Piece[], place: Place): Guise {
  if (isFigure(piece)) return {};
  const filling = guests.find((guest) => isServedWith(guest, piece));
  return {
    use: useOf(piece, piece.name, guests, place),
    contents: filling && !isFigure(filling) ? FILLINGS.get(filling.name)?.colour : undefined,
  };
}

export function isShownByHost(guest: Piece, host: Piece, wardrobe: Wardrobe): boolean {
  if (isFigure(guest) || ownProp(guest.name, wardrobe)) return false;
  if (isFigure(host)) {
    const isHauled = guest.anchor === 'held' && host.pose === 'pull' && /^(rope|string)$/.test(guest.name);
    return isHauled || isDrawnByPuppet(guest, host, wardrobe);
  }
  if (ownProp(host.name, wardrobe) || (guest.anchor !== 'in' && guest.anchor !== 'on')) return false;
  const isBedding = host.name === 'bed' && /^(pillow|blanket)$/.test(guest.name) && guest.colour === null;
  return isBedding || isServedWith(guest, host) || (guest.anchor === 'in' && isServedWith(host, guest));
}
