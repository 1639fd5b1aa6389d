/** Finds what part each noun phrase plays in its clause. */
import { INTERJECTIONS, SUBJECT_PRONOUNS } from '../words/grammar';
import { TIMES } from '../words/intangibles';
import { LINKING_VERBS, NAMING_VERBS } from '../words/verbs';
import { isBeing, verbOf } from './lexicon';
import type { Phrase } from './phrases';
import { EDGE, isVerbal, type Token } from './tokens';

const OBJECT_PRONOUN = /^(?:me|him|her|us|them)$|sel(?:f|ves)$/;
const GIVING = /^(?:give|show|hand|bring|tell|offer|buy|send|pass|sell|feed)$/;
const NAMING =
  /^(?:, )?(?:(?:who|that|which) )?(?:(?:is|was|'s|am|'m) )?(?:called|named|known as)$|^whose name (?:is|was)$/;

const wordsBetween = (tokens: Token[], left: Phrase, right: Phrase): string =>
  tokens
    .slice(left.last + 1, right.first)
    .map(({ word }) => word)
    .join(' ');

const isDescription = (phrase: Phrase): boolean =>
  phrase.type === 'noun' &&
  isBeing(phrase.head) &&
  !phrase.plural &&
  Boolean(phrase.determiner ?? phrase.owner);
const isNamelike = (phrase: Phrase): boolean => (phrase.type === 'name' || phrase.proper) && !phrase.owner;

/** Whether `phrase` says again who `previous` is. */
function renames(tokens: Token[], previous: Phrase, phrase: Phrase): boolean {
  const between = wordsBetween(tokens, previous, phrase);
  const [after = EDGE, afterThat = EDGE, third = EDGE] = tokens.slice(phrase.last + 1, phrase.last + 4);
  const verb = previous.verbs[0] ?? '';
  if (isNamelike(phrase) && NAMING.test(between)) {
    return (
      /named|is|was|'|am/.test(between) || previous.role !== 'loose' || previous.determiner === 'indefinite'
    );
  }
  if (between === '' && isNamelike(phrase) && NAMING_VERBS.has(verb) && previous.role === 'object')
    return true;
  const isPair =
    (isDescription(previous) && isNamelike(phrase)) ||
    (isNamelike(previous) && isDescription(phrase)) ||
    (previous.role === 'loose' &&
      isDescription(previous) &&
      isDescription(phrase) &&
      phrase.determiner === 'indefinite' &&
      previous.determiner !== 'indefinite');
  if (!isPair || previous.role === 'owner') return false;
  if (between === '') {
    const isSecondObject = previous.role === 'object' && GIVING.test(verb);
    return (
      isDescription(previous) ||
      (phrase.determiner === 'definite' && !isSecondObject && phrase.role !== 'owner')
    );
  }
  const isInList =
    afterThat.tag === 'and' &&
    /^(?:name|possessive|determiner)$/.test(third.tag) &&
    previous.role === 'loose';
  const isClosed =
    after.tag === 'mark' || (after.tag === 'preposition' && isNamelike(previous)) || /^\d/.test(after.word);
  return (
    /^(?:,|\(|—|–|(?:, \d+ ,|\( \S+ \) ,))$/.test(between) &&
    isClosed &&
    !isInList &&
    previous.role !== 'vocative'
  );
}

function isVocative(tokens: Token[], phrase: Phrase): boolean {
  const [before = EDGE, after = EDGE] = [tokens[phrase.first - 1], tokens[phrase.last + 1]];
  if (phrase.quote === undefined || phrase.type === 'pronoun' || phrase.determiner) return false;
  const isGreeted = INTERJECTIONS.has(before.word) || TIMES.has(before.word) || before.word === 'you';
  return after.tag === 'mark' && (before.tag === 'mark' || isGreeted);
}

function nextWord(tokens: Token[], index: number): Token {
  while (tokens[index]?.tag === 'adverb') index++;
  return tokens[index] ?? EDGE;
}

const isFinite = (token: Token): boolean => isVerbal(token) && !token.word.endsWith('ing');

function baseOf({ word }: Token): string {
  return /^(?:'s|'m|'re|am|is|are|was|were|been)$/.test(word) ? 'be' : (verbOf(word) ?? word);
}

/** Walks a sentence from left to right, keeping track of the clause that it is in. */
class Clauses {
  /** The clause's subject, or the phrase that will be once a verb comes. */
  private subject?: Phrase;
  private verb?: string;
  private previous?: Phrase;
  /** Also true where the subject is no phrase, such as "somebody". */
  private hasSubject = false;

  constructor(private readonly tokens: Token[]) {}

  word(token: Token, index: number): void {
    const before = this.tokens[index - 1] ?? EDGE;
    if (
      /^(?:nobody|someone|somebody|something|nothing|everything)$/.test(token.word) &&
      isFinite(nextWord(this.tokens, index + 1))
    ) {
      [this.subject, this.verb, this.hasSubject] = [undefined, undefined, true];
    }
    if (token.word === 'who' && this.previous) [this.subject, this.verb] = [this.previous, undefined];
    if (
      token.tag === 'adjective' &&
      this.verb === 'be' &&
      /^(?:auxiliary|and)$|^(?:very|so)$/.test(/^(?:very|so)$/.test(before.word) ? before.word : before.tag)
    ) {
      this.subject?.modifiers.push(`is ${token.word}`);
    }
    if (!isVerbal(token)) return;
    this.verb = baseOf(token);
    for (let subject = this.subject; subject; subject = subject.joinedTo) {
      if (subject.role === 'loose') Object.assign(subject, { role: 'subject', verbs: [] });
      if (before.word !== 'to') subject.verbs.push(this.verb);
    }
  }

  phrase(phrase: Phrase): void {
    phrase.subject = this.subject;
    if (this.verb) phrase.verbs = [this.verb];
    if (phrase.role === 'owner') return;
    const { tokens, previous } = this;
    const before = tokens[phrase.first - 1] ?? EDGE;
    if (/sel(?:f|ves)$/.test(phrase.head) && previous?.last === phrase.first - 1) phrase.subject = previous;
    phrase.figurative =
      /^(?:as|than|not)$/.test(before.word) || (before.word === 'like' && this.verb !== 'like');
    if (previous && renames(tokens, previous, phrase)) {
      Object.assign(phrase, {
        sameAs: previous,
        role: previous.role === 'loose' ? 'subject' : previous.role,
        figurative: false,
      });
      if (isNamelike(phrase) && previous.type === 'noun') previous.namedBy = phrase;
    } else if (isVocative(tokens, phrase))
      Object.assign(phrase, { role: 'vocative', addressing: tokens.some(isVerbal) });
    else this.place(phrase, before);
    if (isNamelike(phrase) && !phrase.sameAs && /^ob/.test(phrase.role)) phrase.subject?.objects.push(phrase);
    this.previous = phrase;
  }

  private place(phrase: Phrase, before: Token): void {
    const { tokens, previous, subject, verb } = this;
    const leads = isFinite(nextWord(tokens, phrase.last + 1)) && !OBJECT_PRONOUN.test(phrase.head);
    const link = previous && wordsBetween(tokens, previous, phrase);
    const isListed =
      link === ',' && previous?.role === 'loose' && /^(?:and|,)$/.test(tokens[phrase.last + 1]?.word ?? '');
    // "The twins, Zach and Zoe": the names say it all.
    if (
      previous?.plural &&
      phrase.type === 'name' &&
      /^[,:]?$/.test(link ?? '') &&
      tokens[phrase.last + 1]?.tag !== 'verb' &&
      tokens.slice(phrase.last + 1, phrase.last + 4).some(({ tag }) => tag === 'and')
    )
      previous.figurative = true;
    const isJoined = link === 'and' || link === ', and' || isListed;
    const isPrepositional =
      before.tag === 'preposition' && !(leads && /^(?:as|after|before|like)$/.test(before.word));
    if (
      previous &&
      isJoined &&
      (previous.role === 'loose' || !(leads || SUBJECT_PRONOUNS.has(phrase.head)))
    ) {
      const partner = previous.sameAs ?? previous;
      Object.assign(phrase, { joinedTo: partner, role: partner.role, preposition: partner.preposition });
      if (partner.role === 'loose') this.lead(phrase);
    } else if (isPrepositional) Object.assign(phrase, { role: 'oblique', preposition: before.word });
    else if (!verb || leads || SUBJECT_PRONOUNS.has(phrase.head) || before.tag === 'opener') {
      if (verb || !subject || leads || TIMES.has(subject.head)) this.lead(phrase);
    } else if (
      !subject &&
      !this.hasSubject &&
      phrase.quote === undefined &&
      !OBJECT_PRONOUN.test(phrase.head)
    ) {
      // The verb came first: "said Mia", "there was a king".
      Object.assign(phrase, { role: 'subject' });
      this.subject = phrase;
    } else if (subject && LINKING_VERBS.has(verb) && subject.head !== 'it' && phrase.type !== 'pronoun') {
      // In "asked him to be captain", it is not the subject who is.
      const isOrdered = tokens[phrase.first - 2]?.word === 'to';
      const sameAs = isOrdered ? undefined : subject.head === 'name' ? subject.owner : subject;
      phrase.figurative ||= isOrdered;
      Object.assign(phrase, { role: 'predicate', sameAs });
    } else phrase.role = 'object';
  }

  private lead(phrase: Phrase): void {
    const before = this.tokens[phrase.first - 1] ?? EDGE;
    const subordinate =
      before.tag === 'noun' ||
      (/^(?:opener|preposition)$/.test(before.tag) && !/^(?:so|but|then)$/.test(before.word));
    Object.assign(phrase, { subject: undefined, verbs: [], figurative: false, subordinate });
    if (phrase.owner?.type === 'pronoun' && phrase.joinedTo) phrase.owner.subject = phrase.joinedTo;
    [this.subject, this.verb] = [phrase, undefined];
  }
}

export function assignRoles(tokens: Token[], phrases: Phrase[]): void {
  const clauses = new Clauses(tokens);
  const ending = new Map(phrases.map((phrase) => [phrase.last, phrase]));
  for (const [index, token] of tokens.entries()) {
    const phrase = ending.get(index);
    if (phrase) clauses.phrase(phrase);
    else clauses.word(token, index);
  }
}
