/** Small tools for putting SVG together. */
import { LRUCache } from 'lru-cache';
import { element } from '../art/svg';
import type { Box } from '../geometry';

/** A frame's drawing is this many units high, whatever its aspect ratio. */
export const FRAME_HEIGHT = 720;

export function frameBounds(aspectRatio: number): Box {
  return { x: 0, y: 0, width: FRAME_HEIGHT * aspectRatio, height: FRAME_HEIGHT };
}

/** Gives the address of a picture that is stored in the project. */
export type ImageUrl = (hash: string) => string;

/** Also drops the characters that XML cannot hold at all. */
export function escapeXml(text: string): string {
  return text
    .toWellFormed()
    .replace(/[^\t\n\r -\ufffd]/g, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return [x, y, width, height].map((value) => Math.round(value * 100) / 100).join(' ');
}

/** Shows the part `view` of the markup in `box`. A nested viewport clips without needing an id. */
export function viewport(box: Box, view: Box, markup: string): string {
  const { x, y, width, height } = box;
  return element(
    'svg',
    { x, y, width, height, viewBox: viewBoxOf(view), preserveAspectRatio: 'none' },
    markup,
  );
}

/** Art is remembered before its host is known, so it names pictures by hash until `withImageUrls`. */
export function imageMarkup(hash: string, box: Box, fit: 'meet' | 'slice' = 'meet'): string {
  return element('image', { href: `hash:${hash}`, ...box, preserveAspectRatio: `xMidYMid ${fit}` });
}

export function withImageUrls(markup: string, imageUrl: ImageUrl): string {
  return markup.replace(/href="hash:(\w+)"/g, (_, hash: string) => `href="${escapeXml(imageUrl(hash))}"`);
}

/** Remembers the latest results of a function, by the JSON of its arguments. */
export function remembered<Arguments extends unknown[], Result extends object | string>(
  max: number,
  make: (...values: Arguments) => Result,
): (...values: Arguments) => Result {
  const cache = new LRUCache<string, Result>({ max });
  return (...values) => {
    const key = JSON.stringify(values);
    const result = cache.get(key) ?? make(...values);
    cache.set(key, result);
    return result;
  };
}
