/** All that can be learned from one frame's text alone. */
import { LRUCache } from 'lru-cache';
import type { Span } from '../../../../shared/document/reading';
import { attribute, type Speech } from './attribution';
import { findPhrases, type Phrase } from './phrases';
import { assignRoles } from './roles';
import { sortQuotations } from './speech';
import { tagSentence } from './tagging';
import { sentencesOf, tokenise, withPossessives, type Token } from './tokens';

export interface Parse {
  text: string;
  tokens: Token[];
  /** In text order. */
  phrases: Phrase[];
  speeches: Speech[];
}

function parse(text: string, names: Span[]): Parse {
  const { spoken, written } = sortQuotations(text);
  const cues = spoken.flatMap(({ cue }) => cue ?? []);
  const directions = cues.map(({ end, parenthetical }) => ({
    start: end,
    end: parenthetical ? text.indexOf('):', end) + 1 : end,
  }));
  const hidden = [...written, ...directions].sort((a, b) => a.start - b.start);
  const tokens = withPossessives(tokenise(text, spoken, hidden), names);
  const sentences = sentencesOf(tokens).map((sentence) => {
    tagSentence(sentence, [...names, ...cues]);
    const phrases = findPhrases(sentence, text);
    assignRoles(sentence, phrases);
    return { tokens: sentence, phrases };
  });
  const phrases = sentences.flatMap((sentence) => sentence.phrases);
  const speeches = attribute(text, spoken, sentences);
  for (const { tag } of speeches) {
    if (tag?.role === 'loose') Object.assign(tag, { role: 'subject', verbs: ['say'] });
  }
  return { text, tokens, phrases, speeches };
}

const cache = new LRUCache<string, Parse>({ max: 10_000 });

/** Remembered, because the whole story is read again after each edit. `names` are known to name characters. */
export function parseFrame(text: string, names: Span[] = []): Parse {
  const key = names.length > 0 ? JSON.stringify([text, names]) : text;
  const parsed = cache.get(key) ?? parse(text, names);
  cache.set(key, parsed);
  return parsed;
}
