/** What a page is made of. Lengths are in points. */
import type { Frame } from '../document/frame';
import type { Box } from '../geometry';
import type { LetteringOptions } from '../lettering';
import type { Beat } from './beats';

export interface Size {
  width: number;
  height: number;
}

export interface TextStyle {
  size: number;
  colour: string;
  /** In the direction that the text reads. */
  align?: 'start' | 'middle' | 'end';
  /** From one line to the next, in ems. */
  leading?: number;
  isTitle?: boolean;
}

export interface Words extends Required<TextStyle> {
  kind: 'words';
  box: Box;
  lines: string[];
  rightToLeft: boolean;
}

export interface Plate {
  kind: 'plate';
  box: Box;
  fill?: string;
  /** The width of its outline. */
  border?: number;
}

export interface Picture {
  kind: 'picture';
  box: Box;
  frame: Frame;
  lettering?: Omit<LetteringOptions, 'aspectRatio'>;
}

export type Mark = Words | Plate | Picture;

/** A picture with its words. Lettering is slow, so a panel becomes marks only when its page is drawn. */
export interface Panel {
  kind: 'panel';
  box: Box;
  beat: Beat;
}

export type Item = Mark | Panel;

/** The space between two panels or two rows, which the author can drag along its axis. */
export interface Gutter {
  id: string;
  axis: 'x' | 'y';
  box: Box;
  /** Its entry in `draggedGutters`, and how far that may go. */
  shift: number;
  least: number;
  most: number;
  /** How far it moves for a shift of 1: negative where the page reads right to left. */
  reach: number;
}

export interface Page extends Size {
  items: Item[];
  gutters: Gutter[];
}

export function moved<T extends { box: Box }>(thing: T, x: number, y: number): T {
  return { ...thing, box: { ...thing.box, x: thing.box.x + x, y: thing.box.y + y } };
}

/** The largest box of an aspect ratio, in the middle of another. */
export function fitted(aspectRatio: number, within: Box): Box {
  const width = Math.min(within.width, within.height * aspectRatio);
  const height = width / aspectRatio;
  return {
    x: within.x + (within.width - width) / 2,
    y: within.y + (within.height - height) / 2,
    width,
    height,
  };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Takes things in turn into groups whose sizes, with a gap between each two, fit the room. None is empty. */
export function packed<T>(
  things: readonly T[],
  sizeOf: (thing: T) => number,
  roomOf: (group: number) => number,
  gap = 0,
): T[][] {
  const groups: T[][] = [];
  let used = 0;
  for (const thing of things) {
    const [group, size] = [groups.at(-1), sizeOf(thing)];
    const fits = group && used + gap + size <= roomOf(groups.length - 1) + 1e-6;
    if (fits) group.push(thing);
    else groups.push([thing]);
    used = fits ? used + gap + size : size;
  }
  return groups;
}
