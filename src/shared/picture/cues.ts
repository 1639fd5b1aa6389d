/** What the rest of a frame tells a figure that stands by itself. */
import type { Wardrobe } from '../document/project';
import type { Figure, Staging } from '../document/staging';
import type { Place } from '../vocabulary';
import type { Acting } from './cutouts/figure';

const PLACES_WITH_CHAIRS: readonly Place[] = ['classroom', 'office', 'cafe', 'kitchen', 'library'];
const TABLES = /^(table|desk|piano)$/;

export function cuesFor(figure: Figure, { place, props }: Staging, wardrobe: Wardrobe): Partial<Acting> {
  // The thrown thing is in the air already, so the puppet must not draw a ball of its own.
  if (figure.pose === 'throw' && props.some(({ anchor }) => anchor === 'air')) return { holding: true };
  const isAtTable = PLACES_WITH_CHAIRS.includes(place) || props.some(({ name }) => TABLES.test(name));
  const puppet = wardrobe.characters[figure.id]?.puppet;
  const needsChair =
    figure.pose === 'sit' && figure.anchor === 'ground' && puppet?.kind === 'human' && !puppet.wheelchair;
  return isAtTable && needsChair ? { seated: true, chair: true } : {};
}

/** The listener in a shot over the shoulder. */
export function turnedAway({ pose, pins }: Figure): Partial<Acting> {
  return { back: true, pose: pins.includes('pose') ? pose : 'stand' };
}
