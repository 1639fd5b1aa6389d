/** Finds the characters in captioned frames with no boxes labelled: a classifier learns the names, and Grad-CAM shows where. */
import { charactersNamed } from '../../../../../shared/teaching/names';
import { oneBlobEach, ownersFrom, type Heat } from '../../../../../shared/teaching/regions';
import { Weights } from '../../../tensor';
import { evenly, stack, unstack } from '../batches';
import { Backbone, Classifier, type Sight } from '../classifier';
import { cellsOf, type Preset } from '../presets';
import { classifierCourse, type Labelled } from './classifier-course';
import type { TaughtFrame } from './frames';
import { breathe, keep, readKept, runPhase, type Phase, type Workshop } from './phase';

/** The frames whose features the classifier is taught on, which is what bounds its memory. */
const MOST_LABELLED = 600;

const HEATS_FILE = 'heats.safetensors';

export interface Survey {
  preset: Preset;
  cast: readonly string[];
  frames: readonly TaughtFrame[];
  seconds: number;
  afterFrame?: (share: number) => void;
  afterStep?: Phase['afterStep'];
}

export interface Regions {
  classifier: Weights;
  /** For each frame, a map for each character that its caption names. */
  heats: Heat[][];
}

/** The third stage sees so far that regions found with it spill over. */
export const regionSight = (preset: Preset): Sight => ({ ...preset, stages: [1, 2] });

export function ownersOf(heats: readonly Heat[], preset: Preset, gamma: number): number[] {
  const owners = ownersFrom(heats, cellsOf(preset), gamma);
  return preset.ownerMap ? oneBlobEach(owners, preset.columns) : owners;
}

/** Gives the classifier's weights together with a tensor of all the heat maps. */
async function study(survey: Survey, resNet: Weights, workshop: Workshop): Promise<Weights> {
  const { preset, cast, frames, seconds, afterStep } = survey;
  const sight = regionSight(preset);
  const backbone = await Backbone.of(sight, resNet, workshop.device);
  let seen = 0;
  const labelled = async ({ pixels, caption }: TaughtFrame): Promise<Labelled> => {
    await breathe(workshop);
    survey.afterFrame?.(++seen / frames.length);
    return { features: await backbone.features(pixels), labels: charactersNamed(caption, cast) };
  };
  let classifier: Classifier | undefined;
  try {
    const known = new Map<TaughtFrame, Labelled>();
    for (const frame of evenly(frames, MOST_LABELLED)) known.set(frame, await labelled(frame));
    const course = classifierCourse(sight, cast.length, [...known.values()]);
    const initial = Weights.random(workshop.seed);
    const weights = await runPhase({ name: 'classifier', seconds, initial, afterStep, ...course }, workshop);

    classifier = await Classifier.of(sight, cast.length, weights, workshop.device);
    const maps: Float32Array[] = [];
    for (const frame of frames) {
      const { features, labels } = known.get(frame) ?? (await labelled(frame));
      const { heats } = await classifier.look(features);
      maps.push(...labels.flatMap((label) => heats[label] ?? []));
    }
    weights.tensors.set('heats', { shape: [maps.length, cellsOf(preset)], data: stack(maps) });
    return weights;
  } finally {
    await backbone.dispose();
    await classifier?.dispose();
  }
}

export async function findRegions(survey: Survey, resNet: Weights, workshop: Workshop): Promise<Regions> {
  const kept = await readKept(workshop, HEATS_FILE);
  const classifier = kept ? Weights.fromSafetensors(kept) : await study(survey, resNet, workshop);
  if (!kept) await keep(workshop, HEATS_FILE, classifier.toSafetensors('F32'));

  const { shape: [count = 0] = [], data = new Float32Array() } = classifier.tensors.get('heats') ?? {};
  classifier.tensors.delete('heats');
  const maps = unstack(data, count).values();
  const heats = survey.frames.map(({ caption }) =>
    charactersNamed(caption, survey.cast).map((character) => ({ character, heat: maps.next().value ?? [] })),
  );
  return { classifier, heats };
}
