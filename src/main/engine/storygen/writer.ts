/** The taught writer: a sentence at a time, each the best of several candidates. */
import type { Corpus, WriteRequest, WrittenPart } from '../../../shared/photos/telling';
import { Random } from '../../../shared/random';
import { LANES } from '../pretrained/decoder';
import { FAULT, isUsable, scoreOf, type Candidate, type Situation } from './choosing';
import { cueLine, heading, TITLE_CUE } from './format';
import { isFitForChildren } from './guard';
import { headOf } from './kinds';
import { outlineOf, type Chapter } from './outline';
import { meanLogProbability, sample, type LanguageModel } from './search';
import { firstSentence, sentencesOf, stemsOf } from './sentences';
import { plainSentence } from './template';
import { retell, wherePhrase } from './voice';

const MOST_PROMPT_TOKENS = 448;
const MOST_SENTENCE_TOKENS = 48;
export const WRITER_CAPACITY = MOST_PROMPT_TOKENS + LANES * MOST_SENTENCE_TOKENS;
/** Of the notes, and of a part that the author wrote, the writer reads this many characters. */
const MOST_READ = 320;
/** While the best candidate has a fault, the next round draws more boldly. */
const ROUNDS = [
  { temperature: 0.8, topK: 20, leastShare: 0.08 },
  { temperature: 1, topK: 20, leastShare: 0.03 },
  { temperature: 1.3, topK: 30, leastShare: 0.01 },
];
const TITLE_SAMPLING = { temperature: 0.5, topK: 5, leastShare: 0.2, count: 1, mostTokens: 12 };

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
  /** Each part so far, under its cue. */
  private readonly blocks: string[] = [];
  private readonly where: string;

  constructor(
    private readonly model: LanguageModel,
    private readonly commission: Commission,
    private readonly chapter: Chapter,
    private readonly random: Random,
  ) {
    this.where = wherePhrase(commission.request.telling.where);
  }

  async writeParts(): Promise<WrittenPart[]> {
    const { parts, plot } = this.chapter;
    const said = parts.flatMap(({ photo }) => sentencesOf(photo.kept ?? photo.told?.draft ?? ''));
    const written: WrittenPart[] = [];
    for (const [index, { photo, cue }] of parts.entries()) {
      if (photo.kept !== null) {
        if (photo.kept)
          this.blocks.push(`${cueLine(cue)}${photo.kept.replace(/\s+/g, ' ').slice(0, MOST_READ)}\n`);
        continue;
      }
      const part: string[] = [];
      const earlier = parts.slice(0, index).map((each) => each.cue.subject);
      const situation = { cue, part, said, earlier, unseen: this.unseenAt(index), where: this.where };
      const soFar = (): WrittenPart => {
        const draft = part.join(' ');
        return { id: photo.id, plot, draft, text: retell(draft, this.commission.request.telling.who, index) };
      };
      while (part.length < cue.sentences) {
        part.push(await this.writeSentence(situation));
        this.commission.onPart(soFar());
      }
      said.push(...part);
      this.blocks.push(`${cueLine(cue)}${part.join(' ')}\n`);
      written.push(soFar());
    }
    return written;
  }

  async writeTitle(): Promise<string> {
    const { signal } = this.commission;
    const prompt = await this.model.decoder.read(this.promptFor(TITLE_CUE), signal);
    const [title] = await sample(this.model, prompt, {
      ...TITLE_SAMPLING,
      random: this.random,
      signal,
      isComplete: (text) => text.includes('\n'),
    });
    return title?.text.includes('\n') && isFitForChildren(title.text) ? title.text.trim() : '';
  }

  private async writeSentence(situation: Situation): Promise<string> {
    const { signal } = this.commission;
    const tokens = this.promptFor(cueLine(situation.cue) + situation.part.join(' '));
    let best = { sentence: plainSentence(situation.cue.subject, situation.earlier.length), score: -Infinity };
    for (const round of ROUNDS) {
      const drawn = await sample(this.model, await this.model.decoder.read(tokens, signal), {
        ...round,
        count: LANES,
        mostTokens: MOST_SENTENCE_TOKENS,
        random: this.random,
        signal,
        isComplete: (text) => text.includes('\n') || firstSentence(text) !== undefined,
      });
      for (const each of drawn) {
        const sentence = firstSentence(each.text)?.trim() ?? '';
        if (!isUsable(sentence, situation)) continue;
        const candidate: Candidate = {
          sentence,
          isLast: each.text.includes('\n'),
          fluency: meanLogProbability(each),
        };
        const score = scoreOf(candidate, situation);
        if (score > best.score) best = { sentence, score };
      }
      if (best.score > -FAULT) break;
    }
    return best.sentence;
  }

  /** Where the chapter is too long to read whole, the parts after its opening go first. */
  private promptFor(current: string): number[] {
    const { notes, request } = this.commission;
    const top = heading(notes.slice(0, MOST_READ), request.telling.tone, this.chapter.plot, this.where);
    for (let blocks = this.blocks; ; blocks = blocks.toSpliced(1, 1)) {
      const tokens = this.model.vocabulary.encode(top + blocks.join('') + current);
      if (tokens.length <= MOST_PROMPT_TOKENS || blocks.length <= 1) return tokens.slice(-MOST_PROMPT_TOKENS);
    }
  }

  private unseenAt(index: number): Set<string> {
    const { parts } = this.chapter;
    const later = parts.slice(index + 1).map(({ cue }) => cue.subject.name);
    const struck = parts.flatMap(({ photo }) =>
      photo.features.filter(({ struck }) => struck).map(({ noun }) => noun),
    );
    const seen = stemsOf(
      parts
        .slice(0, index + 1)
        .map(({ cue }) => cue.subject.phrase)
        .join(' '),
    );
    return new Set([...later, ...struck].map(headOf).filter((head) => !seen.has(head)));
  }
}
