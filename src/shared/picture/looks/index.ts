/** Turns colour art into each of the three looks. */
import { mix, WHITE } from '../../art/colour';
import { OUTLINE } from '../../art/stage';
import type { Look, Time } from '../../vocabulary';
import { shapesOf } from '../shapes';
import type { Drawing } from './drafting';
import { BLACK, halo, inked } from './ink';
import { GRAPHITE, PAPER, sketched } from './sketch';

export type { Drawing } from './drafting';

export const MATERIALS: Record<Look, { paper: string; pen: string }> = {
  colour: { paper: WHITE, pen: OUTLINE.colour },
  ink: { paper: WHITE, pen: BLACK },
  sketch: { paper: PAPER, pen: GRAPHITE },
};

const LIGHTS: Record<Time, [colour: string, strength: number]> = {
  day: [WHITE, 0],
  sunset: ['#f0783c', 0.11],
  night: ['#39458f', 0.17],
};

export function tinted(markup: string, time: Time): string {
  const [light, strength] = LIGHTS[time];
  if (strength === 0) return markup;
  return markup.replace(/#[0-9a-f]{6}/gi, (colour) =>
    colour === OUTLINE.colour ? colour : mix(colour, light, strength),
  );
}

/** Geometry cannot redraw a photograph, so the author's pictures only lose their colour. */
export function inLook(markup: string, look: Look, drawing: Drawing): string {
  if (look === 'colour' || markup === '') return markup;
  if (markup.includes('<image')) return markup.replaceAll('<image', '<image filter="grayscale(1)"');
  const shapes = shapesOf(markup);
  return look === 'ink' ? inked(shapes, drawing) : sketched(shapes, drawing);
}

export function haloOf(markup: string, look: Look, weight: number): string {
  return look === 'ink' ? halo(shapesOf(markup), weight) : '';
}
