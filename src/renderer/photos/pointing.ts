import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Album } from './album.svelte';
import type { Source } from './sources';

/** While the element is hovered over or focused, the album shows where its word came from. */
export function pointsAt(album: Album, sourceOf: () => Source | null): Attachment<HTMLElement> {
  return (element) => {
    const stops = [
      on(element, 'pointerenter', () => (album.hovered = sourceOf())),
      on(element, 'pointerleave', () => (album.hovered = null)),
      on(element, 'focusin', () => (album.focused = sourceOf())),
      // An element that is removed loses the focus in the middle of rendering, when no state may change.
      on(element, 'focusout', () => queueMicrotask(() => (album.focused = null))),
    ];
    return () => {
      stops.forEach((stop) => stop());
      album.hovered = null;
    };
  };
}
