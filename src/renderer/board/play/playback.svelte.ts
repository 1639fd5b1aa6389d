import type { Frame } from '../../../shared/document/frame';
import { clamp } from '../../../shared/geometry';

/** The clock of an animatic, in seconds. */
export class Playback {
  time = $state(0);
  isPlaying = $state(true);
  readonly duration: number;
  readonly #starts: number[] = [];
  readonly index = $derived.by(() => this.#starts.findLastIndex((start) => start <= this.time));

  constructor(frames: readonly Pick<Frame, 'seconds'>[], from: number) {
    this.duration = 0;
    for (const { seconds } of frames) {
      this.#starts.push(this.duration);
      this.duration += seconds;
    }
    this.goTo(from);
  }

  advance(seconds: number): void {
    if (!this.isPlaying) return;
    this.time = Math.min(this.duration, this.time + seconds);
    this.isPlaying = this.time < this.duration;
  }

  goTo(index: number): void {
    this.time = this.#starts[clamp(index, 0, this.#starts.length - 1)] ?? 0;
  }

  toggle(): void {
    if (this.time >= this.duration) this.time = 0;
    this.isPlaying = !this.isPlaying;
  }
}
