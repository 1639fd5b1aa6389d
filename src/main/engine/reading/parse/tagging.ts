/** Gives each word of a sentence its part of speech: the tagger's, then put right for stories. */
import type { Span } from '../../../../shared/document/reading';
import * as grammar from '../words/grammar';
import { wordTable } from '../words/list';
import { isVerb } from '../words/verbs';
import { partsOfSpeech } from './lexicon';
import { markNames } from './name-tags';
import { settleNounsAndVerbs } from './noun-or-verb';
import { EDGE, isCapitalised, isCapitals, type Tag, type Token } from './tokens';

// prettier-ignore
const TAGS: Record<string, Tag> = {
  NOUN: 'noun', PROPN: 'noun', X: 'noun', VERB: 'verb', AUX: 'auxiliary', ADJ: 'adjective', ADV: 'adverb',
  ADP: 'preposition', SCONJ: 'opener', CCONJ: 'and', NUM: 'number',
};
// prettier-ignore
const SPELLED_OUT = wordTable({
  not: "n't", am: "'m", are: "'re", have: "'ve", will: "'ll wo", would: "'d", can: 'ca',
});

/** The tagger's own tokeniser keeps every new word that it meets, so it is given only plain ones. */
function plainForm(token: Token): string {
  const keepsCapital = !token.initial && !isCapitals(token) && isCapitalised(token);
  const form = SPELLED_OUT.get(token.word) ?? (keepsCapital ? token.text : token.word);
  if (token.word === "'s" || token.word === "'") return "'s";
  if (token.tag === 'mark') return /^[.!?…\n]/.test(token.text) ? '.' : ',';
  return token.word === 'i' ? 'I' : (/[a-z\d]+(?=\.?$)/i.exec(form)?.[0] ?? 'thing');
}

function closedClass({ word }: Token, before: Token, after: Token): Tag | undefined {
  if (word === "'s" || word === "'") {
    const isShortened =
      before.tag === 'pronoun' || /^(?:let|that|there|here|where|how|what|who)$/.test(before.word);
    const opensClause = /^(?:a|an|the|not|been|got|going|coming|here|in|on|so|too)$/.test(after.word);
    return isShortened || opensClause ? 'auxiliary' : 'owns';
  }
  if (grammar.POSSESSIVES.has(word)) return 'possessive';
  if (word === 'both') {
    if (after.tag === 'adjective' || (after.tag === 'noun' && !isVerb(after.word))) return 'determiner';
    return before === EDGE && after.word !== 'of' ? 'pronoun' : 'adverb';
  }
  if ((word === 'next' && after.word === 'door') || (word === 'door' && before.word === 'next'))
    return 'adverb';
  if (grammar.PERSONS.has(word) || grammar.OTHER_PRONOUNS.has(word)) return 'pronoun';
  if (grammar.DETERMINERS.has(word)) return 'determiner';
  if (word === 'that') return before.tag === 'preposition' || before === EDGE ? 'determiner' : 'opener';
  if (grammar.NUMBERS.has(word) || /^\d+$/.test(word)) return 'number';
  // A decade, as in "DANNY, 30s, a baker", is no thing.
  if (/^\d+0s$/.test(word)) return 'other';
  if (word === 'and' || word === 'or' || word === '&') return 'and';
  if (word === 'not' || word === "n't" || word === 'there') return 'adverb';
  if (grammar.CLAUSE_OPENERS.has(word)) return 'opener';
  const isPrepositional = !/^(?:determiner|possessive|owns)$/.test(before.tag);
  return grammar.PREPOSITIONS.has(word) && isPrepositional ? 'preposition' : undefined;
}

/** `names` are spans that are known to name a character. */
export function tagSentence(tokens: Token[], names: Span[]): void {
  const parts = partsOfSpeech(tokens.map(plainForm));
  for (const [index, token] of tokens.entries()) {
    if (token.tag !== 'mark') token.tag = TAGS[parts[index] ?? ''] ?? 'other';
  }
  for (const [index, token] of tokens.entries()) {
    token.tag = closedClass(token, tokens[index - 1] ?? EDGE, tokens[index + 1] ?? EDGE) ?? token.tag;
  }
  markNames(tokens, names);
  settleNounsAndVerbs(tokens);
}
