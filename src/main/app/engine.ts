import { createBirpc, type BirpcReturn } from 'birpc';
import type { JobName, JobRequest, JobResult, Watcher } from '../../shared/ipc/jobs';
import type { EngineFunctions, OwnerFunctions } from '../engine/job';

/** The part of Electron's utility process that is needed here. */
export interface EngineProcess {
  postMessage(message: unknown): void;
  on(event: 'message' | 'exit', listener: (message: unknown) => void): unknown;
  kill(): unknown;
}

type Connection = BirpcReturn<EngineFunctions, OwnerFunctions>;

const NO_TIMEOUT = -1;

/** Runs jobs in the engine's process. If that dies, the jobs in hand fail and the next one starts another. */
export class Engine {
  readonly #spawn: () => EngineProcess;
  readonly #watchers = new Map<number, Watcher>();
  #connection: Connection | undefined;
  #child: EngineProcess | undefined;
  #nextId = 0;

  constructor(spawn: () => EngineProcess) {
    this.#spawn = spawn;
  }

  /** An abort rejects at once, while the engine may still be finishing a step. */
  async run<Name extends JobName>(
    name: Name,
    request: JobRequest<Name>,
    watcher: Watcher,
  ): Promise<JobResult<Name>> {
    const { signal } = watcher;
    signal.throwIfAborted();
    const connection = (this.#connection ??= this.#connect());
    const id = this.#nextId++;
    const aborted = Promise.withResolvers<never>();
    const cancel = (): void => {
      aborted.reject(signal.reason);
      void connection.cancel(id);
    };
    signal.addEventListener('abort', cancel);
    this.#watchers.set(id, watcher);
    try {
      return (await Promise.race([connection.run(id, name, request), aborted.promise])) as JobResult<Name>;
    } finally {
      this.#watchers.delete(id);
      signal.removeEventListener('abort', cancel);
    }
  }

  /** The next job starts another process. */
  stopIfIdle(): void {
    if (this.#watchers.size > 0) return;
    this.#connection = undefined;
    this.#child?.kill();
  }

  #connect(): Connection {
    const child = (this.#child = this.#spawn());
    const connection = createBirpc<EngineFunctions, OwnerFunctions>(
      { progress: (id, report) => this.#watchers.get(id)?.progress(report) },
      {
        post: (message) => child.postMessage(message),
        on: (receive) => child.on('message', receive),
        eventNames: ['cancel'],
        timeout: NO_TIMEOUT,
      },
    );
    child.on('exit', () => {
      if (this.#child === child) this.#connection = this.#child = undefined;
      void connection.$rejectPendingCalls(({ reject }) =>
        reject(new Error('The engine stopped unexpectedly. Nothing is lost; try again.')),
      );
    });
    return connection;
  }
}
