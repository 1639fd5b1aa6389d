import { sum } from './labels';

export interface Translation {
  candidate: readonly string[];
  reference: readonly string[];
}

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function grams(words: readonly string[], length: number): Map<string, unknown[]> {
  return Map.groupBy(words.slice(length - 1), (_, start) => words.slice(start, start + length).join(' '));
}

/** Corpus BLEU up to n-grams of `order`, with the brevity penalty and no smoothing. */
export function bleu(pairs: readonly Translation[], order: number): number {
  let product = 1;
  for (let length = 1; length <= order; length++) {
    const matches = pairs.map(({ candidate, reference }) => {
      const allowed = grams(reference, length);
      return sum(
        [...grams(candidate, length)].map(([gram, uses]) =>
          Math.min(uses.length, allowed.get(gram)?.length ?? 0),
        ),
      );
    });
    product *=
      sum(matches) /
      Math.max(1, sum(pairs.map(({ candidate }) => Math.max(0, candidate.length - length + 1))));
  }
  const ratio =
    sum(pairs.map(({ reference }) => reference.length)) / sum(pairs.map(({ candidate }) => candidate.length));
  return product === 0 ? 0 : product ** (1 / order) * Math.min(1, Math.exp(1 - ratio));
}
