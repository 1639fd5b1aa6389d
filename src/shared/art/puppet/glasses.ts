import { lightness } from '../colour';
import type { EyeStyle } from './face';
import { GOLD } from './palette';
import type { Drawing } from './pen/mark';
import { INK, lineThrough, oval } from './pen/shapes';
import { at } from './pen/vector';

export function glasses({ near, far, size = 1, skin }: EyeStyle): Drawing {
  const rim = lightness(skin) < 0.42 ? GOLD : INK;
  const radius = Math.min(14.5 * size, (far.x - near.x) / 2 - 0.5);
  return [
    [near, far].map(({ x, y }) => ({
      ...oval(x, y, radius, 14 * size, INK),
      fill: null,
      pen: { colour: rim, width: 2.4 },
    })),
    lineThrough([at(near.x + radius, near.y - 2), at(far.x - radius, far.y - 2)], 2.6, rim),
    lineThrough([at(near.x - radius, near.y - 2), at(near.x - radius - 17, near.y - 4)], 2.6, rim),
  ];
}
