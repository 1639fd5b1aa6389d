import type { Character, Kind } from '../document/character';
import { findProp } from './props/catalogue';

/** A llama passes as a camel, but a squid does not as a spider, nor a teapot as a monster. */
const POOR_LIKENESSES: readonly Kind[] = [
  'monster',
  'spider',
  'fish',
  'insect',
  'snake',
  'tortoise',
  'penguin',
  'mouse',
];

/** The prop that plays a character whose species no puppet is like. It cannot act, but it is the right creature. */
export function standInFor({ unknownKind, puppet, drawings, crowd }: Character): string | null {
  const isNeeded = drawings.length === 0 && !crowd && POOR_LIKENESSES.includes(puppet.kind);
  return unknownKind && isNeeded ? findProp(unknownKind) : null;
}
