/** The frozen text encoder, remembering what it has read: an edit changes one sentence of many. */
import { LRUCache } from 'lru-cache';
import type { EncodedSentence, MiniLm } from '../pretrained/minilm';

export interface TextEncoder {
  encode(sentence: string): Promise<EncodedSentence>;
  embed(word: string): Promise<Float32Array>;
}

export function remembering(minilm: MiniLm, { sentences = 2000, words = 20_000 } = {}): TextEncoder {
  const encoded = new LRUCache<string, Promise<EncodedSentence>>({
    max: sentences,
    memoMethod: (sentence) => minilm.encode(sentence),
  });
  const embedded = new LRUCache<string, Promise<Float32Array>>({
    max: words,
    memoMethod: (word) => minilm.embed(word),
  });
  // The encoder ignores letter case.
  return {
    encode: (sentence) => encoded.memo(sentence),
    embed: (word) => embedded.memo(word.toLowerCase()),
  };
}
