import { darken, lighten } from '../../colour';
import { box, dome, every, fill, leaf, line, oval, puff } from '../../shapes';
import { as, at, nearness, scatter } from './layout';
import { cloud } from './sky';

export const LEAF = '#6dbb6d';
export const GRASS = '#a5d67c';
export const TRUNK = '#a5794f';

/** Ground that only a tall frame sees. */
const FOREGROUND: [number, number] = [840, 1250];

/** Each plant is about 400 tall at scale 1. */
export function tree(x: number, y: number, scale: number, colour = LEAF): string {
  return at(
    x,
    y,
    scale,
    fill(darken(colour, 0.14), puff(0, -270, 140, 100, 9)),
    fill(TRUNK, 'M-32 0q18-30 14-150l-52-70 12-8 50 50 8-60h14l4 80 50-48 10 10-58 70q-2 90 18 126z'),
    fill(colour, puff(-14, -310, 112, 70, 8)),
    fill(lighten(colour, 0.2), puff(-44, -334, 48, 24, 6)),
  );
}

export function pine(x: number, y: number, scale: number, colour = '#4f9f7a'): string {
  return at(
    x,
    y,
    scale,
    fill(TRUNK, box(-13, -70, 26, 70)),
    fill(colour, 'M0-420 62-296H34L92-180H56L122-56Q0-30-122-56L-56-180H-92L-34-296H-62z'),
    fill(darken(colour, 0.14), 'M0-420 62-296H34L92-180H56L122-56Q70-44 16-43z'),
  );
}

export function palm(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    fill('#b98d5c', 'M-20 0Q-14-190 42-340l18 6Q16-190 20 0z'),
    line('#9c7247', 3, 'M-16-50h32M-12-110l28 3M-2-170l24 5M12-230l22 6'),
    fill(
      '#48a065',
      'M50-340Q-50-370-96-250-30-316 50-340zM50-340Q160-360 190-236 130-310 50-340zM50-340Q40-430 130-456 84-400 50-340z',
    ),
    fill(
      '#66bd6e',
      'M50-340Q-30-430-116-352-30-366 50-340zM50-340Q140-430 216-340 130-366 50-340zM50-340Q50-430-34-446 16-400 50-340zM50-340Q-14-310-8-226 22-290 50-340z',
    ),
    fill('#86603f', oval(42, -326, 13), oval(66, -322, 13)),
  );
}

export function acacia(x: number, y: number, scale: number, colour = '#8fb05a'): string {
  return at(
    x,
    y,
    scale,
    fill(
      '#94704d',
      'M-20 0q14-90 6-160-40-70-120-120h22q70 36 108 86l14-110h14l-4 120q60-30 104-96h18Q110-196 18-150 10-70 24 0z',
    ),
    fill(darken(colour, 0.12), dome(-116, -268, 110, 46), dome(132, -272, 104, 44)),
    fill(colour, dome(4, -298, 170, 60)),
  );
}

export function cactus(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    line('#74ad7a', 44, 'M0-16V-270'),
    fill('#74ad7a', box(-22, -20, 44, 26)),
    line('#74ad7a', 30, 'M0-110h-36q-26 0-26-26v-70M0-150h36q26 0 26-26v-56'),
    line('#93c592', 5, 'M-6-20V-272'),
  );
}

export function bush(x: number, y: number, size: number, colour = LEAF): string {
  return (
    fill(darken(colour, 0.1), cloud(x - size * 0.66, y, size * 1.1)) +
    fill(colour, cloud(x - size * 0.1, y + 3, size * 0.75))
  );
}

/** A fan of long leaves: a fern, a clump of reeds, a house plant. */
export function fronds(x: number, y: number, size: number, spread = 0.45, fullness = 0.22): string {
  return every(-2, 2, 1, (turn) =>
    leaf(
      x,
      y,
      Math.round(Math.sin(turn * spread) * size),
      Math.round(-Math.cos(turn * spread) * size),
      fullness,
    ),
  );
}

export function tufts(colour: string, heights: [number, number] = [470, 800], count = 22): string {
  const tuft = (x: number, y: number): string => {
    const unit = Math.round(nearness(y) * 5);
    return `M${x} ${y}l${-unit} ${-3 * unit} ${2 * unit} ${2 * unit} ${unit} ${-3 * unit} ${unit} ${3 * unit} ${2 * unit} ${-2 * unit} ${-unit} ${3 * unit}z`;
  };
  return as('litter', colour, scatter(count, heights, 7, tuft), scatter(10, FOREGROUND, 3, tuft));
}

export function flowers(heights: [number, number], count = 12): string {
  const bloom = (x: number, y: number): string => oval(x, y, Math.round(nearness(y) * 5) + 1);
  return ['#ffffff', '#ffe070', '#f9a3bd']
    .map((colour, seed) => as('litter', colour, scatter(count, heights, seed + 20, bloom)))
    .join('');
}

export function pebbles(colour: string, heights: [number, number] = [520, 820], count = 20): string {
  const pebble = (x: number, y: number, index: number): string => {
    const size = Math.round(nearness(y) * (5 + (index % 3) * 3));
    return dome(x, y, size, size * 0.6);
  };
  return as('litter', colour, scatter(count, heights, 9, pebble), scatter(10, FOREGROUND, 3, pebble));
}
