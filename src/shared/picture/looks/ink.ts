/** Pure black on white. Middle tones are screens of dots, as in a printed comic. */
import { WHITE } from '../../art/colour';
import { OUTLINE } from '../../art/stage';
import { group, path, stroke } from '../../art/svg';
import { boundsOf, polygonOf, type Shape } from '../shapes';
import { dataOf, edgesOf, screenOf, toneOf, type Drawing } from './drafting';

export const BLACK = '#000000';

const SOLID_BELOW = 0.27;
const SCREENED_BELOW = 0.56;
/** A PDF holds every dot, so a finer screen makes a much larger file. */
const PITCH = 8.5;

function screen(shape: Shape, tone: number, weight: number): string {
  const pitch = PITCH * weight;
  const dot = pitch * (tone < 0.42 ? 0.24 : 0.18);
  return path(screenOf(shape, pitch), 'none', {
    stroke: BLACK,
    'stroke-width': dot,
    'stroke-dasharray': `0 ${pitch}`,
    // A PDF spells out every dash, and round ones take many times the space.
    'stroke-linecap': 'square',
  });
}

function painted(shape: Shape, fill: string, edge: string | null, width: number): string {
  const line = edge ? { stroke: edge, 'stroke-width': width } : {};
  return path(dataOf(edgesOf(shape)), fill, { ...line, 'fill-rule': shape.evenOdd ? 'evenodd' : undefined });
}

function inkPiece(shape: Shape, { subject, skins, weight }: Drawing): string {
  const { fill, stroke: pen, width } = shape;
  if (shape.opacity < 0.6) return '';
  // A wide, light stroke is the inside of a rod.
  if (!fill) return painted(shape, 'none', toneOf(pen) > 0.3 && width > 3.2 ? WHITE : BLACK, width);
  const tone = toneOf(fill);
  const isSkin = skins.includes(fill);
  if (tone < SOLID_BELOW && !isSkin) return painted(shape, BLACK, pen && BLACK, width);
  const edge = pen ? BLACK : subject === 'prop' ? BLACK : null;
  const outlined = painted(shape, WHITE, edge, pen ? width : 1.2 * weight);
  return outlined + (tone < SCREENED_BELOW ? screen(shape, isSkin ? 0.5 : tone, weight) : '');
}

function inkScenery(shape: Shape, { night, weight }: Drawing): string {
  const { fill, role } = shape;
  if (role === 'sky')
    return fill && shape.opacity > 0.6 ? painted(shape, night ? BLACK : WHITE, null, 0) : '';
  if (role === 'weather' && !fill) {
    return (
      (night ? painted(shape, 'none', WHITE, 3.4 * weight) : '') + painted(shape, 'none', BLACK, 1.1 * weight)
    );
  }
  if (shape.opacity < 0.6) return '';
  const line = (role === 'litter' ? 1 : 1.4) * weight;
  if (!fill) {
    const isRod = shape.width > 6;
    return isRod
      ? painted(shape, 'none', BLACK, shape.width + line) + painted(shape, 'none', WHITE, shape.width - line)
      : painted(shape, 'none', night && role === 'light' ? WHITE : BLACK, line);
  }
  // Outlining first and filling after leaves one line round shapes that overlap.
  const { width } = boundsOf(shape.outlines.slice(0, 1).flatMap(polygonOf));
  const edge = night && role === 'light' && width < 40 ? '' : painted(shape, 'none', BLACK, 2 * line);
  const swell = {
    stroke: BLACK,
    'stroke-width': line * 0.7,
    'stroke-dasharray': '34 47 12 58',
    'stroke-linecap': 'butt',
  };
  return (
    edge + painted(shape, WHITE, null, 0) + (role === 'water' ? path(screenOf(shape, 34), 'none', swell) : '')
  );
}

export function inked(shapes: readonly Shape[], drawing: Drawing): string {
  const isPlace = drawing.subject === 'place';
  const marks = shapes.map((shape) => (isPlace ? inkScenery : inkPiece)(shape, drawing));
  return group({ ...stroke(), stroke: undefined }, ...marks);
}

/** A white rim, which parts a piece from the lines and the night behind it. */
export function halo(shapes: readonly Shape[], weight: number): string {
  const edges = shapes.filter((shape) => shape.stroke === OUTLINE.colour && shape.fill).flatMap(edgesOf);
  return edges.length > 0 ? path(dataOf(edges), 'none', stroke(WHITE, OUTLINE.width + 7 * weight)) : '';
}
