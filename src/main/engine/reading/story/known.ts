/** The names that the project already has: its characters', and its own props'. */
import type { Character } from '../../../../shared/document/character';
import type { Span } from '../../../../shared/document/reading';
import { isBeing, isInDictionary, singularOf } from '../parse/lexicon';
import type { Parse } from '../parse/parse';
import { isSeveral, type Phrase } from '../parse/phrases';
import { EDGE, isCapitalised, type Token } from '../parse/tokens';

export const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[.\s]+/g, ' ')
    .trim()
    .replace(/^(?:the|an?|my|his|her) /, '');

const MOST_WORDS = 6;

/** Every place where the tokens spell one of `names`, the longest first. */
function* occurrences<Value>(
  tokens: Token[],
  names: Map<string, Value>,
  openers: Set<string>,
): Generator<{ first: number; last: number; value: Value }> {
  for (let first = 0; first < tokens.length; first++) {
    if (!openers.has(tokens[first]?.word ?? '')) continue;
    for (let last = Math.min(tokens.length, first + MOST_WORDS) - 1; last >= first; last--) {
      const value = names.get(
        tokens
          .slice(first, last + 1)
          .map(({ word }) => word)
          .join(' '),
      );
      if (value === undefined) continue;
      yield { first, last, value };
      first = last;
    }
  }
}

export class KnownNames {
  private readonly characters = new Map<string, Character>();
  private readonly props = new Map<string, string>();
  private readonly openers: Set<string>;

  constructor(
    readonly cast: Character[],
    ownProps: string[],
  ) {
    // Later entries win: a name over an alias, and the author's word over the reader's.
    for (const edited of [false, true]) {
      const some = cast.filter((character) => character.edited === edited);
      for (const character of some)
        for (const alias of character.aliases) this.characters.set(plainName(alias), character);
      for (const character of some) this.characters.set(plainName(character.name), character);
    }
    for (const prop of ownProps) this.props.set(plainName(prop), prop).set(`${plainName(prop)}s`, prop);
    for (const name of ['i', 'he', 'she', ...this.props.keys()]) this.characters.delete(name);
    this.openers = new Set(
      [...this.characters.keys(), ...this.props.keys()].map((name) => name.split(' ')[0] ?? ''),
    );
  }

  named(name: string): Character | undefined {
    return this.characters.get(plainName(name));
  }

  /** The author's own prop that a phrase names. */
  propFor({ key, head, type, modifiers }: Phrase): string | undefined {
    if (this.props.size === 0) return undefined;
    return (
      this.props.get(`${modifiers.at(-1)} ${key}`) ??
      this.props.get(key) ??
      (type === 'noun' ? this.props.get(head) : undefined)
    );
  }

  isProp(phrase: Phrase): boolean {
    return this.propFor(phrase) !== undefined;
  }

  /**
   * The character that a phrase names. Nouns such as "the girl" are worked out afresh at each reading, unless the
   * author has made one a name or alias.
   */
  characterFor(phrase: Phrase): Character | undefined {
    if (this.characters.size === 0) return undefined;
    const words = plainName(phrase.text);
    const character =
      this.characters.get(`${phrase.modifiers.at(-1)} ${words}`) ?? this.characters.get(words);
    if (phrase.type === 'name') return character;
    const isAsNamed = character?.crowd === isSeveral(phrase) && phrase.determiner !== 'indefinite';
    return character?.edited &&
      (phrase.proper ||
        (isBeing(phrase.head) && isAsNamed) ||
        (isAsNamed && character.aliases.some((alias) => plainName(alias) === words)))
      ? character
      : undefined;
  }

  /** Known names that a parse took for something else, such as "mia" or "Grumpy Old Sock". */
  missedIn({ tokens, phrases }: Parse): Span[] {
    const missed: Span[] = [];
    if (this.openers.size === 0) return missed;
    const spanOf = (first: number, last: number): Span => ({
      start: tokens[first]?.start ?? 0,
      end: tokens[last]?.end ?? 0,
    });
    const within = (span: Span): Phrase | undefined =>
      phrases.find(({ start, end }) => start < span.end && span.end <= end);
    for (const { first, last } of occurrences(tokens, this.props, this.openers)) {
      const phrase = within(spanOf(first, last));
      if (!phrase ? last > first || tokens[first]?.tag !== 'verb' : !this.isProp(phrase))
        missed.push(spanOf(first, last));
    }
    for (const { first, last, value } of occurrences(tokens, this.characters, this.openers)) {
      const [token = EDGE, before = EDGE] = [tokens[first], tokens[first - 1]];
      const phrase = within(spanOf(first, last));
      if (phrase && (phrase.type === 'name' || isBeing(singularOf(tokens[last]?.word ?? '')))) continue;
      // "a rose" is not Rose, and "they will" is not Will.
      const isPlainWord = isInDictionary(token.word) && last === first;
      const isInPlace =
        token.tag === 'noun'
          ? !/^(?:determiner|possessive|owns|adjective|number|noun)$/.test(before.tag)
          : token.initial && /^(?:verb|auxiliary|and|noun)$/.test(tokens[last + 1]?.tag ?? '');
      const isCommon = !value.edited && isPlainWord && !isCapitalised(token) && phrase?.role !== 'subject';
      if (!isPlainWord || (isInPlace && !isCommon)) missed.push(spanOf(first, last));
    }
    return missed;
  }
}
