import { createContext } from 'svelte';
import { newId } from '../../shared/document/basics';
import type { Edit } from '../../shared/document/edit';
import type { Frame, Stroke } from '../../shared/document/frame';
import type { Piece, Staging } from '../../shared/document/staging';
import { addedFrameIds, changeFrames } from '../../shared/edits/frames';
import { changePiece, putPiece, removePiece, type PieceChange } from '../../shared/edits/pieces';
import type { Typed } from '../../shared/edits/prose';
import { changeSetting, restage, stagingIn, type SettingChange } from '../../shared/edits/setting';
import { arrange } from '../../shared/picture/arrange';
import type { Editor } from '../state/editor.svelte';
import type { ProjectStore } from '../state/project-store.svelte';
import type { Part, Selection } from '../state/selection.svelte';
import { Brushes } from './painted/brushes.svelte';

export type Tool = 'select' | 'camera' | 'eraser' | Stroke['tool'];
export const PANES = ['figures', 'setting', 'words'] as const;

/** What the parts of the Board tab share, and their ways to change the current frame. */
export class Board {
  tool = $state<Tool>('select');
  ink = $state({ colour: '#d92d20', width: 0.008 });
  showsPlan = $state(true);
  showsGuides = $state(false);
  pane = $state<(typeof PANES)[number]>('figures');
  readonly brushes = new Brushes();
  /** The current frame as a drag has it so far. Only the drag's end is an edit. */
  draft = $state.raw<Frame | null>(null);
  /** Where the story pane should put the caret, as soon as it shows that row. */
  caret = $state.raw<Typed['caret'] | null>(null);
  /** The frame whose heading is being written. */
  headingId = $state<string | null>(null);
  /** The id that the story's empty last row will have once it is written in. */
  nextId = $state(newId());

  readonly #store: ProjectStore;
  readonly #selection: Selection;

  constructor({ store, selection }: Pick<Editor, 'store' | 'selection'>) {
    this.#store = store;
    this.#selection = selection;
  }

  selectPart(part: Part): void {
    this.#selection.selectPart(part);
    this.pane = 'piece' in part ? 'figures' : 'words';
  }

  /** Applies an edit and selects the frames that it adds. */
  add(edit: Edit): void {
    this.#store.apply(edit);
    this.#selection.selectAll(addedFrameIds(edit));
  }

  type(typed: Typed | null): void {
    if (!typed) return;
    this.#store.apply(typed.edit);
    this.caret = typed.caret;
    this.#selection.select(typed.caret.id);
  }

  changeFrame(change: Partial<Frame>, run?: string): void {
    const id = this.#selection.frameId;
    if (id) this.#store.apply(changeFrames(this.#store.project, [id], change), run && `${run} ${id}`);
  }

  restage(change: (staging: Staging) => Staging, run?: string): void {
    const { frame } = this.#selection;
    if (frame) this.changeFrame({ staging: change(stagingIn(frame)) }, run);
  }

  /** For changes after which whatever is not pinned must find its place again. */
  rearrange(change: (staging: Staging) => Staging, ids = this.#selection.frameIds): void {
    const { project, wardrobe } = this.#store;
    this.#store.apply(restage(project, ids, (staging) => arrange(change(staging), wardrobe)));
  }

  changePiece(id: string, change: PieceChange, run?: string): void {
    this.restage((staging) => changePiece(staging, id, change), run);
  }

  addPiece(make: (staging: Staging) => Piece): void {
    const { frame } = this.#selection;
    if (!frame) return;
    const piece = make(stagingIn(frame));
    this.rearrange((staging) => putPiece(staging, piece), [frame.id]);
    this.selectPart({ piece: piece.id });
  }

  removePiece(id: string): void {
    this.restage((staging) => removePiece(staging, id));
  }

  /** Changes every selected frame. */
  changeSetting(change: SettingChange): void {
    const set = (staging: Staging): Staging => changeSetting(staging, change);
    if (change.shot || change.place) this.rearrange(set);
    else this.#store.apply(restage(this.#store.project, this.#selection.frameIds, set));
  }
}

export const [useBoard, provideBoard] = createContext<Board>();
