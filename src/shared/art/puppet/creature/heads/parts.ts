/** What creatures' heads are built from. A head has a radius of about 50 and looks three-quarters right. */
import type { Point } from '../../../../geometry';
import { darken, lighten, lightness, mix, WHITE } from '../../../colour';
import type { Mood } from '../../face';
import { ROSE } from '../../palette';
import { place, type Drawing } from '../../pen/mark';
import { edged, INK, line, lines, oval, patch, shape, spot } from '../../pen/shapes';
import type { Placement } from '../../pen/vector';

export interface Visage {
  /** Behind the body, as a lion's mane is. */
  hanging?: Drawing;
  /** Behind the skull: ears and horns. */
  behind?: Drawing;
  /** Shapes that share the head's outline, and convex markings on them. */
  skull: Drawing;
  markings?: Drawing;
  /** Nose and whiskers, which the back view leaves out. */
  features?: Drawing;
  /** Over everything, from either side: a forelock, a floppy ear. */
  over?: Drawing;
  eyes: { near: Point; far: Point; size?: number; skin?: string };
  mouth: Placement;
  /** Drawn in place of the usual mouth. */
  beak?: Drawing;
  cheek?: Point;
  crown?: number;
}

/** Only a grown male is `adorned`, with a mane or antlers. */
export type Portrait = (coat: string, mood: Mood, adorned?: boolean) => Visage;

export const IVORY = '#fff3d6';

/** The paler fur of a muzzle or belly. */
export function pale(coat: string): string {
  return lightness(coat) > 0.88 ? WHITE : mix(coat, '#fff6e6', 0.72);
}

/** A part that points up from the origin, on both sides of the head. */
export function pair(x: number, y: number, splay: number, ...part: Drawing[]): Drawing {
  return [place({ x: x - 2, y, turn: splay, stretch: -0.92 }, part), place({ x: -x, y, turn: -splay }, part)];
}

export function pointedEar(width: number, height: number, coat: string, inner = ROSE): Drawing {
  const outline = (w: number, h: number): string =>
    `M${-w} 10Q${-w} ${-h * 0.55} 0 ${-h}Q${w} ${-h * 0.55} ${w} 10`;
  return [shape(outline(width, height), coat), patch(outline(width * 0.52, height * 0.68), inner)];
}

export function leafEar(width: number, height: number, coat: string, inner = ROSE): Drawing {
  const outline = (w: number, h: number): string =>
    `M0 8C${-w * 1.5} ${-h * 0.2} ${-w * 1.1} ${-h * 0.9} 0 ${-h}C${w * 1.1} ${-h * 0.9} ${w * 1.5} ${-h * 0.2} 0 8`;
  return [shape(outline(width, height), coat), patch(outline(width * 0.48, height * 0.8), inner)];
}

export function roundEar(radius: number, coat: string, inner: string): Drawing {
  return [
    oval(0, -radius * 0.4, radius, radius, coat),
    spot(0, -radius * 0.4, radius * 0.62, radius * 0.62, inner),
  ];
}

/** A rounded triangle with the short line that leads down to the mouth. */
export function buttonNose(x: number, y: number, scale: number, colour: string = INK): Drawing {
  return place(
    { x, y, scale },
    line('M0 4L0 12', 2.2),
    edged(0.5, shape('M-7 -3Q0 -6 7 -3Q6 4 0 6Q-6 4 -7 -3', colour)),
  );
}

export function wetNose(x: number, y: number, radius: number): Drawing {
  return [
    spot(x, y, radius, radius * 0.78, INK, -10),
    spot(x - 1, y - radius * 0.3, radius * 0.4, radius * 0.2, lighten(INK, 0.6)),
  ];
}

export function nostrils(x: number, y: number, gap: number, skin: string): Drawing {
  return [
    spot(x - gap / 2, y, 3, 4.2, darken(skin, 0.7), -15),
    spot(x + gap / 2, y - 2, 2.6, 4, darken(skin, 0.7), 10),
  ];
}

export function whiskers(): Drawing {
  return lines('M-22 18L-58 12M-22 25L-56 30M46 16L72 9M46 23L71 26', 1.7);
}

/** A stripe that narrows from the origin towards `turn` degrees clockwise of straight down. */
export function stripe(
  x: number,
  y: number,
  turn: number,
  length: number,
  colour: string,
  width = 6,
): Drawing {
  return place(
    { x, y, turn },
    patch(
      `M${-width} 0L${width} 0L${width * 0.6} ${length * 0.6}L0 ${length}L${-width * 0.6} ${length * 0.6}`,
      colour,
    ),
  );
}
