import { drawProp } from '../../../shared/art/props';
import { STAGE } from '../../../shared/art/stage';
import { supplyProp, supplySpecies, type MissingArt } from '../../../shared/edits/missing-art';
import type { Editor } from '../../state/editor.svelte';
import { storeImage, svgFile } from '../../ui/images';

/** One of the catalogue's props as a picture file, which a character can take as its drawing. */
export function catalogueFile(name: string): File {
  const art = drawProp(name, null);
  return svgFile(name, art ? art.svg + art.front : '', art?.box ?? STAGE);
}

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
