/** Finds what part each noun phrase plays in its clause. */
import { INTERJECTIONS, SUBJECT_PRONOUNS, SUPPOSING } from '../words/grammar';
import { TIMES } from '../words/intangibles';
import { LINKING_VERBS } from '../words/verbs';
import { isNamelike, namesThing, renames, spellsOut } from './apposition';
import { findAsides, placeInAside, type Aside } from './asides';
import { isBeing, verbOf } from './lexicon';
import { wordsBetween, type Phrase } from './phrases';
import { EDGE, isVerbal, type Token } from './tokens';

const OBJECT_PRONOUN = /^(?:me|him|her|us|them)$|sel(?:f|ves)$/;
const VAGUE_SUBJECT = /^(?:nobody|someone|somebody|something|nothing|everything)$/;
const BE = /^(?:'s|'m|'re|am|is|are|was|were|been)$/;

/** Walks a sentence from left to right, keeping track of the clause that it is in. */
class Clauses {
  /** The clause's subject, or the phrase that will be once a verb comes. Null for "somebody" and the like. */
  private subject?: Phrase | null;
  private verb?: string;
  private previous?: Phrase;
  private isUnreal = false;

  constructor(
    private readonly tokens: Token[],
    private readonly asides: Aside[],
  ) {}

  word(index: number): void {
    const [token = EDGE, before = EDGE] = [this.tokens[index], this.tokens[index - 1]];
    if (SUPPOSING.has(token.word)) this.isUnreal = true;
    else if (/^(?:but|then|;)$/.test(token.word)) this.isUnreal = false;
    if (VAGUE_SUBJECT.test(token.word) && this.isVerbAt(index + 1)) this.open(null);
    // "When he came, there was Mama": the subject follows its verb.
    if (token.word === 'there' && BE.test(this.tokens[index + 1]?.word ?? '')) this.open(undefined);
    if (token.word === 'who' && this.previous) this.open(this.previous);
    const isPredicative =
      this.verb === 'be' && (/^(?:auxiliary|and)$/.test(before.tag) || /^(?:very|so)$/.test(before.word));
    if (token.tag === 'adjective' && isPredicative) this.subject?.attributes.push(token.word);
    if (!isVerbal(token)) return;
    this.verb = BE.test(token.word) ? 'be' : (verbOf(token.word) ?? token.word);
    for (let subject = this.subject; subject; subject = subject.joinedTo) {
      if (subject.role === 'loose') Object.assign(subject, { role: 'subject', verbs: [] });
      if (before.word !== 'to') subject.verbs.push(this.verb);
    }
  }

  phrase(phrase: Phrase): void {
    const { tokens, previous, verb } = this;
    const isEmphatic = phrase.head.endsWith('self') && previous?.last === phrase.first - 1;
    phrase.subject = isEmphatic ? previous : (this.subject ?? undefined);
    phrase.unreal = this.isUnreal;
    if (verb) phrase.verbs = [verb];
    if (phrase.role === 'owner') {
      // "at the grocer's" is a shop.
      const standsAlone = !/^(?:noun|name|adjective|number|verb)$/.test(tokens[phrase.last + 2]?.tag ?? '');
      phrase.figurative = standsAlone && phrase.determiner === 'definite';
      return;
    }
    if (previous && renames(tokens, previous, phrase)) {
      phrase.sameAs = previous;
      phrase.role = previous.role === 'loose' ? 'subject' : previous.role;
      if (isNamelike(phrase) && previous.type === 'noun') previous.namedBy = phrase;
    } else if (this.isVocative(phrase)) {
      phrase.role = 'vocative';
      phrase.verbs = tokens.filter(isVerbal).map(({ word }) => word);
    } else {
      if (previous && spellsOut(tokens, previous, phrase)) {
        previous.figurative = true;
        phrase.oneOf = previous.head;
      }
      this.place(phrase);
      // "Everyone else" is nobody in particular.
      if (this.after(phrase).word === 'else') phrase.figurative = true;
      if (phrase.type === 'name') phrase.oneOf ??= phrase.joinedTo?.oneOf;
      if (previous && namesThing(tokens, previous, phrase)) phrase.figurative = true;
    }
    this.previous = phrase;
  }

  private before(phrase: Phrase): Token {
    return this.tokens[phrase.first - 1] ?? EDGE;
  }

  private after(phrase: Phrase): Token {
    return this.tokens[phrase.last + 1] ?? EDGE;
  }

  /** Whether a finite verb comes at `index`, after any adverbs. */
  private isVerbAt(index: number): boolean {
    const aside = this.asides.find(({ first }) => first === index);
    if (aside) index = aside.last + 1;
    while (this.tokens[index]?.tag === 'adverb') index++;
    const token = this.tokens[index] ?? EDGE;
    return isVerbal(token) && !token.word.endsWith('ing');
  }

  private isVocative(phrase: Phrase): boolean {
    if (phrase.quote === undefined || phrase.type === 'pronoun' || phrase.determiner) return false;
    const { word, tag } = this.before(phrase);
    // "Scorpio, Sparrow, Viper" is a list.
    const isNameAt = (index: number): boolean => this.tokens[index]?.tag === 'name';
    const isListed =
      isNameAt(phrase.first - 2) &&
      (isNameAt(phrase.last + 2) || this.tokens[(this.previous?.first ?? 0) - 1]?.word === ',');
    if (word === ',' && isListed) return false;
    const isGreeted = INTERJECTIONS.has(word) || TIMES.has(word) || word === 'you';
    return this.after(phrase).tag === 'mark' && (tag === 'mark' || isGreeted);
  }

  /** The phrase that "and" or a list's comma joins this one to. */
  private partnerOf(phrase: Phrase, startsClause: boolean): Phrase | undefined {
    const { previous } = this;
    if (!previous) return undefined;
    const link = wordsBetween(this.tokens, previous, phrase);
    const awaitsVerb = previous.role === 'loose';
    const isListed = link === ',' && awaitsVerb && /^(?:and|,)$/.test(this.after(phrase).word);
    const isJoined = isListed || ((link === 'and' || link === ', and') && (awaitsVerb || !startsClause));
    return isJoined ? (previous.sameAs ?? previous) : undefined;
  }

  private place(phrase: Phrase): void {
    const { subject, verb } = this;
    const before = this.before(phrase);
    const hasVerb = this.isVerbAt(phrase.last + 1) && !OBJECT_PRONOUN.test(phrase.head);
    const startsClause = hasVerb || SUBJECT_PRONOUNS.has(phrase.head);
    const partner = this.partnerOf(phrase, startsClause);
    phrase.figurative = /^(?:as|than|not)$/.test(before.word) || (before.word === 'like' && verb !== 'like');
    if (partner) {
      Object.assign(phrase, { joinedTo: partner, role: partner.role, preposition: partner.preposition });
      phrase.hasPartner = partner.hasPartner = phrase.type !== 'noun' || isBeing(phrase.head);
      if (partner.role === 'loose') this.lead(phrase);
    } else if (before.tag === 'preposition' && !(hasVerb && /^(?:as|after|before|like)$/.test(before.word))) {
      Object.assign(phrase, { role: 'oblique', preposition: before.word });
    } else if (verb && !startsClause && before.tag !== 'opener') this.follow(phrase, verb);
    else if (verb || !subject || hasVerb || TIMES.has(subject.head)) this.lead(phrase);
    const isGoverned = phrase.role === 'object' || phrase.role === 'oblique';
    if (isGoverned && (isNamelike(phrase) || /^(?:me|him|her)$/.test(phrase.head)))
      subject?.others.push(phrase);
  }

  /** Places a phrase that comes straight after the verb. */
  private follow(phrase: Phrase, verb: string): void {
    const { subject } = this;
    if (subject === undefined && phrase.quote === undefined && !OBJECT_PRONOUN.test(phrase.head)) {
      // The verb came first: "said Mia", "there was a king".
      phrase.role = 'subject';
      this.subject = phrase;
    } else if (
      subject &&
      LINKING_VERBS.has(verb) &&
      subject.head !== 'it' &&
      phrase.type !== 'pronoun' &&
      !/^(?:and|mark)$/.test(this.before(phrase).tag)
    ) {
      phrase.role = 'predicate';
      // In "asked him to be captain", it is not the subject who is.
      if (this.tokens[phrase.first - 2]?.word === 'to') phrase.figurative = true;
      else if (!subject.plural || phrase.plural)
        phrase.sameAs = subject.head === 'name' ? subject.owner : subject;
    } else phrase.role = 'object';
  }

  private lead(phrase: Phrase): void {
    const { tag, word } = this.before(phrase);
    const subordinate = /^(?:noun|opener|preposition)$/.test(tag) && !/^(?:so|but|then)$/.test(word);
    Object.assign(phrase, { subject: undefined, verbs: [], figurative: false, subordinate });
    // "Ben and his friends"
    if (phrase.owner?.type === 'pronoun' && phrase.joinedTo) phrase.owner.subject = phrase.joinedTo;
    this.open(phrase);
  }

  private open(subject: Phrase | null | undefined): void {
    this.subject = subject;
    this.verb = undefined;
  }
}

export function assignRoles(tokens: Token[], phrases: Phrase[]): void {
  const asides = findAsides(tokens, phrases);
  const clauses = new Clauses(tokens, asides);
  const ending = new Map(phrases.map((phrase) => [phrase.last, phrase]));
  for (const [index, { tag, word }] of tokens.entries()) {
    const phrase = ending.get(index);
    const aside = asides.find(({ first, last }) => first < index && index < last);
    if (!aside) {
      if (phrase) clauses.phrase(phrase);
      else clauses.word(index);
    } else if (phrase) placeInAside(phrase, aside, tokens);
    else if (tag === 'adjective' && tokens[index + 1]?.tag === 'mark') aside.about.attributes.push(word);
  }
}
