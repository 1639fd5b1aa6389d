/** What the words around a quotation say of who speaks it. */
import type { Quote } from '../../../../shared/document/reading';
import type { Quotation } from '../../../../shared/story/quotations';
import { PLAIN_SPEECH_VERBS, REACTIONS, SPEECH_VERBS } from '../words/verbs';
import { isNamelike } from './apposition';
import { isOffstage, mannerOf } from './manner';
import type { Phrase } from './phrases';
import type { Token } from './tokens';

export interface Sentence {
  tokens: Token[];
  phrases: Phrase[];
}

export interface Speech extends Omit<Quote, 'speaker'> {
  /** Its place among the frame's. */
  index: number;
  /** Who is said to speak it, and to whom. */
  tag?: Phrase;
  listener?: Phrase;
  /** It goes on from the quotation before, with only a tag between. */
  resumes: boolean;
  /** It opens a line of its own, or answers a question, straight after another: the turn has passed. */
  replies: boolean;
  asks: boolean;
  /** The phrases of the sentences on either side, which may show the speaker doing something. */
  before: Phrase[];
  after: Phrase[];
  /** The frame's narration on either side, as far as may matter. */
  earlier: Phrase[];
  later: Phrase[];
  within: Phrase[];
}

/** The words that say who speaks a quotation. */
interface Tag {
  speaker: Phrase;
  sentence: Sentence;
  words: string[];
}

/** How many words beside a quotation may tell its manner. */
const TAG_WORDS = 7;
/** How many sentences on either side of a quotation may show its speaker. */
const REACH = 8;
/** How an answer opens. After a question, other words are more often the asker going on. */
const ANSWER =
  /^(?:(?:oh,? )?(?:yes|yeah|yep|no|nope|sure|ok|okay|maybe|nothing|nobody|never|certainly)[,.!]|of course|not (?:yet|really|me)|I (?:don.t know|(?:did|do|am|have|will|can)(?:n.t| not)?[,.!]))/i;

const isSpeechVerb = (verb = ''): boolean => SPEECH_VERBS.has(verb);
const subjectsOf = ({ phrases }: Sentence): Phrase[] =>
  phrases.filter(({ role, sameAs }) => role === 'subject' && !sameAs);
const isFinished = ({ tokens }: Sentence): boolean => /^[.!?…\n]/.test(tokens.at(-1)?.text ?? '');
const wordsOf = ({ tokens }: Sentence): string[] => tokens.map(({ word }) => word);
const isListener = ({ role, preposition, verbs }: Phrase): boolean =>
  (role === 'object' || preposition === 'to' || preposition === 'at') && isSpeechVerb(verbs[0]);

/** `"Run!" said Mia.` A sentence that opens with a capital may instead be the next thing that happens. */
function tagAfter(quoted: string, sentence: Sentence, introducesNext: boolean): Tag | undefined {
  const [subject] = subjectsOf(sentence);
  if (!subject) return undefined;
  const words = wordsOf(sentence);
  const [verb = ''] = subject.verbs;
  const runsOn = quoted.endsWith(',') || /^[\p{Ll},—–]/u.test(sentence.tokens[0]?.text ?? '');
  const isSaying =
    PLAIN_SPEECH_VERBS.has(verb) || (isSpeechVerb(verb) && !REACTIONS.has(verb) && !quoted.endsWith('.'));
  if (!runsOn && (!isSaying || introducesNext || words.includes('that'))) return undefined;
  const speaker = subject.head === 'voice' ? (subject.owner ?? subject) : subject;
  return { speaker, sentence, words: words.slice(0, TAG_WORDS) };
}

/** `Mia turned to Theo and said, "Run!"` or `MIA (shouting): Run!` */
function tagBefore({ cue }: Quotation, sentence: Sentence): Tag | undefined {
  if (isFinished(sentence)) return undefined;
  const subjects = subjectsOf(sentence);
  const speaker = cue
    ? sentence.phrases.find(({ end }) => end === cue.end)
    : (subjects.findLast(({ verbs }) => verbs.some(isSpeechVerb)) ?? subjects[0]);
  const words = cue
    ? (cue.parenthetical.toLowerCase().match(/\p{L}+/gu) ?? [])
    : wordsOf(sentence).slice(-TAG_WORDS);
  return speaker && { speaker, sentence, words };
}

export function attribute(text: string, quotations: Quotation[], sentences: Sentence[]): Speech[] {
  const inside = quotations.map((): number[] => []);
  for (const [index, { tokens }] of sentences.entries()) inside[tokens[0]?.quote ?? -1]?.push(index);
  const narration = (index: number): Sentence | undefined =>
    sentences[index]?.tokens[0]?.quote === undefined ? sentences[index] : undefined;
  const narrated = (from: number, to: number): Phrase[] =>
    sentences
      .slice(Math.max(0, from), to)
      .flatMap(({ phrases }) => phrases.filter(({ quote }) => quote === undefined));
  const speeches: Speech[] = [];
  let lastTag: Tag | undefined;
  for (const [index, quotation] of quotations.entries()) {
    const { start, end, outer, cue } = quotation;
    const quoted = text.slice(start, end);
    const own = inside[index] ?? [];
    const [first = NaN, last = NaN] = [own[0], own.at(-1)];
    const [before, after] = [narration(first - 1), cue ? undefined : narration(last + 1)];
    const opensLine = /\n\s*$/.test(text.slice(Math.max(0, outer.start - 3), outer.start));
    const endsLine = /^\s*\n/.test(text.slice(outer.end, outer.end + 3));
    const followsTag = before !== undefined && before === lastTag?.sentence;
    const followsQuestion = followsTag && text[(speeches.at(-1)?.end ?? 0) - 1] === '?';
    const isReply = opensLine || (followsQuestion && ANSWER.test(quoted));
    const resumes = followsTag && !(isReply && isFinished(before));
    const introducesNext = after !== undefined && !isFinished(after) && last + 2 < sentences.length;

    const following = after && tagAfter(quoted, after, introducesNext);
    const leading = before && !followsTag ? tagBefore(quotation, before) : undefined;
    const tag = leading?.speaker.verbs.some(isSpeechVerb) ? leading : (following ?? leading);
    // A question's answer, with a tag of its own, is somebody else's.
    if (followsQuestion && lastTag) tag?.speaker.others.push(lastTag.speaker);
    const within = own.flatMap((sentence) => sentences[sentence]?.phrases ?? []);
    // People seldom say their own names.
    tag?.speaker.others.push(...within.filter((phrase) => isNamelike(phrase) && !phrase.sameAs));
    speeches.push({
      index,
      start,
      end,
      manner: mannerOf(quoted, (tag ?? (resumes ? lastTag : undefined))?.words ?? []),
      offstage: isOffstage(cue?.parenthetical ?? ''),
      tag: tag?.speaker,
      listener: tag?.sentence.phrases.find(isListener),
      resumes,
      replies: isReply && !resumes && index > 0 && (followsTag || !before?.phrases.length),
      asks: quoted.endsWith('?'),
      before: before && !followsTag ? before.phrases : [],
      after: after && !endsLine && !introducesNext ? after.phrases : [],
      earlier: narrated(first - REACH, first),
      later: narrated(last + 1, last + 1 + REACH),
      within,
    });
    lastTag = tag;
  }
  return speeches;
}
