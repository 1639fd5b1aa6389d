import type { Box } from '../../shared/geometry';

/** A box as an SVG viewBox, with a margin that is a fraction of its longer side. */
export function viewBoxOf({ x, y, width, height }: Box, margin: number): string {
  const room = Math.max(width, height) * margin;
  return `${x - room} ${y - room} ${width + 2 * room} ${height + 2 * room}`;
}
