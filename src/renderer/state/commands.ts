import type { WindowCommand } from '../../shared/ipc/commands';

export type Handlers = Partial<Record<WindowCommand, () => unknown>>;

/** Routes menu items and shortcuts to whichever part of the window last claimed them. */
export class Commands {
  #claims: Handlers[] = [];

  /** Gives the function that gives them up, so a component can write `$effect(() => commands.handle({…}))`. */
  handle(handlers: Handlers): () => void {
    this.#claims.push(handlers);
    return () => (this.#claims = this.#claims.filter((other) => other !== handlers));
  }

  run(command: WindowCommand): void {
    this.#claims.findLast((handlers) => handlers[command])?.[command]?.();
  }
}
