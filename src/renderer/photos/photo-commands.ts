/** What the Frame and View menus do in the Photos tab. */
import { deleteFrames, indexAfter, moveFrames } from '../../shared/edits/frames';
import { isEditedByAuthor } from '../../shared/photos/telling';
import type { Handlers } from '../state/commands';
import type { Editor } from '../state/editor.svelte';

export function photoCommands({ album, store, notices }: Editor): Handlers {
  function move(by: -1 | 1): void {
    const { current, index, frames } = album;
    const neighbour = frames[index + by];
    if (!current || !neighbour) return;
    store.apply(
      moveFrames(store.project, [current.id], indexAfter(store.project, neighbour.id) + Math.min(by, 0)),
    );
    album.goTo(index + by);
  }

  function remove(): void {
    const { current, index } = album;
    if (!current) return;
    store.apply(deleteFrames(store.project, [current.id]));
    album.goTo(index);
  }

  function rewrite(): void {
    const { current, teller } = album;
    if (!current || album.isBusy) return;
    if (isEditedByAuthor(current))
      notices.tell('Your own words are kept. Clear them to have this part rewritten.');
    else void teller.tell(({ id }) => id === current.id);
  }

  function rewriteAll(): void {
    if (album.isBusy || !album.current) return;
    if (album.frames.every(isEditedByAuthor))
      notices.tell('Every part is in your own words, which are kept. Clear one to have it rewritten.');
    else void album.teller.tell(() => true);
  }

  return {
    regenerate: rewrite,
    regenerateAll: rewriteAll,
    deleteFrames: remove,
    moveEarlier: () => move(-1),
    moveLater: () => move(1),
    previousFrame: () => album.goTo(album.index - 1),
    nextFrame: () => album.goTo(album.index + 1),
  };
}
