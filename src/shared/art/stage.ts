/** The space that all art is drawn in. x runs right and y down. */
import type { Box, Point } from '../geometry';
import type { Depth } from '../vocabulary';

/** A child stands about 280 units tall, an adult about 390. */
export const UNITS_PER_METRE = 225;

/** What the widest usual 16:9 shot sees. */
export const STAGE: Box = { x: 0, y: 0, width: 1280, height: 720 };

/** A place covers this much, so that other aspect ratios and a camera that pulls back find no edge. */
export const BACKDROP: Box = { x: -640, y: -1200, width: 2560, height: 2800 };

/** Where sky meets land, or the back wall meets the floor. */
export const HORIZON = { outdoors: 420, indoors: 520 } as const;

/** The ground line at each depth, and how large things are there. */
export const GROUND: Record<Depth, { y: number; scale: number }> = {
  far: { y: 560, scale: 0.68 },
  middle: { y: 640, scale: 1 },
  near: { y: 690, scale: 1.12 },
};

export const OUTLINE = { colour: '#33263b', width: 3.5 } as const;

/** The model knows a piece's place across the stage only as one of these columns. */
export const COLUMNS = 9;
const COLUMN_WIDTH = 120;
const FIRST_COLUMN = (STAGE.width - (COLUMNS - 1) * COLUMN_WIDTH) / 2;

export function columnCentre(column: number): number {
  return FIRST_COLUMN + column * COLUMN_WIDTH;
}

export function nearestColumn(x: number): number {
  return Math.min(COLUMNS - 1, Math.max(0, Math.round((x - FIRST_COLUMN) / COLUMN_WIDTH)));
}

/**
 * A piece of art at its real size, facing right, with the origin on the ground below its middle.
 * Its markup has no ids and no filters, so that any number can share a page and print as vectors.
 */
export interface Art {
  svg: string;
  /** Drawn over whatever this holds or contains: a near arm, a boat's near side. */
  front: string;
  box: Box;
  /** Where another piece rests that is on this one: a seat, a table top, a back. */
  top: Point;
}

export interface FigureArt extends Art {
  face: Box;
  mouth: Point;
  /** Where a held thing's grip goes. */
  hand: Point;
  /** Where a hat's brim goes, and the head's tilt in degrees. */
  crown: Point & { tilt: number };
  /** The point that touches what the figure is on: the feet, or the hips when it sits or rides. */
  contact: Point;
}

export interface PropArt extends Art {
  /** The point that a hand holds. */
  grip: Point;
  /** Where another piece rests that is in this one. */
  inside: Point;
  /** A creature's head, where its outline does not tell. */
  head?: Box;
  /** Where passengers' faces show, in the order that they are taken. */
  windows?: Box[];
}

/** What changes a prop's drawing in one frame. */
export interface Guise {
  use?: 'shared' | 'sat' | 'covering' | 'indoors' | 'outdoors';
  /** The colour of the drink or food in it. */
  contents?: string;
}
