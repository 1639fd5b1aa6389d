/** The frames that an evaluation teaches its judges on, and those that it scores. */
import { WINDOW } from '../../../../../shared/document/drawing';
import type { World } from '../../../../../shared/document/painting';
import { isOneOf, PLACES } from '../../../../../shared/vocabulary';
import type { JobContext } from '../../../job';
import type { PaintedCard } from '../card';
import { frameSize } from '../presets';
import { cutoutsOf } from '../rendered/cutouts';
import { renderStories, type RenderedFrame } from '../rendered/stories';
import { loadMaterial, type TaughtFrame } from '../teach/frames';

/** How much the judges are taught, and how many frames an ablation is. */
export interface Effort {
  judgedFrames: number;
  judgeSteps: number;
  ablationFrames: number;
}

export interface Sets<Frame extends TaughtFrame> {
  /** For an ablation's rows. */
  taught: TaughtFrame[];
  judged: Frame[];
  heldOut: Frame[];
}

/** Each set has a seed of its own, and none is that of the stories which `teach` renders. */
export async function renderedSets(
  world: World,
  { preset }: PaintedCard,
  frames: number,
  effort: Effort,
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
export async function folderSets(
  folder: string,
  card: PaintedCard,
  frames: number,
  effort: Effort,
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
