import { rmSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { Edit } from '../../shared/document/edit';
import { settingsOf } from '../../shared/document/project';
import { CALL_CHANNEL, EVENT_CHANNEL, type Events, type Reply } from '../../shared/ipc/bridge';
import type { FileState } from '../../shared/ipc/calls';
import { counted } from '../../shared/words';
import { FileError } from '../files';
import type { ProjectFile } from '../project/project-file';
import { showFailure } from './dialogs';
import { Dispatcher, type Handlers } from './dispatch';
import { History } from './history';
import { ORIGIN } from './security';
import { isUntitled } from './untitled';
import { createWindow } from './window';

const PAGE = `${ORIGIN}/index.html`;
const CRASH_LOOP_MILLISECONDS = 5000;
const CHECK_MILLISECONDS = 1000;

/** One window and the project that it shows. */
export class Editor {
  readonly window: BrowserWindow = createWindow();
  readonly #dispatcher: Dispatcher;
  #file: ProjectFile;
  #history: History;
  /** What the page last heard of the file's trouble. */
  #toldFailure: string | null = null;
  /** From the moment that another project is shown until its page has loaded, the old page is not heard. */
  #isLeavingPage = false;
  #lastCrash = 0;
  #isDiscarded = false;

  constructor(file: ProjectFile, handlersFor: (editor: Editor) => Handlers) {
    this.#file = file;
    this.#history = new History(file);
    this.#dispatcher = new Dispatcher(handlersFor(this), (progress) => this.send('progress', progress));
    const { webContents } = this.window;
    this.hear(CALL_CHANNEL, (message) => this.#dispatcher.answer(message));
    webContents.on('did-navigate', () => (this.#isLeavingPage = false));
    webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'clean-exit' || this.window.isDestroyed()) return;
      if (Date.now() - this.#lastCrash > CRASH_LOOP_MILLISECONDS) setImmediate(() => this.#load());
      else void showFailure(this.window, 'This window keeps stopping. Close it and open the project again.');
      this.#lastCrash = Date.now();
    });
    const checks = setInterval(() => this.checkFile(), CHECK_MILLISECONDS);
    this.window.on('closed', () => {
      clearInterval(checks);
      this.#dispatcher.cancelAll();
      this.#release(this.#isDiscarded || this.isBlank);
    });
    this.#load();
  }

  get file(): ProjectFile {
    return this.#file;
  }

  get history(): History {
    return this.#history;
  }

  get state(): FileState {
    const { path, readOnly } = this.#file;
    const failure = this.#file.failure?.message ?? null;
    if (isUntitled(path)) return { name: 'Untitled', path: null, readOnly, failure };
    return { name: parse(path).name, path, readOnly, failure };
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

  commit(edit: Edit): void {
    this.#history.beforeEdit();
    try {
      this.#file.commit(edit);
    } finally {
      this.#tellOfFailure();
    }
  }

  /** A file may be moved, or a full disk cleared, while nobody is typing. */
  checkFile(): void {
    this.#file.retry();
    this.#tellOfFailure();
  }

  /** Shows another project in place of a blank one. */
  show(file: ProjectFile): void {
    this.#release(true);
    this.#file = file;
    this.#history = new History(file);
    this.#load();
  }

  saveAs(path: string): void {
    const { copy, lostPictures } = this.#file.copyTo(path);
    const history = new History(copy);
    this.#history.copyTo(history);
    this.#release(true);
    [this.#file, this.#history] = [copy, history];
    this.#showTitle();
    this.#tellState();
    if (lostPictures > 0)
      throw new FileError(
        path,
        `this is saved, but without ${counted(lostPictures, 'picture')} that could not be read.`,
      );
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

  #tellState(): void {
    const { state } = this;
    this.#toldFailure = state.failure;
    this.send('file', state);
  }

  #tellOfFailure(): void {
    if (this.state.failure !== this.#toldFailure) this.#tellState();
  }

  #release(deleteIfUntitled: boolean): void {
    const isDeleted = deleteIfUntitled && !this.state.path;
    if (isDeleted) this.#history.forget();
    else this.#history.beforeClosing();
    this.#file.close();
    if (isDeleted) rmSync(this.#file.path, { force: true });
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
