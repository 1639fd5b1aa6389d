import type { Stroke } from '../../shared/document/frame';
import { boxAround, union } from '../../shared/geometry';
import { FRAME_HEIGHT } from '../../shared/picture/markup';
import { strokeToSvg } from '../../shared/picture/strokes';

import { svgFile } from './images';

export const SKETCH_RATIO = 1.6;
export const PAD = { x: 0, y: 0, width: FRAME_HEIGHT * SKETCH_RATIO, height: FRAME_HEIGHT };

export function sketchMarkup(strokes: readonly Stroke[]): string {
  return strokes.map((stroke) => strokeToSvg(stroke, SKETCH_RATIO)).join('');
}

/** One or more strokes as a vector picture, cropped to what was drawn. */
export function sketchToFile(strokes: readonly Stroke[]): File {
  const dots = strokes.map(({ points, width }) =>
    union(points.map(([x, y]) => boxAround({ x: x * PAD.width, y: y * PAD.height }, 2 * width * PAD.height))),
  );
  return svgFile('Your drawing', sketchMarkup(strokes), union(dots));
}
