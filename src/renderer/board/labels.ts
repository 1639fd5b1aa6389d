/** How the board names and colours what is in a frame. */
import { PLACE_INFO } from '../../shared/art/places/info';
import type { Wardrobe } from '../../shared/document/project';
import { isFigure, type Piece, type Staging } from '../../shared/document/staging';
import type { Pose, Shot } from '../../shared/vocabulary';

const NOBODY = '#77727f';

/** "run" as "running". */
export function doing(pose: Pose): string {
  if (pose === 'lie') return 'lying';
  return `${pose.replace(/e$/, '').replace(/(?<![aeiou])[aeiou]([gmnt])$/, '$&$1')}ing`;
}

export function nameOf(piece: Piece, { characters }: Wardrobe): string {
  return isFigure(piece) ? (characters[piece.id]?.name ?? 'Someone') : piece.name;
}

/** A character's colour is that of its clothes. Style sheets set its lightness to suit where it is used. */
export function colourOf(id: string | undefined, { characters }: Wardrobe): string {
  return characters[id ?? '']?.puppet.topColour ?? NOBODY;
}

export function placeName({ place, location }: Staging, { locations }: Wardrobe): string {
  return locations[location ?? '']?.name ?? PLACE_INFO[place].label;
}

export function shotName(shot: Shot): string {
  return shot === 'shoulder' ? 'over the shoulder' : shot;
}

export function settingSummary(staging: Staging, wardrobe: Wardrobe): string {
  const { time, weather, shot } = staging;
  return [placeName(staging, wardrobe), time, ...(weather === 'clear' ? [] : [weather]), shotName(shot)].join(
    ' · ',
  );
}
