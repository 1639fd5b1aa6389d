import { darken } from '../../colour';
import { DRAWINGS } from '../../props/drawn';
import { INK } from '../../props/drawn/pens';
import { at } from './layout';

/** Swaps the dark outlines for a shade of each shape's own colour, so that figures stand out from it. */
function softened(markup: string): string {
  return markup
    .replace(new RegExp(`<path d="([^"]+)" fill="none" stroke="${INK}"[^>]*>(?=<path d="\\1")`, 'g'), '')
    .replace(new RegExp(`fill="(#\\w+)" stroke="${INK}"[^>]*>`, 'g'), (_, colour: string) => {
      return `fill="${colour}" stroke="${darken(colour, 0.2)}" stroke-width="2.5"/>`;
    })
    .replaceAll(INK, '#85707a');
}

/** One of the project's own props as a part of the backdrop. */
export function borrow(name: string, x: number, y: number, scale: number, colour?: string): string {
  const drawing = DRAWINGS[name];
  if (!drawing) throw new Error(`No prop is drawn under the name "${name}".`);
  const paint = colour ?? drawing.colour;
  return at(x, y, scale, softened([...drawing.back(paint), ...(drawing.front?.(paint) ?? [])].join('')));
}
