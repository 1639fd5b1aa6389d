/** The bracket with which a script brings someone on: "MAYA (20s, a nurse, yellow raincoat) runs". */
import { isNamelike } from './apposition';
import { isBeing } from './lexicon';
import type { Phrase } from './phrases';
import { EDGE, isCapitals, type Token } from './tokens';

/** `first` and `last` are the indices of its brackets. */
export interface Aside {
  about: Phrase;
  first: number;
  last: number;
}

export function findAsides(tokens: Token[], phrases: Phrase[]): Aside[] {
  return phrases.flatMap((about) => {
    const first = about.last + 1;
    if (tokens[first]?.word !== '(' || !isNamelike(about)) return [];
    const last = tokens.findIndex(({ word }, index) => index > first && word === ')');
    const isEntrance = about.years !== undefined || isCapitals(tokens[about.last] ?? EDGE);
    return isEntrance && last > first ? { about, first, last } : [];
  });
}

/** Each item of an aside says who someone is, or what they have with them. It has no part in the clause. */
export function placeInAside(phrase: Phrase, { about }: Aside, tokens: Token[]): void {
  if (phrase.role === 'owner') return;
  const isItem = tokens[phrase.first - 1]?.tag === 'mark' && phrase.type === 'noun';
  if (isItem && isBeing(phrase.head) && !phrase.plural) phrase.sameAs = about;
  else Object.assign(phrase, { role: 'oblique', preposition: 'with', subject: about });
}
