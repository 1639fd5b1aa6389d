/** The engine's `teach` job: from a source of frames to a scored world, in a given time. */
import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { clamp } from '../../../../../shared/geometry';
import { outlookFor } from '../../../../../shared/teaching/advice';
import type { HeldOutScores, TeachRequest, TeachResult } from '../../../../../shared/teaching/teaching';
import { toPng } from '../../../../images';
import type { JobContext } from '../../../job';
import { oneAtATime } from '../../../one-at-a-time';
import type { Weights } from '../../../tensor';
import { characterF1, frameAccuracy, type Comparison } from '../../metrics';
import { cardOf, worldWeights } from '../card';
import { asPainted, paintFrames, type Attempt } from '../judging/attempts';
import { Bench } from '../judging/bench';
import { charactersSeen, teachCharacterJudge } from '../judging/published';
import { encoderFor, resNetFor, weightsFor } from '../loading';
import { PRESETS, type Preset } from '../presets';
import { PaintedWorld } from '../world';
import { topTokenStrip } from './examples';
import { loadMaterial, type Loading, type Material } from './frames';
import { keep, readKept, wallClock, type Workshop } from './phase';
import { Reporter, sampleOf, timetable } from './reporter';
import { snapperFor, versionsOf } from './snapping';
import { layGroundwork, teachTransformer, type Observer, type Syllabus } from './teach';

/** What a minute of teaching leaves time for: frames to read, frames to score, and the judge's frames and steps. */
const PER_MINUTE = { taught: 200, heldOut: 8, judged: 60, judgeSteps: 150 };
const SHOWN_SAMPLES = 8;
const PLAN_FILE = 'plan.json';

const allowance = (what: keyof typeof PER_MINUTE, minutes: number, least: number, most: number): number =>
  clamp(Math.round(PER_MINUTE[what] * minutes), least, most);

function digestOf(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

/** The same request has the same folder of checkpoints, whatever its minutes. */
function folderFor({ source, name, base, preset, gamma, seed }: TeachRequest, job: JobContext): string {
  const named = 'folder' in source ? source : { ...source, images: undefined };
  return join(
    job.modelsFolder,
    'teaching',
    digestOf(JSON.stringify([named, name, preset, gamma, seed]), base).slice(0, 16),
  );
}

const forget = ({ folder = '' }: Pick<Workshop, 'folder'>): Promise<void> =>
  rm(folder, { recursive: true, force: true });

/** A resumed run reads the frames that it began with. If they have changed since, it begins again. */
async function materialFor(
  request: TeachRequest,
  loading: Omit<Loading, 'most'>,
  workshop: Workshop,
): Promise<Material & Pick<Loading, 'most'>> {
  if (request.afresh) await forget(workshop);
  const kept = await readKept(workshop, PLAN_FILE);
  const plan =
    kept && (JSON.parse(Buffer.from(kept).toString()) as { most: Loading['most']; digest: string });
  const most = plan?.most ?? {
    taught: allowance('taught', request.minutes, 40, Infinity),
    heldOut: allowance('heldOut', request.minutes, 5, 100),
  };
  const material = await loadMaterial(request.source, { ...loading, most });
  const digest = material.taught.reduce(
    (all, { caption, pixels }) => digestOf(all, caption, pixels),
    JSON.stringify(material.cast),
  );
  if (plan?.digest === digest) loading.notice('Going on from where teaching stopped.');
  else await forget(workshop);
  await keep(workshop, PLAN_FILE, JSON.stringify({ most, digest }));
  return { ...material, most };
}

async function scoresOf(
  attempts: readonly Attempt[],
  { preset, cast, frames }: Syllabus,
  minutes: number,
  tools: Workshop & { resNet: Weights },
): Promise<HeldOutScores> {
  const bench = await Bench.of(preset, frames, allowance('judged', minutes, 20, 400), tools);
  try {
    const classifier = await teachCharacterJudge(bench, cast, allowance('judgeSteps', minutes, 50, 800));
    const judged = async (some: readonly Attempt[]): Promise<Comparison<number>[]> => {
      const seen: Comparison<number>[] = [];
      for (const { real, pixels } of some)
        seen.push(await charactersSeen({ classifier, cast }, real.caption, await bench.features(pixels)));
      return seen;
    };
    const painted = await judged(attempts);
    const judgeF1 = characterF1(await judged(asPainted(attempts.map(({ real }) => real))));
    return {
      frames: attempts.length,
      characterF1: characterF1(painted),
      frameAccuracy: frameAccuracy(painted),
      judgeF1,
    };
  } finally {
    await bench.dispose();
  }
}

/** The starter can be fine-tuned only at its own sizes. */
async function baseOf(
  { base, preset }: TeachRequest,
  job: JobContext,
): Promise<{ base?: Weights; preset: Preset }> {
  if (base === 'nothing' || (base === 'starter' && preset !== 'quick')) return { preset: PRESETS[preset] };
  const weights = await weightsFor(base === 'starter' ? null : base, job);
  return { base: weights, preset: cardOf(weights).preset };
}

async function teachNow(request: TeachRequest, job: JobContext): Promise<TeachResult> {
  const { minutes, name, gamma, seed } = request;
  const { signal } = job;
  const { base, preset } = await baseOf(request, job);
  const workshop: Workshop = {
    folder: folderFor(request, job),
    device: await job.device('teaching'),
    signal,
    seed,
    clock: wallClock,
  };
  const encoder = await encoderFor(job);
  const seconds = timetable(minutes, !('folder' in request.source));
  const reporter = new Reporter({ minutes, seconds }, preset, encoder, workshop, job.progress);

  const notice = (line: string): void => reporter.say('Reading the frames', { notice: line });
  const loading = { grid: preset, seed, signal, notice, afterFrame: reporter.counting('Reading the frames') };
  const { taught, heldOut, cast, staged, most } = await materialFor(request, loading, workshop);
  const names = cast.map((member) => member.name);
  notice(`The cast is ${new Intl.ListFormat('en-GB').format(names)}. ${outlookFor(taught.length)}`);
  if (base) {
    const renamed = { ...cardOf(base), cast: names.map((each) => ({ name: each, topTokens: [] })) };
    await reporter.showSamples('before', worldWeights(renamed, [base]), heldOut);
  }

  const resNet = await resNetFor(job);
  const snap = snapperFor(taught, names, preset);
  const frames = await versionsOf(taught, snap, most.taught, workshop);
  const watched = heldOut.slice(0, SHOWN_SAMPLES).map((frame) => snap(frame));
  const syllabus: Syllabus = {
    preset,
    cast: names,
    frames,
    staged,
    gamma,
    seconds,
    base,
    keepsCodes: request.keepsCodes,
  };
  const observer: Observer = {
    afterFrame: reporter.counting('Looking at the frames'),
    afterStep: (news) => reporter.afterStep(news, watched),
  };
  const groundwork = await layGroundwork(syllabus, resNet, workshop, observer);
  const weights = await teachTransformer(syllabus, groundwork, encoder, workshop, observer);

  reporter.say('Scoring on held-out frames');
  const world = await PaintedWorld.of(weights, encoder, workshop.device);
  const attempts = await paintFrames(world, heldOut, signal).finally(() => world.dispose());
  const result: TeachResult = {
    world: { name, weights: null, cast, columns: preset.columns, rows: preset.rows, staged },
    weights: weights.toSafetensors('F16'),
    taughtFrames: taught.length,
    scores: await scoresOf(attempts, { ...syllabus, frames: taught }, minutes, { ...workshop, resNet }),
    samples: await Promise.all(
      attempts.slice(0, SHOWN_SAMPLES).map(async ({ real, pixels }) => ({
        ...(await sampleOf(real.caption, pixels, preset)),
        real: (await sampleOf(real.caption, real.pixels, preset)).picture,
      })),
    ),
    topTokens: await Promise.all(
      names.map((_, character) => toPng(topTokenStrip(groundwork.examples, character, preset))),
    ),
  };
  await forget(workshop);
  return result;
}

/** A run that was just paused is still writing the checkpoint that the next one reads. */
const inTurn = oneAtATime();

export function teach(request: TeachRequest, job: JobContext): Promise<TeachResult> {
  return inTurn(() => teachNow(request, job));
}

/** Frees the checkpoints of a run that will not be resumed. */
export async function forgetTeaching(request: TeachRequest, job: JobContext): Promise<undefined> {
  await inTurn(() => forget({ folder: folderFor(request, job) }));
}
