/** Copying and pasting frames, and pictures that come in from outside. */
import type { Image } from '../../shared/document/basics';
import { clipFrames, clippingSchema, imagesIn, pasteClipping } from '../../shared/edits/clipping';
import { changeFrames, indexAfter, insertFrames } from '../../shared/edits/frames';
import { imageUrl } from '../../shared/ipc/images';
import { cutIntoFrames } from '../../shared/story/cut';
import type { Editor } from '../state/editor.svelte';
import { storeImage } from '../ui/images';
import type { Board } from './board.svelte';

const FRAMES_TYPE = 'application/x-panelwright-frames';

/** The first picture takes the current frame, and each other gets a new frame after it. */
export async function usePictures(editor: Editor, board: Board, files: readonly File[]): Promise<void> {
  const { store, selection, notices, shell } = editor;
  const { frameId } = selection;
  const pictures: Image[] = [];
  for (const file of files) await notices.attempt(async () => pictures.push(await storeImage(shell, file)));
  const { project } = store;
  const [first] = frameId ? pictures.splice(0, 1) : [];
  board.add([
    ...(frameId && first ? changeFrames(project, [frameId], { picture: first }) : []),
    ...insertFrames(
      project,
      indexAfter(project, frameId),
      pictures.map((picture) => ({ picture })),
    ),
  ]);
}

export async function copyPicture({ selection, shell, notices }: Editor): Promise<void> {
  const { frame } = selection;
  if (!frame) return;
  await notices.attempt(async () => {
    await shell.call('copyFrame', frame.id);
    notices.tell('Copied the frame as a picture.');
  });
}

/** Other programs get the frames' words. */
export function copyFrames({ store, selection }: Editor, data: DataTransfer): void {
  const clipping = clipFrames(store.project, selection.frameIds);
  data.setData(FRAMES_TYPE, JSON.stringify(clipping));
  data.setData('text/plain', clipping.frames.map(({ text }) => text).join('\n\n'));
}

/** A clipping names its pictures only by hash, so they are fetched from the open project that has them. */
async function adoptImage({ shell }: Editor, { hash }: Image): Promise<void> {
  const response = await fetch(imageUrl(hash));
  if (!response.ok)
    throw new Error('To paste frames with pictures, keep the project that they come from open.');
  const blob = await response.blob();
  await storeImage(shell, new File([blob], 'A pasted picture', { type: blob.type }));
}

/** Frames, or any text, become new frames after the selection. */
export async function pasteFrames(editor: Editor, board: Board, data: DataTransfer): Promise<void> {
  const { store, selection } = editor;
  const index = (): number => indexAfter(store.project, selection.frameIds.at(-1));
  const clipped = data.getData(FRAMES_TYPE);
  if (!clipped) {
    const frames = cutIntoFrames(data.getData('text/plain')).map((text) => ({ text }));
    return board.add(insertFrames(store.project, index(), frames));
  }
  const { data: clipping } = clippingSchema.safeParse(JSON.parse(clipped));
  if (!clipping) throw new Error('These frames were copied from another version of Panelwright.');
  for (const image of imagesIn(clipping)) await adoptImage(editor, image);
  board.add(pasteClipping(store.project, index(), clipping));
}
