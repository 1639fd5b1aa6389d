/** The wire between a window and the main process. The preload script imports this, so it imports only types. */
import type { FileState } from './calls';
import type { WindowCommand } from './commands';
import type { Progress } from './jobs';

export const CALL_CHANNEL = 'call';
export const EVENT_CHANNEL = 'event';
export const DROP_CHANNEL = 'drop';

/** What the main process tells a window unasked. */
export interface Events {
  /** The author chose a menu item. */
  command: WindowCommand;
  /** The project is in another file, or has begun or ceased to fail to be saved. */
  file: FileState;
  /** A line from the engine, such as that a GPU has failed. */
  notice: string;
  progress: Progress & { ticket: string };
}

export interface Request {
  /** Ties progress and cancelling to the call. */
  ticket: string;
  name: string;
  input: unknown;
}

/** Electron would wrap a thrown error's message in words of its own, so failures travel as values. */
export type Reply = { value: unknown } | { failure: string };

/** `window.panelwright`. */
export interface Bridge {
  isMac: boolean;
  send(request: Request): Promise<Reply>;
  /** Takes a dropped `File`. The preload script looks up its path, so a page cannot make one up. */
  admitDropped(folder: unknown): Promise<Reply>;
  /** Gives the function that stops listening. */
  listen(listener: (name: keyof Events, payload: unknown) => void): () => void;
}
