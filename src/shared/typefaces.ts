/** The bundled typefaces. Each comes from the @fontsource package of its name, and is used in one weight. */

export const LETTERING_TYPEFACE = 'Comic Neue';
export const TITLE_TYPEFACE = 'Bangers';

const FIRST = [
  LETTERING_TYPEFACE,
  'Noto Sans Arabic',
  'Noto Sans Hebrew',
  'Noto Sans Devanagari',
  'Noto Sans',
  'Noto Emoji',
];
const HAN = ['Noto Sans SC', 'Noto Sans JP'];

/** A letter comes from the first that has it. Japanese draws some Chinese characters its own way. */
function typefacesFor(text: string): string[] {
  return [...FIRST, ...(/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text) ? HAN.toReversed() : HAN)];
}

/** As a `font-family`. */
export function familyFor(text: string): string {
  const typefaces = /^[ -~\n‘’“”–—…]*$/.test(text) ? [LETTERING_TYPEFACE] : typefacesFor(text);
  return [...typefaces.map((name) => `'${name}'`), 'sans-serif'].join(', ');
}
