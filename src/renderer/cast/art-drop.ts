import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { ArtFile } from '../../shared/cast/intake';
import { droppedFiles } from '../ui/arrivals';
import { fileDrop } from '../ui/file-drop';

/** As `fileDrop`, but a dropped folder gives the files inside it. */
export function artDrop(take: (files: Promise<ArtFile[]>) => unknown): Attachment<HTMLElement> {
  return (element) => {
    const stops = [
      fileDrop(() => undefined)(element),
      on(element, 'drop', ({ dataTransfer }) => dataTransfer && take(droppedFiles(dataTransfer))),
    ];
    return () => stops.forEach((stop) => stop?.());
  };
}
