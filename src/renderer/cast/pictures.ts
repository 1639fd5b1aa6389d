/** The picture that a character keeps when it becomes a prop, and a prop when it becomes a character. */
import { findProp } from '../../shared/art/props/catalogue';
import { drawPuppet } from '../../shared/art/puppet';
import { findNamed } from '../../shared/cast/names';
import type { Image } from '../../shared/document/basics';
import type { Character } from '../../shared/document/character';
import type { OwnProp } from '../../shared/document/project';
import { nearestDrawing } from '../../shared/picture/cutouts/nearest-pose';
import type { Editor } from '../state/editor.svelte';
import { catalogueFile, storeImage, svgFile } from '../ui/images';

/** Its own drawing, or else the catalogue's prop of its name, or else its puppet standing still. */
export async function artOf(
  { shell }: Editor,
  { name, unknownKind, drawings, puppet }: Character,
): Promise<OwnProp['art']> {
  const art = nearestDrawing(drawings, 'stand')?.image ?? findProp(unknownKind ?? name);
  if (art) return art;
  const { svg, box } = drawPuppet(puppet, { pose: 'stand', expression: 'neutral' });
  return storeImage(shell, svgFile(name, svg, box));
}

export async function pictureOf({ shell, store }: Editor, propName: string): Promise<Image> {
  const art = findNamed(store.props, propName)?.art ?? propName;
  return typeof art === 'string' ? storeImage(shell, catalogueFile(art)) : art;
}
