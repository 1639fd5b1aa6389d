/** The taught writer: a sentence at a time, each the best of several candidates that the model draws. */
import type { Corpus, WriteRequest, WrittenPart } from '../../../shared/photos/telling';
import { Random } from '../../../shared/random';
import type { Branch } from '../pretrained/decoder';
import { FAULT, isUsable, mistakenCues, scoreOf, type Situation } from './choosing';
import { cueLine, notesLine, titleLine } from './format';
import { isFitForChildren } from './guard';
import { headOf } from './kinds';
import { outlineOf, type Chapter } from './outline';
import { rivalsIn } from './plots';
import {
  logProbabilityOf,
  meanLogProbability,
  sample,
  type Continuation,
  type LanguageModel,
  type Sampling,
} from './search';
import { firstSentence, sentencesOf, stemsOf } from './sentences';
import { plainSentence } from './template';
import { retell } from './voice';

/** Drawn for each sentence. Those that come out the same cost no more than one. */
const CANDIDATES = 12;
const MOST_PROMPT_TOKENS = 224;
const MOST_SENTENCE_TOKENS = 56;
export const WRITER_CAPACITY = MOST_PROMPT_TOKENS + CANDIDATES * MOST_SENTENCE_TOKENS;
const MOST_NOTES_CHARACTERS = 280;

/** A sentence's first tokens choose what it will say, and are drawn boldly. The rest must say it well. */
const OPENING_TOKENS = 3;
const CAREFUL: Sampling = { temperature: 0.7, topK: 5, leastShare: 0.2 };
/** Until a candidate scores this, another round is drawn, and opens more boldly. */
const GOOD_ENOUGH = -3.8;
/** In nats. */
const CLEARLY_LIKELIER = 0.5;
const ROUNDS: Sampling[] = [
  { temperature: 1.2, topK: 12, leastShare: 0.1 },
  { temperature: 1.6, topK: 16, leastShare: 0.05 },
  { temperature: 2, topK: 20, leastShare: 0.02 },
];

export interface Commission {
  request: WriteRequest;
  corpus: Corpus;
  /** The corpus as it goes into the prompt; empty where the writer was taught on it instead. */
  notes: string;
  signal?: AbortSignal;
  /** Called whenever a part has grown by a sentence. */
  onPart(part: WrittenPart): void;
}

export interface Written {
  title: string;
  parts: WrittenPart[];
}

export async function writeTaught(model: LanguageModel, commission: Commission): Promise<Written> {
  const random = new Random(commission.request.seed);
  const written: Written = { title: '', parts: [] };
  for (const [index, chapter] of outlineOf(commission.request, commission.corpus, random).entries()) {
    if (chapter.parts.every(({ photo }) => photo.kept !== null)) continue;
    const writer = new ChapterWriter(model, commission, chapter, random);
    written.parts.push(...(await writer.writeParts()));
    if (index === 0) written.title = await writer.writeTitle();
  }
  return written;
}

class ChapterWriter {
  constructor(
    private readonly model: LanguageModel,
    private readonly commission: Commission,
    private readonly chapter: Chapter,
    private readonly random: Random,
  ) {}

  async writeParts(): Promise<WrittenPart[]> {
    const { parts, plot } = this.chapter;
    const { who } = this.commission.request.telling;
    const said = parts.flatMap(({ photo }) => sentencesOf(photo.kept ?? photo.told?.draft ?? ''));
    const story = { said, subjects: parts.map(({ subject }) => subject), unwanted: this.unwanted() };
    const written: WrittenPart[] = [];
    for (const [index, { photo, tasks }] of parts.entries()) {
      if (photo.kept !== null) continue;
      const part: WrittenPart = { id: photo.id, plot, draft: '', text: '' };
      for (const cue of tasks) {
        const passage: string[] = [];
        while (passage.length < cue.sentences) {
          const sentence = await this.writeSentence({ ...story, cue, passage });
          if (!sentence && part.draft) break;
          passage.push(sentence || plainSentence(cue.subject, index));
          part.draft = `${part.draft} ${passage.at(-1)}`.trim();
          part.text = retell(part.draft, who, index);
          this.commission.onPart({ ...part });
        }
        said.push(...passage);
      }
      written.push(part);
    }
    return written;
  }

  async writeTitle(): Promise<string> {
    const titles = await this.draw(titleLine(this.chapter.plot), CAREFUL, (text) => text.includes('\n'));
    const [best] = titles
      .filter(({ text }) => text.includes('\n') && isFitForChildren(text))
      .sort((a, b) => meanLogProbability(b) - meanLogProbability(a));
    return best?.text.trim() ?? '';
  }

  /** Empty if no candidate was usable. */
  private async writeSentence(situation: Situation): Promise<string> {
    const prompt = cueLine(this.chapter.plot, situation.cue) + situation.passage.join(' ');
    const isComplete = (text: string): boolean => text.includes('\n') || firstSentence(text) !== undefined;
    let [best, bestScore] = ['', -Infinity];
    for (const opening of ROUNDS) {
      const scored = (await this.draw(prompt, opening, isComplete)).flatMap(
        ({ text, tokens, logProbabilities }) => {
          const candidate = {
            sentence: firstSentence(text)?.trim() ?? '',
            logProbability: logProbabilities.reduce((sum, each) => sum + each),
          };
          return isUsable(candidate.sentence, situation)
            ? { ...candidate, tokens, score: scoreOf(candidate, situation) }
            : [];
        },
      );
      for (const each of scored.sort((a, b) => b.score - a.score)) {
        if (each.score <= bestScore) break;
        const score = each.score - FAULT * Number(await this.answersAnotherCue(each, situation));
        if (score > bestScore) [best, bestScore] = [each.sentence, score];
      }
      if (bestScore > GOOD_ENOUGH) break;
    }
    return best;
  }

  private async answersAnotherCue(
    { tokens, logProbability }: { tokens: number[]; logProbability: number },
    situation: Situation,
  ): Promise<boolean> {
    for (const cue of mistakenCues(situation)) {
      const prompt = await this.read(cueLine(this.chapter.plot, cue));
      if ((await logProbabilityOf(this.model, prompt, tokens)) > logProbability + CLEARLY_LIKELIER)
        return true;
    }
    return false;
  }

  private read(prompt: string): Promise<Branch> {
    const { notes, signal } = this.commission;
    const tokens = this.model.vocabulary.encode(notesLine(notes.slice(0, MOST_NOTES_CHARACTERS)) + prompt);
    return this.model.decoder.read(tokens.slice(-MOST_PROMPT_TOKENS), signal);
  }

  private async draw(
    prompt: string,
    opening: Sampling,
    isComplete: (text: string) => boolean,
  ): Promise<Continuation[]> {
    const { signal } = this.commission;
    return sample(this.model, await this.read(prompt), {
      samplingAt: (token) => (token < OPENING_TOKENS ? opening : CAREFUL),
      count: CANDIDATES,
      mostTokens: MOST_SENTENCE_TOKENS,
      random: this.random,
      signal,
      isComplete,
    });
  }

  private unwanted(): Set<string> {
    const { parts, plot } = this.chapter;
    const struck = parts.flatMap(({ photo }) =>
      photo.features.filter(({ struck }) => struck).map(({ noun }) => noun),
    );
    const wanted = stemsOf([plot, ...parts.map(({ subject }) => subject.phrase)].join(' '));
    return new Set([...struck, ...rivalsIn(plot)].map(headOf).filter((head) => !wanted.has(head)));
  }
}
