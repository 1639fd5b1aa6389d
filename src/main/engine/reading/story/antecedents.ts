/** The thing that "it" or "them" means, so that "Lily catches it" has the ball of the frame before. */
import type { Thing } from '../../../../shared/document/reading';
import { isBeing } from '../parse/lexicon';
import type { Phrase } from '../parse/phrases';
import { PERSONS } from '../words/grammar';
import { wordSet } from '../words/list';
import { isAnimateVerb } from '../words/verbs';

/** A thing is out of mind after this many sentences. */
const REACH = 2;
/** What being a sentence later is worth, beside the fits of `fitOf`. */
const RECENCY = 2.5;
/** "It was late" and "they made it" have no thing in them. */
const EMPTY = {
  subject: wordSet('be rain snow seem begin start get grow become take happen feel pour'),
  object: wordSet('do make mean believe know say think understand forget doubt worry'),
};
const DONE_TO_ANIMALS = wordSet('chase follow feed pat stroke pet ride scare frighten tickle call');

interface Candidate {
  phrase: Phrase;
  thing: Thing;
  isSeveral: boolean;
  isAnimal: boolean;
  at: number;
}

function isEmpty({ role, verbs }: Phrase): boolean {
  if (role === 'subject') return verbs.every((verb) => EMPTY.subject.has(verb));
  return role === 'object' ? EMPTY.object.has(verbs[0] ?? '') : role !== 'oblique';
}

/** Within a sentence: an animal if the verb wants one, then what was "it" already, then what was acted on. */
function fitOf(pronoun: Phrase, { phrase, isAnimal }: Candidate): number {
  const wantsAnimal = pronoun.verbs.some((verb) =>
    pronoun.role === 'subject' ? isAnimateVerb(verb) : DONE_TO_ANIMALS.has(verb),
  );
  if (wantsAnimal && isAnimal) return 4;
  if (phrase.type === 'pronoun') return 3;
  if (phrase.role === 'object') return 2;
  return phrase.role === 'subject' ? 1 : 0;
}

/** Is shown the narration's phrases in order, through the whole story. */
export class Antecedents {
  private candidates: Candidate[] = [];
  private now = 0;
  private sentence = -1;

  nextFrame(): void {
    this.sentence = -1;
  }

  /** Every phrase of the narration moves time on. */
  reach({ sentence }: Phrase): void {
    if (sentence === this.sentence) return;
    this.sentence = sentence;
    this.now++;
    this.candidates = this.candidates.filter(({ at }) => this.now - at <= REACH);
  }

  notice(phrase: Phrase, thing: Thing): void {
    const { plural: isSeveral, head } = phrase;
    this.candidates.push({ phrase, thing, isSeveral, isAnimal: isBeing(head), at: this.now });
  }

  /** For a pronoun that means no character: its thing, with the pronoun's span. */
  resolve(pronoun: Phrase): Thing | undefined {
    const person = PERSONS.get(pronoun.head);
    if ((person !== 'it' && person !== 'they') || isEmpty(pronoun)) return undefined;
    const score = (candidate: Candidate): number => RECENCY * candidate.at + fitOf(pronoun, candidate);
    const [meant] = this.candidates
      .filter(({ phrase, isSeveral }) => isSeveral === (person === 'they') && phrase !== pronoun.subject)
      .sort((a, b) => score(b) - score(a));
    if (!meant) return undefined;
    this.candidates.push({ ...meant, phrase: pronoun, at: this.now });
    return meant.thing.prop ? { ...meant.thing, start: pronoun.start, end: pronoun.end } : undefined;
  }
}
