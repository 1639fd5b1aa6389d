import { rmSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { settingsOf } from '../../shared/document/project';
import { CALL_CHANNEL, EVENT_CHANNEL, type Events, type Reply } from '../../shared/ipc/bridge';
import type { FileState } from '../../shared/ipc/calls';
import type { ProjectFile } from '../project/project-file';
import { Dispatcher, type Handlers } from './dispatch';
import { ORIGIN } from './security';
import { isUntitled } from './untitled';
import { createWindow } from './window';

const PAGE = `${ORIGIN}/index.html`;
const CRASH_LOOP_MILLISECONDS = 5000;

/** One window and the project that it shows. */
export class Editor {
  readonly window: BrowserWindow = createWindow();
  readonly #dispatcher: Dispatcher;
  #file: ProjectFile;
  /** From the moment that another project is shown until its page has loaded, the old page is not heard. */
  #isLeavingPage = false;
  #lastCrash = 0;
  #isDiscarded = false;

  constructor(file: ProjectFile, handlersFor: (editor: Editor) => Handlers) {
    this.#file = file;
    this.#dispatcher = new Dispatcher(handlersFor(this), (progress) => this.send('progress', progress));
    const { webContents } = this.window;
    this.hear(CALL_CHANNEL, (message) => this.#dispatcher.answer(message));
    webContents.on('did-navigate', () => (this.#isLeavingPage = false));
    webContents.on('render-process-gone', () => {
      if (Date.now() - this.#lastCrash > CRASH_LOOP_MILLISECONDS) setImmediate(() => this.#load());
      this.#lastCrash = Date.now();
    });
    this.window.on('closed', () => {
      this.#dispatcher.cancelAll();
      this.#release(this.#isDiscarded || this.isBlank);
    });
    this.#load();
  }

  get file(): ProjectFile {
    return this.#file;
  }

  get state(): FileState {
    const { path, readOnly } = this.#file;
    if (isUntitled(path)) return { name: 'Untitled', path: null, readOnly };
    return { name: parse(path).name, path, readOnly };
  }

  /** Untitled, with nothing in it worth keeping. */
  get isBlank(): boolean {
    const { settings, frames, ...others } = this.#file.project;
    return (
      !this.state.path &&
      !settings.project?.title &&
      !settings.project?.painting.world &&
      Object.values(others).every((table) => Object.keys(table).length === 0) &&
      Object.values(frames).every(
        ({ heading, text, notes, picture, strokes, staging }) =>
          !(heading || text || notes || picture || strokes.length || staging?.props.length),
      )
    );
  }

  /** Where a dialog offers to write, without an extension. */
  get suggestedPath(): string {
    const { name, path } = this.state;
    if (path) return join(dirname(path), name);
    const title = settingsOf(this.#file.project).title.replace(/[\\/:*?"<>|]/g, '');
    return join(app.getPath('documents'), title || name);
  }

  /** Answers this window's own page, and no other. */
  hear(channel: string, answer: (message: unknown) => Promise<Reply>): void {
    const { webContents } = this.window;
    webContents.ipc.handle(channel, ({ senderFrame }, message): Reply | Promise<Reply> => {
      const isOwnPage = senderFrame === webContents.mainFrame && senderFrame.origin === ORIGIN;
      if (!isOwnPage || this.#isLeavingPage) return { failure: 'This page no longer shows the project.' };
      return answer(message);
    });
  }

  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(EVENT_CHANNEL, name, payload);
  }

  bringForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  /** Shows another project in place of a blank one. */
  show(file: ProjectFile): void {
    this.#release(true);
    this.#file = file;
    this.#load();
  }

  async saveAs(path: string): Promise<void> {
    const copy = await this.#file.copyTo(path);
    this.#release(true);
    this.#file = copy;
    this.#showTitle();
    this.send('file', this.state);
  }

  /** The author has answered for what is unsaved, so closing asks no more. */
  get isDiscarded(): boolean {
    return this.#isDiscarded;
  }

  /** Closes the window without asking, and deletes an untitled project. */
  discard(): void {
    this.#isDiscarded = true;
    // Not `destroy`, which frees the window while its page still runs. Nor from inside an earlier `close`.
    setImmediate(() => this.window.isDestroyed() || this.window.close());
  }

  #release(deleteIfUntitled: boolean): void {
    this.#file.close();
    if (deleteIfUntitled && !this.state.path) rmSync(this.#file.path, { force: true });
  }

  #load(): void {
    if (this.window.isDestroyed()) return;
    this.#isLeavingPage = true;
    this.#dispatcher.cancelAll();
    this.#showTitle();
    // A load is rejected when the window closes or loads again first.
    this.window.loadURL(PAGE).catch(() => undefined);
  }

  #showTitle(): void {
    const { name, path, readOnly } = this.state;
    this.window.setTitle(`${name}${readOnly ? ' (read-only)' : ''} – ${app.name}`);
    this.window.setRepresentedFilename(path ?? '');
  }
}
