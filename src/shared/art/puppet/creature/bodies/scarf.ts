import { darken } from '../../../colour';
import { place, type Drawing } from '../../pen/mark';
import { shape } from '../../pen/shapes';
import type { Point } from '../../../../geometry';

/** The neckerchief in a character's own colour, which tells two of a kind apart. */
export function scarf(neck: Point, turn: number, halfWidth: number, colour: string): Drawing {
  return place(
    { x: neck.x, y: neck.y, turn, scale: halfWidth / 26 },
    shape('M-22 0Q-38 -10 -44 0Q-36 4 -32 4Q-40 10 -36 17Q-26 14 -22 4', darken(colour, 0.15)),
    shape('M-25 -8Q0 -2 25 -8Q30 -2 26 4Q18 18 8 25Q-14 16 -26 5Q-30 -2 -25 -8', colour),
  );
}
