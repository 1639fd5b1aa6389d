/** Vehicles whose passengers look out of portholes. */
import { boxAround } from '../../../geometry';
import { box, oval } from '../../shapes';
import { d } from '../../svg';
import { drawing, GLASS, GOLD, IRON, METAL, RED, rod, SNOW, solid, type Drawing, type Spot } from './pens';

function portholes(
  centres: Spot[],
  radius: number,
): { panes: string; holes: string; rims: string } & Pick<Drawing, 'windows'> {
  // They run anticlockwise, and so cut holes.
  const holes = centres
    .map(
      ([x, y]) =>
        d`M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0z`,
    )
    .join('');
  return {
    panes: solid(GLASS, ...centres.map(([x, y]) => oval(x, y, radius + 4))),
    holes,
    rims: solid(METAL, ...centres.map(([x, y]) => oval(x, y, radius + 8)), holes),
    windows: centres.map(([x, y]) => boxAround({ x, y: y + radius * 0.06 }, radius * 1.56)),
  };
}

export function rocket(levels: number[], radius: number): Drawing {
  const { panes, holes, rims, windows } = portholes(
    levels.map((y) => [0, y]),
    radius,
  );
  return drawing(RED, () => [panes], {
    front: (c) => [
      solid(IRON, 'M-46-70h92l14 44H-60z'),
      solid(c, 'M-84-220Q-164-130-150 0L-66-80zM84-220Q164-130 150 0L66-80z'),
      solid(SNOW, 'M0-510Q180-350 74-64H-74Q-180-350 0-510z', holes),
      solid(c, 'M0-510q50 44 76 106H-76q26-62 76-106z'),
      rims,
    ],
    inside: [0, -110],
    windows,
  });
}

function submarine(): Drawing {
  const { panes, holes, rims, windows } = portholes(
    [
      [130, -112],
      [10, -112],
      [-110, -112],
    ],
    48,
  );
  return drawing(GOLD, () => [panes], {
    front: (c) => [
      rod(METAL, 10, 'M20-260v-56h30'),
      solid(RED, 'M-220-112l-76-66v132z'),
      solid(c, box(-50, -270, 120, 80, 18)),
      solid(c, oval(0, -112, 256, 112), holes),
      rims,
    ],
    windows,
  });
}

export const CRAFT: Record<string, Drawing> = { rocket: rocket([-280], 60), submarine: submarine() };
