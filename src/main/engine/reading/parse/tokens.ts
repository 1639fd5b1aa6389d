/** Splits a frame's text into words, and places each in its sentence and quotation. */
import type { Span } from '../../../../shared/document/reading';
import type { Quotation } from '../../../../shared/story/quotations';
import { MISSPELLINGS } from '../words/misspellings';

// prettier-ignore
export type Tag =
  | 'noun' | 'name' | 'pronoun' | 'possessive' | 'owns' | 'determiner' | 'number' | 'adjective' | 'adverb'
  | 'verb' | 'auxiliary' | 'preposition' | 'and' | 'opener' | 'mark' | 'other';

export interface Token extends Span {
  text: string;
  /** In lower case, with a straight apostrophe, no full stop, and a common misspelling put right. */
  word: string;
  tag: Tag;
  /** Counts the stretches between sentence ends and quotation marks. */
  sentence: number;
  /** The index of the spoken quotation that this is in. */
  quote?: number;
  /** First in its sentence, where a capital says nothing. */
  initial: boolean;
  /** A name only if the rest of the story bears that out. */
  doubtful?: boolean;
}

/** Stands in beyond either end of a sentence. */
export const EDGE: Token = {
  text: '',
  word: '',
  tag: 'mark',
  start: 0,
  end: 0,
  sentence: -1,
  initial: false,
};

const TITLE = String.raw`(?:Mrs?|MRS?|Ms|MS|Mx|Dr|DR|Prof|St|Mt|Capt|Sgt|Lt|Rev|[A-HJ-Z])\.(?= \p{Lu})`;
const CLITIC = String.raw`(?:n['’]t|N['’]T|['’](?:[sSmd]|re|ve|ll))(?![\p{L}\p{N}])`;
const LETTERS = String.raw`(?:(?!${CLITIC})[\p{L}\p{M}\p{N}]){1,40}`;
const WORD = String.raw`#?${LETTERS}(?:(?!${CLITIC})['’-]${LETTERS}){0,5}`;
const PLURAL_OWNS = String.raw`(?<=s)['’](?= \p{L})`;
const TOKEN = new RegExp(
  String.raw`${TITLE}|${CLITIC}|${WORD}|${PLURAL_OWNS}|[.!?…]+|[,;:()—–&\n]| - `,
  'gu',
);
/** A script's scene heading or transition, which names nobody and nothing. */
const HEADING =
  /\b(?:INT|EXT)\.(?:\/(?:INT|EXT)\.)?[^\p{Ll}\n.]*(?=[.\n]|$)|\b(?:[A-Z]+ )*(?:CUT|FADE|DISSOLVE) (?:TO|IN|OUT)\b/gu;

function blanked(text: string, spans: Span[]): string {
  let result = '';
  for (const { start, end } of spans) result += text.slice(result.length, start) + ' '.repeat(end - start);
  return result + text.slice(result.length);
}

/** `hidden` are spans to pass over, in order. */
export function tokenise(text: string, spoken: Quotation[], hidden: Span[]): Token[] {
  const visible = blanked(text, hidden).replace(HEADING, (heading) => ' '.repeat(heading.length));
  const tokens: Token[] = [];
  let [sentence, nextQuote, initial] = [0, 0, true];
  for (const { 0: piece, index: start } of visible.matchAll(TOKEN)) {
    while ((spoken[nextQuote]?.end ?? Infinity) <= start) nextQuote++;
    const quotation = spoken[nextQuote];
    const quote = quotation && start >= quotation.start ? nextQuote : undefined;
    const previous = tokens.at(-1);
    // A line that breaks in mid-sentence was only wrapped, unless a script's cue follows.
    if (piece === '\n' && quotation?.cue?.start !== start + 1) continue;
    if (previous && (previous.quote !== quote || /^[.!?…\n]/.test(previous.text)))
      [sentence, initial] = [sentence + 1, true];
    const word = piece
      .toLowerCase()
      .replaceAll('’', "'")
      .replace(/(?<=\p{L})\.$/u, '');
    const isWord = /[\p{L}\p{N}'&]/u.test(word);
    const end = start + piece.length;
    tokens.push({
      text: piece,
      word: MISSPELLINGS.get(word) ?? word,
      tag: isWord ? 'other' : 'mark',
      start,
      end,
      sentence,
      quote,
      initial,
      doubtful: false,
    });
    initial = isWord ? false : initial || piece === ':';
  }
  return tokens;
}

/** Parts the "s" from one of `names` that was typed with no apostrophe, as in "Sams bike". */
export function withPossessives(tokens: Token[], names: Span[]): Token[] {
  return tokens.flatMap((token) => {
    const end = token.end - 1;
    if (!token.text.endsWith('s') || !names.some((name) => name.end === end)) return token;
    return [
      { ...token, end, text: token.text.slice(0, -1), word: token.word.slice(0, -1) },
      { ...token, start: end, text: 's', word: "'s", initial: false },
    ];
  });
}

export function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  for (const token of tokens) (sentences[token.sentence] ??= []).push(token);
  return sentences;
}

export const isCapitalised = ({ text }: Token): boolean => /^\p{Lu}/u.test(text);
export const isCapitals = ({ text }: Token): boolean => /^\p{Lu}[^\p{Ll}]+$/u.test(text);
export const isVerbal = ({ tag }: Token): boolean => tag === 'verb' || tag === 'auxiliary';
export const isNominal = ({ tag }: Token): boolean => tag === 'noun' || tag === 'name';
export const opensPhrase = ({ tag }: Token): boolean => /^(?:determiner|possessive|owns|number)$/.test(tag);
export const opensObject = ({ tag }: Token): boolean => /^(?:determiner|possessive|pronoun|name)$/.test(tag);

export function tokenAndNeighbours(
  tokens: Token[],
  index: number,
): [before: Token, token: Token, after: Token] {
  return [tokens[index - 1] ?? EDGE, tokens[index] ?? EDGE, tokens[index + 1] ?? EDGE];
}
