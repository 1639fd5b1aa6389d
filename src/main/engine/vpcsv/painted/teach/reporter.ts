/** Tells whoever is watching how teaching goes: the loss, the time left and sample frames. */
import type { Progress } from '../../../../../shared/ipc/jobs';
import {
  TEACHING_PHASES,
  type Sample,
  type TeachingPhase,
  type TeachNews,
} from '../../../../../shared/teaching/teaching';
import { toPng } from '../../../../images';
import type { Weights } from '../../../tensor';
import { mean, sum } from '../../metrics';
import type { TextEncoder } from '../../text';
import { paintFrames } from '../judging/attempts';
import { frameSize, type Preset } from '../presets';
import { Tokenizer } from '../tokenizer';
import { PaintedWorld } from '../world';
import type { TaughtFrame } from './frames';
import type { Workshop } from './phase';
import type { StepNews } from './teach';

const LABELS: Record<TeachingPhase, string> = {
  classifier: 'Learning who is who',
  tokenizer: 'Learning the style',
  transformer: 'Learning to paint',
};

/** What is left over is for reading the frames and for scoring. Rendered frames are soon planned, as their spots are known. */
const SHARES: Record<'captioned' | 'rendered', Record<TeachingPhase, number>> = {
  captioned: { classifier: 0.04, tokenizer: 0.38, transformer: 0.48 },
  rendered: { classifier: 0.04, tokenizer: 0.48, transformer: 0.36 },
};
const MOST_CLASSIFIER_SECONDS = 20;

const REPORT_SECONDS = 1;
/** Samples cost time, so they come at most this often, and this many times in all. */
const SAMPLES = { frames: 4, seconds: 20, times: 20 };

export function timetable(minutes: number, isRendered = false): Record<TeachingPhase, number> {
  const shares = SHARES[isRendered ? 'rendered' : 'captioned'];
  const seconds = (phase: TeachingPhase): number => 60 * minutes * shares[phase];
  const classifier = Math.min(MOST_CLASSIFIER_SECONDS, seconds('classifier'));
  return {
    classifier,
    tokenizer: seconds('tokenizer'),
    transformer: seconds('transformer') + seconds('classifier') - classifier,
  };
}

export class Reporter {
  /** The seconds of the timetable that have gone. */
  private done = 0;
  private phase: TeachingPhase = 'classifier';
  private losses: number[] = [];
  private reportedAt = -Infinity;
  private sampledAt = 0;

  constructor(
    private readonly time: { minutes: number; seconds: Record<TeachingPhase, number> },
    private readonly preset: Preset,
    private readonly encoder: TextEncoder,
    private readonly workshop: Workshop,
    private readonly progress: (report: Progress) => void,
  ) {}

  say(label: string, news: Omit<TeachNews, 'secondsLeft'> = {}): void {
    const total = 60 * this.time.minutes;
    const done = Math.min(total, this.done);
    this.progress({ label, done, total, teaching: { ...news, secondsLeft: Math.round(total - done) } });
  }

  /** For work on one frame after another. */
  counting(label: string): (share: number) => void {
    return (share) => {
      if (this.isDue()) this.say(`${label} (${Math.round(100 * share)}%)`);
    };
  }

  async afterStep(
    { phase, seconds, loss, snapshot }: StepNews,
    heldOut: readonly TaughtFrame[],
  ): Promise<void> {
    const { minutes, seconds: times } = this.time;
    const overhead = 60 * minutes - sum(Object.values(times));
    this.done =
      overhead / 2 +
      sum(TEACHING_PHASES.slice(0, TEACHING_PHASES.indexOf(phase)).map((earlier) => times[earlier])) +
      seconds;
    this.losses = [...(phase === this.phase ? this.losses : []), loss];
    this.phase = phase;
    if (!this.isDue()) return;
    this.say(LABELS[phase], { step: { phase, seconds, loss: mean(this.losses.splice(0)) } });
    if (
      phase === 'classifier' ||
      this.done - this.sampledAt < Math.max(SAMPLES.seconds, (60 * minutes) / SAMPLES.times)
    )
      return;
    this.sampledAt = this.done;
    await this.showSamples(phase === 'tokenizer' ? 'redrawn' : 'painted', await snapshot(), heldOut);
  }

  async showSamples(
    kind: NonNullable<TeachNews['samples']>['kind'],
    weights: Weights,
    heldOut: readonly TaughtFrame[],
  ): Promise<void> {
    const shown = heldOut.slice(0, SAMPLES.frames);
    const pictures = await (kind === 'redrawn' ? this.redrawn(weights, shown) : this.painted(weights, shown));
    const frames = await Promise.all(
      shown.map(({ caption }, index) => sampleOf(caption, pictures[index] ?? new Uint8Array(), this.preset)),
    );
    this.say(LABELS[this.phase], { samples: { kind, frames } });
  }

  private isDue(): boolean {
    const now = this.workshop.clock();
    const isDue = now - this.reportedAt >= REPORT_SECONDS;
    if (isDue) this.reportedAt = now;
    return isDue;
  }

  private async redrawn(weights: Weights, frames: readonly TaughtFrame[]): Promise<Uint8Array[]> {
    const tokenizer = await Tokenizer.of(this.preset, weights, this.workshop.device);
    try {
      const pictures: Uint8Array[] = [];
      for (const { pixels } of frames)
        pictures.push((await tokenizer.decode(await tokenizer.encode(pixels))).data);
      return pictures;
    } finally {
      await tokenizer.dispose();
    }
  }

  /** Not stopped part-way, so that the checkpoint which follows a stop is always written. */
  private async painted(weights: Weights, frames: readonly TaughtFrame[]): Promise<Uint8Array[]> {
    const world = await PaintedWorld.of(weights, this.encoder, this.workshop.device);
    const attempts = await paintFrames(world, frames, new AbortController().signal).finally(() =>
      world.dispose(),
    );
    return attempts.map(({ pixels }) => pixels);
  }
}

export async function sampleOf(caption: string, data: Uint8Array, preset: Preset): Promise<Sample> {
  return { caption, picture: await toPng({ data, ...frameSize(preset) }) };
}
