/** Pencil on paper: each line is drawn twice by an unsteady hand, over a light wash of tone. */
import { mix } from '../../art/colour';
import { group, path, stroke } from '../../art/svg';
import type { Outline, Shape } from '../shapes';
import { dataOf, edgesOf, toneOf, type Drawing } from './drafting';

export const PAPER = '#fcfbf8';
export const GRAPHITE = '#45444a';

/** A straight line longer than this bends on its way. */
const LONGEST_STRAIGHT = 90;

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
  if (subject === 'place') return mix(PAPER, GRAPHITE, dark ** 2 * 0.42);
  return mix(PAPER, GRAPHITE, dark > 0.74 && !skins.includes(colour) ? 0.78 : dark ** 2 * 0.72);
}

function pencilled(shape: Shape, drawing: Drawing): string {
  const { fill, stroke: pen, role } = shape;
  const { subject, weight } = drawing;
  if (shape.opacity < 0.6 && role !== 'weather') return '';
  const edges = edgesOf(shape);
  const isPlace = subject === 'place';
  const reach = weight * (isPlace ? 1.1 : 0.6);
  const first = shaken(edges, 0, reach);
  if (!fill && pen && shape.width > 4.5)
    return path(first, 'none', { stroke: washOf(pen, drawing), 'stroke-width': shape.width });
  const wash = fill
    ? path(first, washOf(fill, drawing), { 'fill-rule': shape.evenOdd ? 'evenodd' : undefined })
    : '';
  if (role === 'sky' || (subject === 'figure' && !pen)) return wash;
  const line = (data: string, darkness: number, width: number): string =>
    path(data, 'none', { stroke: mix(PAPER, GRAPHITE, darkness), 'stroke-width': width * weight });
  const second = line(shaken(edges, 1, reach * 2.4), isPlace ? 0.3 : 0.55, isPlace ? 0.8 : 1);
  if (isPlace) return line(first, 0.55, fill ? 2.2 : 1.1) + (role === 'litter' ? '' : second) + wash;
  return pen ? wash + second + line(first, 1, Math.min(shape.width, 2.1)) : wash + line(first, 0.7, 1);
}

export function sketched(shapes: readonly Shape[], drawing: Drawing): string {
  return group({ ...stroke(), stroke: undefined }, ...shapes.map((shape) => pencilled(shape, drawing)));
}
