import type { Stroke } from '../../shared/document/frame';
import { boxAround, union, type Box } from '../../shared/geometry';
import { FRAME_HEIGHT } from '../../shared/picture/markup';
import { strokeToSvg } from '../../shared/picture/strokes';

export const SKETCH_RATIO = 1.6;
const PAD = { x: 0, y: 0, width: FRAME_HEIGHT * SKETCH_RATIO, height: FRAME_HEIGHT };

export function sketchMarkup(strokes: readonly Stroke[], { x, y, width, height }: Box = PAD): string {
  const marks = strokes.map((stroke) => strokeToSvg(stroke, SKETCH_RATIO)).join('');
  const size = `width="${Math.ceil(width)}" height="${Math.ceil(height)}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${x} ${y} ${width} ${height}">${marks}</svg>`;
}

/** One or more strokes as a vector picture, cropped to what was drawn. */
export function sketchToFile(strokes: readonly Stroke[]): File {
  const dots = strokes.map(({ points, width }) =>
    union(points.map(([x, y]) => boxAround({ x: x * PAD.width, y: y * PAD.height }, 2 * width * PAD.height))),
  );
  return new File([sketchMarkup(strokes, union(dots))], 'Your drawing', { type: 'image/svg+xml' });
}
