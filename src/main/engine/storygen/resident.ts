import { oneAtATime } from '../one-at-a-time';

const IDLE_MILLISECONDS = 5 * 60_000;

interface Disposable {
  dispose(): Promise<void>;
}

/** Keeps one model loaded between jobs, lends it to one job at a time, and gives its memory back when it is idle. */
export class Resident<Model extends Disposable> {
  private loaded: { key: string; model: Model } | undefined;
  private readonly inTurn = oneAtATime();
  private timer: NodeJS.Timeout | undefined;

  /** A new key replaces the model. One that fails to load is tried again by the next job. */
  use<Result>(
    key: string,
    load: () => Promise<Model>,
    work: (model: Model) => Promise<Result>,
  ): Promise<Result> {
    return this.inTurn(async () => {
      clearTimeout(this.timer);
      if (this.loaded?.key !== key) await this.unload();
      this.loaded ??= { key, model: await load() };
      try {
        return await work(this.loaded.model);
      } finally {
        this.timer = setTimeout(() => void this.inTurn(() => this.unload()), IDLE_MILLISECONDS).unref();
      }
    });
  }

  private async unload(): Promise<void> {
    const { loaded } = this;
    this.loaded = undefined;
    await loaded?.model.dispose();
  }
}
