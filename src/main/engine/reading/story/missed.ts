/** Names that a frame read alone took for ordinary words, and that the whole story shows up. */
import { findProp } from '../../../../shared/art/props/catalogue';
import type { Span } from '../../../../shared/document/reading';
import type { Parse } from '../parse/parse';
import {
  isCapitalised,
  isVerbal,
  opensObject,
  opensPhrase,
  tokenAndNeighbours,
  type Token,
} from '../parse/tokens';
import { seemsAbstract } from '../words/intangibles';
import { GIVEN_NAMES } from '../words/names';
import { ONE_TO_A_FAMILY, RELATIONS } from '../words/people';
import { senseOf } from './entity';
import type { Survey } from './survey';

const isOnlyAName = (word: string): boolean =>
  GIVEN_NAMES.has(word) && !findProp(word) && !seemsAbstract(word);

/** At a sentence's start, or typed without a capital: "my friend jake". */
function isMissedName(tokens: Token[], index: number, names: Set<string>): boolean {
  const [before, token, after] = tokenAndNeighbours(tokens, index);
  const { tag, word } = token;
  if (tag === 'name') return false;
  if (!isCapitalised(token)) {
    const isPresented =
      RELATIONS.has(before.word) ||
      /^(?:called|named)$/.test(before.word) ||
      (before.word === 'and' && tokens[index - 2]?.word === 'me');
    return tag === 'noun' && (names.has(word) || isPresented) && !opensPhrase(before) && isOnlyAName(word);
  }
  const isOrder = isVerbal(token) && opensObject(after);
  return names.has(word) && !isOrder && !/^(?:determiner|possessive|pronoun|opener|preposition)$/.test(tag);
}

/** "Sams bike", "Mr Chens dog", "my mums car". */
function lacksApostrophe(tokens: Token[], index: number, names: Set<string>): boolean {
  const [before, token, after] = tokenAndNeighbours(tokens, index);
  const ownsNext =
    after.tag === 'noun' ||
    RELATIONS.has(after.word) ||
    (after.tag === 'adjective' && tokens[index + 2]?.tag === 'noun');
  if (!ownsNext || !token.text.endsWith('s') || GIVEN_NAMES.has(token.word)) return false;
  const stem = token.word.slice(0, -1);
  if (ONE_TO_A_FAMILY.has(senseOf(stem))) return isCapitalised(token) || /^(?:my|his|her)$/.test(before.word);
  const isKnown = names.has(stem) || names.has(`${before.word} ${stem}`);
  return isCapitalised(token) ? isKnown || isOnlyAName(stem) : isKnown && isOnlyAName(stem);
}

export function missedNames({ tokens }: Parse, { names }: Survey): Span[] {
  return tokens.flatMap(({ start, end }, index) => {
    if (lacksApostrophe(tokens, index, names)) return { start, end: end - 1 };
    return isMissedName(tokens, index, names) ? { start, end } : [];
  });
}
