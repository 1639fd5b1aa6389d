import type { Box } from '../../../geometry';
import { darken, lighten } from '../../colour';
import { box, dome, every, fill, line, oval, repeat, star } from '../../shapes';
import { HORIZON } from '../../stage';
import { paving, TRIM } from './buildings';
import { as, at, band, LEFT, RIGHT, TOP } from './layout';
import { fronds, TRUNK } from './plants';
import { cloud, crescent, skyColour } from './sky';
import { precipitation } from './weather';
import { underSky } from '../light';
import type { Setting } from '../setting';

export const FLOOR = HORIZON.indoors;
/** Furniture stands a little out from the wall. */
export const STANDING = FLOOR + 16;
export const TIMBER = '#cfa06e';
export const STEEL = '#aab4c4';
const GOODS = ['#e58f85', '#7fb2dc', '#f3cf74', '#86c5a3', '#b49bd6'] as const;
const CEILING = -90;

export function wall(colour: string): string {
  return (
    fill(colour, band(TOP, FLOOR + 2)) +
    fill(lighten(colour, 0.5), band(TOP, CEILING)) +
    fill(darken(colour, 0.08), band(CEILING, CEILING + 16))
  );
}

export function stripes(colour: string): string {
  return fill(
    colour,
    every(LEFT, RIGHT, 96, (x) => box(x, CEILING + 16, 40, FLOOR - CEILING - 16)),
  );
}

/** The wall's lower part, in another colour under a rail. */
export function dado(colour: string, y = 380): string {
  return fill(colour, band(y, FLOOR)) + fill(lighten(colour, 0.45), band(y - 8, y + 4));
}

export function tiling(colour: string, from: number, to: number): string {
  const joints =
    every(LEFT, RIGHT, 56, (x) => `M${x} ${from}V${to}`) +
    every(from, to, 56, (y) => `M${LEFT} ${y}H${RIGHT}`);
  return fill(colour, band(from, to)) + line(lighten(colour, 0.5), 2.5, joints);
}

export function floor(colour: string, kind: 'boards' | 'tiles' = 'boards'): string {
  const surface = kind === 'tiles' ? paving(colour, FLOOR, 128) : paving(colour, FLOOR, 80, false);
  return (
    fill(TRIM, band(FLOOR - 20, FLOOR + 1)) +
    surface +
    as('litter', darken(colour, 0.1), band(FLOOR, FLOOR + 9))
  );
}

export function rug(colour: string): string {
  return (
    as('litter', colour, oval(640, 642, 440, 66)) + line(lighten(colour, 0.4), 5, oval(640, 641, 396, 52))
  );
}

/** What is outside: the sky of the hour, far trees, and any rain or snow. */
export function view(setting: Setting, area: Box): string {
  const { x, y, width, height } = area;
  const sky = repeat(5, (index) =>
    as(
      'sky',
      skyColour(0.1 + index / 5, setting),
      box(x, y + (height * index) / 5, width, (height * (5 - index)) / 5),
    ),
  );
  const [across, down] = [x + width * 0.74, y + height * 0.26];
  const heavens = {
    day: as('light', '#ffffff', cloud(x + width * 0.12, y + height * 0.36, width * 0.3)),
    sunset: as('light', '#fff0b0', oval(across, y + height * 0.72, height * 0.14)),
    night: as(
      'light',
      '#fff3c4',
      crescent(across, down, height * 0.12),
      star(x + width * 0.2, down, 7),
      star(x + width * 0.36, y + height * 0.62, 5),
    ),
  };
  const trees =
    dome(x + width * 0.3, y + height, width * 0.3, height * 0.24) +
    dome(x + width * 0.72, y + height, width * 0.28, height * 0.16);
  return (
    sky +
    (setting.weather === 'clear' ? heavens[setting.time] : '') +
    as('light', underSky(setting.weather === 'snow' ? '#ffffff' : '#8fcb8c', setting), trees) +
    precipitation(setting.weather, area, 36)
  );
}

export function casement(setting: Setting, x: number, width = 210, curtain?: string): string {
  if (setting.props?.includes('window')) return '';
  const [y, height, left] = [140, 200, x - width / 2];
  const drape = (side: number): string =>
    at(
      x + side * (width / 2 + 34),
      y - 22,
      side,
      fill(curtain ?? TRIM, 'M0 0H-76Q-70 110-28 160-44 210-42 262H0z'),
    );
  return (
    view(setting, { x: left, y, width, height }) +
    line(
      TRIM,
      10,
      box(left, y, width, height),
      `M${x} ${y}v${height}M${left - 12} ${y + height + 4}h${width + 24}`,
    ) +
    line(TRIM, 5, `M${left} ${y + height / 2}h${width}`) +
    (curtain ? drape(1) + drape(-1) + line(TRUNK, 7, `M${left - 44} ${y - 22}h${width + 88}`) : '')
  );
}

export function picture(x: number, y: number, scale: number, colour: string): string {
  return at(
    x,
    y,
    scale,
    fill(TIMBER, box(-60, -46, 120, 92, 4)),
    fill(TRIM, box(-51, -37, 102, 74)),
    fill(colour, 'M-44 30-14-16 8 12 22-2 44 30z'),
    fill('#f6cd6b', oval(26, -19, 9)),
  );
}

export function pendant(x: number, y: number, colour: string): string {
  return (
    line('#8b8195', 3, `M${x} ${CEILING}V${y - 30}`) +
    as('lamp', '#fff6dc', oval(x, y + 2, 17)) +
    fill(colour, dome(x, y, 48, 40))
  );
}

export function standardLamp(x: number): string {
  return at(
    x,
    FLOOR + 14,
    1,
    line(TRUNK, 7, 'M0-4V-250M-28-2h56'),
    as('lamp', '#f6d58e', 'M-30-320h60l22 78H-52z'),
  );
}

export function potPlant(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    fill('#5aa873', fronds(0, -56, 130, 0.36, 0.26)),
    fill('#7fc486', fronds(0, -56, 84, 0.5, 0.28)),
    fill('#dd8f6a', 'M-36-62h72L26 0h-52z'),
  );
}

const WARES = {
  books: (x: number, y: number, index: number): string => `M${x} ${y}v-${42 + ((index * 7) % 16)}h22V${y}z`,
  jars: (x: number, y: number, index: number): string =>
    index % 3 ? `M${x} ${y}v-32l6-4v-6h20v6l6 4V${y}z` : `M${x + 3} ${y}v-32l9-10v-14h8v14l9 10V${y}z`,
};

/** Rows of books or jars, standing on each of the heights. */
export function wares(kind: keyof typeof WARES, x: number, width: number, heights: number[]): string {
  const step = kind === 'books' ? 24 : 44;
  const ofColour = (which: number) => (y: number, row: number) =>
    repeat(Math.floor(width / step), (index) =>
      (index * 3 + row * 2 + Math.abs(x) + (index >> 2)) % GOODS.length === which
        ? WARES[kind](x + index * step, y, index + row)
        : '',
    );
  return GOODS.map((colour, which) => fill(colour, ...heights.map(ofColour(which)))).join('');
}

export function wallShelf(kind: keyof typeof WARES, x: number, y: number, width: number): string {
  return wares(kind, x + 12, width - 16, [y]) + fill(TIMBER, box(x, y, width, 11, 3));
}

export function shelving(
  kind: keyof typeof WARES,
  x: number,
  width: number,
  rows: number,
  colour = TIMBER,
): string {
  const base = FLOOR + 12;
  const heights = Array.from({ length: rows }, (_, row) => base - 24 - row * 80);
  return (
    fill(colour, box(x, base - rows * 80 - 28, width, rows * 80 + 28, 4)) +
    fill(darken(colour, 0.25), ...heights.map((y) => box(x + 12, y - 68, width - 24, 68))) +
    wares(kind, x + 16, width - 28, heights)
  );
}

/** A run of cupboard doors, each 100 wide. */
export function cabinets(x: number, y: number, doors: number, height: number, colour: string): string {
  return (
    fill(darken(colour, 0.1), box(x, y, doors * 100, height)) +
    fill(
      colour,
      repeat(doors, (door) => box(x + door * 100 + 5, y + 6, 90, height - 14)),
    ) +
    line(
      TRIM,
      5,
      repeat(doors, (door) => `M${x + door * 100 + (door % 2 ? 18 : 82)} ${y + height / 2 - 14}v22`),
    )
  );
}

export function worktop(x: number, doors: number, colour: string): string {
  return cabinets(x, 384, doors, 148, colour) + fill(TIMBER, box(x - 8, 370, doors * 100 + 16, 15, 4));
}
