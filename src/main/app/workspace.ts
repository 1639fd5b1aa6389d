import { join } from 'node:path';
import { app, type BaseWindow, type Event } from 'electron';
import { emptyProject, type Project } from '../../shared/document/project';
import { DROP_CHANNEL } from '../../shared/ipc/bridge';
import type { AppCommand } from '../../shared/ipc/commands';
import type { StoredImage } from '../../shared/ipc/images';
import { FileError } from '../files';
import { identityOf, type ProjectFile } from '../project/project-file';
import { Classroom } from './classroom';
import { askAboutUnsaved, chooseProject, chooseProjectPath, showFailure } from './dialogs';
import type { Handlers } from './dispatch';
import { Editor } from './editor';
import { createEngine } from './engine-process';
import { openFile } from './opening';
import { RecentPaths } from './recent';
import { createUntitled, isUntitled } from './untitled';

/** All open projects, each in one window. */
export class Workspace {
  readonly engine = createEngine((line) => this.#tell(line));
  readonly #teachingEngine = createEngine((line) => this.#tell(line));
  readonly classroom = new Classroom(this.#teachingEngine, app.getPath('userData'));
  readonly recent: RecentPaths;
  readonly #editors = new Set<Editor>();
  /** One at a time, so that a project asked for twice in quick succession gets one window. */
  #openings: Promise<unknown> = Promise.resolve();
  #isQuitting = false;

  constructor(
    private readonly handlersFor: (editor: Editor, workspace: Workspace) => Handlers,
    onRecentChange: () => void,
  ) {
    this.recent = new RecentPaths(join(app.getPath('userData'), 'recent.json'), onRecentChange);
    app.on('before-quit', () => (this.#isQuitting = true));
  }

  editorOf(window: BaseWindow | undefined): Editor | undefined {
    return [...this.#editors].find((editor) => editor.window === window);
  }

  findImage(hash: string): StoredImage | undefined {
    return this.#editors
      .values()
      .map((editor) => editor.file.image(hash))
      .find(Boolean);
  }

  get isEmpty(): boolean {
    return this.#editors.size === 0;
  }

  /** Brings the newest window forward, or opens a blank one if there is none. */
  showAny(): void {
    const newest = [...this.#editors].at(-1);
    if (newest) newest.bringForward();
    else this.#add(createUntitled());
  }

  /** Opens a project, or a story added to `start` as an untitled one. The window that asked is used if it is blank. */
  open(path: string, from?: Editor, start = emptyProject()): Promise<void> {
    const opening = this.#openings.then(() => this.#open(path, from, start));
    this.#openings = opening.catch(() => undefined);
    return opening;
  }

  async #open(path: string, from: Editor | undefined, start: Project): Promise<void> {
    const already = this.#editorWith(path);
    if (already) return already.bringForward();

    const file = await openFile(path, start, from?.window);
    if (!file) return;
    if (from?.isBlank && this.#editors.has(from)) from.show(file);
    else this.#add(file);
    if (!isUntitled(file.path)) await this.recent.add(path);
  }

  async runCommand(command: AppCommand, editor: Editor | undefined): Promise<void> {
    switch (command) {
      case 'newProject':
        return this.#add(createUntitled());
      case 'openProject': {
        const path = await chooseProject(editor?.window);
        return path ? this.open(path, editor) : undefined;
      }
      case 'save':
        // Every edit is saved as it is made, so a project with a working file only gets a version.
        editor?.checkFile();
        if (editor?.state.path && editor.file.isSaved) return editor.history.keep();
        return this.runCommand('saveAs', editor);
      case 'saveAs':
        if (editor) await this.#saveAs(editor);
    }
  }

  /** Jobs from now on take up the settings as they stand. */
  renewEngines(): void {
    this.engine.renew();
    this.#teachingEngine.renew();
  }

  #tell(line: string): void {
    for (const editor of this.#editors) editor.send('notice', line);
  }

  refuseIfOpen(path: string): void {
    if (this.#editorWith(path)) throw new FileError(path, 'this project is open, so it cannot be replaced.');
  }

  #editorWith(path: string): Editor | undefined {
    const identity = identityOf(path);
    return [...this.#editors].find((editor) => identity && identityOf(editor.file.path) === identity);
  }

  #add(file: ProjectFile): void {
    const editor = new Editor(file, (made) => this.handlersFor(made, this));
    this.#editors.add(editor);
    editor.hear(DROP_CHANNEL, async (path) =>
      path && typeof path === 'string'
        ? { value: await this.classroom.admit(path) }
        : { failure: 'That is not a folder on this computer.' },
    );
    editor.window.on('close', (event) => this.#beforeClosing(editor, event));
    editor.window.on('closed', () => this.#editors.delete(editor));
  }

  /** False if the author cancels. */
  async #saveAs(editor: Editor): Promise<boolean> {
    const path = await chooseProjectPath(editor.window, editor.suggestedPath);
    if (!path) return false;
    if (this.#editorWith(path) !== editor) this.refuseIfOpen(path);
    else if (editor.file.isSaved) return true;
    editor.saveAs(path);
    await this.recent.add(path);
    return true;
  }

  #beforeClosing(editor: Editor, event: Event): void {
    editor.checkFile();
    const endsTheRun = this.#isQuitting || (process.platform !== 'darwin' && this.#editors.size === 1);
    // An untitled project comes back at the next start.
    const isSafe = editor.state.path !== null || editor.isBlank || endsTheRun;
    if (editor.isDiscarded || (isSafe && editor.file.isSaved)) return;
    event.preventDefault();
    this.#closeAfterAsking(editor).catch((error: unknown) => showFailure(editor.window, error));
  }

  async #closeAfterAsking(editor: Editor): Promise<void> {
    const wasQuitting = this.#isQuitting;
    this.#isQuitting = false;
    const answer = await askAboutUnsaved(editor.window, editor.state.name);
    if (!answer || (answer === 'save' && !(await this.#saveAs(editor)))) return;
    if (wasQuitting) editor.window.once('closed', () => setImmediate(() => app.quit()));
    editor.discard();
  }
}
