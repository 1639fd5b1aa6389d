/** The decoder draws each pixel on its own, which leaves a fine speckle. A bilateral filter removes it and spares the lines. */
import type { Value } from '../../tensor';
import { range } from './batches';

const RADIUS = 2;
/** Colours about this far apart, of 255, are taken for one. */
const ALIKE = 10;
/** Keeps every colour far from the zeros that pad the picture. */
const OFFSET = 255;

/** Takes and gives [height, width, RGB], from 0 to 255. */
export function despeckled(picture: Value): Value {
  const [height = 0, width = 0] = picture.shape;
  const planes = picture.transpose([2, 0, 1]).add(OFFSET);
  const padded = planes.pad(1, RADIUS, RADIUS).pad(2, RADIUS, RADIUS);
  const starts = range(2 * RADIUS + 1);
  const neighbours = starts.flatMap((top) => {
    const band = padded.slice(1, top, top + height);
    return starts.map((left) => {
      const difference = band.slice(2, left, left + width).sub(planes);
      const weight = difference
        .mul(difference)
        .mean(0, true)
        .mul(-0.5 / ALIKE ** 2)
        .exp();
      return { weight, pull: difference.mul(weight) };
    });
  });
  const total = (part: 'weight' | 'pull'): Value =>
    neighbours.map((neighbour) => neighbour[part]).reduce((sum, value) => sum.add(value));
  return picture.add(total('pull').div(total('weight')).transpose([1, 2, 0]));
}
