/** Path data for the balloons' shapes. */
import { oval } from '../art/shapes';
import { d } from '../art/svg';
import { between, centreOf, distance, type Box, type Point } from '../geometry';

/** A superellipse: an oval at a power of 2, and squarer above. */
export interface Oval {
  box: Box;
  power: number;
}

const FINE = 96;

/** The roundest shape in the box that clears the corners of a text block. */
export function ovalRound(box: Box, textWidth: number, textHeight: number): Oval {
  let power = 2.3;
  while ((textWidth / box.width) ** power + (textHeight / box.height) ** power > 0.9 && power < 8)
    power += 0.2;
  return { box, power };
}

/** How many times a step from the middle fits before the edge. */
function reachOf({ box, power }: Oval, dx: number, dy: number): number {
  return (Math.abs((2 * dx) / box.width) ** power + Math.abs((2 * dy) / box.height) ** power) ** (-1 / power);
}

function edgeTowards(shape: Oval, dx: number, dy: number): Point {
  const reach = reachOf(shape, dx, dy);
  const { x, y } = centreOf(shape.box);
  return { x: x + dx * reach, y: y + dy * reach };
}

function ring(shape: Oval): Point[] {
  return Array.from({ length: FINE }, (_, index) => {
    const angle = (index / FINE) * 2 * Math.PI;
    return edgeTowards(shape, Math.cos(angle) * shape.box.width, Math.sin(angle) * shape.box.height);
  });
}

/** Neighbouring points round the edge, about `step` apart. */
function stretches(shape: Oval, step: number): [Point, Point][] {
  const fine = ring(shape);
  const lengths = fine.map((point, index) => distance(point, fine[(index + 1) % FINE] ?? point));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const count = Math.max(8, Math.round(total / step));
  const points: Point[] = [];
  let walked = 0;
  fine.forEach((point, index) => {
    const length = lengths[index] ?? 0;
    for (let next = (points.length * total) / count; next < walked + length - 1e-6; next += total / count) {
      points.push(between(point, fine[(index + 1) % FINE] ?? point, (next - walked) / length));
    }
    walked += length;
  });
  return points.map((point, index) => [point, points[(index + 1) % points.length] ?? point]);
}

/** Part of the way along a line, and then to its right. */
function aside(from: Point, to: Point, share: number, by: number): Point {
  const { x, y } = between(from, to, share);
  const scale = by / (distance(from, to) || 1);
  return { x: x - (to.y - from.y) * scale, y: y + (to.x - from.x) * scale };
}

function closed(steps: [Point, Point][], step: (stretch: [Point, Point], index: number) => string): string {
  const [[start] = [{ x: 0, y: 0 }]] = steps;
  return d`M${start.x} ${start.y}${steps.map(step).join('')}z`;
}

export function smooth(shape: Oval): string {
  return `${ring(shape)
    .map(({ x, y }, index) => d`${index ? 'L' : 'M'}${x} ${y}`)
    .join('')}z`;
}

export function cloud(shape: Oval, depth: number): string {
  return closed(stretches(shape, depth * 4), ([from, to], index) => {
    const radius = distance(from, to) * (0.64 + 0.05 * (index % 3));
    return d`A${radius} ${radius} 0 0 1 ${to.x} ${to.y}`;
  });
}

export function burst(shape: Oval, depth: number): string {
  return closed(stretches(shape, depth * 1.45), (stretch, index) => {
    const tip = aside(...stretch, 0.5, -depth * (0.72 + 0.28 * Math.sin(index * 2.4)));
    return d`L${tip.x} ${tip.y}L${stretch[1].x} ${stretch[1].y}`;
  });
}

/** Where a tail leaves the balloon. */
function rootOf(shape: Oval, tip: Point): Point {
  const centre = centreOf(shape.box);
  return edgeTowards(shape, tip.x - centre.x || 1e-3, tip.y - centre.y);
}

export function pointer(shape: Oval, tip: Point, width: number): string {
  const centre = centreOf(shape.box);
  const edge = rootOf(shape, tip);
  const isInside = ({ x, y }: Point): boolean => reachOf(shape, x - centre.x, y - centre.y) > 1.03;
  // Deep enough for both its corners to be hidden.
  const root =
    [0.1, 0.2, 0.35, 0.5, 0.7]
      .map((share) => between(edge, centre, share))
      .find((point) => [1, -1].every((side) => isInside(aside(point, tip, 0, side * width * 0.62)))) ??
    centre;
  const sweep = Math.sign(tip.x - centre.x) * Math.min(width * 0.45, distance(edge, tip) * 0.14);
  const beside = (share: number, by: number): Point => aside(root, tip, share, by);
  const [a, b, c, e] = [
    beside(0, -width * 0.62),
    beside(0.55, sweep - width * 0.2),
    beside(0.55, sweep + width * 0.2),
    beside(0, width * 0.62),
  ];
  return d`M${a.x} ${a.y}Q${b.x} ${b.y} ${tip.x} ${tip.y}Q${c.x} ${c.y} ${e.x} ${e.y}z`;
}

/** A thought's trail of ever smaller bubbles. */
export function bubbles(shape: Oval, tip: Point, size: number): string {
  const edge = rootOf(shape, tip);
  const start = between(edge, tip, Math.min(0.5, (size * 0.85) / (distance(edge, tip) || 1)));
  const count = distance(start, tip) > size * 1.1 ? 3 : 2;
  return Array.from({ length: count }, (_, index) => {
    const { x, y } = between(start, tip, index / (count - 1));
    return oval(x, y, size * (0.3 - index * 0.085), size * (0.25 - index * 0.07));
  }).join('');
}
