/** Path data for props and places. Closed shapes all run clockwise, so that overlapping ones fill as one. */
import { d, path, stroke } from './svg';

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  if (radius === 0) return d`M${x} ${y}h${width}v${height}h${-width}z`;
  const r = Math.min(radius, width / 2, height / 2);
  const corner = (dx: number, dy: number): string => d`a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return d`M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const [a, b] = [Math.round(rx * 2) / 2, Math.round(ry * 2) / 2];
  return d`M${x - a} ${y}a${a} ${b} 0 0 1 ${2 * a} 0a${a} ${b} 0 0 1 ${-2 * a} 0z`;
}

/** The top half of an oval, standing on `y`. */
export function dome(x: number, y: number, rx: number, ry = rx): string {
  return d`M${x - rx} ${y}a${rx} ${ry} 0 0 1 ${2 * rx} 0z`;
}

/** A round-topped doorway or window, standing on `y`. */
export function arch(x: number, y: number, width: number, height: number): string {
  const r = width / 2;
  return d`M${x - r} ${y}v${r - height}a${r} ${r} 0 0 1 ${width} 0v${height - r}z`;
}

/** A triangle standing on `y`; with a negative height it hangs. */
export function peak(x: number, y: number, width: number, height: number): string {
  return d`M${x - width / 2} ${y}l${width / 2} ${-height}l${width / 2} ${height}z`;
}

/** A pointed leaf from its stalk to its tip. */
export function leaf(x: number, y: number, dx: number, dy: number, fullness = 0.35): string {
  const [nx, ny] = [dy * fullness, -dx * fullness];
  return d`M${x} ${y}q${dx / 2 + nx} ${dy / 2 + ny} ${dx} ${dy}q${-dx / 2 - nx} ${-dy / 2 - ny} ${-dx} ${-dy}z`;
}

export function star(x: number, y: number, radius: number, points = 5, waist = 0.45): string {
  const corners = repeat(points * 2, (index) => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? radius * waist : radius];
    return d` ${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return `M${corners.trim()}z`;
}

/** An oval with a scalloped edge: foliage, smoke, petals. */
export function puff(x: number, y: number, rx: number, ry = rx, lobes = 9): string {
  const corner = (index: number): [number, number] => {
    const angle = ((index + 0.22 * Math.sin((index % lobes) * 2.4)) * 2 * Math.PI) / lobes;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  };
  const scallops = repeat(lobes, (index) => {
    const [[fromX, fromY], [toX, toY]] = [corner(index), corner(index + 1)];
    const radius = Math.ceil(Math.hypot(toX - fromX, toY - fromY) * 0.6);
    return d`A${radius} ${radius} 0 0 1 ${toX} ${toY}`;
  });
  return d`M${x + rx} ${y}${scallops}z`;
}

/** Joins `count` pieces of path data or markup. */
export function repeat(count: number, make: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => make(index)).join('');
}

/** One piece at every `step` from `from` up to `to`. */
export function every(
  from: number,
  to: number,
  step: number,
  make: (at: number, index: number) => string,
): string {
  return repeat(Math.floor((to - from) / step) + 1, (index) => make(from + index * step, index));
}

export function fill(colour: string, ...data: string[]): string {
  return path(data.join(''), colour);
}

export function line(colour: string, width: number, ...data: string[]): string {
  return path(data.join(''), 'none', stroke(colour, width));
}
