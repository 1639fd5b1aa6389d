import type { Edit } from '../../shared/document/edit';
import type { Frame } from '../../shared/document/frame';
import { piecesOf, type Piece } from '../../shared/document/staging';
import { clamp } from '../../shared/geometry';
import type { ProjectStore } from './project-store.svelte';

export type SelectMode = 'only' | 'toggle' | 'range';
export type Part = { piece: string } | { balloon: number };

export function selectModeOf(event: MouseEvent | KeyboardEvent): SelectMode {
  if (event.shiftKey) return 'range';
  return event.ctrlKey || event.metaKey ? 'toggle' : 'only';
}

function among(ids: readonly string[], chosen: readonly (string | undefined)[]): string[] {
  const isChosen: ReadonlySet<string | undefined> = new Set(chosen);
  return ids.filter((id) => isChosen.has(id));
}

/** What the author is working on. It never names anything that has gone from the project. */
export class Selection {
  readonly #store: ProjectStore;
  /** Where the current frame stood when it was chosen, so that its neighbour can take over. */
  #current = $state.raw({ id: '', index: 0 });
  #anchor = '';
  #others = $state.raw<string[]>([]);
  #part = $state.raw<Part | null>(null);
  /** The character that the Cast tab shows. */
  characterId = $state<string | null>(null);

  /** Of the current frame; -1 in an empty story. */
  readonly index = $derived.by(() => {
    const ids = this.#store.frameIds;
    const index = ids.indexOf(this.#current.id);
    return index >= 0 ? index : Math.min(this.#current.index, ids.length - 1);
  });
  readonly frame: Frame | undefined = $derived.by(() => this.#store.frames[this.index]);
  readonly frameId = $derived(this.frame?.id);
  /** The current frame and all others that are selected, in the story's order. */
  readonly frameIds = $derived.by(() => among(this.#store.frameIds, [this.frameId, ...this.#others]));
  readonly piece: Piece | undefined = $derived.by(() => {
    const [part, staging] = [this.#part, this.frame?.staging];
    if (!part || !staging || !('piece' in part)) return undefined;
    return piecesOf(staging).find(({ id }) => id === part.piece);
  });
  readonly balloonIndex: number | undefined = $derived.by(() => {
    const part = this.#part;
    return part && 'balloon' in part && this.frame?.balloons[part.balloon] ? part.balloon : undefined;
  });

  constructor(store: ProjectStore) {
    this.#store = store;
    // The selection is of a frame and not of a place in the list, also before the author has chosen one.
    this.#current = { id: store.frameIds[0] ?? '', index: 0 };
    store.onChange(() => this.#makeCurrent(this.frameId ?? ''));
  }

  select(id: string, mode: SelectMode = 'only'): void {
    const ids = this.#store.frameIds;
    if (mode === 'toggle') {
      const others = this.frameIds.filter((other) => other !== id);
      const isSelected = others.length < this.frameIds.length;
      this.selectAll(isSelected ? others : [id, ...others]);
    } else if (mode === 'range') {
      const anchor = ids.indexOf(this.#anchor);
      const ends = [anchor < 0 ? this.index : anchor, ids.indexOf(id)];
      this.#others = ids.slice(Math.min(...ends), Math.max(...ends) + 1);
      this.#makeCurrent(id);
    } else {
      this.selectAll([id]);
    }
  }

  /** The first becomes the current frame. */
  selectAll([first, ...others]: readonly string[]): void {
    if (!first) return;
    this.#others = others;
    this.#anchor = first;
    this.#makeCurrent(first);
  }

  step(by: number, mode: SelectMode = 'only'): void {
    const ids = this.#store.frameIds;
    const id = ids[clamp(this.index + by, 0, ids.length - 1)];
    if (id) this.select(id, mode);
  }

  selectPart(part: Part | null): void {
    this.#part = part;
  }

  /** Goes to a frame that the edit changed, so that undo is never invisible. */
  reveal(edit: Edit): void {
    const ids = edit.filter(({ table, after }) => table === 'frames' && after).map(({ id }) => id);
    if (!ids.some((id) => id === this.frameId)) this.selectAll(ids.slice(0, 1));
  }

  #makeCurrent(id: string): void {
    if (id !== this.#current.id) this.#part = null;
    this.#current = { id, index: Math.max(0, this.#store.frameIds.indexOf(id)) };
  }
}
