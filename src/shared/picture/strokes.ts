/** The drawing layer, in the frame's own units. */
import { getStroke, getStrokePoints } from 'perfect-freehand';
import { WHITE } from '../art/colour';
import { d, path, stroke as pen } from '../art/svg';
import type { Stroke } from '../document/frame';
import { distance, type Point } from '../geometry';
import { FRAME_HEIGHT } from './markup';

function through(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => d`${index ? 'L' : 'M'}${x} ${y}`).join('');
}

function penStroke(points: number[][], size: number, colour: string): string {
  // A mouse reports one pressure throughout, so its speed stands in.
  const simulatePressure = points.every((point) => point[2] === points[0]?.[2]);
  const outline = getStroke(points, { size, thinning: 0.55, streamline: 0.35, simulatePressure, last: true });
  return path(`${through(outline.map(([x, y]) => ({ x, y })))}z`, colour);
}

/** The smoothed line up to the arrow's head, and the head's corners. */
function arrowOf(
  points: number[][],
  length: number,
  width: number,
): { shaft: Point[]; head: Point[] } | undefined {
  const line = getStrokePoints(points, { streamline: 0.5, last: true }).map(({ point: [x, y] }) => ({
    x,
    y,
  }));
  const tip = line.at(-1);
  if (!tip) return undefined;
  const shaft = line.slice(
    0,
    Math.max(
      0,
      line.findLastIndex((point) => distance(point, tip) > length),
    ) + 1,
  );
  const from = shaft.at(-1) ?? tip;
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const corner = (across: number): Point => ({
    x: tip.x - length * Math.cos(angle) - across * Math.sin(angle),
    y: tip.y - length * Math.sin(angle) + across * Math.cos(angle),
  });
  return { shaft: [...shaft, corner(0)], head: [corner(width / 2), tip, corner(-width / 2)] };
}

/** A movement is a solid arrow, and a camera move the broad hollow one of film boards. */
export function strokeToSvg({ tool, colour, width, points }: Stroke, aspectRatio: number): string {
  if (points.length === 0) return '';
  const size = width * FRAME_HEIGHT;
  const scaled = points.map(([x, y, pressure]) => [
    x * FRAME_HEIGHT * aspectRatio,
    y * FRAME_HEIGHT,
    pressure,
  ]);
  if (tool === 'pen') return penStroke(scaled, size, colour);
  const body = tool === 'arrow' ? size : 18 + size * 1.5;
  const arrow = arrowOf(scaled, 14 + body * (tool === 'arrow' ? 2.6 : 1.2), 12 + body * 2.2);
  if (!arrow) return '';
  const layer = (paint: string, rim: number): string =>
    path(through(arrow.shaft), 'none', {
      ...pen(paint, body + rim),
      'stroke-linecap': tool === 'arrow' ? 'round' : 'square',
    }) + path(`${through(arrow.head)}z`, paint, pen(paint, rim));
  return tool === 'arrow'
    ? layer(WHITE, 5) + layer(colour, 0)
    : layer(colour, Math.max(6, size)) + layer(WHITE, 0);
}
