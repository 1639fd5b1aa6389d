/** Scores a candidate for the next sentence: for sense, grounding, relating and saying something new. */
import type { Cue, Subject } from './format';
import { isFitForChildren } from './guard';
import { isPlural } from './kinds';
import { mean } from './metrics';
import { overlap, stemsOf, withArticle, wordsOf } from './sentences';

export interface Situation {
  cue: Cue;
  /** The sentences that this passage has so far. */
  passage: readonly string[];
  /** Every other sentence of the story, and any that is being replaced. */
  said: readonly string[];
  /** Of the whole chapter. */
  subjects: readonly Subject[];
  /** Nouns that the author has struck out, or that belong to another telling of this plot. */
  unwanted: ReadonlySet<string>;
}

export interface Candidate {
  sentence: string;
  logProbability: number;
}

/** What a fault costs: more than any merit makes up for. */
export const FAULT = 8;
/** In nats. */
const WORTH = { relating: 0.3, staleness: 4, nearest: 2, usualOverlap: 16 };
/** A sentence that suits its plot is about this likely, and one that is likelier is no better. Strays are far less so. */
const LIKELY_ENOUGH = -2;
/** A text that is staler than this has been said already, of another photo. */
const MOST_STALENESS = 0.55;
const PHRASE_WORDS = 3;

const patternOf = (piece: string): string => piece.replace(/[^\p{L}\d ]/gu, '.');
const count = (text: string, piece: string): number =>
  text.match(new RegExp(String.raw`(?<!\p{L})${patternOf(piece)}(?!\p{L})`, 'giu'))?.length ?? 0;

/** The sentence with a mark in place of whatever the cue gave it, which leaves the writer's own words. */
function ownWords(sentence: string, { cue, subjects }: Situation): string {
  const given = [
    cue.where ?? '',
    ...subjects.map(({ phrase }) => phrase),
    ...subjects.map(({ name }) => name),
  ];
  return given
    .filter(Boolean)
    .reduce(
      (text, piece) => text.replace(new RegExp(String.raw`${patternOf(piece)}(?!\p{L})`, 'giu'), '§'),
      sentence,
    );
}

/** Whether it may be shown at all. */
export function isUsable(sentence: string, situation: Situation): boolean {
  const own = ownWords(sentence, situation);
  return /^["\p{Lu}]/u.test(sentence) && !/[\n:(){}<>]/.test(own) && isFitForChildren(own);
}

function slipsIn(sentence: string, situation: Situation): boolean[] {
  const own = ownWords(sentence, situation);
  return [
    /\p{Ll}\p{Lu}/u.test(own),
    /\b(\w+) \1\b/i.test(own) || /§ §|\b(?:an?|the|our) §/i.test(own),
    [...own.matchAll(/\ban? ([a-z]+)/g)].some(([phrase, word = '']) => phrase !== withArticle(word)),
    [...stemsOf(own)].some((stem) => situation.unwanted.has(stem)),
    situation.subjects.some(({ name }) =>
      new RegExp(String.raw`^${patternOf(name)} ${isPlural(name) ? 'was' : 'were'}\b`, 'i').test(sentence),
    ),
  ];
}

/** A passage opens with all that its cue gives, but an ending may keep the recall for its last sentence. */
function straysFromCue(sentence: string, { cue, passage, subjects }: Situation): boolean[] {
  const { subject, after, recall, where, beat } = cue;
  const due = passage.length === 0 ? [subject.phrase, after?.name, where] : [];
  if (passage.length === Number(beat === 'End')) due.push(recall?.name);
  const cued = [subject, after, recall].map((each) => each?.name);
  const withoutPhrase = sentence.replace(subject.phrase, '');
  return [
    ...due.map((piece) => (piece ? count(sentence, piece) !== 1 : false)),
    passage.length > 0 && subject.phrase !== subject.name && count(sentence, subject.phrase) > 0,
    subjects.some(({ name }) => count(withoutPhrase, name) > Number(cued.includes(name))),
    withoutPhrase !== sentence && count(withoutPhrase, subject.name) > Number(after?.name === subject.name),
  ];
}

/**
 * The cues that the writer mistakes a middle for: it reaches for the turn early, or talks to a kitchen as it would to a
 * dog. A sentence that is clearly likelier under one of these is at fault.
 */
export function mistakenCues({ cue, passage }: Situation): Cue[] {
  if (cue.beat !== 'Middle' || passage.length > 0) return [];
  const asTurn: Cue = { beat: 'Turn', subject: cue.subject, after: cue.after ?? cue.recall };
  const isAlive = /^(?:animal|bird|person)$/.test(cue.subject.kind);
  return isAlive ? [asTurn] : [asTurn, { ...cue, subject: { ...cue.subject, kind: 'animal' } }];
}

/** The share of its runs of three words that the story has used, leaving aside the photos' own words. */
function staleness(sentence: string, situation: Situation): number {
  const runsOf = (text: string): string[] => {
    const words = wordsOf(ownWords(text, situation)).filter(
      (word) => !/^(?:an?|the|in|on|at|by|near|beside|outside)$/.test(word),
    );
    const length = Math.min(PHRASE_WORDS, words.length);
    return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
  };
  const used = new Set([...situation.said, ...situation.passage].flatMap(runsOf));
  return mean(runsOf(sentence).map((run) => Number(used.has(run))));
}

/** A sentence that scores under `-FAULT` should be used only for want of a better. */
export function scoreOf({ sentence, logProbability }: Candidate, situation: Situation): number {
  const stale = staleness(sentence, situation);
  const faults = [
    ...slipsIn(sentence, situation),
    ...straysFromCue(sentence, situation),
    stale > MOST_STALENESS,
  ];
  const named = situation.subjects.filter(
    ({ name, phrase }) => count(sentence, name) + count(sentence, phrase) > 0,
  );
  const overlaps = [...situation.said, ...situation.passage].map((other) => overlap(sentence, other));
  return (
    Math.min(logProbability - LIKELY_ENOUGH, 0) +
    WORTH.relating * Number(named.length > 1) -
    WORTH.staleness * stale -
    WORTH.nearest * Math.max(0, ...overlaps) -
    WORTH.usualOverlap * mean(overlaps) -
    FAULT * faults.filter(Boolean).length
  );
}
