/** Scores painted stories by the paper's metrics. */
import { charactersNamed } from '../../../../../shared/teaching/names';
import type { PaintedScores } from '../../../../../shared/teaching/evaluation';
import {
  bleu,
  bootstrap,
  characterF1,
  coverage,
  frameAccuracy,
  frechetDistance,
  jackknife,
  mean,
  retrievalHits,
  sum,
  wordsIn,
  type Comparison,
  type Translation,
} from '../../metrics';
import { range, unstack } from '../batches';
import type { PaintedCard } from '../card';
import type { Classifier } from '../classifier';
import { cellsOf } from '../presets';
import { storiesOf, type TaughtFrame } from '../teach/frames';
import type { Attempt } from './attempts';
import { labelsFound, type Bench } from './bench';
import { teachCaptioner, teachMatcher, type Captioner, type Matcher } from './readers';

export interface Judges {
  bench: Bench<TaughtFrame>;
  cast: readonly string[];
  classifier: Classifier;
  captioner: Captioner;
  matcher: Matcher;
}

/** What the judges make of one frame. */
interface Verdict {
  story: string;
  characters: Comparison<number>;
  caption: Translation;
  codes: readonly number[];
  /** The frame's mean features, as painted and as it really is. */
  painted: number[];
  real: number[];
  picture: Float32Array;
  text: Float32Array;
}

export function teachCharacterJudge(
  bench: Bench<TaughtFrame>,
  cast: readonly string[],
  steps: number,
): Promise<Classifier> {
  return bench.classifier(cast.length, ({ caption }) => charactersNamed(caption, cast), steps);
}

export async function teachJudges(
  bench: Bench<TaughtFrame>,
  cast: readonly string[],
  steps: number,
): Promise<Judges> {
  return {
    bench,
    cast,
    classifier: await teachCharacterJudge(bench, cast, steps),
    captioner: await teachCaptioner(bench, steps),
    matcher: await teachMatcher(bench, steps),
  };
}

export async function charactersSeen(
  { classifier, cast }: Pick<Judges, 'classifier' | 'cast'>,
  caption: string,
  features: Float32Array,
): Promise<Comparison<number>> {
  return {
    expected: charactersNamed(caption, cast),
    found: labelsFound((await classifier.look(features)).probabilities),
  };
}

const realMeans = new WeakMap<TaughtFrame, number[]>();

async function verdictOn(judges: Judges, { real, pixels, codes }: Attempt): Promise<Verdict> {
  const { bench, captioner, matcher } = judges;
  const meanOf = (all: Float32Array): number[] => {
    const cells = unstack(all, cellsOf(bench.sight));
    return range(cells[0]?.length ?? 0).map((axis) => mean(cells.map((cell) => cell[axis] ?? 0)));
  };
  const features = await bench.features(pixels);
  realMeans.set(
    real,
    realMeans.get(real) ?? meanOf(pixels === real.pixels ? features : await bench.features(real.pixels)),
  );
  return {
    story: real.story,
    characters: await charactersSeen(judges, real.caption, features),
    caption: { candidate: await captioner(features), reference: wordsIn(real.caption) },
    codes,
    painted: meanOf(features),
    real: realMeans.get(real) ?? [],
    picture: await matcher.picture(features),
    text: await matcher.text(real.caption),
  };
}

/** The mean likeness of a sequence's frames to a story's captions, one by one. */
function match(sequence: Verdict[], story: Verdict[]): number {
  const dot = (a: Float32Array, b?: Float32Array): number =>
    sum([...a].map((value, axis) => value * (b?.[axis] ?? 0)));
  return mean(sequence.map(({ picture }, index) => dot(picture, story[index]?.text)));
}

export async function publishedScores(
  judges: Judges,
  attempts: readonly Attempt[],
  cast: PaintedCard['cast'],
): Promise<PaintedScores> {
  const verdicts: Verdict[] = [];
  for (const attempt of attempts) verdicts.push(await verdictOn(judges, attempt));
  const stories = storiesOf(verdicts);
  const overFrames = (metric: (frames: Verdict[]) => number): PaintedScores['bleu2'] =>
    bootstrap(stories, (some) => metric(some.flat()));
  const tokensOf = (story: Verdict[]): Comparison<number> => ({
    expected: story.flatMap(({ characters }) =>
      characters.expected.flatMap((character) => cast[character]?.topTokens ?? []),
    ),
    found: story.flatMap(({ codes }) => codes),
  });
  const distance = (frames: Verdict[]): number =>
    frechetDistance(
      frames.map(({ real }) => real),
      frames.map(({ painted }) => painted),
    );
  return {
    characterF1: overFrames((frames) => characterF1(frames.map(({ characters }) => characters))),
    frameAccuracy: overFrames((frames) => frameAccuracy(frames.map(({ characters }) => characters))),
    coverage: bootstrap(stories.map(tokensOf), coverage),
    frechet: jackknife(stories, (some) => distance(some.flat())),
    bleu2: overFrames((frames) =>
      bleu(
        frames.map(({ caption }) => caption),
        2,
      ),
    ),
    bleu3: overFrames((frames) =>
      bleu(
        frames.map(({ caption }) => caption),
        3,
      ),
    ),
    rPrecision: bootstrap(
      retrievalHits(stories.map((sequence) => stories.map((story) => match(sequence, story)))),
      mean,
    ),
  };
}
