/** Brings art from the space that it was drawn in to the stage's. */
import { boxAround, centreOf, type Box, type Point } from '../../geometry';
import { UNITS_PER_METRE, type PropArt } from '../stage';
import { round } from '../svg';

const SMALL = 0.6;
const LARGE = 2;
const SMALLEST_SIDE = 44;
const TALLEST = 560;

/** True to scale from a dog to a door. Smaller things are enlarged to read, and larger ones shrunk to fit a frame. */
export function scaleToSize(box: Box, metres: number): number {
  const shown =
    metres < SMALL
      ? SMALL * (metres / SMALL) ** 0.46
      : metres > LARGE
        ? LARGE * (metres / LARGE) ** 0.25
        : metres;
  const side = Math.max(SMALLEST_SIDE, shown * UNITS_PER_METRE);
  return Math.min(side / Math.max(box.width, box.height), TALLEST / box.height);
}

/** Scales art and moves its origin to the ground below its middle. */
export function stand(art: PropArt, scale: number, mirror = false): PropArt {
  const { box, head, windows } = art;
  const scaleY = Math.round(scale * 1000) / 1000;
  const scaleX = mirror ? -scaleY : scaleY;
  const shift = { x: -(box.x + box.width / 2) * scaleX, y: -(box.y + box.height) * scaleY };
  const transform = `matrix(${scaleX} 0 0 ${scaleY} ${round(shift.x)} ${round(shift.y)})`;
  const markup = (svg: string): string => svg && `<g transform="${transform}">${svg}</g>`;
  const point = ({ x, y }: Point): Point => ({
    x: round(x * scaleX + shift.x),
    y: round(y * scaleY + shift.y),
  });
  const area = (one: Box): Box => boxAround(point(centreOf(one)), one.width * scaleY, one.height * scaleY);
  const [width, height] = [round(box.width * scaleY), round(box.height * scaleY)];
  return {
    svg: markup(art.svg),
    front: markup(art.front),
    box: { x: -width / 2, y: -height, width, height },
    top: point(art.top),
    grip: point(art.grip),
    inside: point(art.inside),
    head: head && area(head),
    windows: windows?.map(area),
  };
}

export function padded(box: Box, by: number): Box {
  return { x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by };
}
