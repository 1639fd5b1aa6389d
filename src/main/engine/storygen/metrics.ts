/** How well a story fits its photos. Each measure runs from 0 to 1, and more is better. */
import { overlap, sentencesOf, stemsOf } from './sentences';

/** A photo's part of the story, and the singular nouns that belong to that photo. */
export interface ToldPhoto {
  text: string;
  nouns: ReadonlySet<string>;
}

export const mean = (numbers: readonly number[]): number =>
  numbers.reduce((sum, each) => sum + each, 0) / (numbers.length || 1);

const sentencesIn = (photos: readonly ToldPhoto[]): string[] =>
  photos.flatMap(({ text }) => sentencesOf(text));

/** The share of photos with one of their own nouns in their part. */
export function grounding(photos: readonly ToldPhoto[]): number {
  return mean(photos.map(({ text, nouns }) => Number([...stemsOf(text)].some((stem) => nouns.has(stem)))));
}

/** The share of sentences, after the first, with nouns of two or more photos. A noun that photos share counts for none. */
export function relating(photos: readonly ToldPhoto[]): number {
  const ownersOf = (stem: string): ToldPhoto[] => photos.filter(({ nouns }) => nouns.has(stem));
  const photosIn = (sentence: string): Set<ToldPhoto> =>
    new Set(
      [...stemsOf(sentence)]
        .map(ownersOf)
        .filter((owners) => owners.length === 1)
        .flat(),
    );
  return mean(
    sentencesIn(photos)
      .slice(1)
      .map((sentence) => Number(photosIn(sentence).size >= 2)),
  );
}

/** One less the mean overlap of every two sentences. */
export function nonRedundancy(photos: readonly ToldPhoto[]): number {
  const sentences = sentencesIn(photos);
  return (
    1 -
    mean(
      sentences.flatMap((sentence, index) =>
        sentences.slice(0, index).map((other) => overlap(sentence, other)),
      ),
    )
  );
}
