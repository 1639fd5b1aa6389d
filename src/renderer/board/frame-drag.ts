/** Reordering frames by dragging, within or between the story pane and the filmstrip. */
import type { HTMLAttributes } from 'svelte/elements';
import { indexAfter, moveFrames } from '../../shared/edits/frames';
import type { Editor } from '../state/editor.svelte';

const DRAG_TYPE = 'application/x-panelwright-selection';

type Attributes = HTMLAttributes<HTMLElement>;
type Drag = DragEvent & { currentTarget: HTMLElement };

/** Dragging one of several selected frames takes them all. */
export function frameSource({ selection }: Editor, id: string): Attributes {
  return {
    draggable: true,
    ondragstart(event) {
      if (!selection.frameIds.includes(id)) selection.select(id);
      event.dataTransfer?.setData(DRAG_TYPE, id);
    },
  };
}

/** While frames hover over it, the element has `data-drop` set to the side where they would land. */
export function frameTarget({ store, selection }: Editor, id: string, axis: 'x' | 'y'): Attributes {
  const isFrames = (event: Drag): boolean => event.dataTransfer?.types.includes(DRAG_TYPE) ?? false;
  const isPastMiddle = (event: Drag): boolean => {
    const box = event.currentTarget.getBoundingClientRect();
    return event[axis] > box[axis] + (axis === 'x' ? box.width : box.height) / 2;
  };
  return {
    ondragover(event) {
      if (!isFrames(event)) return;
      event.preventDefault();
      event.currentTarget.dataset.drop = isPastMiddle(event) ? 'after' : 'before';
    },
    ondragleave: (event) => event.currentTarget.removeAttribute('data-drop'),
    ondrop(event) {
      if (!isFrames(event)) return;
      event.preventDefault();
      event.currentTarget.removeAttribute('data-drop');
      const gap = indexAfter(store.project, id) - (isPastMiddle(event) ? 0 : 1);
      store.apply(moveFrames(store.project, selection.frameIds, gap));
    },
  };
}
