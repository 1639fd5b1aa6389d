/** What the Frame and View menus do in the Board tab. */
import {
  changeFrames,
  deleteFrames,
  duplicateFrames,
  indexAfter,
  insertFrames,
  moveFrames,
} from '../../shared/edits/frames';
import { sharedEnds } from '../../shared/edits/mentions';
import { mergeFrames } from '../../shared/edits/prose';
import type { Handlers } from '../state/commands';
import type { Editor } from '../state/editor.svelte';
import { pickImages } from '../ui/images';
import type { Board } from './board.svelte';
import { copyPicture, usePictures } from './clipboard';

export function boardCommands(editor: Editor, board: Board): Handlers {
  const { store, selection, drawer, painter, notices } = editor;
  const afterSelection = (): number => indexAfter(store.project, selection.frameIds.at(-1));

  /** Someone who was writing goes on writing, in whichever frame is then the current one, after what changed. */
  const keepingCaret = (action: () => void) => (): void => {
    const wasWriting = document.activeElement?.matches('[data-story] textarea');
    const before = selection.frame;
    action();
    if (!wasWriting) return;
    const { id = board.nextId, text = '' } = selection.frame ?? {};
    const { tail } = sharedEnds(text, id === before?.id && text !== before.text ? before.text : '');
    board.caret = { id, offset: text.length - tail };
  };

  function regenerate(ids: readonly string[], keep?: 'plan'): void {
    if (drawer.regenerate(ids, keep) + painter.regenerate(ids, keep) > 0 || ids.length === 0) return;
    notices.tell('Frames that are locked, or show your own picture, are not regenerated.');
  }

  function lock(): void {
    store.apply(changeFrames(store.project, selection.frameIds, { locked: !selection.frame?.locked }));
  }

  function merge(): void {
    const { frameIds, index } = selection;
    board.type(
      mergeFrames(store.project, frameIds.length > 1 ? frameIds : store.frameIds.slice(index, index + 2)),
    );
  }

  function insertFrame(): void {
    board.add(insertFrames(store.project, afterSelection(), [{}]));
    board.caret = { id: selection.frameId ?? '', offset: 0 };
  }

  function move(index: number): void {
    store.apply(moveFrames(store.project, selection.frameIds, index));
  }

  return {
    undo: keepingCaret(() => editor.undo()),
    redo: keepingCaret(() => editor.redo()),
    regenerate: () => regenerate(selection.frameIds),
    regenerateCompletion: () => regenerate(selection.frameIds, 'plan'),
    regenerateAll: () => regenerate(store.frameIds),
    lock,
    insertFrame,
    duplicateFrames: keepingCaret(() => board.add(duplicateFrames(store.project, selection.frameIds))),
    mergeFrames: merge,
    deleteFrames: keepingCaret(() => store.apply(deleteFrames(store.project, selection.frameIds))),
    moveEarlier: keepingCaret(() => move(indexAfter(store.project, selection.frameIds[0]) - 2)),
    moveLater: keepingCaret(() => move(afterSelection() + 1)),
    startScene: () => (board.headingId = selection.frameId ?? null),
    choosePicture: async () => usePictures(editor, board, await pickImages({ multiple: true })),
    copyPicture: () => copyPicture(editor),
    previousFrame: keepingCaret(() => selection.step(-1)),
    nextFrame: keepingCaret(() => selection.step(1)),
    showPlan: () => (board.showsPlan = !board.showsPlan),
    showGuides: () => (board.showsGuides = !board.showsGuides),
  };
}
