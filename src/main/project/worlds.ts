/** A painted world inside a `.panels` file: its description is in the settings, and its weights are beside the pictures. */
import type { World } from '../../shared/document/painting';
import { settingsOf } from '../../shared/document/project';
import { WEIGHTS_MEDIA_TYPE, type StoredImage } from '../../shared/ipc/images';
import { worldOf } from '../../shared/teaching/casting';
import { FileError } from '../files';
import { hashOf, withProjectFile, type Contents } from './project-file';

export interface StoredWorld {
  world: World;
  /** Null for the starter. */
  weights: Uint8Array | null;
}

export const asStored = (bytes: Uint8Array): StoredImage => ({ mediaType: WEIGHTS_MEDIA_TYPE, bytes });

export const withWeights = (world: World, bytes: Uint8Array): World => ({
  ...world,
  weights: { hash: hashOf(bytes) },
});

export function storedWorld(contents: Contents): StoredWorld {
  const world = worldOf(contents.project);
  const weights = world.weights ? contents.image(world.weights.hash)?.bytes : null;
  if (weights === undefined)
    throw new Error(`The weights of the world "${world.name}" are missing from the project.`);
  return { world, weights };
}

/** Throws a `FileError` unless the file is a project with a taught world. */
export function readWorldFile(path: string): StoredWorld & { weights: Uint8Array } {
  return withProjectFile(path, (file) => {
    const { world } = settingsOf(file.project).painting;
    const weights = world?.weights && file.image(world.weights.hash)?.bytes;
    if (!world || !weights) throw new FileError(path, 'this project holds no taught world.');
    return { world, weights };
  });
}
