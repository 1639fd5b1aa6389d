import { boxAround, centreOf, type Box, type Point } from '../geometry';

/** Art is turned, then scaled and mirrored, then moved to x and y. */
export interface Transform extends Point {
  scale: number;
  /** 1 faces right and -1 left. */
  side: 1 | -1;
  /** Degrees, towards the side that the art faces. */
  turn: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const IDENTITY: Transform = { ...ORIGIN, scale: 1, side: 1, turn: 0 };

function turned({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function apply({ x, y, scale, side, turn }: Transform, point: Point): Point {
  const upright = turn ? turned(point, turn) : point;
  return { x: x + upright.x * scale * side, y: y + upright.y * scale };
}

export function unapply({ x, y, scale, side, turn }: Transform, point: Point): Point {
  return turned({ x: (point.x - x) / (scale * side), y: (point.y - y) / scale }, -turn);
}

export function applyToBox(transform: Transform, box: Box): Box {
  const { scale, turn } = transform;
  const { x, y } = turned({ x: 1, y: 0 }, turn);
  const [cos, sin] = [Math.abs(x) * scale, Math.abs(y) * scale];
  const centre = apply(transform, centreOf(box));
  return boxAround(centre, box.width * cos + box.height * sin, box.width * sin + box.height * cos);
}

/** The transform that takes a point of the art to a point of the stage. */
export function joining(own: Point, to: Point, manner: Partial<Transform>): Transform {
  const transform = { ...IDENTITY, ...manner, ...ORIGIN };
  const { x, y } = apply(transform, own);
  return { ...transform, x: to.x - x, y: to.y - y };
}

export function shifted<T extends Point>(thing: T, dx: number, dy: number): T {
  return { ...thing, x: thing.x + dx, y: thing.y + dy };
}

export function transformed({ x, y, scale, side, turn }: Transform, markup: string): string {
  const factor = Math.round(scale * 1e4) / 1e4;
  const rotation = turn ? ` rotate(${turn.toFixed(1)})` : '';
  const steps = `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${factor * side} ${factor})${rotation}`;
  return markup && `<g transform="${steps}">${markup}</g>`;
}
