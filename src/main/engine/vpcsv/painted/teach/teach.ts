/** All of teaching a world: regions, then the tokenizer, then the transformer. */
import type { TeachingPhase } from '../../../../../shared/teaching/teaching';
import { Weights, type Trainer } from '../../../tensor';
import type { TextEncoder } from '../../text';
import { worldWeights, type PaintedCard } from '../card';
import type { Preset } from '../presets';
import { drawsSoundly } from '../soundness';
import { Tokenizer } from '../tokenizer';
import { examplesOf, layoutsOf, topTokensOf, type Example } from './examples';
import type { TaughtFrame } from './frames';
import { runPhase, type Phase, type Workshop } from './phase';
import { findRegions } from './regions';
import { tokenizerCourse } from './tokenizer-course';
import { transformerCourse } from './transformer-course';

export interface Syllabus {
  preset: Preset;
  cast: readonly string[];
  frames: readonly TaughtFrame[];
  staged: PaintedCard['staged'];
  gamma: number;
  seconds: Record<TeachingPhase, number>;
  /** A world of the same preset to fine-tune. */
  base?: Weights;
  /** Leaves the base's encoder and codes alone, so that its transformer has nothing to unlearn. */
  keepsCodes?: boolean;
}

export interface StepNews {
  phase: TeachingPhase;
  /** Of this phase. */
  seconds: number;
  loss: number;
  /** This phase's weights as they are now; for the transformer, the whole world's. */
  snapshot(): Promise<Weights>;
}

export interface Observer {
  afterFrame?: (share: number) => void;
  afterStep?: (news: StepNews) => Promise<void> | void;
}

/** Everything before the transformer, which the rows of an ablation share. */
export interface Groundwork {
  classifier: Weights;
  tokenizer: Weights;
  examples: Example[];
  mends: PaintedCard['mends'];
}

const areOnSpots = (examples: readonly Example[], { ownerMap }: Preset): boolean =>
  ownerMap && examples.every(({ boxes }) => boxes);

/** The base's weights of one network. Any that it lacks are drawn when first used. */
function startOf({ base }: Syllabus, seed: number, belongs: RegExp): Weights {
  return new Weights(new Map([...(base?.tensors ?? [])].filter(([name]) => belongs.test(name))), {}, seed);
}

function observing(
  phase: TeachingPhase,
  { afterStep }: Observer,
  snapshot = (trainer: Trainer): Promise<Weights> => trainer.weights(),
): Phase['afterStep'] {
  return ({ trainer, loss, seconds }) =>
    afterStep?.({ phase, seconds, loss, snapshot: () => snapshot(trainer) });
}

export async function layGroundwork(
  syllabus: Syllabus,
  resNet: Weights,
  workshop: Workshop,
  observer: Observer = {},
): Promise<Groundwork> {
  const { preset, frames, seconds } = syllabus;
  const watching = { afterFrame: observer.afterFrame, afterStep: observing('classifier', observer) };
  const { classifier, heats } = await findRegions(
    { ...syllabus, ...watching, seconds: seconds.classifier },
    resNet,
    workshop,
  );
  const tokenizer = await runPhase(
    {
      name: 'tokenizer',
      seconds: seconds.tokenizer,
      initial: startOf(syllabus, workshop.seed, /^tokenizer\./),
      afterStep: observing('tokenizer', observer),
      ...tokenizerCourse(
        preset,
        frames.map(({ pixels }) => pixels),
        syllabus.keepsCodes,
      ),
    },
    workshop,
  );
  const encoder = await Tokenizer.of(preset, tokenizer, workshop.device);
  try {
    const examples = await examplesOf(syllabus, heats, encoder, workshop);
    // Figures on spots need no mending, and it is done a frame at a time.
    const mayMend = preset.ownerMap && preset.together === 1 && !areOnSpots(examples, preset);
    const mends = mayMend && (await drawsSoundly(encoder, examples, preset));
    return { classifier, tokenizer, examples, mends };
  } finally {
    await encoder.dispose();
  }
}

/** Gives the whole world's weights. */
export async function teachTransformer(
  syllabus: Syllabus,
  { classifier, tokenizer, examples, mends }: Groundwork,
  encoder: TextEncoder,
  workshop: Workshop,
  observer: Observer = {},
): Promise<Weights> {
  const { preset, staged, gamma } = syllabus;
  const cast = syllabus.cast.map((name, character) => ({
    name,
    topTokens: topTokensOf(examples, character, preset),
  }));
  const hasSpots = areOnSpots(examples, preset);
  const layouts = hasSpots ? [] : layoutsOf(examples, preset.columns);
  const worldOf = (transformer: Weights): Weights => {
    const networks = Object.entries({ classifier, tokenizer, transformer });
    const training = networks.map(
      ([name, { metadata }]) =>
        [
          name,
          { steps: Number(metadata.steps ?? 0), seconds: Math.round(Number(metadata.seconds ?? 0)) },
        ] as const,
    );
    const card = {
      preset,
      cast,
      layouts,
      hasSpots,
      mends,
      staged,
      gamma,
      training: Object.fromEntries(training),
    };
    return worldWeights(card, [classifier, tokenizer, transformer]);
  };
  const phase: Phase = {
    name: 'transformer',
    seconds: syllabus.seconds.transformer,
    initial: startOf(syllabus, workshop.seed, /^(?!tokenizer\.|classifier\.)/),
    afterStep: observing('transformer', observer, async (trainer) => worldOf(await trainer.weights())),
    ...transformerCourse({ preset, cast, hasSpots }, examples, encoder, workshop.seed),
  };
  return worldOf(await runPhase(phase, workshop));
}
