/** SVG elements as strings, for art that is drawn in code. Values are not escaped, so pass no user text. */
import { OUTLINE } from './stage';

export type Attributes = Record<string, string | number | undefined>;

/** A tenth of a unit is finer than any print shows. */
export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** A template tag that rounds the numbers in path data: d`M${x} ${y}h20`. */
export function d(parts: TemplateStringsArray, ...values: (number | string)[]): string {
  return values.reduce<string>(
    (text, value, index) => `${text}${typeof value === 'number' ? round(value) : value}${parts[index + 1]}`,
    parts[0] ?? '',
  );
}

export function element(name: string, attributes: Attributes, children = ''): string {
  let markup = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    markup += ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : value}"`;
  }
  return children ? `${markup}>${children}</${name}>` : `${markup}/>`;
}

/** A round-ended stroke, by default the house outline. Spread it into any element's attributes. */
export function stroke(colour: string = OUTLINE.colour, width: number = OUTLINE.width): Attributes {
  return { stroke: colour, 'stroke-width': width, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
}

export function group(attributes: Attributes, ...children: string[]): string {
  return element('g', attributes, children.join(''));
}

export function path(data: string, fill: string, more: Attributes = {}): string {
  return element('path', { d: data, fill, ...more });
}

export function ellipse(
  cx: number,
  cy: number,
  rx: number,
  ry: number,
  fill: string,
  more: Attributes = {},
): string {
  return element('ellipse', { cx, cy, rx, ry, fill, ...more });
}
