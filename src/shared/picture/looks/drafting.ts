/** What ink and pencil share: which lines to draw, and how to write them out. */
import { lightness } from '../../art/colour';
import { round } from '../../art/svg';
import { polygonOf, spansAt, boundsOf, type Outline, type Shape } from '../shapes';

/** What is being drawn. Puppets and most props bring their own outlines, and places have none. */
export type Subject = 'figure' | 'prop' | 'place';

export interface Drawing {
  subject: Subject;
  /** Colours that a face is drawn on. */
  skins: readonly string[];
  /** How wide a usual line is in the art's units, where 1 suits a wide shot. */
  weight: number;
  night: boolean;
}

const VERBS = ['', 'L', 'Q', 'C'];

export function dataOf(outlines: readonly Outline[]): string {
  let data = '';
  for (const outline of outlines) {
    outline.forEach(
      (step, index) => (data += (index === 0 ? 'M' : VERBS[step.length / 2]) + step.map(round).join(' ')),
    );
  }
  return data;
}

export function toneOf(colour: string | null): number {
  return colour?.length === 7 ? lightness(colour) : 1;
}

/** Filled shapes are outlined all the way round, whether or not their data closes them. */
export function edgesOf({ outlines, fill, stroke }: Shape): Outline[] {
  return fill && !stroke ? outlines.map((outline) => [...outline, outline[0] ?? []]) : outlines;
}

/** Level lines across a shape, each starting on one grid, so that dashed they make an even screen of dots. */
export function screenOf(shape: Shape, pitch: number): string {
  const polygons = shape.outlines.map(polygonOf);
  const { y, height } = boundsOf(polygons.flat());
  const rise = pitch / 2;
  let data = '';
  for (let row = Math.ceil(y / rise); row * rise < y + height; row++) {
    const stagger = (row % 2) * rise;
    for (const [from, to] of spansAt(polygons, row * rise, shape.evenOdd)) {
      const start = Math.ceil((from - stagger) / pitch) * pitch + stagger;
      if (start < to) data += `M${round(start)} ${round(row * rise)}H${round(to)}`;
    }
  }
  return data;
}
