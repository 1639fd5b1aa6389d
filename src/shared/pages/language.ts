/** A guess at a story's language from its script alone, which is enough to choose a direction and a typeface. */

/** Japanese comes before Chinese, whose characters it shares. */
const SCRIPTS: [language: string, letters: RegExp][] = [
  ['ar', /\p{sc=Arabic}/gu],
  ['he', /\p{sc=Hebrew}/gu],
  ['hi', /\p{sc=Devanagari}/gu],
  ['ja', /\p{sc=Han}*[\p{sc=Hiragana}\p{sc=Katakana}]\p{sc=Han}*/gu],
  ['zh', /\p{sc=Han}/gu],
  ['en', /\p{sc=Latin}/gu],
];
const SAMPLE = 4000;

export function languageOf(text: string): string {
  const sample = text.slice(0, SAMPLE);
  const counts = SCRIPTS.map(([, letters]) => (sample.match(letters) ?? []).join('').length);
  const most = Math.max(...counts);
  return (most > 0 && SCRIPTS[counts.indexOf(most)]?.[0]) || 'en';
}

export function readsFromTheRight(language: string): boolean {
  return language === 'ar' || language === 'he';
}
