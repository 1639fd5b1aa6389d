/** The names that the project already has: its characters', and its own props'. */
import type { Character } from '../../../../shared/document/character';
import type { Span } from '../../../../shared/document/reading';
import { isBeing, isInDictionary, singularOf } from '../parse/lexicon';
import type { Parse } from '../parse/parse';
import { isIntroduced, isSeveral, MOST_WORDS, type Phrase } from '../parse/phrases';
import { EDGE, isCapitalised, tokenAndNeighbours, type Token } from '../parse/tokens';
import { PERSONS } from '../words/grammar';
import { COLLECTIVES } from '../words/people';

export const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[.\s]+/g, ' ')
    .trim()
    .replace(/^(?:the|an?|my|his|her) /, '');

/** Names by their first word, so that a frame is searched for all of them at once. */
class Index<Value> {
  readonly values = new Map<string, Value>();
  private readonly openers = new Set<string>();

  add(name: string, value: Value): void {
    this.values.set(name, value);
    this.openers.add(name.split(' ')[0] ?? '');
  }

  /** What a phrase names, with or without its last adjective. */
  find({ modifiers }: Phrase, words: string): Value | undefined {
    const described = modifiers.length > 0 ? this.values.get(`${modifiers.at(-1)} ${words}`) : undefined;
    return described ?? this.values.get(words);
  }

  /** Every run of tokens that spells a name, the longest where several begin together. */
  runsIn(tokens: Token[]): { first: number; last: number; value: Value }[] {
    const runs = [];
    for (let first = 0; first < tokens.length; first++) {
      let words = tokens[first]?.word ?? '';
      if (!this.openers.has(words)) continue;
      let run;
      for (let last = first; last < first + MOST_WORDS && last < tokens.length; last++) {
        const value = this.values.get(words);
        if (value !== undefined) run = { first, last, value };
        words += ` ${tokens[last + 1]?.word}`;
      }
      if (run) runs.push(run);
      first = run?.last ?? first;
    }
    return runs;
  }
}

/** Whether an ordinary word stands where a name could: "rose picks a rose" has one name. */
function standsAsName(tokens: Token[], index: number): boolean {
  const [before, token, after] = tokenAndNeighbours(tokens, index);
  if (token.tag === 'noun') return !/^(?:determiner|possessive|owns|adjective|number|noun)$/.test(before.tag);
  return token.initial && /^(?:verb|auxiliary|and|noun)$/.test(after.tag);
}

export class KnownNames {
  private readonly characters = new Index<Character>();
  private readonly props = new Index<string>();
  private readonly hasEdited: boolean;

  constructor(
    readonly cast: Character[],
    ownProps: string[],
  ) {
    this.hasEdited = cast.some(({ edited }) => edited);
    for (const prop of ownProps)
      for (const ending of ['', 's']) this.props.add(plainName(prop) + ending, prop);
    const add = (name: string, character: Character): void => {
      if (!PERSONS.has(name) && !this.props.values.has(name)) this.characters.add(name, character);
    };
    // Later entries win: a name over an alias, and the author's word over the reader's.
    for (const edited of [false, true]) {
      const some = cast.filter((character) => character.edited === edited);
      for (const character of some) for (const alias of character.aliases) add(plainName(alias), character);
      for (const character of some) add(plainName(character.name), character);
    }
  }

  named(name: string): Character | undefined {
    return this.characters.values.get(plainName(name));
  }

  /** The author's own prop that a phrase names. */
  propFor(phrase: Phrase): string | undefined {
    const { props } = this;
    if (props.values.size === 0) return undefined;
    return (
      props.find(phrase, phrase.key) ?? (phrase.type === 'noun' ? props.values.get(phrase.head) : undefined)
    );
  }

  /**
   * The character that a phrase names. Nouns such as "the girl" are worked out afresh at each reading, unless the
   * author has made one a name or alias.
   */
  characterFor(phrase: Phrase): Character | undefined {
    if (phrase.type === 'name') return this.characters.find(phrase, phrase.key);
    if (!this.hasEdited) return undefined;
    const words = plainName(phrase.text);
    const character = this.characters.find(phrase, words);
    if (!character?.edited) return undefined;
    if (phrase.proper) return character;
    const isAlias = character.aliases.some((alias) => plainName(alias) === words);
    const isAsNamed = character.crowd === isSeveral(phrase) && !isIntroduced(phrase);
    return isAsNamed && (isAlias || isBeing(phrase.head)) ? character : undefined;
  }

  /** Known names that a parse took for something else, such as "mia" or "grumpy old sock". */
  missedIn({ tokens, phrases }: Parse): Span[] {
    const missed: Span[] = [];
    const check = (
      first: number,
      last: number,
      isMissed: (token: Token, phrase?: Phrase) => boolean,
    ): void => {
      const [opening = EDGE, closing = EDGE] = [tokens[first], tokens[last]];
      const phrase = phrases.find(({ start, end }) => start < closing.end && closing.end <= end);
      if (isMissed(opening, phrase)) missed.push({ start: opening.start, end: closing.end });
    };
    for (const { first, last } of this.props.runsIn(tokens)) {
      check(first, last, ({ tag }, phrase) =>
        phrase ? !this.propFor(phrase) : last > first || tag !== 'verb',
      );
    }
    for (const { first, last, value } of this.characters.runsIn(tokens)) {
      const noun = singularOf(tokens[last]?.word ?? '');
      if (tokens[last]?.tag === 'name' || isBeing(noun) || COLLECTIVES.has(noun)) continue;
      check(first, last, (token, phrase) => {
        if (!value.edited && (phrase?.determiner ?? phrase?.owner)) return false;
        if (last > first || !isInDictionary(token.word)) return true;
        return (
          standsAsName(tokens, first) && (value.edited || isCapitalised(token) || phrase?.role === 'subject')
        );
      });
    }
    return missed;
  }
}
