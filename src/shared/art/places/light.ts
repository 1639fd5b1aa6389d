/** How the time of day and the weather change a place's colours. */
import type { Place } from '../../vocabulary';
import { darken, lightness, mix, multiply } from '../colour';
import { PLACE_INFO } from './info';
import type { Conditions } from './setting';

const LAMPLIGHT = '#ffdc82';
const SNOW = '#ffffff';
const SNOW_SHADE = '#cfdff7';

/** Places that neither daylight nor weather reaches. */
export const SEALED: readonly Place[] = ['space', 'cave', 'underwater'];

export function underSky(colour: string, { time, weather }: Conditions): string {
  const dulled = { clear: colour, rain: mix(colour, '#7f8da3', 0.26), snow: mix(colour, '#dde7f6', 0.2) }[
    weather
  ];
  if (time === 'night') return mix(multiply(dulled, '#8499dc'), '#232e70', 0.2);
  if (time === 'sunset') {
    const glowing = mix(multiply(dulled, '#ffd4c4'), '#c0569a', 0.15);
    return weather === 'clear' ? glowing : mix(glowing, darken(dulled, 0.1), 0.55);
  }
  return dulled;
}

/** A colour of a clear day, as it looks in a place at another time or in other weather. */
export function inLight(colour: string, place: Place, conditions: Conditions): string {
  if (SEALED.includes(place)) return colour;
  if (!PLACE_INFO[place].indoors) return underSky(colour, conditions);
  if (conditions.time === 'night') return multiply(colour, place === 'bedroom' ? '#9298d6' : '#dcc4bc');
  if (conditions.time === 'sunset') return multiply(colour, '#ffe4cc');
  return colour;
}

/** Relights markup by its classes: `sky` and `light` stay as they are, `lamp` is lit after dark, `ground` takes snow. */
export function relight(markup: string, place: Place, conditions: Conditions): string {
  const snowy = conditions.weather === 'snow' && !PLACE_INFO[place].indoors && !SEALED.includes(place);
  return markup.replace(/<path [^>]*>/g, (shape) => {
    const role = /class="(\w+)"/.exec(shape)?.[1];
    if (role === 'sky' || role === 'light') return shape;
    return shape.replace(/#[0-9a-f]{6}/g, (colour) => {
      if (role === 'lamp' && conditions.time !== 'day') return LAMPLIGHT;
      const covered = snowy && (role === 'ground' || role === 'litter');
      return inLight(covered ? mix(SNOW_SHADE, SNOW, lightness(colour)) : colour, place, conditions);
    });
  });
}
