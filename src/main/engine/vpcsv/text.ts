/** The frozen text encoder, remembering what it has read: an edit changes one sentence of many. */
import { LRUCache } from 'lru-cache';
import type { EncodedSentence, MiniLm } from '../pretrained/minilm';

export interface TextEncoder {
  encode(sentence: string): Promise<EncodedSentence>;
  embed(word: string): Promise<Float32Array>;
}

const MOST_SENTENCES = 2000;
const MOST_WORDS = 20_000;

export function remembering(minilm: MiniLm): TextEncoder {
  const encoded = new LRUCache<string, Promise<EncodedSentence>>({
    max: MOST_SENTENCES,
    memoMethod: (sentence) => minilm.encode(sentence),
  });
  const embedded = new LRUCache<string, Promise<Float32Array>>({
    max: MOST_WORDS,
    memoMethod: (word) => minilm.embed(word),
  });
  // The encoder ignores letter case.
  return {
    encode: (sentence) => encoded.memo(sentence),
    embed: (word) => embedded.memo(word.toLowerCase()),
  };
}
