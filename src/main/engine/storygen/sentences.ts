/** Sentences and words of the stories' plain prose. */
import { singularOf } from '../reading/parse/lexicon';

/** A sentence ends only where the next one starts, so that `"Stop!" we cried.` stays whole. */
const END = /(?<!\b(?:Mr|Mrs|Ms|Dr|St))[.!?]+["”]?(?=\s*\n| +["“\p{Lu}])/gu;

const isOutsideQuotes = (text: string): boolean => (text.match(/["“”]/g)?.length ?? 0) % 2 === 0;

/** Nothing, until what follows shows that the sentence is over. */
export function firstSentence(text: string): string | undefined {
  for (const { index, 0: mark } of text.matchAll(END)) {
    const sentence = text.slice(0, index + mark.length);
    if (isOutsideQuotes(sentence)) return sentence;
  }
  return undefined;
}

export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  for (let rest = text.trim(); rest;) {
    const sentence = firstSentence(rest) ?? rest;
    sentences.push(sentence);
    rest = rest.slice(sentence.length).trim();
  }
  return sentences;
}

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** A text's words, with plurals made singular. */
export const stemsOf = (text: string): Set<string> => new Set(wordsOf(text).map(singularOf));

export const capitalised = (text: string): string => text.replace(/\p{L}/u, (letter) => letter.toUpperCase());

export const withArticle = (phrase: string): string =>
  `${/^(?!uni|use|uri|eu|one\b)(?:[aeiou]|hour)/i.test(phrase) ? 'an' : 'a'} ${phrase}`;

/** The Jaccard overlap of two texts' sets of words. */
export function overlap(a: string, b: string): number {
  const [first, second] = [new Set(wordsOf(a)), new Set(wordsOf(b))];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / (first.size + second.size - shared || 1);
}
