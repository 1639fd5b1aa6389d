/** Arithmetic on colours written as #rrggbb. */
import { OUTLINE } from './stage';

export const WHITE = '#ffffff';

function channels(colour: string): [red: number, green: number, blue: number] {
  const value = Number.parseInt(colour.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** `from` at 0, `to` at 1. */
export function mix(from: string, to: string, amount: number): string {
  const [red, green, blue] = channels(from);
  const [toRed, toGreen, toBlue] = channels(to);
  const blend = (a: number, b: number): number => Math.round(a + (b - a) * amount);
  const value = (blend(red, toRed) << 16) | (blend(green, toGreen) << 8) | blend(blue, toBlue);
  return `#${value.toString(16).padStart(6, '0')}`;
}

export function lighten(colour: string, amount: number): string {
  return mix(colour, WHITE, amount);
}

/** Shades lean towards the outline's plum, since mixing with black turns colours muddy. */
export function darken(colour: string, amount: number): string {
  return mix(colour, OUTLINE.colour, amount);
}

/** How light a colour looks, from 0 to 1. */
export function lightness(colour: string): number {
  const [red, green, blue] = channels(colour);
  return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

/** How unlike two colours look: 0 for the same, 1 for black and white. */
export function colourDistance(a: string, b: string): number {
  const [red, green, blue] = channels(a);
  const [otherRed, otherGreen, otherBlue] = channels(b);
  return (
    Math.sqrt(3 * (red - otherRed) ** 2 + 4 * (green - otherGreen) ** 2 + 2 * (blue - otherBlue) ** 2) / 765
  );
}

/** A colour as it looks in a coloured light; white light leaves it as it is. */
export function multiply(colour: string, light: string): string {
  const lit = channels(light);
  const hex = channels(colour).map((value, index) => Math.round((value * (lit[index] ?? 255)) / 255));
  return `#${hex.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Whether two colours are lighter and darker mixes of one pigment. Greys have none. */
export function sameHue(a: string, b: string): boolean {
  const [first, second] = [a, b].map((colour) => {
    const [red, green, blue] = channels(colour);
    const [x, y] = [red - (green + blue) / 2, ((green - blue) * Math.sqrt(3)) / 2];
    return Math.hypot(x, y) < 40 ? Number.NaN : Math.atan2(y, x);
  });
  return Math.cos(Number(first) - Number(second)) > 0.96;
}
