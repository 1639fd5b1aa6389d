import { supplyProp, supplySpecies, type MissingArt } from '../../../shared/edits/missing-art';
import type { Editor } from '../../state/editor.svelte';
import { storeImage } from '../../ui/images';

/** Makes a picture file the art for a noun or a species of the current frame. */
export async function supplyFile(
  editor: Editor,
  { noun, character }: MissingArt,
  file?: File,
): Promise<void> {
  const { store, selection, notices, shell } = editor;
  const { frameId = '' } = selection;
  const image = file && (await notices.attempt(() => storeImage(shell, file)));
  if (!image) return;
  store.apply(
    character
      ? supplySpecies(store.project, character, image)
      : supplyProp(store.project, frameId, noun, image),
  );
}
