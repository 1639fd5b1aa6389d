/** Scores a candidate for the next sentence: for sense, grounding, relating and saying something new. */
import { isInDictionary } from '../reading/parse/lexicon';
import type { Cue, Subject } from './format';
import { isFitForChildren } from './guard';
import { headOf, isPlural } from './kinds';
import { overlap, stemsOf, withArticle, wordsOf } from './sentences';

export interface Situation {
  cue: Cue;
  /** The sentences that this part has so far. */
  part: readonly string[];
  /** Every other sentence of the story, and any that is being replaced. */
  said: readonly string[];
  earlier: readonly Subject[];
  /** The nouns of photos that the story has not reached, and those that the author has struck out. */
  unseen: ReadonlySet<string>;
  where: string;
}

export interface Candidate {
  sentence: string;
  /** The writer would end the part here. */
  isLast: boolean;
  /** The mean log-probability of its tokens. */
  fluency: number;
  /** For a sentence that is borrowed from an example: whether it follows on from the story's own. */
  followsOn?: boolean;
}

/** What a fault costs: more than any merit makes up for. */
export const FAULT = 5;
/** The model finds its own plain sentences likelier than an example's, though they less often make sense. */
const TRUST = { followingOn: 16, borrowed: 4 };
/** A text that is staler than this has been said already, of another photo. */
export const MOST_STALENESS = 0.55;
const PHRASE_WORDS = 4;

const count = (text: string, piece: string): number =>
  text.toLowerCase().split(new RegExp(`\\b${piece.toLowerCase().replace(/[^\p{L}\d ]/gu, '.')}\\b`)).length -
  1;
const names = (text: string, subject?: Subject): boolean =>
  subject !== undefined && count(text, subject.name) > 0;

/** Whether it may be shown at all. */
export function isUsable(sentence: string, { where }: Situation): boolean {
  return (
    /^["A-Z]/.test(sentence) &&
    !/[\n:(){}<>]/.test(sentence.replace(where, '')) &&
    isFitForChildren(sentence.replace(where, ''))
  );
}

function slipsIn(sentence: string, { cue, part, earlier, unseen, where }: Situation): boolean[] {
  const { subject } = cue;
  const subjects = [subject, ...earlier];
  const given = new Set(wordsOf([where, ...subjects.map(({ phrase }) => phrase)].join(' ')));
  const plain = sentence.replace(where, '');
  const soFar = [...part, sentence].join(' ');
  const withoutOwn = plain.replace(subject.phrase, '');
  return [
    wordsOf(plain).some((word) => !given.has(word) && !isInDictionary(word)),
    // A name that nobody gave.
    /[a-z,] (?!I\b)[A-Z]/.test(plain),
    /\b(\w+) \1\b/i.test(plain),
    [...plain.matchAll(/\ban? ([a-z]+)/g)].some(([phrase, word = '']) => phrase !== withArticle(word)),
    [...stemsOf(withoutOwn)].some((stem) => unseen.has(stem) && !given.has(stem)),
    count(soFar, subject.phrase) > 1,
    earlier.some(({ phrase }) => count(withoutOwn, phrase) > 0),
    count(sentence, subject.phrase) > 0 && names(withoutOwn, subject),
    subjects.some(({ name }) =>
      new RegExp(`^${name.replace(/[^\p{L}\d ]/gu, '.')} ${isPlural(name) ? 'was' : 'were'}\\b`, 'i').test(
        sentence,
      ),
    ),
    Boolean(where) && count(soFar, where) > 1,
  ];
}

/** The share of its runs of four words that the story has used, leaving aside the photos' own words. */
export function staleness(sentence: string, { cue, part, said, earlier }: Situation): number {
  const own = new Set([cue.subject, ...earlier].flatMap(({ phrase }) => wordsOf(phrase)));
  const runsOf = (text: string): string[] => {
    const words = wordsOf(text).filter((word) => !own.has(word) && !/^(?:an?|the)$/.test(word));
    const length = Math.min(PHRASE_WORDS, words.length);
    return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
  };
  const used = new Set([...said, ...part].flatMap(runsOf));
  const runs = runsOf(sentence);
  return runs.filter((run) => used.has(run)).length / (runs.length || 1);
}

/** A sentence that scores under `-FAULT` should be used only for want of a better. */
export function scoreOf({ sentence, isLast, fluency, followsOn }: Candidate, situation: Situation): number {
  const { cue, part, said, earlier, where } = situation;
  const soFar = [...part, sentence].join(' ');
  const isDue = part.length + 1 >= cue.sentences;
  const isRelating =
    stemsOf(sentence).has(headOf(cue.subject.name)) && earlier.some((other) => names(sentence, other));
  const isOpening = part.length === 0;
  const mustIntroduce = isDue || (isOpening && cue.beat !== 'Beginning');
  const ownFaults = (): boolean[] => [
    ...slipsIn(sentence, situation),
    mustIntroduce && count(soFar, cue.subject.phrase) === 0,
    isLast && !isDue,
    staleness(sentence, situation) > MOST_STALENESS,
    cue.beat === 'Beginning' && isOpening && Boolean(where) && !sentence.includes(where),
  ];
  const namesOneTwice = [cue.subject, ...earlier].some(({ name }) => count(sentence, name) > 1);
  const faults = [namesOneTwice, ...(followsOn === undefined ? ownFaults() : [])];
  const trust = followsOn === undefined || namesOneTwice ? 0 : followsOn ? TRUST.followingOn : TRUST.borrowed;
  return (
    trust +
    4 * fluency -
    FAULT * faults.filter(Boolean).length +
    1.5 * Number(isRelating) -
    Number(isDue !== isLast) -
    3 * staleness(sentence, situation) -
    4 * Math.max(0, ...[...said, ...part].map((other) => overlap(sentence, other)))
  );
}
