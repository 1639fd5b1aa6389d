/** Breaks text into lines. No character is ever left out but the spaces at the breaks. */

type WidthOf = (text: string) => number;

/** A word with the space that follows it, or a break that the author typed. */
interface Word {
  text: string;
  width: number;
  gap: number;
  endsLine: boolean;
}

export const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });
export const GRAPHEMES = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const NEVER_STARTS_A_LINE = /^[\p{Po}\p{Pe}\p{Pf}ー〜ぁぃぅぇぉっゃゅょァィゥェォッャュョ]/u;
const NEVER_ENDS_A_LINE = /[\p{Ps}\p{Pi}]$/u;

function partsOf(run: string): string[] {
  if (!UNSPACED_SCRIPT.test(run)) return run.split(/(?<=\p{L}{2}[-—])(?=\p{L}{2})/u);
  const parts: string[] = [];
  for (const { segment } of WORDS.segment(run)) {
    const joins = NEVER_STARTS_A_LINE.test(segment) || NEVER_ENDS_A_LINE.test(parts.at(-1) ?? '');
    parts.push((joins ? (parts.pop() ?? '') : '') + segment);
  }
  return parts;
}

export function wordsOf(text: string, widthOf: WidthOf): Word[] {
  return [...text.matchAll(/(\S+)(\s*)/g)].flatMap(([, run = '', space = '']) =>
    partsOf(run).map((part, index, parts) => {
      const isLast = index === parts.length - 1;
      return {
        text: part,
        width: widthOf(part),
        gap: isLast ? widthOf(' ') : 0,
        endsLine: isLast && space.includes('\n'),
      };
    }),
  );
}

function letterByLetter(word: Word, widthOf: WidthOf): Word[] {
  return [...GRAPHEMES.segment(word.text)].map(({ segment }, index, all) => ({
    ...(index === all.length - 1 ? word : { gap: 0, endsLine: false }),
    text: segment,
    width: widthOf(segment),
  }));
}

function filled(words: readonly Word[], width: number): string[] {
  const lines: string[] = [];
  let [line, used] = ['', 0];
  words.forEach((word, index) => {
    const before = words[index - 1];
    if (before && (before.endsLine || used + before.gap + word.width > width + 1e-6)) {
      lines.push(line);
      [line, used] = ['', 0];
    }
    const gap = line ? (before?.gap ?? 0) : 0;
    line += (gap ? ' ' : '') + word.text;
    used += gap + word.width;
  });
  return [...lines, line];
}

/** As few lines as fit the width, and those as even as they can be. Only a word that is wider is broken. */
export function linesOf(whole: readonly Word[], width: number, widthOf: WidthOf): string[] {
  const words = whole.flatMap((word) => (word.width > width ? letterByLetter(word, widthOf) : word));
  const count = filled(words, width).length;
  let [tooNarrow, enough] = [0, width];
  for (let halving = 0; halving < 7; halving++) {
    const middle = (tooNarrow + enough) / 2;
    if (filled(words, middle).length > count) tooNarrow = middle;
    else enough = middle;
  }
  return filled(words, enough);
}

export function wrapText(text: string, width: number, widthOf: WidthOf): string[] {
  const words = wordsOf(text, widthOf);
  return words.length > 0 ? linesOf(words, width, widthOf) : [];
}

/** Judged by the first letter, as Unicode does. */
export function readsRightToLeft(text: string): boolean {
  return /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u.test(text);
}
