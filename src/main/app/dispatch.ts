/** Checks each message from a window, and hands it to its handler. */
import { z } from 'zod';
import { idSchema } from '../../shared/document/basics';
import type { Reply } from '../../shared/ipc/bridge';
import { CALLS, type CallInput, type CallName, type CallResult } from '../../shared/ipc/calls';
import type { Progress, Watcher } from '../../shared/ipc/jobs';
import { describe } from '../files';

/** `cancel` is answered here. */
export type Handlers = {
  [Name in Exclude<CallName, 'cancel'>]: (
    input: CallInput<Name>,
    watcher: Watcher,
  ) => CallResult<Name> | Promise<CallResult<Name>>;
};

const requestSchema = z.object({
  ticket: idSchema,
  name: z.enum(Object.keys(CALLS) as CallName[]),
  input: z.unknown().optional(),
});

export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  name: string,
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 1).flatMap(({ path, message }) => [path.join('.'), message]);
  throw new Error([`Refused ${name}`, ...faults].filter(Boolean).join(': '));
}

/** Answers one window. */
export class Dispatcher {
  readonly #running = new Map<string, AbortController>();

  constructor(
    private readonly handlers: Handlers,
    private readonly report: (progress: Progress & { ticket: string }) => void,
  ) {}

  async answer(message: unknown): Promise<Reply> {
    try {
      const { ticket, name, input } = checked(requestSchema, message, 'a message');
      if (name === 'cancel') {
        return { value: this.#running.get(checked(CALLS.cancel.takes, input, name))?.abort() };
      }
      return { value: await this.#run(ticket, name, checked(CALLS[name].takes, input, name)) };
    } catch (error) {
      return { failure: describe(error) };
    }
  }

  /** For when the page that was waiting has gone. */
  cancelAll(): void {
    for (const controller of this.#running.values()) controller.abort();
  }

  async #run(ticket: string, name: keyof Handlers, input: unknown): Promise<unknown> {
    const controller = new AbortController();
    this.#running.set(ticket, controller);
    try {
      return await this.handlers[name](input as never, {
        signal: controller.signal,
        progress: (progress) => this.report({ ...progress, ticket }),
      });
    } finally {
      this.#running.delete(ticket);
    }
  }
}
