import { applyEdit, put, type Edit } from '../../shared/document/edit';
import {
  emptyProject,
  framesInOrder,
  settingsOf,
  type Project,
  type Settings,
  type Wardrobe,
} from '../../shared/document/project';
import type { FileState } from '../../shared/ipc/calls';
import { ASPECTS } from '../../shared/vocabulary';
import { messageOf } from './notices.svelte';
import { UndoHistory } from './undo';

/** Undo neither drops a take nor brings one back, but does take back a change to one. */
const undoable = (edit: Edit): Edit =>
  edit.filter(({ table, before, after }) => table !== 'takes' || (before && after));

/** The window's copy of the project. Every edit shows at once and is committed to the file at once. */
export class ProjectStore {
  project = $state.raw(emptyProject());
  file = $state.raw<FileState>({ name: '', path: null, readOnly: false, failure: null });
  /** Why the file does not hold every edit. */
  saveFailure = $state<string | null>(null);
  canUndo = $state(false);
  canRedo = $state(false);

  readonly #history = new UndoHistory();
  readonly #commit: (edit: Edit) => Promise<unknown>;
  readonly #listeners: ((edit: Edit) => void)[] = [];
  #commitsUnderWay = $state(0);
  #lastIds: string[] = [];

  // Each of these keeps its identity until its own part changes, so typing redraws nothing else.
  readonly settings = $derived(settingsOf(this.project));
  readonly aspectRatio = $derived(ASPECTS[this.settings.aspect]);
  readonly characters = $derived(this.project.characters);
  readonly locations = $derived(this.project.locations);
  readonly props = $derived(this.project.props);
  readonly takes = $derived(this.project.takes);
  readonly wardrobe: Wardrobe = $derived({
    characters: this.characters,
    locations: this.locations,
    props: this.props,
  });
  readonly cast = $derived(Object.values(this.characters));
  readonly frames = $derived(framesInOrder(this.project));
  readonly frameIds = $derived.by(() => {
    const ids = this.frames.map((frame) => frame.id);
    const last = this.#lastIds;
    const isSame = ids.length === last.length && ids.every((id, index) => id === last[index]);
    return isSame ? last : (this.#lastIds = ids);
  });

  constructor(opened: { project: Project; file: FileState }, commit: (edit: Edit) => Promise<unknown>) {
    this.project = opened.project;
    this.showFile(opened.file);
    this.#commit = commit;
  }

  get isSaving(): boolean {
    return this.#commitsUnderWay > 0;
  }

  /** One undo step. Name a `run` to gather keystrokes, or a slider's moves, into one. */
  apply(edit: Edit, run?: string): void {
    const step = undoable(edit);
    if (step.length > 0) this.#history.record(step, run);
    this.#write(edit);
  }

  /** For what the author did not ask for, such as a redraw: it is undone with the step that caused it. */
  follow(edit: Edit): void {
    this.#history.follow(undoable(edit));
    this.#write(edit);
  }

  changeSettings(change: Partial<Settings>, run?: string): void {
    this.apply([put(this.project, 'settings', { ...this.settings, ...change })], run);
  }

  /** Gives what was changed. */
  undo(): Edit {
    return this.#write(this.#history.undo(this.project));
  }

  redo(): Edit {
    return this.#write(this.#history.redo(this.project));
  }

  showFile(file: FileState): void {
    this.file = file;
    this.saveFailure = file.failure;
  }

  onChange(listener: (edit: Edit) => void): void {
    this.#listeners.push(listener);
  }

  #write(edit: Edit): Edit {
    if (edit.length === 0) return edit;
    this.project = applyEdit(this.project, edit);
    this.canUndo = this.#history.canUndo;
    this.canRedo = this.#history.canRedo;
    void this.#save(edit);
    for (const listener of this.#listeners) listener(edit);
    return edit;
  }

  async #save(edit: Edit): Promise<void> {
    this.#commitsUnderWay++;
    this.saveFailure = await this.#commit(edit).then(() => null, messageOf);
    this.#commitsUnderWay--;
  }
}
