/** The engine's `evaluateWorld` job. */
import { WINDOW } from '../../../../../shared/document/drawing';
import type { World } from '../../../../../shared/document/painting';
import type { EvaluateWorldRequest, WorldEvaluation } from '../../../../../shared/teaching/evaluation';
import { isOneOf, PLACES } from '../../../../../shared/vocabulary';
import type { JobContext } from '../../../job';
import type { Weights } from '../../../tensor';
import { cardOf, type PaintedCard } from '../card';
import { encoderFor, resNetFor, weightsFor } from '../loading';
import { frameSize } from '../presets';
import { cutoutsOf } from '../rendered/cutouts';
import { renderStories, type RenderedFrame } from '../rendered/stories';
import { loadMaterial, storiesOf, type TaughtFrame } from '../teach/frames';
import { wallClock } from '../teach/phase';
import { timetable } from '../teach/reporter';
import { layGroundwork } from '../teach/teach';
import { PaintedWorld } from '../world';
import { ABLATION_PRESET, ablationRows } from './ablation';
import { asPainted, paintFrames, withTokensShuffled, type Attempt } from './attempts';
import { Bench, JUDGES_FEATURES } from './bench';
import { publishedScores, teachJudges } from './published';
import { regionOverlap, regionsOf, stagedScores, teachStagedJudges } from './staged';

/** How much the judges are taught, and how many frames an ablation is. */
export const EFFORT = { judgedFrames: 800, judgeSteps: 900, ablationFrames: 2000 };

/** A dozen pictures are learnt in few steps. */
const STEPS_PER_FRAME = 10;

interface Sets<Frame extends TaughtFrame> {
  /** For an ablation's rows. */
  taught: TaughtFrame[];
  judged: Frame[];
  heldOut: Frame[];
}

type Row = WorldEvaluation['rows'][number];
type Rendered = Attempt<RenderedFrame>[];

/** Each set has a seed of its own, and none is that of the stories which `teach` renders. */
async function renderedSets(
  world: World,
  { preset }: PaintedCard,
  frames: number,
  effort: typeof EFFORT,
): Promise<Sets<RenderedFrame>> {
  const characters = world.cast.flatMap(({ name, puppet }) =>
    puppet ? [{ name, puppet, drawings: [] }] : [],
  );
  if (!world.staged || characters.length < world.cast.length) {
    throw new Error(
      `The world "${world.name}" was not taught from puppets. Add --data with the folder that it was taught from.`,
    );
  }
  const places = world.staged.places.filter((place) => isOneOf(PLACES, place));
  const cutouts = await cutoutsOf(characters, places, frameSize(preset));
  const rendered = (seed: string, count: number): RenderedFrame[] =>
    renderStories(cutouts, preset, { stories: Math.ceil(count / WINDOW), seed });
  return {
    taught: rendered('ablation', effort.ablationFrames),
    judged: rendered('judges', effort.judgedFrames),
    heldOut: rendered('test', frames),
  };
}

/** Holds out the frames that `teach` does. */
async function folderSets(
  folder: string,
  card: PaintedCard,
  frames: number,
  effort: typeof EFFORT,
  job: JobContext,
): Promise<Sets<TaughtFrame>> {
  const { taught, heldOut } = await loadMaterial(
    { folder, captions: {}, cast: card.cast.map(({ name }) => name) },
    {
      grid: card.preset,
      most: { taught: Math.max(effort.ablationFrames, effort.judgedFrames), heldOut: frames },
      signal: job.signal,
      afterFrame: (done) => job.progress({ label: 'Reading the frames', done, total: 1 }),
      notice: (notice) =>
        job.progress({
          label: 'Reading the frames',
          done: 0,
          total: 0,
          teaching: { notice, secondsLeft: 0 },
        }),
    },
  );
  return { taught, judged: taught, heldOut };
}

export async function evaluateWorld(
  request: EvaluateWorldRequest,
  job: JobContext,
  most = EFFORT,
): Promise<WorldEvaluation> {
  const { folder, frames, ablation } = request;
  const { signal } = job;
  const doing = (label: string, done = 0, total = 0): void => job.progress({ label, done, total });
  const weights = await weightsFor(request.weights, job);
  const card = { ...cardOf(weights), ...(ablation && { preset: ABLATION_PRESET }) };
  const { preset, staged, gamma } = card;
  const cast = card.cast.map(({ name }) => name);
  const effort = ablation ? most : { ...most, ablationFrames: 0 };
  const rendered = folder === null ? await renderedSets(request.world, card, frames, effort) : undefined;
  const { taught, judged, heldOut } = rendered ?? (await folderSets(folder ?? '', card, frames, effort, job));
  const [encoder, resNet, device] = [
    await encoderFor(job),
    await resNetFor(job),
    await job.device('judging'),
  ];

  doing('Teaching the judges');
  const bench = await Bench.of(preset, judged, effort.judgedFrames, { resNet, device, signal });
  const rows: Row[] = [];
  const withWorld = async (each: Weights, use: (world: PaintedWorld) => Promise<void>): Promise<void> => {
    const world = await PaintedWorld.of(each, encoder, device);
    await use(world).finally(() => world.dispose());
  };
  try {
    const steps = Math.min(effort.judgeSteps, STEPS_PER_FRAME * judged.length);
    const judges = await teachJudges(bench, cast, steps);
    const more =
      rendered &&
      staged &&
      !ablation &&
      (await teachStagedJudges(bench as Bench<RenderedFrame>, staged, judges.classifier, steps));
    const score = async (
      name: string,
      attempts: Attempt[],
      members = card.cast,
      moved = attempts,
    ): Promise<void> => {
      doing(`Scoring: ${name}`);
      const published = await publishedScores(judges, attempts, members);
      rows.push({
        name,
        scores: {
          ...published,
          ...(more && (await stagedScores(more, attempts as Rendered, moved as Rendered))),
        },
      });
    };

    let rowSteps: number | null = null;
    let lastScored = weights;
    if (ablation) {
      const workshop = { device, signal, seed: 1, clock: wallClock };
      const seconds = { ...timetable(ablation), transformer: 60 * ablation };
      const syllabus = { preset, cast, frames: taught, staged, gamma, seconds };
      doing('Teaching the tokenizer');
      const groundwork = await layGroundwork(syllabus, resNet, workshop);
      for await (const row of ablationRows(syllabus, groundwork, encoder, workshop, (name, share) =>
        doing(`Teaching: ${name}`, share, 1),
      )) {
        await withWorld(row.weights, async (world) =>
          score(row.name, await paintFrames(world, heldOut, signal), world.card.cast),
        );
        [rowSteps, lastScored] = [row.steps, row.weights];
      }
    } else {
      await withWorld(weights, async (world) => {
        doing('Painting');
        const attempts = await paintFrames(world, heldOut, signal);
        const moved =
          rendered &&
          (await paintFrames(world, rendered.heldOut, signal, (frame) => ({
            regions: regionsOf(frame, preset),
          })));
        await score('Painted', attempts, card.cast, moved);
        const shuffled: Attempt[] = [];
        for (const attempt of attempts) shuffled.push(await withTokensShuffled(world, attempt));
        await score('Tokens shuffled', shuffled);
      });
    }
    await withWorld(lastScored, async ({ tokenizer, card: { cast: members } }) => {
      const real = asPainted(heldOut);
      for (const attempt of real) attempt.codes = await tokenizer.encode(attempt.pixels);
      await score('Real frames', real, members);
    });

    const overlap =
      rendered && !ablation ? await regionOverlap(card, rendered.heldOut, { weights, resNet, device }) : null;
    return {
      stories: storiesOf(heldOut).length,
      frames: heldOut.length,
      features: JUDGES_FEATURES,
      rows,
      regionOverlap: overlap,
      steps: rowSteps,
    };
  } finally {
    await bench.dispose();
  }
}
