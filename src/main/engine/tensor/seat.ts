/** Puts a graph on the quickest of the processors that it may use, and moves it to the CPU if that one fails. */
import { createHash } from 'node:crypto';
import { oneAtATime } from '../one-at-a-time';
import { inDependencyOrder } from './order';
import { CPU, GpuError, type Processor } from './processor';
import type { Value } from './value';

/** Milliseconds a run, or why the graph did not run. */
export type Timings = Partial<Record<Processor['provider'], number | string>>;

/** The choice of processors that one model has. */
export interface Placement {
  /** Where a graph may run. If there are several, it has yet to be timed. */
  candidates(graph: string): Processor[];
  timed(graph: string, timings: Timings): void;
  failed(processor: Processor, error: GpuError): void;
}

/** A processor by itself is used whatever happens. */
export type Device = Processor | Placement;

interface Disposable {
  dispose(): Promise<void>;
}

type Work<Loaded, Result> = (loaded: Loaded) => Promise<Result>;

export interface Tenant<Loaded> {
  /** The outputs of the graph. Graphs of the same operators and shapes share their timings. */
  outputs(): Value[];
  load(processor: Processor): Promise<Loaded>;
  /** Saves what it can from a GPU that has failed. */
  rescue?: Work<Loaded, void>;
}

const TIMING = { mostRuns: 5, mostMilliseconds: 300 };

export class Seat<Loaded extends Disposable> {
  private taken: { processor: Processor; loaded: Loaded } | undefined;
  private readonly inTurn = oneAtATime();

  constructor(
    private readonly device: Device,
    private readonly tenant: Tenant<Loaded>,
  ) {}

  /** Loads now, unless the graph must first be timed on real work. */
  async prepare(): Promise<void> {
    const { device, tenant } = this;
    if ('provider' in device || device.candidates(keyOf(tenant.outputs())).length === 1) {
      await this.use(() => Promise.resolve());
    }
  }

  /**
   * Does the work, one piece at a time, and again on the CPU if a GPU fails in it. A graph that has yet to be timed
   * first does the rehearsal on each candidate, in a copy that is thrown away.
   */
  use<Result>(work: Work<Loaded, Result>, rehearsal: Work<Loaded, unknown> = work): Promise<Result> {
    return this.inTurn(async () => {
      const processor = this.taken?.processor ?? (await this.choose(rehearsal));
      try {
        return await work(await this.loadOn(processor));
      } catch (error) {
        if (!(error instanceof GpuError) || 'provider' in this.device) throw error;
        this.device.failed(processor, error);
        if (this.taken) await this.tenant.rescue?.(this.taken.loaded);
        // A device that is lost may refuse even this.
        await this.leave().catch(() => undefined);
        return work(await this.loadOn(CPU));
      }
    });
  }

  dispose(): Promise<void> {
    return this.inTurn(() => this.leave());
  }

  private async loadOn(processor: Processor): Promise<Loaded> {
    this.taken ??= { processor, loaded: await this.tenant.load(processor) };
    return this.taken.loaded;
  }

  private async leave(): Promise<void> {
    const { taken } = this;
    this.taken = undefined;
    await taken?.loaded.dispose();
  }

  private async choose(rehearsal: Work<Loaded, unknown>): Promise<Processor> {
    const { device } = this;
    if ('provider' in device) return device;
    const graph = keyOf(this.tenant.outputs());
    const candidates = device.candidates(graph);
    if (candidates.length > 1) {
      const timings: Timings = {};
      for (const processor of candidates) timings[processor.provider] = await this.time(processor, rehearsal);
      device.timed(graph, timings);
    }
    return device.candidates(graph)[0] ?? CPU;
  }

  private async time(processor: Processor, rehearsal: Work<Loaded, unknown>): Promise<number | string> {
    try {
      const loaded = await this.loadOn(processor);
      return await quickestOf(() => rehearsal(loaded));
    } catch (error) {
      if (error instanceof GpuError) return error.message;
      throw error;
    } finally {
      await this.leave().catch(() => undefined);
    }
  }
}

/** Milliseconds for the quickest of a few runs, after one that compiles the shaders. A slow run is not repeated. */
export async function quickestOf(
  run: () => Promise<unknown>,
  { mostRuns, mostMilliseconds } = TIMING,
): Promise<number> {
  await run();
  let [quickest, spent] = [Infinity, 0];
  for (let count = 0; count < mostRuns && spent < mostMilliseconds; count++) {
    const start = performance.now();
    await run();
    const taken = performance.now() - start;
    quickest = Math.min(quickest, taken);
    spent += taken;
  }
  return quickest;
}

export function keyOf(outputs: readonly Value[]): string {
  const parts = inDependencyOrder(outputs).map(({ source, shape }) => [
    source.kind === 'operation' ? source.operator : source.kind,
    shape,
  ]);
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}
