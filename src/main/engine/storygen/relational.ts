/** StoryGen's relational text data generator, which makes things from different photos meet in one text. */
import type { Feature } from '../../../shared/document/photo';
import type { Corpus, FeatureList, Passage, WordKind } from '../../../shared/photos/telling';
import type { Random } from '../../../shared/random';
import { partsOfSpeech } from '../reading/parse/lexicon';

export const VERBS_OF_PERCEPTION = ['saw', 'heard', 'smelled', 'felt', 'noticed', 'watched'];

/** Has a language model continue a sentence. */
export type Continue = (sentence: string) => Promise<string>;

/** The list L. */
export function listOf(features: readonly Feature[]): FeatureList {
  const nouns = (role: Feature['role']): string[] =>
    features.filter((each) => each.role === role).map(({ noun }) => noun);
  return {
    subject: [...new Set(nouns('subject'))],
    object: [...new Set(nouns('object'))],
    adjective: [...new Set(features.flatMap(({ adjectives }) => adjectives))],
  };
}

/** A caption may lack subjects or objects, and the other nouns then stand in. */
function wordsOfKind(list: FeatureList, kind: WordKind): string[] {
  return kind === 'adjective' || list[kind].length > 0 ? list[kind] : [...list.subject, ...list.object];
}

/** Cuts a text into words and what lies between. A noun before its clause's verb is a subject, and any other an object. */
function tagged(text: string): { text: string; kind?: WordKind }[] {
  const pieces = text.match(/[\p{L}'’]+|[^\s\p{L}'’]|\s+/gu) ?? [];
  const parts = partsOfSpeech(pieces.filter((piece) => piece.trim())).values();
  let isPastVerb = false;
  return pieces.map((piece) => {
    const part = piece.trim() && parts.next().value;
    if (part === 'VERB' || part === 'AUX' || part === 'ADP') isPastVerb = true;
    if (part === 'PUNCT' || part === 'SCONJ') isPastVerb = false;
    if (part === 'NOUN' || part === 'PROPN') return { text: piece, kind: isPastVerb ? 'object' : 'subject' };
    return { text: piece, kind: part === 'ADJ' ? 'adjective' : undefined };
  });
}

/** Replaces each subject, object and adjective, with probability α, by one of its kind from the list. */
function replaceWords(continuation: string, list: FeatureList, alpha: number, random: Random): Passage {
  return tagged(continuation).map(({ text, kind }) => {
    const others = kind ? wordsOfKind(list, kind) : [];
    return others.length > 0 && random.next() < alpha ? { text: random.pick(others), was: text } : { text };
  });
}

/** k times: a subject-verb-object sentence from the list, the model's continuation, and its words replaced. */
export async function relate(
  list: FeatureList,
  { alpha, k }: { alpha: number; k: number },
  continueFrom: Continue,
  random: Random,
): Promise<Corpus> {
  const [subjects, objects] = [wordsOfKind(list, 'subject'), wordsOfKind(list, 'object')];
  const passages: Passage[] = [];
  while (passages.length < k && subjects.length > 0) {
    const text = `The ${random.pick(subjects)} ${random.pick(VERBS_OF_PERCEPTION)} the ${random.pick(objects)}.`;
    passages.push([{ text }, ...replaceWords(await continueFrom(text), list, alpha, random)]);
  }
  return { list, passages };
}

export const textOf = (passage: Passage): string => passage.map(({ text }) => text).join('');

export const textOfCorpus = ({ passages }: Corpus): string => passages.map(textOf).join(' ');
