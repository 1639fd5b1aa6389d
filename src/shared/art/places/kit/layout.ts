/** Planes, bands and scatterings that run across the whole backdrop. */
import { Random } from '../../../random';
import { repeat } from '../../shapes';
import { BACKDROP } from '../../stage';
import { d, group, path } from '../../svg';

export const LEFT = BACKDROP.x;
export const RIGHT = BACKDROP.x + BACKDROP.width;
export const TOP = BACKDROP.y;
export const BOTTOM = BACKDROP.y + BACKDROP.height;

/** What a shape is, for the light and for the ink and sketch looks. `litter` lies on the ground, and under snow. */
type Role = 'sky' | 'ground' | 'water' | 'litter' | 'light' | 'lamp';

export function as(role: Role, colour: string, ...data: string[]): string {
  return path(data.join(''), colour, { class: role });
}

/** A negative scale mirrors. */
export function at(x: number, y: number, scale: number, ...children: string[]): string {
  return group({ transform: `translate(${x} ${y})scale(${scale} ${Math.abs(scale)})` }, ...children);
}

export function band(from: number, to = BOTTOM): string {
  return d`M${LEFT} ${from}H${RIGHT}V${to}H${LEFT}z`;
}

/** Everything between a rolling edge, which swings `swing` either way about `y`, and the line `to`. */
export function rolling(y: number, swing: number, waves: number, seed: number, to = BOTTOM): string {
  const random = new Random(seed);
  const step = Math.ceil(BACKDROP.width / waves / 4) * 2;
  const height = (index: number): number =>
    Math.round(y + (index % 2 ? -swing : swing) * (0.3 + 0.7 * random.next()));
  const start = height(0);
  const curve = repeat(waves * 2, (index) => {
    const [x, crest] = [LEFT + (index + 1) * step, height(index + 1)];
    return `S${x - step / 2} ${crest} ${x} ${crest}`;
  });
  return `M${LEFT} ${start}${curve}V${to}H${LEFT}z`;
}

/** Everything between a row of round bumps on `y` and the line `to`: a far wood, a hedge, a bank of cloud. */
export function scalloped(y: number, size: number, seed: number, to = BOTTOM): string {
  const random = new Random(seed);
  let [x, level, data] = [LEFT, y, ''];
  while (x < RIGHT) {
    const [width, next] = [Math.round(size * (0.7 + 0.7 * random.next())), y - random.int(size * 0.45)];
    const radius = Math.round(Math.hypot(width, next - level) * 0.57);
    data += `a${radius} ${radius} 0 0 ${to > y ? 1 : 0} ${width} ${next - level}`;
    [x, level] = [x + width, next];
  }
  return `M${LEFT} ${y}${data}V${to}H${LEFT}z`;
}

/** Spreads things evenly but irregularly between two heights, mostly where the camera usually looks. */
export function scatter(
  count: number,
  [from, to]: [number, number],
  seed: number,
  make: (x: number, y: number, index: number) => string,
): string {
  const random = new Random(seed);
  const [left, width] = [-300, 1880];
  return repeat(count, (index) => {
    const x = left + ((index + random.next()) * width) / count;
    const share = (index * 0.618 + random.next() * 0.25 + seed * 0.37) % 1;
    return make(Math.round(x), Math.round(from + (to - from) * share), index);
  });
}

/** How much smaller than at the middle ground line a mark on the ground is at `y`. */
export function nearness(y: number): number {
  return Math.min(1.5, Math.max(0.3, (y - 380) / 260));
}
