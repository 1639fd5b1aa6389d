/** Text is measured from a table and not by the host, so that Node, the window and exports break lines alike. */

/** Advance widths of Comic Neue Bold from the space to the tilde, in hundredths of an em. */
// prettier-ignore
const ASCII_WIDTHS = [
  36, 26, 33, 71, 60, 68, 63, 21, 36, 36, 38, 44, 19, 41, 18, 44, 57, 39, 50, 49, 47, 53, 52, 45, 51, 52, 21, 22,
  54, 47, 54, 50, 85, 55, 61, 60, 62, 59, 58, 71, 71, 41, 47, 56, 51, 81, 65, 64, 55, 70, 58, 55, 52, 67, 54, 85,
  71, 58, 57, 34, 57, 34, 53, 52, 21, 51, 53, 47, 52, 49, 32, 55, 53, 24, 26, 49, 24, 80, 54, 52, 52, 51, 40, 43,
  33, 52, 43, 62, 49, 46, 43, 38, 22, 38, 61,
];

/** Other scripts come from other typefaces, so these err on the wide side. The first match counts. */
const OTHER_WIDTHS: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[‘’¡]/u, 26],
  [/[“”]/u, 38],
  [/\p{Extended_Pictographic}|\p{Regional_Indicator}/u, 130],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30ff\uff00-\uffef]/u, 102],
  [/[\p{sc=Arabic}\p{sc=Hebrew}]/u, 64],
  [/\p{Lu}/u, 92],
  [/[\p{Ll}\p{P}\p{sc=Devanagari}\p{sc=Thai}]/u, 78],
];
const WIDEST = 110;

function widthOf(character: string): number {
  const ascii = ASCII_WIDTHS[character.charCodeAt(0) - 32];
  return ascii ?? OTHER_WIDTHS.find(([script]) => script.test(character))?.[1] ?? WIDEST;
}

export function measureText(text: string, fontSize: number): number {
  let width = 0;
  // Decomposed, an accented letter is as wide as its plain one. Hangul would fall apart into its letters.
  for (const character of text.replace(/\p{sc=Latin}+/gu, (word) => word.normalize('NFD')))
    width += widthOf(character);
  return (width * fontSize) / 100;
}
