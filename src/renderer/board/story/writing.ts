/** Makes the story's rows, one for each frame and an empty one at the end, behave as a single text. */
import { newId } from '../../../shared/document/basics';
import { changeFrames, insertFrames } from '../../../shared/edits/frames';
import { mergeFrames, spliceFrames, splitFrame } from '../../../shared/edits/prose';
import { cutIntoFrames } from '../../../shared/story/cut';
import type { Editor } from '../../state/editor.svelte';
import type { Board } from '../board.svelte';

export interface Caret {
  start: number;
  end: number;
  isOnFirstLine(): boolean;
  isOnLastLine(): boolean;
}

export class Writing {
  readonly #editor: Pick<Editor, 'store' | 'selection'>;
  readonly #board: Board;

  constructor(editor: Pick<Editor, 'store' | 'selection'>, board: Board) {
    this.#editor = editor;
    this.#board = board;
  }

  write(id: string, text: string): void {
    const { store, selection } = this.#editor;
    const { project, frameIds } = store;
    if (id === this.#board.nextId) {
      this.#board.nextId = newId();
      store.apply(insertFrames(project, frameIds.length, [{ id, text }]), `text ${id}`);
    } else {
      store.apply(changeFrames(project, [id], { text }), `text ${id}`);
    }
    if (selection.frameId !== id) selection.select(id);
  }

  /** Says whether it took the text, which it does when that is more than one frame's worth. */
  paste(id: string, caret: Caret, prose: string): boolean {
    const { store } = this.#editor;
    const pieces = cutIntoFrames(prose);
    if (pieces.length < 2) return false;
    const frame = store.project.frames[id];
    if (frame) {
      this.#board.type(spliceFrames(store.project, frame, caret, pieces));
    } else {
      const edit = insertFrames(
        store.project,
        store.frameIds.length,
        pieces.map((text) => ({ text })),
      );
      // The author watches the story being drawn from its start.
      this.#board.type({ edit, caret: { id: edit[0]?.id ?? id, offset: Infinity } });
    }
    return true;
  }

  /** Says whether the key crossed the edge of its row, and so has been dealt with. */
  press(id: string, key: string, caret: Caret): boolean {
    const { project, frameIds } = this.#editor.store;
    const frame = project.frames[id];
    const rows = [...frameIds, this.#board.nextId];
    const [previous, next] = [rows[rows.indexOf(id) - 1], rows[rows.indexOf(id) + 1]];
    const atStart = caret.end === 0;
    const atEnd = caret.start === (frame?.text.length ?? 0);

    if (key === 'Enter') {
      if (atEnd && next === this.#board.nextId) this.#goTo(next, 0);
      else if (frame) this.#board.type(splitFrame(project, frame, caret));
    } else if (key === 'Backspace' && atStart && previous) {
      if (frame) this.#board.type(mergeFrames(project, [previous, id]));
      else this.#goTo(previous, Infinity);
    } else if (key === 'Delete' && atEnd && next) {
      this.#board.type(mergeFrames(project, [id, next]));
    } else if (
      previous &&
      ((key === 'ArrowLeft' && atStart) || (key === 'ArrowUp' && caret.isOnFirstLine()))
    ) {
      this.#goTo(previous, Infinity);
    } else if (next && ((key === 'ArrowRight' && atEnd) || (key === 'ArrowDown' && caret.isOnLastLine()))) {
      this.#goTo(next, 0);
    } else {
      return false;
    }
    return true;
  }

  #goTo(id: string, offset: number): void {
    this.#board.caret = { id, offset };
  }
}
