/** A window's typed view of the main process. A failure rejects with one line that is fit to show. */
import { newId } from '../document/basics';
import type { Bridge, Events, Reply } from './bridge';
import type { CallInput, CallName, CallResult } from './calls';
import type { JobRequest, JobResult, Watcher, WindowJob } from './jobs';

type Arguments<Input> = undefined extends Input
  ? [input?: Input, watcher?: Partial<Watcher>]
  : [input: Input, watcher?: Partial<Watcher>];

function valueOf(reply: Reply): unknown {
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.value;
}

export class Client {
  readonly isMac: boolean;
  readonly #bridge: Bridge;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
    this.isMac = bridge.isMac;
  }

  call<Name extends CallName>(
    name: Name,
    ...[input, watcher]: Arguments<CallInput<Name>>
  ): Promise<CallResult<Name>> {
    return this.#send(name, input, watcher) as Promise<CallResult<Name>>;
  }

  /** Runs a job in the engine. Aborting rejects with the signal's reason. */
  run<Name extends WindowJob>(
    name: Name,
    ...[request, watcher]: Arguments<JobRequest<Name>>
  ): Promise<JobResult<Name>> {
    return this.#send('runJob', { name, request }, watcher) as Promise<JobResult<Name>>;
  }

  /** Gives the path of a folder that was dropped on the window, which calls may name from then on. */
  async admitDropped(folder: File): Promise<string> {
    return valueOf(await this.#bridge.admitDropped(folder)) as string;
  }

  /** Gives the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void {
    return this.#bridge.listen((heard, payload) => {
      if (heard === name) listener(payload as Events[Name]);
    });
  }

  async #send(name: CallName, input: unknown, { signal, progress }: Partial<Watcher> = {}): Promise<unknown> {
    signal?.throwIfAborted();
    const ticket = newId();
    const cancel = (): void => void this.call('cancel', ticket);
    signal?.addEventListener('abort', cancel);
    const stopListening =
      progress &&
      this.on('progress', ({ ticket: of, ...report }) => {
        if (of === ticket) progress(report);
      });
    try {
      const reply = await this.#bridge.send({ ticket, name, input });
      signal?.throwIfAborted();
      return valueOf(reply);
    } finally {
      stopListening?.();
      signal?.removeEventListener('abort', cancel);
    }
  }
}
