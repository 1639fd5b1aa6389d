/** The engine's `evaluateWorld` job. */
import type { EvaluateWorldRequest, WorldEvaluation } from '../../../../../shared/teaching/evaluation';
import type { JobContext } from '../../../job';
import type { Device, Weights } from '../../../tensor';
import type { TextEncoder } from '../../text';
import { cardOf, type PaintedCard } from '../card';
import { encoderFor, resNetFor, weightsFor } from '../loading';
import { storiesOf, type TaughtFrame } from '../teach/frames';
import { wallClock } from '../teach/phase';
import { timetable } from '../teach/reporter';
import { layGroundwork } from '../teach/teach';
import { PaintedWorld } from '../world';
import { ABLATION_PRESET, ablationRows } from './ablation';
import { asPainted, paintFrames, withTokensShuffled, type Attempt } from './attempts';
import { Bench, JUDGES_FEATURES } from './bench';
import { publishedScores, teachJudges } from './published';
import { folderSets, renderedSets, type Effort, type Sets } from './sets';
import { renderedTruths, type Truths } from './staged';

const EFFORT: Effort = { judgedFrames: 800, judgeSteps: 900, ablationFrames: 2000 };

/** A dozen pictures are learnt in few steps. */
const STEPS_PER_FRAME = 10;

interface Trial<Frame extends TaughtFrame> extends Sets<Frame> {
  weights: Weights;
  card: PaintedCard;
  effort: Effort;
  ablation: EvaluateWorldRequest['ablation'];
  truths?: Truths<Frame>;
}

/** A trial whose judges have been taught. */
interface Hearing<Frame extends TaughtFrame> extends Trial<Frame> {
  encoder: TextEncoder;
  resNet: Weights;
  device: Device;
  signal: AbortSignal;
  doing(label: string, done?: number, total?: number): void;
  /** Adds a row. `moved` were painted with the real frames' regions as their plans. */
  score(
    name: string,
    attempts: Attempt<Frame>[],
    cast: PaintedCard['cast'],
    moved?: Attempt<Frame>[],
  ): Promise<void>;
}

export async function evaluateWorld(
  request: EvaluateWorldRequest,
  job: JobContext,
  most = EFFORT,
): Promise<WorldEvaluation> {
  const { folder, frames, ablation } = request;
  const weights = await weightsFor(request.weights, job);
  const card = { ...cardOf(weights), ...(ablation && { preset: ABLATION_PRESET }) };
  const effort = ablation ? most : { ...most, ablationFrames: 0 };
  const asked = { weights, card, effort, ablation };
  if (folder !== null)
    return judge({ ...asked, ...(await folderSets(folder, card, frames, effort, job)) }, job);
  const sets = await renderedSets(request.world, card, frames, effort);
  return judge({ ...asked, ...sets, truths: ablation ? undefined : renderedTruths(card) }, job);
}

async function judge<Frame extends TaughtFrame>(
  trial: Trial<Frame>,
  job: JobContext,
): Promise<WorldEvaluation> {
  const { weights, card, effort, ablation, truths, judged, heldOut } = trial;
  const doing = (label: string, done = 0, total = 0): void => job.progress({ label, done, total });
  const tools = {
    encoder: await encoderFor(job),
    resNet: await resNetFor(job),
    device: await job.device('judging'),
    signal: job.signal,
  };

  doing('Teaching the judges');
  const bench = await Bench.of(card.preset, judged, effort.judgedFrames, tools);
  try {
    const steps = Math.min(effort.judgeSteps, STEPS_PER_FRAME * judged.length);
    const names = card.cast.map(({ name }) => name);
    const judges = await teachJudges(bench, names, steps);
    const moreScores = await truths?.teachJudges(bench, judges.classifier, steps);
    const rows: WorldEvaluation['rows'] = [];
    const score: Hearing<Frame>['score'] = async (name, attempts, cast, moved = attempts) => {
      doing(`Scoring: ${name}`);
      const published = await publishedScores(judges, attempts, cast);
      rows.push({ name, scores: { ...published, ...(await moreScores?.(attempts, moved)) } });
    };

    const hearing = { ...trial, ...tools, doing, score };
    const last = ablation ? await scoreAblation(hearing, ablation) : await scorePainted(hearing);
    await scoreRealFrames(hearing, last.weights);
    return {
      stories: storiesOf(heldOut).length,
      frames: heldOut.length,
      features: JUDGES_FEATURES,
      rows,
      regionOverlap: (await truths?.regionOverlap(heldOut, { ...tools, weights })) ?? null,
      steps: last.steps,
    };
  } finally {
    await bench.dispose();
  }
}

/** The world that was scored last, and its steps if it was taught for the occasion. */
interface Scored {
  weights: Weights;
  steps: number | null;
}

async function scorePainted<Frame extends TaughtFrame>(hearing: Hearing<Frame>): Promise<Scored> {
  const { weights, card, heldOut, truths, signal, doing, score } = hearing;
  await withWorld(weights, hearing, async (world) => {
    doing('Painting');
    const attempts = await paintFrames(world, heldOut, signal);
    const moved = truths && (await paintFrames(world, heldOut, signal, ({ boxes }) => ({ regions: boxes })));
    await score('Painted', attempts, card.cast, moved);
    const shuffled: Attempt<Frame>[] = [];
    for (const attempt of attempts) shuffled.push(await withTokensShuffled(world, attempt));
    await score('Tokens shuffled', shuffled, card.cast);
  });
  return { weights, steps: null };
}

async function scoreAblation<Frame extends TaughtFrame>(
  hearing: Hearing<Frame>,
  minutes: number,
): Promise<Scored> {
  const { card, taught, heldOut, encoder, resNet, device, signal, doing, score } = hearing;
  const { preset, staged, gamma } = card;
  const workshop = { device, signal, seed: 1, clock: wallClock };
  const seconds = { ...timetable(minutes), transformer: 60 * minutes };
  const syllabus = {
    preset,
    cast: card.cast.map(({ name }) => name),
    frames: taught,
    staged,
    gamma,
    seconds,
  };
  doing('Teaching the tokenizer');
  const groundwork = await layGroundwork(syllabus, resNet, workshop);
  const onStep = (name: string, share: number): void => doing(`Teaching: ${name}`, share, 1);
  let last: Scored = { weights: hearing.weights, steps: null };
  for await (const row of ablationRows(syllabus, groundwork, encoder, workshop, onStep)) {
    await withWorld(row.weights, hearing, async (world) =>
      score(row.name, await paintFrames(world, heldOut, signal), world.card.cast),
    );
    last = row;
  }
  return last;
}

function scoreRealFrames<Frame extends TaughtFrame>(
  hearing: Hearing<Frame>,
  weights: Weights,
): Promise<void> {
  return withWorld(weights, hearing, async ({ tokenizer, card }) => {
    const real = asPainted(hearing.heldOut);
    for (const attempt of real) attempt.codes = await tokenizer.encode(attempt.pixels);
    await hearing.score('Real frames', real, card.cast);
  });
}

async function withWorld(
  weights: Weights,
  { encoder, device }: { encoder: TextEncoder; device: Device },
  use: (world: PaintedWorld) => Promise<void>,
): Promise<void> {
  const world = await PaintedWorld.of(weights, encoder, device);
  await use(world).finally(() => world.dispose());
}
