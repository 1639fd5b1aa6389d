import type { Time, Weather } from '../../vocabulary';

export interface Conditions {
  time: Time;
  weather: Weather;
}

export interface Setting extends Conditions {
  /** Changes colours and layout, so that two houses in one story differ. */
  variant: number;
  /** Catalogue names of the frame's props. The place leaves out its own bed or moon if one of these is. */
  props?: readonly string[];
}

/** Paints a place in the colours of a clear day; the light is changed afterwards. */
export type Painter = (setting: Setting) => string;

export function choose<T>({ variant }: Setting, first: T, ...others: T[]): T {
  return others[(Math.abs(variant) % (others.length + 1)) - 1] ?? first;
}

export function unlessProp({ props = [] }: Setting, name: string, markup: string): string {
  return props.includes(name) ? '' : markup;
}
