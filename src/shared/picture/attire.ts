/** Props that a puppet draws better by itself: clothes that follow its limbs, an open book, a phone at its ear. */
import type { Attire } from '../art/puppet/figure';
import type { Wardrobe } from '../document/project';
import { isFigure, type Piece } from '../document/staging';
import type { Pose } from '../vocabulary';
import type { Actor } from './actor';

const SHOE_LEATHER = '#74503c';

type Garment = (colour: string | null) => Attire;

function top(outfit: Attire['outfit']): Garment {
  return (colour) => ({ outfit, ...(colour && { topColour: colour }) });
}

function bottom(outfit: Attire['outfit']): Garment {
  return (colour) => ({ outfit, ...(colour && { bottomColour: colour }) });
}

const footwear: Garment = (colour) => ({ shoes: colour ?? SHOE_LEATHER });

const GARMENTS = new Map<string, Garment>([
  ['apron', top('apron')],
  ['blouse', top('skirt')],
  ['coat', top('coat')],
  ['dress', top('dress')],
  ['kimono', top('robe')],
  ['lab coat', top('labCoat')],
  ['sari', top('sari')],
  ['shirt', top('tshirt')],
  ['shorts', bottom('shorts')],
  ['trousers', bottom('jumper')],
  ...['ballet shoes', 'boot', 'high heel', 'sandal', 'shoe', 'slipper', 'trainer', 'wellington'].map(
    (name) => [name, footwear] as const,
  ),
]);

const IN_HAND: Partial<Record<Pose, RegExp>> = { read: /^book$/, phone: /^(tele)?phone$/ };

export function isDrawnByPuppet(guest: Piece, host: Piece, { characters }: Wardrobe): boolean {
  const character = characters[host.id];
  if (isFigure(guest) || !isFigure(host) || !character || character.drawings.length > 0) return false;
  if (character.puppet.kind !== 'human') return false;
  if (guest.anchor === 'worn') return GARMENTS.has(guest.name);
  const isPlain = guest.colour === null && guest.count === 1;
  return isPlain && guest.anchor === 'held' && IN_HAND[host.pose]?.test(guest.name) === true;
}

export function attireOf(pieces: readonly Piece[]): Attire {
  return pieces.reduce<Attire>(
    (attire, piece) => ({ ...attire, ...(!isFigure(piece) && GARMENTS.get(piece.name)?.(piece.colour)) }),
    {},
  );
}

/** It keeps its box, so that it can still be picked and taken off. */
export function unseen(actor: Actor): Actor {
  return { ...actor, cutout: { ...actor.cutout, svg: '', front: '', solid: [], frontSolid: [] } };
}
