import { createBirpc, type BirpcReturn } from 'birpc';
import type { JobName, JobRequest, JobResult, Watcher } from '../../shared/ipc/jobs';
import type { EngineFunctions, OwnerFunctions } from '../engine/job';

/** The part of Electron's utility process that is needed here. */
export interface EngineProcess {
  postMessage(message: unknown): void;
  on(event: 'message' | 'exit', listener: (message: unknown) => void): unknown;
  kill(): unknown;
}

interface Worker {
  child: EngineProcess;
  connection: BirpcReturn<EngineFunctions, OwnerFunctions>;
  /** Of the jobs in hand. */
  watchers: Map<number, Watcher>;
}

const NO_TIMEOUT = -1;
/** Ending the process gives back every model's memory, on the GPU too, as nothing less does. */
export const IDLE_MILLISECONDS = 10 * 60_000;

/** A graphics driver that fails may take the whole process with it. */
class GpuCrash extends Error {}

/**
 * Runs jobs in the engine's process. If that dies, the jobs in hand fail and the next one starts another; if it was
 * using a GPU, they are run again without one.
 */
export class Engine {
  #worker: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #hasCrashed = false;
  #nextId = 0;

  constructor(
    private readonly spawn: (hasCrashed: boolean) => EngineProcess,
    private readonly notice: (line: string) => void,
  ) {}

  /** An abort rejects at once, while the engine may still be finishing a step. */
  async run<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    watcher: Watcher,
  ): Promise<JobResult<Name>> {
    const { signal } = watcher;
    signal.throwIfAborted();
    const worker = (this.#worker ??= this.#start());
    const { connection, watchers } = worker;
    const id = this.#nextId++;
    const aborted = Promise.withResolvers<never>();
    const cancel = (): void => {
      aborted.reject(signal.reason);
      void connection.cancel(id);
    };
    signal.addEventListener('abort', cancel);
    watchers.set(id, watcher);
    try {
      return (await Promise.race([connection.run(id, name, request), aborted.promise])) as JobResult<Name>;
    } catch (error) {
      if (error instanceof GpuCrash) return this.run(name, request, watcher);
      throw error;
    } finally {
      watchers.delete(id);
      signal.removeEventListener('abort', cancel);
      if (worker !== this.#worker && watchers.size === 0) worker.child.kill();
      clearTimeout(this.#idleTimer);
      this.#idleTimer = setTimeout(() => this.stopIfIdle(), IDLE_MILLISECONDS).unref();
    }
  }

  /** The next job starts another process. */
  stopIfIdle(): void {
    if (this.#worker?.watchers.size === 0) this.#retire();
  }

  /** The next job starts another process, which may try a GPU again. This one ends with its last job. */
  renew(): void {
    this.#hasCrashed = false;
    this.#retire();
  }

  #retire(): void {
    const worker = this.#worker;
    this.#worker = undefined;
    if (worker?.watchers.size === 0) worker.child.kill();
  }

  #start(): Worker {
    const child = this.spawn(this.#hasCrashed);
    const watchers = new Map<number, Watcher>();
    let isUsingGpu = false;
    const connection = createBirpc<EngineFunctions, OwnerFunctions>(
      {
        progress: (id, report) => watchers.get(id)?.progress(report),
        notice: this.notice,
        usingGpu: (isUsing) => void (isUsingGpu = isUsing),
      },
      {
        post: (message) => child.postMessage(message),
        on: (receive) => child.on('message', receive),
        eventNames: ['cancel'],
        timeout: NO_TIMEOUT,
      },
    );
    child.on('exit', () => {
      if (this.#worker?.child === child) this.#worker = undefined;
      const isGpuCrash = isUsingGpu && watchers.size > 0;
      if (isGpuCrash) {
        this.#hasCrashed = true;
        this.notice('The engine stopped while it was using the GPU, so the CPU is taking over.');
      }
      void connection.$rejectPendingCalls(({ reject }) =>
        reject(
          isGpuCrash
            ? new GpuCrash()
            : new Error('The engine stopped unexpectedly. Nothing is lost; try again.'),
        ),
      );
    });
    return { child, connection, watchers };
  }
}
