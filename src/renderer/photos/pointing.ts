import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Album } from './album.svelte';
import type { Source } from './sources';

type Way = 'hovered' | 'focused';

/** While the element is hovered over or focused, the album shows where its word came from. */
export function pointsAt(album: Album, sourceOf: () => Source | null): Attachment<HTMLElement> {
  return (element) => {
    const held = new Set<Way>();
    const hold = (way: Way) => (): void => {
      held.add(way);
      album[way] = sourceOf();
    };
    const release = (way: Way): void => {
      if (held.delete(way)) album[way] = null;
    };
    const stops = [
      on(element, 'pointerenter', hold('hovered')),
      on(element, 'pointerleave', () => release('hovered')),
      on(element, 'focusin', hold('focused')),
      on(element, 'focusout', () => release('focused')),
    ];
    return () => {
      stops.forEach((stop) => stop());
      held.forEach(release);
    };
  };
}
