/** Frames on the clipboard, with all that they need to be shown in another project. */
import { z } from 'zod';
import type { Image } from '../document/basics';
import { characterSchema } from '../document/character';
import { put, type Edit } from '../document/edit';
import { frameSchema } from '../document/frame';
import { locationSchema, ownPropSchema, type Project } from '../document/project';
import { framesAmong, insertFrames } from './frames';
import { stagingIn } from './setting';

export const clippingSchema = z.object({
  frames: z.array(frameSchema),
  characters: z.array(characterSchema),
  locations: z.array(locationSchema),
  props: z.array(ownPropSchema),
});
export type Clipping = z.infer<typeof clippingSchema>;

export function clipFrames(project: Project, ids: readonly string[]): Clipping {
  const frames = framesAmong(project, ids);
  const used = new Set(
    frames
      .map(stagingIn)
      .flatMap(({ figures, props, location }) => [
        location,
        ...figures.map(({ id }) => id),
        ...props.map(({ name }) => name),
      ]),
  );
  return {
    frames,
    characters: Object.values(project.characters).filter(({ id }) => used.has(id)),
    locations: Object.values(project.locations).filter(({ id }) => used.has(id)),
    props: Object.values(project.props).filter(({ name }) => used.has(name)),
  };
}

/** Each once. */
export function imagesIn({ frames, characters, locations, props }: Clipping): Image[] {
  const images = [
    ...frames.flatMap(({ picture }) => picture ?? []),
    ...frames
      .flatMap(({ painting }) => (painting ? [painting, ...painting.others] : []))
      .map(({ image }) => image),
    ...characters.flatMap(({ drawings }) => drawings.map(({ image }) => image)),
    ...locations.flatMap(({ image }) => image ?? []),
    ...props.flatMap(({ art }) => (typeof art === 'string' ? [] : art)),
  ];
  return [...new Map(images.map((image) => [image.hash, image])).values()];
}

/** What the project already has keeps its own look. */
export function pasteClipping(project: Project, index: number, clipping: Clipping): Edit {
  const wardrobe = (['characters', 'locations', 'props'] as const).flatMap((table) =>
    clipping[table].filter(({ id }) => !(id in project[table])).map((row) => put(project, table, row)),
  );
  const frames = clipping.frames.map(({ id, ...frame }) => frame);
  return [...wardrobe, ...insertFrames(project, index, frames)];
}
