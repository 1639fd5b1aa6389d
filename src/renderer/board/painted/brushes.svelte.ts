import type { Painter } from '../../state/painter.svelte';

export const MODES = ['regions', 'redo', 'pin'] as const;

/** How the pointer acts on a painted frame. */
export class Brushes {
  mode = $state<(typeof MODES)[number]>('regions');
  #marks = $state.raw({ frameId: '', cells: [] as readonly number[] });

  /** The cells that are brushed to be redone. */
  markedIn(frameId: string): readonly number[] {
    return this.#marks.frameId === frameId ? this.#marks.cells : [];
  }

  mark(frameId: string, cells: readonly number[]): void {
    this.#marks = { frameId, cells };
  }

  redo(frameId: string, painter: Painter): void {
    const cells = this.markedIn(frameId);
    if (cells.length > 0) painter.redo(frameId, cells);
    this.mark(frameId, []);
  }
}
