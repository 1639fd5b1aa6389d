import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** `{@attach fileDrop(take)}` lets an element take dropped files. It has `data-dropping` while they hover. */
export function fileDrop(take: (files: File[]) => unknown): Attachment<HTMLElement> {
  return (element) => {
    const hover = (isOver: boolean) => (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      element.toggleAttribute('data-dropping', isOver);
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    };
    const stops = [
      on(element, 'dragover', hover(true)),
      on(element, 'dragleave', hover(false)),
      on(element, 'drop', hover(false)),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
