import type { Point } from '../../../geometry';
import { OUTLINE } from '../../stage';
import { marksOf, parsePoints, parseSteps, type Drawing, type Mark } from './mark';
import { at, bearingOf, between, distance, pairs, placer, step } from './vector';

export const INK = OUTLINE.colour;

/** How far a cubic's handles reach to make a quarter of a circle. */
const KAPPA = 0.5523;
const CIRCLE = parseSteps(
  `M1 0C1 ${KAPPA} ${KAPPA} 1 0 1C-${KAPPA} 1 -1 ${KAPPA} -1 0C-1 -${KAPPA} -${KAPPA} -1 0 -1C${KAPPA} -1 1 -${KAPPA} 1 0`,
);

/** A closed, outlined shape. */
export function shape(data: string, fill: string): Mark {
  return { steps: parseSteps(data), fill, edge: 1 };
}

/** A closed shape with no outline. */
export function patch(data: string, fill: string): Mark {
  return { steps: parseSteps(data), fill, edge: 0 };
}

export function line(data: string, width = 2.6, colour: string = INK): Mark {
  return { steps: parseSteps(data), fill: null, edge: 0, pen: { colour, width } };
}

/** A line for each M in the data. */
export function lines(data: string, width?: number, colour?: string): Mark[] {
  return data.split(/(?=M)/).map((one) => line(one, width, colour));
}

export function lineThrough(points: readonly Point[], width = 2.6, colour: string = INK): Mark {
  return { steps: points.map((point) => [point]), fill: null, edge: 0, pen: { colour, width } };
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string, turn = 0): Mark {
  const move = placer({ x, y, turn, scale: ry, stretch: rx / ry });
  return { steps: CIRCLE.map((points) => points.map(move)), fill, edge: 1 };
}

export function disc(centre: Point, radius: number, fill: string): Mark {
  return oval(centre.x, centre.y, radius, radius, fill);
}

/** Discs written as "x y radius, x y radius". */
export function discs(list: string, fill: string): Mark[] {
  return list.split(',').map((one) => {
    const [x = 0, y = 0, radius = 0] = one.trim().split(' ').map(Number);
    return oval(x, y, radius, radius, fill);
  });
}

/** An oval with no outline. */
export function spot(x: number, y: number, rx: number, ry: number, fill: string, turn = 0): Mark {
  return { ...oval(x, y, rx, ry, fill, turn), edge: 0 };
}

/** The same marks with a lighter outline, or with none at 0. */
export function edged(edge: number, ...drawing: Drawing[]): Mark[] {
  return marksOf(drawing).map((mark) => ({ ...mark, edge: mark.edge * edge }));
}

/** A polygon whose corners are cut back by up to `radius`. */
export function rounded(corners: readonly Point[], radius: number, fill: string): Mark {
  const steps = corners.flatMap((corner, index) => {
    const towards = (other = corner): Point =>
      between(corner, other, Math.min(0.5, radius / (distance(corner, other) || 1)));
    return [[towards(corners.at(index - 1))], [corner, towards(corners[(index + 1) % corners.length])]];
  });
  return { steps, fill, edge: 1 };
}

export function slab(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  fill: string,
): Mark {
  return rounded([at(x, y), at(x + width, y), at(x + width, y + height), at(x, y + height)], radius, fill);
}

/** Half a circle round the end of something heading along `bearing`, starting on its `bearing + 90` side. */
function cap(centre: Point, bearing: number, radius: number): Point[][] {
  return [bearing + 90, bearing].map((from) => {
    const end = step(centre, from - 90, radius);
    return [
      step(step(centre, from, radius), from - 90, radius * KAPPA),
      step(end, from, radius * KAPPA),
      end,
    ];
  });
}

/** A tapering bone with round ends, or with its far end cut square like a cuff. */
export function capsule(a: Point, ra: number, b: Point, rb: number, fill: string, cuff = false): Mark {
  const bearing = bearingOf(a, b);
  const end = cuff ? [[step(b, bearing, rb * 0.3), step(b, bearing - 90, rb)]] : cap(b, bearing, rb);
  const steps = [
    [step(b, bearing + 90, rb)],
    ...end,
    [step(a, bearing - 90, ra)],
    ...cap(a, bearing + 180, ra),
  ];
  return { steps, fill, edge: 1 };
}

/** Cuts each corner of a polyline twice over, which leaves a smooth curve with the same ends. */
export function smoothed(points: readonly Point[]): Point[] {
  const cut = (line: readonly Point[]): Point[] => [
    ...line.slice(0, 1),
    ...pairs(line).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]),
    ...line.slice(-1),
  ];
  return cut(cut(points));
}

/** A tail, neck or trunk: a smooth tube steered by `guide`, whose radius runs evenly through `radii`. */
export function tube(guide: string | readonly Point[], radii: readonly number[], fill: string): Mark {
  const spine = smoothed(typeof guide === 'string' ? parsePoints(guide) : guide);
  const ribs = spine.map((centre, index) => {
    const along = (index / (spine.length - 1)) * (radii.length - 1);
    const [from = 0, to = from] = radii.slice(Math.floor(along));
    const bearing = bearingOf(spine[index - 1] ?? centre, spine[index + 1] ?? centre);
    return { centre, bearing, radius: from + (to - from) * (along % 1) };
  });
  const flank = (side: typeof ribs): Point[][] => {
    const edge = side.map(({ centre, bearing, radius }) => step(centre, bearing + 90, radius));
    return [
      edge.slice(0, 1),
      ...pairs(edge).map(([a, b]) => [a, between(a, b)]),
      edge.slice(-1),
      ...side.slice(-1).flatMap(({ centre, bearing, radius }) => cap(centre, bearing, radius)),
    ];
  };
  const wayBack = ribs.map((rib) => ({ ...rib, bearing: rib.bearing + 180 })).reverse();
  return { steps: [...flank(ribs), ...flank(wayBack)], fill, edge: 1 };
}

/** A ring of `count` scallops: wool, curls, a mane. */
export function ruff(
  x: number,
  y: number,
  rx: number,
  ry: number,
  count: number,
  fill: string,
  depth = 0.2,
): Mark {
  const rim = (index: number, reach: number): Point => {
    const angle = (index / count) * 2 * Math.PI;
    return at(x + Math.cos(angle) * rx * reach, y + Math.sin(angle) * ry * reach);
  };
  const scallops = Array.from({ length: count }, (_, index) => [
    rim(index + 0.1, 1 + depth),
    rim(index + 0.9, 1 + depth),
    rim(index + 1, 1),
  ]);
  return { steps: [[rim(0, 1)], ...scallops], fill, edge: 1 };
}

export function star(x: number, y: number, radius: number, fill: string, points = 5, waist = 0.5): Mark {
  const corners = Array.from({ length: points * 2 }, (_, index) =>
    step(at(x, y), 180 + (index * 180) / points, index % 2 ? radius * waist : radius),
  );
  return { steps: corners.map((corner) => [corner]), fill, edge: 1 };
}
