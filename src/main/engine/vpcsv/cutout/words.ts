/** A frame's text as the transformer reads it: encoded sentence by sentence, with no name left in it. */
import type { Mention, Reading, Span } from '../../../../shared/document/reading';
import { propId } from '../../../../shared/document/staging';
import { TEXT_WIDTH, type Word } from '../codebook';
import type { TextEncoder } from '../text';
import { findCues } from './cues/cues';
import { cueFlag, flagsOf, TIES, WORD_FLAGS, type Tie } from './codebook';

/** Of a longer frame the model reads the opening, which sets the scene, and the end, where it leaves off. */
const MOST_WORDS = 150;

const STAND_IN = 'Sam';
const OWNER_PRONOUN = /^(my|your|his|her|its|our|their)$/i;

const sentenceSegmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
const wordSegmenter = new Intl.Segmenter('en', { granularity: 'word' });

export const covers = (span: Span, offset: number): boolean => offset >= span.start && offset < span.end;

export const isQuoted = (reading: Reading, offset: number): boolean =>
  reading.quotes.some((quote) => covers(quote, offset));

function namelessForm(mention: Mention, words: string): string {
  if (mention.form === 'pronoun' || OWNER_PRONOUN.test(words)) return words;
  return STAND_IN + (/['’]s?$/.test(words) ? "'s" : '');
}

/** The text with a stand-in for each name, and for each of its characters the offset in the original. */
function withoutNames({ text, mentions }: Reading): { text: string; origins: number[] } {
  let masked = '';
  const origins: number[] = [];
  let done = 0;
  const copyUpTo = (end: number): void => {
    masked += text.slice(done, end);
    while (done < end) origins.push(done++);
  };
  for (const mention of mentions.filter(({ characters }) => characters.length > 0)) {
    copyUpTo(mention.start);
    const standIn = namelessForm(mention, text.slice(mention.start, mention.end));
    masked += standIn;
    origins.push(...Array<number>(standIn.length).fill(mention.start));
    done = mention.end;
  }
  copyUpTo(text.length);
  return { text: masked, origins };
}

interface EncodedWord extends Pick<Word, 'state' | 'meaning'> {
  offset: number;
}

async function encodeSentence(sentence: string, encoder: TextEncoder): Promise<EncodedWord[]> {
  const { states, spans } = await encoder.encode(sentence);
  const wholeWords = wordSegmenter.segment(sentence);
  const words: EncodedWord[] = [];
  for (const [index, [offset]] of spans.entries()) {
    words.push({
      offset,
      state: states.subarray(index * TEXT_WIDTH, (index + 1) * TEXT_WIDTH),
      meaning: await encoder.embed(wholeWords.containing(offset)?.segment ?? ''),
    });
  }
  return words;
}

/** The spans in a sentence that stand for pieces, with their tracks, in text order. */
function referencesIn(reading: Reading, sentence: Span): (Span & { tracks: string[]; acts: boolean })[] {
  const people = reading.mentions.map((mention) => ({
    ...mention,
    tracks: mention.characters,
    acts: mention.form !== 'owner' && !isQuoted(reading, mention.start),
  }));
  const things = reading.things.map((thing) => ({
    ...thing,
    tracks: [propId(thing.prop ?? thing.noun)],
    acts: false,
  }));
  return [...people, ...things]
    .filter(({ start }) => covers(sentence, start))
    .sort((a, b) => a.start - b.start);
}

interface Sentence extends Span {
  /** How many sentences come after it. */
  following: number;
}

function describeWord(reading: Reading, sentence: Sentence, offset: number): Pick<Word, 'flags' | 'ties'> {
  const references = referencesIn(reading, sentence);
  const mention = reading.mentions.find((span) => covers(span, offset));
  const quote = reading.quotes.find((span) => covers(span, offset));
  const passed = references.filter(({ end }) => end <= offset);
  const doers = reading.clauses.find((span) => covers(span, offset))?.characters ?? [];
  const clausesLeft = (id: string): number =>
    reading.clauses.filter(({ start, characters }) => start > offset && characters.includes(id)).length;
  const tied: Record<Tie, string[]> = {
    mention: references.find((span) => covers(span, offset))?.tracks ?? [],
    before: references.find(({ start }) => start > offset)?.tracks ?? [],
    after: [passed.findLast(({ acts }) => acts), passed.at(-1)].flatMap((last) => last?.tracks ?? []),
    sentence: references.flatMap(({ tracks }) => tracks),
    clause: doers,
    lastClause: doers.filter((id) => clausesLeft(id) === 0),
    lastButOne: doers.filter((id) => clausesLeft(id) === 1),
    speech: quote?.speaker ? [quote.speaker] : [],
  };
  const flags = flagsOf(WORD_FLAGS, {
    firstSentence: sentence.start === 0,
    lastSentence: sentence.following === 0,
    lastButOne: sentence.following === 1,
    quoted: quote !== undefined,
    ...(mention && { [mention.form]: true, group: mention.characters.length > 1 }),
    thing: reading.things.some((thing) => covers(thing, offset)),
  });
  return { flags, ties: TIES.map((tie) => tied[tie]) };
}

export async function wordsOfFrame(heading: string, reading: Reading, encoder: TextEncoder): Promise<Word[]> {
  const headingFlags = flagsOf(WORD_FLAGS, { firstSentence: true });
  const encodedHeading = heading ? await encodeSentence(heading, encoder) : [];
  const words: Word[] = encodedHeading.map((word) => ({ ...word, flags: headingFlags, ties: [] }));

  const { text, origins } = withoutNames(reading);
  const original = (offset: number): number => origins[offset] ?? reading.text.length;
  const cued = findCues(text);
  const sentences = [...sentenceSegmenter.segment(text)];
  for (const [order, { segment, index }] of sentences.entries()) {
    const following = sentences.length - 1 - order;
    const sentence = { start: original(index), end: original(index + segment.length), following };
    for (const { state, meaning, offset } of await encodeSentence(segment.trimEnd(), encoder)) {
      const { flags, ties } = describeWord(reading, sentence, original(index + offset));
      const cues = cued.find(({ start }) => start === index + offset)?.cues ?? [];
      words.push({ state, meaning, ties, flags: [...flags, ...cues.map(cueFlag)] });
    }
  }
  return words.toSpliced(MOST_WORDS / 2, Math.max(0, words.length - MOST_WORDS));
}
