/** What the words around a quotation say of who speaks it and how. */
import type { Quote } from '../../../../shared/document/reading';
import type { Quotation } from '../../../../shared/story/quotations';
import { SPEECH_VERBS } from '../words/verbs';
import { verbOf } from './lexicon';
import type { Phrase } from './phrases';
import type { Token } from './tokens';

export interface Sentence {
  tokens: Token[];
  phrases: Phrase[];
}

export interface Speech extends Omit<Quote, 'speaker'> {
  /** Who is said to speak it, and to whom. */
  tag?: Phrase;
  listener?: Phrase;
  /** It goes on from the quotation before, with only a tag between. */
  resumes: boolean;
  /** The phrases of the sentences before and after it on its line, which may show the speaker doing something. */
  before: Phrase[];
  after: Phrase[];
  /** The phrases within it. */
  within: Phrase[];
}

const isSpeechVerb = (verb: string): boolean => SPEECH_VERBS.has(verb);
const subjectsOf = ({ phrases }: Sentence): Phrase[] =>
  phrases.filter(({ role, sameAs }) => role === 'subject' && !sameAs);
const isNarration = (sentence?: Sentence): sentence is Sentence =>
  sentence !== undefined && sentence.tokens[0]?.quote === undefined;
const isFinished = ({ tokens }: Sentence): boolean => /^[.!?…\n]/.test(tokens.at(-1)?.text ?? '');

/** `"Run!" said Mia.` */
function tagAfter(words: string, sentence: Sentence, next: Sentence | undefined): Phrase | undefined {
  const [subject] = subjectsOf(sentence);
  const [opening] = sentence.tokens;
  const runsOn = /,$/.test(words) || /^[\p{Ll},—–]/u.test(opening?.text ?? '');
  if (runsOn) return subject?.head === 'voice' ? (subject.owner ?? subject) : subject;
  const introducesNext = next !== undefined && !isFinished(sentence);
  const verb = subject?.verbs[0] ?? '';
  const isReported =
    sentence.tokens.some(({ word }) => word === 'that') || /^(?:agree|begin|continue|think)$/.test(verb);
  const isReaction = /^(?:laugh|giggle|chuckle|sigh|groan|gasp|cheer|yawn|sniff)$/.test(verb);
  const isPlain = /^(?:say|ask|tell|reply|answer|add)$/.test(verb);
  const isTag = isSpeechVerb(verb) && !isReported && !isReaction && (isPlain || !words.endsWith('.'));
  return isTag && !introducesNext ? subject : undefined;
}

/** `Mia turned to Theo and said, "Run!"` */
function tagBefore(sentence: Sentence): Phrase | undefined {
  if (isFinished(sentence)) return undefined;
  const subjects = subjectsOf(sentence);
  return subjects.findLast(({ verbs }) => verbs.some(isSpeechVerb)) ?? subjects[0];
}

function mannerOf(words: string, tagWords: string[]): Quote['manner'] {
  const manners = tagWords.map((word) => SPEECH_VERBS.get(verbOf(word) ?? '')).filter(Boolean);
  const manner = manners.find((found) => found !== 'speech' && (found !== 'thought' || manners.length === 1));
  const tag = tagWords.join(' ');
  if (manner) return manner === 'thought' && /\b(?:aloud|out loud)\b/.test(tag) ? 'speech' : manner;
  if (/\b(?:softly|quietly|sotto|under (?:his|her|my) breath)\b/.test(tag)) return 'whisper';
  const isCried = /\b(?:cried|cries|called|calls)\b/.test(tag) && words.endsWith('!');
  return isCried || /\bloudly\b/.test(tag) || /^[^\p{Ll}]*\p{Lu}{3}[^\p{Ll}]*!$/u.test(words)
    ? 'shout'
    : 'speech';
}

const OFFSTAGE =
  /\b(?:v\.?o|o\.?s|o\.?c|off|offstage|off-?screen|voice-?over|filtered|on (?:the )?(?:phone|radio))\b/i;

export function attribute(text: string, quotations: Quotation[], sentences: Sentence[]): Speech[] {
  const speeches: Speech[] = [];
  const inside = quotations.map((): number[] => []);
  for (const [index, { tokens }] of sentences.entries()) inside[tokens[0]?.quote ?? -1]?.push(index);
  let previousTagSentence: Sentence | undefined;
  for (const [index, { start, end, outer, cue }] of quotations.entries()) {
    const own = inside[index] ?? [];
    const [first = NaN, last = NaN] = [own[0], own.at(-1)];
    const words = text.slice(start, end);

    const before = isNarration(sentences[first - 1]) ? sentences[first - 1] : undefined;
    const after = !cue && isNarration(sentences[last + 1]) ? sentences[last + 1] : undefined;
    const opensLine = /\n\s*$/.test(text.slice(Math.max(0, outer.start - 4), outer.start));
    const resumes =
      before !== undefined && before === previousTagSentence && !(opensLine && isFinished(before));
    const following = after && tagAfter(words, after, sentences[last + 2]);
    const leading =
      before && !resumes
        ? cue
          ? before.phrases.find((phrase) => phrase.end === cue.end)
          : tagBefore(before)
        : undefined;
    const isLed = leading !== undefined && (!following || leading.verbs.some(isSpeechVerb));
    const tagSentence = isLed ? before : following && after;
    const tagWords =
      cue?.parenthetical.toLowerCase().match(/\p{L}+/gu) ?? tagSentence?.tokens.map(({ word }) => word) ?? [];
    const tag = isLed ? leading : following;
    const manner = mannerOf(words, isLed ? tagWords.slice(-6) : tagWords.slice(0, 7));
    speeches.push({
      start,
      end,
      manner: resumes && !tag && manner === 'speech' ? (speeches.at(-1)?.manner ?? manner) : manner,
      offstage: OFFSTAGE.test(cue?.parenthetical ?? ''),
      tag,
      listener: tagSentence?.phrases.find(
        ({ role, preposition, verbs }) =>
          (role === 'object' || preposition === 'to' || preposition === 'at') && isSpeechVerb(verbs[0] ?? ''),
      ),
      resumes,
      before: before && (resumes || before !== previousTagSentence) ? before.phrases : [],
      after:
        after &&
        !/^["”’']?\s*\n/.test(text.slice(end, end + 4)) &&
        (isFinished(after) || !sentences[last + 2])
          ? after.phrases
          : [],
      within: own.flatMap((sentence) => sentences[sentence]?.phrases ?? []),
    });
    previousTagSentence = !isLed && following ? after : undefined;
  }
  return speeches;
}
