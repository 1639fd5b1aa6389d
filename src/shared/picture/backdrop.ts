import { drawPlace, type PlaceArt, type Setting } from '../art/places';
import { BACKDROP, GROUND, STAGE } from '../art/stage';
import { bottomOf, rightOf, type Box } from '../geometry';
import type { Look, Place } from '../vocabulary';
import { inLook } from './looks';
import { remembered } from './markup';
import { joining, transformed } from './transform';

export const placeInLook = remembered(
  120,
  (place: Place, setting: Setting, look: Look, weight: number): PlaceArt => {
    const { back, front } = drawPlace(place, setting);
    const drawing = { subject: 'place', skins: [], weight, night: setting.time === 'night' } as const;
    return { back: inLook(back, look, drawing), front: inLook(front, look, drawing) };
  },
);

/** Enlarges a place about its ground line, should the view reach past its edge. */
export function covering(view: Box, markup: string): string {
  const pivot = { x: STAGE.width / 2, y: GROUND.middle.y };
  const scale = Math.max(
    (pivot.x - view.x) / (pivot.x - BACKDROP.x),
    (rightOf(view) - pivot.x) / (rightOf(BACKDROP) - pivot.x),
    (pivot.y - view.y) / (pivot.y - BACKDROP.y),
    (bottomOf(view) - pivot.y) / (bottomOf(BACKDROP) - pivot.y),
  );
  return scale > 1 ? transformed(joining(pivot, pivot, { scale }), markup) : markup;
}
