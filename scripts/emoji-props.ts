/** Copies the emoji that the catalogue uses into emoji.generated.json, with what their pixels say of their shape and colour. */
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import { PROPS } from '../src/shared/art/props/catalogue';
import type { Emoji } from '../src/shared/art/props/emoji';
import { round } from '../src/shared/art/svg';
import type { Point } from '../src/shared/geometry';

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json') as {
  icons: Record<string, { body: string }>;
};

const OUTPUT = new URL('../src/shared/art/props/emoji.generated.json', import.meta.url);
const CREDIT = 'Fluent Emoji, copyright Microsoft Corporation, MIT licence. Made by scripts/emoji-props.ts.';
const GRID = 32;
const PIXELS = 160;

/** A thing that covers less of its box than this is thin, and is held near its lower end. */
const THIN = 0.4;

interface Pixel extends Point {
  colour: string;
}

/** Many props share a page, so their markup may have no ids; and the looks repaint only six-digit colours. */
function plainMarkup(body: string): string {
  const shapes = new Map(
    [...body.matchAll(/<path id="([^"]+)"([^>]*)\/>/g)].map(([, id, rest]) => [id, rest]),
  );
  return body
    .replace(/<defs>.*?<\/defs>| clip-path="[^"]*"/g, '')
    .replace(
      /url\(#(\w+)\)/g,
      (_, id: string) => new RegExp(`id="${id}".*?stop-color="(#\\w+)`).exec(body)?.[1] ?? 'none',
    )
    .replace(/<use href="#([^"]+)"/g, (_, id: string) => `<path${shapes.get(id) ?? ''}`)
    .replace(/"#(\w)(\w)(\w)"/g, '"#$1$1$2$2$3$3"');
}

function opaquePixels(body: string): Pixel[] {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PIXELS}" height="${PIXELS}" viewBox="0 0 ${GRID} ${GRID}">${body}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const found: Pixel[] = [];
  for (let index = 0; index < PIXELS * PIXELS; index++) {
    if (pixels.readUInt8(index * 4 + 3) < 128) continue;
    found.push({
      x: (((index % PIXELS) + 0.5) * GRID) / PIXELS,
      y: ((Math.floor(index / PIXELS) + 0.5) * GRID) / PIXELS,
      colour: `#${pixels.toString('hex', index * 4, index * 4 + 3)}`,
    });
  }
  return found;
}

function mean(points: Point[]): Point {
  const average = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: average('x'), y: average('y') };
}

function commonestColour(pixels: Pixel[]): string {
  const counts = new Map<string, number>();
  for (const { colour } of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

function measure(body: string): Emoji {
  const pixels = opaquePixels(body);
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const [width, height] = [right - left, bottom - top];
  const surfaceAt = (share: number): number =>
    pixels.find(({ x }) => Math.abs(x - left - width * share) < 0.5)?.y ?? top;
  const thin =
    (pixels.length * (GRID / PIXELS) ** 2) / Math.max(width, height) ** 2 < THIN && height > width * 0.7;
  const grip = mean(thin ? pixels.filter(({ y }) => y > bottom - height * 0.35) : pixels);
  return {
    body,
    box: { x: round(left), y: round(top), width: round(width), height: round(height) },
    top: { x: round(left + width / 2), y: round(surfaceAt(0.5)) },
    back: { x: round(left + width * 0.62), y: round(surfaceAt(0.62)) },
    grip: { x: round(grip.x), y: round(grip.y) },
    colour: commonestColour(pixels),
  };
}

const names = new Set(
  PROPS.filter(({ picture }) => picture.source === 'emoji').map(({ picture }) => picture.name),
);
const rows = [...names].sort().map((name) => {
  const icon = icons[name];
  if (!icon) throw new Error(`The catalogue names an emoji that does not exist: ${name}`);
  return `"${name}":${JSON.stringify(measure(plainMarkup(icon.body)))}`;
});
writeFileSync(OUTPUT, `{"credit":"${CREDIT}","emoji":{\n${rows.join(',\n')}\n}}\n`);
console.log(`Wrote ${rows.length} emoji.`);
