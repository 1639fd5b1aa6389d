/** Pencil on paper: each line is drawn twice by an unsteady hand, over a light wash of tone. */
import { mix } from '../../art/colour';
import { d, group, path, stroke } from '../../art/svg';
import { boundsOf, polygonOf, spansAt, type Outline, type Shape } from '../shapes';
import { dataOf, edgesOf, toneOf, type Drawing } from './drafting';

export const PAPER = '#fcfbf8';
export const GRAPHITE = '#45444a';

/** A straight line longer than this bends on its way. */
const LONGEST_STRAIGHT = 90;

/** How steeply hatching rises. */
const SLANT = 1.3;

function inShortSteps(outline: Outline): Outline {
  return outline.flatMap((step, index) => {
    const [fromX, fromY = 0] = outline[index - 1]?.slice(-2) ?? [];
    const [x = 0, y = 0] = step;
    if (fromX === undefined || step.length > 2) return [step];
    const count = Math.ceil(Math.hypot(x - fromX, y - fromY) / LONGEST_STRAIGHT);
    const along = (share: number): number[] => [
      fromX + ((x - fromX) * share) / count,
      fromY + ((y - fromY) * share) / count,
    ];
    return Array.from({ length: count }, (_, part) => [...along(part + 0.5), ...along(part + 1)]);
  });
}

/** The shake depends only on the place, so shapes that met still meet, and a frame always comes out the same. */
function shaken(outlines: readonly Outline[], pass: number, reach: number): string {
  const shake = (along: number, across: number): number =>
    reach *
    (Math.sin(across * 0.071 + along * 0.023 + pass * 2.1) +
      0.6 * Math.sin(across * 0.19 - along * 0.11 + pass * 4.3));
  const moved = (step: number[]): number[] =>
    step.map((value, index) => value + shake(value, step[index % 2 ? index - 1 : index + 1] ?? 0));
  return dataOf(outlines.map((outline) => inShortSteps(outline).map(moved)));
}

function washOf(colour: string, { subject, skins }: Drawing): string {
  const dark = 1 - toneOf(colour);
  if (subject === 'place') return mix(PAPER, GRAPHITE, dark ** 2 * 0.4);
  return mix(PAPER, GRAPHITE, dark > 0.74 && !skins.includes(colour) ? 0.66 : dark ** 2 * 0.55);
}

/** Slanting strokes that stop short of the edge by uneven amounts. */
function hatchingOf(shape: Shape, pitch: number): string {
  const slanted = shape.outlines.map((outline) =>
    polygonOf(outline).map(({ x, y }) => ({ x, y: y + x * SLANT })),
  );
  const { y: top, height } = boundsOf(slanted.flat());
  let data = '';
  for (let row = Math.ceil(top / pitch); row * pitch < top + height; row++) {
    const y = (row + 0.25 * Math.sin(row * 2.7)) * pitch;
    for (const [from, to] of spansAt(slanted, y, shape.evenOdd)) {
      const short = (phase: number): number =>
        Math.min(pitch * 2, (to - from) * 0.3) * Math.abs(Math.sin(row * phase));
      const [start, end] = [from + short(1.9), to - short(3.7)];
      data += d`M${start} ${y - start * SLANT}L${end} ${y - end * SLANT}`;
    }
  }
  return data;
}

function pencilled(shape: Shape, drawing: Drawing): string {
  const { fill, stroke: pen, role } = shape;
  const { subject, weight, skins } = drawing;
  if (shape.opacity < 0.6 && role !== 'weather') return '';
  const edges = edgesOf(shape);
  const isPlace = subject === 'place';
  const reach = weight * (isPlace ? 1.5 : 0.8);
  const first = shaken(edges, 0, reach);
  const line = (data: string, darkness: number, width: number): string =>
    data && path(data, 'none', { stroke: mix(PAPER, GRAPHITE, darkness), 'stroke-width': width * weight });
  if (!fill && pen && shape.width > (toneOf(pen) > 0.3 ? 3.2 : 4.5)) {
    const rod = path(first, 'none', { stroke: washOf(pen, drawing), 'stroke-width': shape.width });
    return (isPlace ? line(first, 0.55, shape.width / weight + 2.2) : '') + rod;
  }
  const isShaded =
    fill !== null &&
    toneOf(fill) < (isPlace ? 0.36 : 0.6) &&
    (isPlace ? role !== 'ground' && role !== 'sky' : pen !== null && !skins.includes(fill));
  const hatching = isShaded
    ? line(hatchingOf(shape, (isPlace ? 20 : 11) * weight), isPlace ? 0.36 : 1.25 - toneOf(fill) * 1.4, 1)
    : '';
  const wash = fill
    ? path(first, washOf(fill, drawing), { 'fill-rule': shape.evenOdd ? 'evenodd' : undefined }) + hatching
    : '';
  if (role === 'sky' || (subject === 'figure' && !pen)) return wash;
  const second = line(shaken(edges, 1, reach * 2.6), isPlace ? 0.36 : 0.62, isPlace ? 0.9 : 1.1);
  if (isPlace) return line(first, 0.62, fill ? 2.4 : 1.2) + wash + (role === 'litter' ? '' : second);
  return pen ? wash + second + line(first, 1, shape.width * 0.66) : wash + line(first, 0.7, 1);
}

export function sketched(shapes: readonly Shape[], drawing: Drawing): string {
  return group({ ...stroke(), stroke: undefined }, ...shapes.map((shape) => pencilled(shape, drawing)));
}
