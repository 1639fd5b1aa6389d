/**
 * Sentences of the example stories, told of this album's photos, which stand as candidates beside the writer's own.
 * A model of 135M weights writes a fair sentence, but seldom a turn that its ending answers.
 */
import type { Random } from '../../../shared/random';
import { MOST_STALENESS, staleness, type Situation } from './choosing';
import { fillPart, type Example } from './examples';
import { BELONGINGS, coversKind } from './fillers';
import { beatAt, type Beat } from './format';
import type { Chapter } from './outline';
import { overlap, sentencesOf, wordsOf } from './sentences';

const MOST_BORROWED = 4;

/** Wording that suits only the kind of thing that the example's previous photo was. */
const COUNTS_ON_LAST = /(?:end of|along|followed|out of|hopped over) \{last\}|\{last\} brought/i;
/** Fewer openings are offered, or the likeliest would begin every story. */
const MOST_OPENINGS = 2;

export interface Borrowed {
  sentence: string;
  /** It ends its part. */
  isLast: boolean;
  /** It goes on with the example that the story, or this part, began with. */
  followsOn: boolean;
}

export class Borrower {
  private readonly examples: Example[];
  private readonly belongings: Record<string, string>;
  /** The chapter's beginning, turn and end, as far as they are written. */
  private readonly arc = new Map<Beat, string>();

  /** `pace` is the sentences that a photo should get. */
  constructor(
    examples: readonly Example[],
    private readonly chapter: Chapter,
    private readonly pace: number,
    private readonly random: Random,
  ) {
    this.examples = random.shuffled(examples.filter(({ plot }) => plot === chapter.plot));
    for (const { photo, cue } of chapter.parts) if (photo.kept && photo.told) this.note(cue.beat, photo.kept);
    const kept = [...this.arc.values()].join(' ');
    const choose = (words: string[]): string =>
      words.find((word) => new RegExp(`\\b${word}\\b`).test(kept)) ?? random.pick(words);
    this.belongings = Object.fromEntries(
      Object.entries(BELONGINGS).map(([name, words]) => [name, choose(words)]),
    );
  }

  note(beat: Beat, text: string): void {
    if (beat !== 'Middle') this.arc.set(beat, text);
  }

  sentencesFor(situation: Situation): Borrowed[] {
    const { cue, part } = situation;
    const followed = this.followed();
    const lenders =
      cue.beat === 'Beginning' && part.length === 0 && !followed ? this.openings() : this.examples;
    const offers = lenders.flatMap((example) => {
      const isOwn = !followed || example === followed;
      return this.partsOf(example, situation, isOwn).flatMap(({ sentences, recalls }) => {
        const sentence = sentences[part.length];
        const isUsed = part.length === 0 && staleness(sentences.join(' '), situation) > MOST_STALENESS;
        if (!sentence || isUsed || part.some((own, at) => own !== sentences[at])) return [];
        return {
          sentence,
          recalls,
          followsOn: isOwn || part.length > 0,
          isLast: sentences.length === part.length + 1,
        };
      });
    });
    const asCued = offers.filter(({ recalls }) => recalls);
    const wanted = cue.beat === 'Middle' && cue.recall && asCued.length > 0 ? asCued : offers;
    const others = this.random.shuffled(wanted.filter(({ followsOn }) => !followsOn));
    return [...wanted.filter(({ followsOn }) => followsOn), ...others].slice(0, MOST_BORROWED);
  }

  /** The example that the story is most like. */
  private followed(): Example | undefined {
    if (this.arc.size === 0) return undefined;
    const likeness = ({ parts }: Example): number =>
      parts.reduce(
        (sum, { text }, at) => sum + overlap(text, this.arc.get(beatAt(at, parts.length)) ?? ''),
        0,
      );
    return this.examples.toSorted((a, b) => likeness(b) - likeness(a))[0];
  }

  /** The examples that suit the photos, and of those the nearest in pace. Most can borrow the middles that they lack. */
  private openings(): Example[] {
    const suitable = this.examples.filter(({ parts, standsAlone }) => {
      const unused = new Set(parts.keys());
      return this.chapter.parts.every(({ cue }) => {
        const own = [...unused].find(
          (at) =>
            beatAt(at, parts.length) === cue.beat && coversKind(parts[at]?.kind ?? '', cue.subject.kind),
        );
        return own === undefined ? cue.beat === 'Middle' && !standsAlone : unused.delete(own);
      });
    });
    const gap = ({ parts }: Example): number =>
      Math.abs(sentencesOf(parts.at(-2)?.text ?? '').length - this.pace);
    const least = Math.min(...suitable.map(gap));
    return suitable.filter((example) => gap(example) === least).slice(0, MOST_OPENINGS);
  }

  /** The example's parts that suit this photo, told of it. */
  private partsOf(
    example: Example,
    { cue, earlier, where, said }: Situation,
    isOwn: boolean,
  ): { sentences: string[]; recalls: boolean }[] {
    const others = { last: earlier.at(-1), first: earlier[0], early: cue.recall ?? earlier[0] };
    const known = new Set(wordsOf(said.join(' ')));
    return example.parts
      .filter(
        ({ kind, text }, at) =>
          (!COUNTS_ON_LAST.test(text) ||
            coversKind(example.parts[at - 1]?.kind ?? '', others.last?.kind ?? 'thing')) &&
          beatAt(at, example.parts.length) === cue.beat &&
          coversKind(kind, cue.subject.kind) &&
          (isOwn || canBeLent(example, at, known)),
      )
      .map(({ text }) => ({
        sentences: sentencesOf(fillPart(text, cue.subject, others, where, this.belongings)),
        recalls: text.includes('{early}'),
      }));
  }
}

/** Whether a part makes sense in another story, whose words are `known`: "the map" does only where there is one. */
function canBeLent({ parts, standsAlone }: Example, at: number, known: ReadonlySet<string>): boolean {
  const text = parts[at]?.text ?? '';
  const isEnd = at === parts.length - 1;
  const before = new Set(parts.slice(0, at).flatMap((part) => wordsOf(part.text)));
  const named = [...text.matchAll(/\b(?:the|that|our|another) (?:first |second |third |next )?(\w+)/gi)].map(
    ([, word = '']) => word,
  );
  return (
    !standsAlone &&
    (isEnd || !text.includes('{first}')) &&
    named.every((word) => known.has(word) || !before.has(word))
  );
}
