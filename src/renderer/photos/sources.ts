/** Traces the words of a story back to the photos that they came from. */
import type { Person } from '../../shared/document/photo';
import type { PhotoFrame } from '../../shared/edits/photos';

export interface Source {
  frameId: string;
  word: string;
  /** Where the captioner looked. Empty for a word of the author's. */
  cells: string;
}

export interface TracedWord {
  start: number;
  end: number;
  source: Source;
}

const WORD = /[\p{L}\p{N}]+/gu;
/** These can stand inside a feature, as in "bunch of flowers", and say nothing of a photo. */
const JOINING_WORDS = ['a', 'an', 'and', 'in', 'of', 'on', 's', 'the', 'with'];

/** The same for a noun and its plural. */
function stemOf(word: string): string {
  return word
    .toLowerCase()
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=[^s]s|x|ch|sh|ss)es$|(?<=..[^su])s$/, '')
    .replace(/(?<=[^s]s)e$/, '');
}

function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).filter((word) => !JOINING_WORDS.includes(word.toLowerCase()));
}

export class Sources {
  readonly #byStem = new Map<string, { index: number; source: Source }[]>();
  /** A name leads to the noun that the captions have for that person. */
  readonly #nounOfName: Map<string, string | undefined>;

  constructor(album: readonly PhotoFrame[], who: readonly Person[]) {
    this.#nounOfName = new Map(who.map(({ name, seenAs }) => [name, wordsIn(seenAs).at(-1)]));
    for (const [index, { id, photo }] of album.entries()) {
      const cellsOf = new Map(
        photo.glances.map(({ word, cells }) => [stemOf(wordsIn(word)[0] ?? ''), cells]),
      );
      for (const word of photo.features
        .flatMap(({ noun, adjectives }) => [...adjectives, noun])
        .flatMap(wordsIn)) {
        const stem = stemOf(word);
        const found = this.#byStem.get(stem) ?? [];
        found.push({ index, source: { frameId: id, word, cells: cellsOf.get(stem) ?? '' } });
        this.#byStem.set(stem, found);
      }
    }
  }

  /** Of the photos that have a word, the one at `index` is taken, or else the nearest. */
  trace(text: string, index: number): TracedWord[] {
    return [...text.matchAll(WORD)].flatMap(({ 0: word, index: start }) => {
      const [nearest] = (this.#byStem.get(stemOf(this.#nounOfName.get(word) ?? word)) ?? []).toSorted(
        (a, b) => Math.abs(a.index - index) - Math.abs(b.index - index),
      );
      return nearest ? [{ start, end: start + word.length, source: nearest.source }] : [];
    });
  }

  /** For a phrase, which is known by its last word. */
  of(phrase: string, index: number): Source | null {
    return this.trace(phrase, index).at(-1)?.source ?? null;
  }
}
