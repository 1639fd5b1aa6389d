/** Finds the few subsets of the bundled typefaces that a drawing's text needs. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { LETTERING_TYPEFACE, TITLE_TYPEFACE } from '../../../shared/typefaces';

export interface Subset {
  typeface: string;
  weight: number;
  path: string;
  /** As CSS writes them, and as numbers. */
  unicodeRange: string;
  ranges: number[][];
}

const subsetsByTypeface = new Map<string, Subset[]>();

function readSubsets(typeface: string): Subset[] {
  const weight = typeface === TITLE_TYPEFACE ? 400 : 700;
  const name = typeface.toLowerCase().replaceAll(' ', '-');
  const sheet = createRequire(import.meta.url).resolve(`@fontsource/${name}/${weight}.css`);
  const rules = readFileSync(sheet, 'utf8').matchAll(/url\((\S+\.woff2)\)[^}]*unicode-range: ([^;]+);/g);
  return [...rules].map(([, file = '', unicodeRange = '']) => ({
    typeface,
    weight,
    path: join(dirname(sheet), file),
    unicodeRange,
    ranges: unicodeRange.split(',').map((range) =>
      range
        .slice(2)
        .split('-')
        .map((hex) => parseInt(hex, 16)),
    ),
  }));
}

function subsetsWith(character: string, typeface: string): Subset[] {
  const subsets = subsetsByTypeface.get(typeface) ?? readSubsets(typeface);
  subsetsByTypeface.set(typeface, subsets);
  const code = character.codePointAt(0) ?? 0;
  return subsets.filter(({ ranges }) =>
    ranges.some(([first = 0, last = first]) => code >= first && code <= last),
  );
}

/** These typefaces claim whole blocks of which they have only some letters. */
function mayLack(typeface: string, character: string): boolean {
  const isDisplay = typeface === LETTERING_TYPEFACE || typeface === TITLE_TYPEFACE;
  return isDisplay ? !/[ -~À-ÿ‘’“”–—…]/.test(character) : /\P{L}/u.test(character);
}

/** The characters that are set in each `font-family` of some drawings. */
function charactersByFamily(drawings: readonly string[]): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  let characters = new Set<string>();
  for (const drawing of drawings) {
    for (const [, family, text = ''] of drawing.matchAll(/ font-family="([^"]+)"|<text[^>]*>([^<]*)/g)) {
      if (family) found.set(family, (characters = found.get(family) ?? new Set()));
      for (const character of text) characters.add(character);
    }
  }
  return found;
}

export function subsetsFor(drawings: readonly string[]): Subset[] {
  const needed = new Set<Subset>();
  for (const [family, characters] of charactersByFamily(drawings)) {
    const typefaces = family.match(/(?<=^'|, ')[^']+/g) ?? [];
    for (const character of characters) {
      for (const typeface of typefaces) {
        const subsets = subsetsWith(character, typeface);
        for (const subset of subsets) needed.add(subset);
        if (subsets.length > 0 && !mayLack(typeface, character)) break;
      }
    }
  }
  // Where two subsets overlap, CSS prefers the later, so they keep their packages' order.
  return [...subsetsByTypeface.values()].flat().filter((subset) => needed.has(subset));
}

export function fontFace({ typeface, weight, unicodeRange }: Subset, url: string): string {
  return `@font-face{font-family:'${typeface}';font-weight:${weight};src:url(${url}) format('woff2');unicode-range:${unicodeRange}}`;
}

/** CSS that holds the fonts themselves. */
export function embeddedFonts(drawings: readonly string[]): string {
  return subsetsFor(drawings)
    .map((subset) => fontFace(subset, `data:font/woff2;base64,${readFileSync(subset.path, 'base64')}`))
    .join('');
}
