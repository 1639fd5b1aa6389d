/** The taught writer: a sentence at a time, each the best of several candidates. */
import { LENGTHS } from '../../../shared/document/photo';
import type { Corpus, WriteRequest, WrittenPart } from '../../../shared/photos/telling';
import { Random } from '../../../shared/random';
import { LANES } from '../pretrained/decoder';
import { Borrower } from './borrowing';
import { FAULT, isUsable, scoreOf, type Candidate, type Situation } from './choosing';
import type { Example } from './examples';
import { cueLine, heading, TITLE_CUE, type Cue } from './format';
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
  /** Whose sentences may be borrowed. With none, every word is the model's own. */
  examples: readonly Example[];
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

/** A borrowed part runs to its own end, but a middle is cut to one sentence if short, and added to if long. */
function endsPart(
  { isLast, followsOn }: Pick<Candidate, 'isLast' | 'followsOn'>,
  cue: Cue,
  written: number,
): boolean {
  const isCounted = followsOn === undefined || (cue.beat === 'Middle' && cue.sentences !== LENGTHS.medium);
  return isCounted ? written >= cue.sentences : isLast;
}

class ChapterWriter {
  /** Each part so far, under its cue. */
  private readonly blocks: string[] = [];
  private readonly where: string;
  private readonly borrower: Borrower;

  constructor(
    private readonly model: LanguageModel,
    private readonly commission: Commission,
    private readonly chapter: Chapter,
    private readonly random: Random,
  ) {
    const { where, length } = commission.request.telling;
    this.where = wherePhrase(where);
    this.borrower = new Borrower(commission.examples, chapter, LENGTHS[length], random);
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
      for (let isOver = false; !isOver;) {
        const { sentence, isLast, followsOn } = await this.writeSentence(situation);
        part.push(sentence);
        this.commission.onPart(soFar());
        isOver = endsPart({ isLast, followsOn }, cue, part.length);
      }
      this.borrower.note(cue.beat, part.join(' '));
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

  private async writeSentence(situation: Situation): Promise<Candidate> {
    const { signal } = this.commission;
    const { cue, part, earlier } = situation;
    const tokens = this.promptFor(cueLine(cue) + part.join(' '));
    const gap = part.length > 0 ? ' ' : '';
    let borrowed = this.borrower.sentencesFor(situation);
    let best: Candidate = { sentence: plainSentence(cue.subject, earlier.length), isLast: true, fluency: 0 };
    let bestScore = -Infinity;
    for (const round of ROUNDS) {
      const lanes = await sample(this.model, await this.model.decoder.read(tokens, signal), {
        ...round,
        count: LANES,
        scripts: borrowed.map(({ sentence }) => this.model.vocabulary.encode(gap + sentence)),
        mostTokens: MOST_SENTENCE_TOKENS,
        random: this.random,
        signal,
        isComplete: (text) => text.includes('\n') || firstSentence(text) !== undefined,
      });
      for (const [index, lane] of lanes.entries()) {
        const drawn = { sentence: firstSentence(lane.text)?.trim() ?? '', isLast: lane.text.includes('\n') };
        const candidate = { ...(borrowed[index] ?? drawn), fluency: meanLogProbability(lane) };
        const score = isUsable(candidate.sentence, situation) ? scoreOf(candidate, situation) : -Infinity;
        if (score > bestScore) [best, bestScore] = [candidate, score];
      }
      if (bestScore > -FAULT) break;
      borrowed = [];
    }
    return best;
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
