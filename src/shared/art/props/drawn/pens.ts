/** How the project's own props are drawn: at stage size, facing right, standing on y = 0. */
import type { Box } from '../../../geometry';
import { fill, line, oval } from '../../shapes';
import { OUTLINE } from '../../stage';
import { path, stroke } from '../../svg';

export const INK = OUTLINE.colour;
export const EDGE = 3;

export const WOOD = '#cf9358';
export const BARK = '#96613b';
export const STRAW = '#ecc86e';
export const METAL = '#c3cbd8';
export const IRON = '#5d6278';
export const STONE = '#b7b3c0';
export const CLAY = '#cd7448';
export const CREAM = '#fff5df';
export const SNOW = '#fbfcff';
export const GLASS = '#cdecf8';
export const RED = '#e8554e';
export const ORANGE = '#f5913a';
export const GOLD = '#f8c93f';
export const GREEN = '#5db85f';
export const TEAL = '#36aaa4';
export const BLUE = '#4b8fdc';
export const PURPLE = '#8462c4';
export const PINK = '#f58fb0';

export type Spot = [x: number, y: number];
type Layer = (colour: string) => string[];

export interface Drawing {
  /** The main colour, unless the story gives another. */
  colour: string;
  back: Layer;
  front?: Layer;
  top?: Spot;
  grip?: Spot;
  inside?: Spot;
  head?: Box;
  windows?: Box[];
  /** A drink or food of the given colour, between the back and the front. */
  contents?: Layer;
  /** Its box, where the drawing runs on out of the frame. */
  bounds?: Box;
}

export function drawing(colour: string, back: Layer, more: Omit<Drawing, 'colour' | 'back'> = {}): Drawing {
  return { colour, back, ...more };
}

/** Shapes that each have an outline. */
export function solid(colour: string, ...data: string[]): string {
  return path(data.join(''), colour, stroke(INK, EDGE));
}

/** Shapes with one outline round them all. */
export function merged(colour: string, ...data: string[]): string {
  return path(data.join(''), colour, stroke(INK, EDGE * 2)) + fill(colour, ...data);
}

/** A thick outlined line: a handle, a leg, a rope. */
export function rod(colour: string, width: number, ...data: string[]): string {
  return line(INK, width + EDGE * 2, ...data) + line(colour, width, ...data);
}

export function detail(...data: string[]): string {
  return line(INK, 2.2, ...data);
}

export function wheel(x: number, radius: number): string {
  return solid(IRON, oval(x, -radius, radius)) + solid(METAL, oval(x, -radius, radius * 0.45));
}
