import type { Tokenizer } from '@huggingface/tokenizers';

/** A range of a string, in UTF-16 code units, without its end. */
export type Span = [start: number, end: number];

export interface WordPiece {
  token: string;
  span: Span;
}

const UNKNOWN = '[UNK]';
const CONTINUATION = /^##(?=.)/;

/**
 * BERT's tokens, each with the range of the text that it came from, which the tokenizer does not report.
 * Characters are normalised one at a time, so that each normalised unit knows its origin. A "[SEP]" in
 * the text stays plain text.
 */
export function wordPieces(text: string, { normalizer, pre_tokenizer, model }: Tokenizer): WordPiece[] {
  if (!normalizer || !pre_tokenizer || !model) throw new TypeError("This is not BERT's tokenizer.");
  let normalised = '';
  const origins: Span[] = [];
  for (const { 0: character, index } of text.matchAll(/.\p{Mn}*/gsu)) {
    normalised += normalizer.normalize(character);
    while (origins.length < normalised.length) origins.push([index, index + character.length]);
  }

  const pieces: WordPiece[] = [];
  let position = 0;
  for (const word of pre_tokenizer.pre_tokenize_text(normalised)) {
    position = normalised.indexOf(word, position);
    for (const token of model.encode([word])) {
      const start = origins[position]?.[0] ?? text.length;
      position += token === UNKNOWN ? word.length : token.replace(CONTINUATION, '').length;
      pieces.push({ token, span: [start, origins[position - 1]?.[1] ?? text.length] });
    }
  }
  return pieces;
}
