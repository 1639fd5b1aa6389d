/** Hats that a person or a creature can wear, for a head whose crown is at y = -46. */
import type { Puppet } from '../../document/character';
import { darken } from '../colour';
import { GOLD, RED, WATER } from './palette';
import { fuse } from './pen/combine';
import type { Drawing } from './pen/mark';
import { discs, edged, line, oval, patch, shape, star } from './pen/shapes';

const HATS: Partial<Record<Puppet['hair'], (cloth: string) => Drawing>> = {
  cap: (cloth) => [
    shape('M-56 -18C-58 -78 48 -84 52 -30Q0 -34 -56 -18', cloth),
    line('M-4 -65Q-20 -50 -20 -28', 2, darken(cloth, 0.4)),
    shape('M2 -29Q48 -46 80 -26Q74 -18 50 -23Q26 -28 2 -29', darken(cloth, 0.25)),
  ],
  crown: () => [
    shape('M-36 -44L-44 -84L-20 -68L-1 -94L18 -68L42 -85L35 -45Q0 -54 -36 -44', GOLD),
    edged(0.6, discs('0 -63 5.5', RED), discs('-23 -56 3.6, 23 -57 3.6', WATER)),
  ],
  pointedHat: (cloth) => [
    oval(-2, -39, 76, 13, darken(cloth, 0.4), -5),
    fuse(
      shape(
        'M-44 -40Q-30 -80 -16 -104Q-28 -108 -42 -102Q-22 -134 4 -118Q24 -88 40 -46Q0 -32 -44 -40',
        darken(cloth, 0.25),
      ),
      patch('M-60 -52L60 -60L60 -48L-60 -40', GOLD),
    ),
    edged(0, star(0, -80, 9, GOLD)),
  ],
};

export function hatOf({ hair, topColour }: Puppet): Drawing {
  return HATS[hair]?.(topColour);
}
